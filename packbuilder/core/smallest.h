/* Finds the cells that a few clues prove. The twin of logic/solver/smallest.py, which explains the method.
 *
 * The search flips cells of an example layout. Its results are facts of the position, so it may take
 * another path than Python's, and it has no budget.
 */
#pragma once

#include "enumeration.h"

/* A counterexample flips the target and cells around the chosen numbers, and as many again to keep the total. */
enum { MOST_INSIDE = 8 * MOST_CLUES + 1, MOST_FLIPS = 2 * MOST_INSIDE };

typedef struct ClueSearch {
    Position *position;
    const bool *example;
    Cell target;
    bool total;
    Cell chosen[MOST_CLUES], inside[MOST_INSIDE], flips[MOST_FLIPS];
    int chosen_count, inside_count, flip_count;
    int added_mines;                 /* by the flips; below 0 if they took mines away */
    int outside_mines, outside_safe; /* the undecided cells that are not `inside` */
    int mines_behind, safe_behind;   /* those that no number touches */
    CellList boundary, outside;
    int8_t *excess;   /* the mines that the flips have added around each cell */
    uint8_t *touches; /* a bit for each chosen number beside the cell */
    bool *barred;     /* a cell that may not flip now, or a number that may not be chosen */
    /* A proof of the target needs a number that each counterexample breaks. These have a bit for each recent one: */
    Word remembered;
    Word *broken_by;    /* by number */
    CellList breakable; /* the numbers that have any such bit */
} ClueSearch;

/* Give a cell its other value (`direction` +1), or undo the latest flip (-1). */
static void flip(ClueSearch *self, Cell cell, int direction) {
    int change = self->example[cell] ? -direction : direction;
    for (int side = 0; side < 8; side++) self->excess[self->position->grid.neighbours[cell][side]] += change;
    self->added_mines += change;
    if (direction > 0) self->flips[self->flip_count] = cell;
    self->flip_count += direction;
}

/* Return the place of the option whose flip leaves the fewest numbers broken, which keeps the branching low. */
static int least_harmful(const ClueSearch *self, const Cell *options, int count) {
    int best = 0, least = 9;
    for (int i = 0; i < count && count > 1; i++) {
        int change = self->example[options[i]] ? -1 : 1, harm = 0;
        for (int side = 0; side < 8; side++) {
            Cell near = self->position->grid.neighbours[options[i]][side];
            harm +=
                (self->position->state[near] == SHOWN) * ((self->excess[near] == 0) - (self->excess[near] == -change));
        }
        if (harm < least) best = i, least = harm;
    }
    return best;
}

/* List the cells whose flip could mend the clue that has the least slack. Return -1 if no clue is broken. */
static int list_options(const ClueSearch *self, Cell *options) {
    int count = -1, least_slack = 9;
    for (int i = 0; i < self->chosen_count; i++) {
        Cell number = self->chosen[i], helpful[8];
        int excess = self->excess[number], found = 0;
        if (!excess) continue;
        FOR_RING(cell, &self->position->grid, number, self->position->closed[number]) {
            helpful[found] = cell;
            found += !self->barred[cell] & (self->example[cell] == (excess > 0));
        }
        if (found < abs(excess)) return 0;
        if (found - abs(excess) >= least_slack) continue;
        least_slack = found - abs(excess);
        memcpy(options, helpful, sizeof helpful);
        count = found;
    }
    if (count >= 0 || !self->total) return count;
    if (-self->outside_safe <= self->added_mines && self->added_mines <= self->outside_mines) return -1;
    count = 0;
    for (int i = 0; i < self->inside_count; i++)
        if (!self->barred[self->inside[i]] && self->example[self->inside[i]] == (self->added_mines > 0))
            options[count++] = self->inside[i];
    return count;
}

/* Flip more cells, by backtracking, until the chosen clues hold again. Tell whether that is possible. */
static bool satisfy(ClueSearch *self) {
    Cell options[MOST_INSIDE];
    int count = list_options(self, options), left = count;
    bool solved = count < 0;
    while (left > 0 && !solved) {
        Cell cell = options[least_harmful(self, options, left)];
        self->barred[cell] = true;
        flip(self, cell, +1);
        solved = satisfy(self);
        if (!solved) flip(self, cell, -1);
        /* Cells that touch the same chosen numbers would fail in the same way. They go to the end of the list. */
        for (int i = left - 1; i >= 0; i--) {
            Cell alike = options[i];
            if (self->touches[alike] != self->touches[cell]) continue;
            self->barred[alike] = true;
            options[i] = options[--left];
            options[left] = alike;
        }
    }
    for (int i = 0; i < count; i++) self->barred[options[i]] = false;
    return solved;
}

/* Find flips that give the target its other value and keep the chosen clues true, if there are any. */
static bool find_counterexample(ClueSearch *self) {
    const Position *position = self->position;
    self->inside[0] = self->target;
    self->inside_count = 1;
    self->flip_count = self->added_mines = 0;
    if (self->total) {
        for (int i = 0; i < self->chosen_count; i++)
            FOR_RING(cell, &position->grid, self->chosen[i], position->closed[self->chosen[i]])
                if (lowest_bit(self->touches[cell]) == i && cell != self->target)
                    self->inside[self->inside_count++] = cell;
        self->outside_mines = position->mine_count - position->flagged;
        for (int i = 0; i < self->inside_count; i++) self->outside_mines -= self->example[self->inside[i]];
        self->outside_safe = position->undecided - self->inside_count - self->outside_mines;
    }
    flip(self, self->target, +1);
    return satisfy(self);
}

/* Flip cells that no chosen number touches until the total is right. Those behind the boundary break nothing. */
static void restore_total(ClueSearch *self) {
    bool mine = self->added_mines > 0;
    int unseen = mine ? self->mines_behind : self->safe_behind;
    unseen -= self->position->state[self->target] == BEHIND && self->example[self->target] == mine;
    if (abs(self->added_mines) <= unseen) return;
    Cell *options = self->outside.cells;
    int count = 0;
    for (int i = 0; i < self->boundary.count; i++) {
        Cell cell = options[count] = self->boundary.cells[i];
        count += !self->touches[cell] & (self->example[cell] == mine) & (cell != self->target);
    }
    while (abs(self->added_mines) > unseen) {
        int best = least_harmful(self, options, count);
        flip(self, options[best], +1);
        options[best] = options[--count];
    }
}

static void forget_counterexamples(ClueSearch *self) {
    while (self->breakable.count) self->broken_by[self->breakable.cells[--self->breakable.count]] = 0;
    self->remembered = 0;
}

/* Note which numbers the flips break, and undo the flips. Return the counterexample's bit. */
static Word remember_counterexample(ClueSearch *self) {
    if (!~self->remembered) forget_counterexamples(self);
    Word bit = self->remembered + 1; /* they are taken from the lowest up */
    Cell *next = self->breakable.cells + self->breakable.count;
    for (int i = 0; i < self->flip_count; i++)
        for (int side = 0; side < 8; side++) {
            Cell near = *next = self->position->grid.neighbours[self->flips[i]][side];
            bool broken = (self->excess[near] != 0) & (self->position->state[near] == SHOWN);
            next += broken & !self->broken_by[near];
            self->broken_by[near] |= broken * bit;
            self->excess[near] = 0;
        }
    self->breakable.count = (int)(next - self->breakable.cells);
    self->remembered |= bit;
    return bit;
}

/* List the numbers that one of these counterexamples breaks and that may still be chosen, and return how many. */
static int list_broken(const ClueSearch *self, Word counterexamples, Cell *broken) {
    Word oldest = counterexamples & (~counterexamples + 1);
    int count = 0;
    for (int i = 0; i < self->breakable.count; i++) {
        Cell number = broken[count] = self->breakable.cells[i];
        count += ((self->broken_by[number] & oldest) != 0) & !self->barred[number];
    }
    return count;
}

static void toggle_touches(ClueSearch *self, int place) {
    Cell number = self->chosen[place];
    FOR_RING(cell, &self->position->grid, number, self->position->closed[number]) self->touches[cell] ^= 1 << place;
}

/* Tell whether the chosen clues, with at most `room` more numbers, prove the target. */
static bool extend(ClueSearch *self, int room) {
    Word standing = self->remembered; /* the counterexamples that break no chosen number */
    for (int i = 0; i < self->chosen_count; i++) standing &= ~self->broken_by[self->chosen[i]];
    if (!standing) {
        if (!find_counterexample(self)) {
            flip(self, self->target, -1);
            return true;
        }
        if (self->total) restore_total(self);
        standing = remember_counterexample(self);
    }
    if (!room) return false;
    if (room > 2) allow_interrupt(self->position->call);
    Cell broken[8 * MOST_FLIPS + 1];
    int count = list_broken(self, standing, broken), tried = 0;
    bool proven = false;
    for (; !proven && tried < count; tried++) {
        self->chosen[self->chosen_count] = broken[tried];
        self->barred[broken[tried]] = true;
        toggle_touches(self, self->chosen_count++);
        proven = extend(self, room - 1);
        toggle_touches(self, --self->chosen_count);
    }
    while (tried) self->barred[broken[--tried]] = false;
    return proven;
}

/* The total adds nothing until the numbers with it could hold all the mines left, or all the safe cells. */
static bool total_may_help(Position *position, int mine_count, int size) {
    if (mine_count == WITHHELD) return false;
    CellList numbers = boundary_numbers(position);
    int left = mine_count - position->flagged;
    for (int mines = 0; mines < 2; mines++) {
        int lacking[9] = {0}, wanted = mines ? left : position->undecided - left, room = size - 1;
        for (int i = 0; i < numbers.count; i++) {
            int needs = position->needs[numbers.cells[i]];
            lacking[mines ? needs : ring_size(position->closed[numbers.cells[i]]) - needs]++;
        }
        for (int most = 8; most; most--)
            for (; room && lacking[most]; room--, lacking[most]--) wanted -= most;
        if (wanted <= 0) return true;
    }
    return false;
}

static ClueSearch *begin_search(Position *position, const bool *example) {
    ClueSearch *self = position->clue_search;
    if (!self) {
        self = position->clue_search = NEW(position->call, ClueSearch, 1);
        self->boundary = new_list(position->call, &position->grid);
        self->outside = new_list(position->call, &position->grid);
        self->excess = NEW(position->call, int8_t, position->grid.length);
        self->touches = NEW(position->call, uint8_t, position->grid.length);
        self->broken_by = NEW(position->call, Word, position->grid.length);
        self->breakable = new_list(position->call, &position->grid);
        self->barred = NEW(position->call, bool, position->grid.length);
    }
    self->position = position;
    self->example = example;
    LIST_CELLS(self->boundary, &position->grid, cell, position->state[cell] == BOUNDARY);
    self->mines_behind = position->mine_count - position->flagged;
    for (int i = 0; i < self->boundary.count; i++) self->mines_behind -= example[self->boundary.cells[i]];
    self->safe_behind = position->undecided - position->boundary - self->mines_behind;
    return self;
}

static bool seek_proof(ClueSearch *self, int size, bool total) {
    forget_counterexamples(self);
    self->total = total;
    return extend(self, size - total); /* the total counts as a clue */
}

static bool can_prove(ClueSearch *self, Cell target, int size, bool total) {
    self->target = target;
    self->barred[target] = true;
    bool proven = seek_proof(self, size, false) || (total && seek_proof(self, size, true));
    self->barred[target] = false;
    return proven;
}

/* Mark all that `size` clues at a time prove, where stages 1 and 2 prove nothing. Tell whether that was anything.
 * `example` is any layout that fits the position. Neither it nor `enumerate_first` can change the result.
 */
static bool prove_within(Position *position, int size, const bool *example, bool enumerate_first) {
    bool total = total_may_help(position, position->mine_count, size);
    if (size <= 2 && !total) return false;
    ClueSearch *self = begin_search(position, example);
    int behind = 0, before = position->undecided;
    Budget budget = {DEFAULT_STEPS, 0};
    if (enumerate_first) behind = find_verdicts(position, total && total_may_matter(position), &budget);
    else if ((self->mines_behind > 0) != (self->safe_behind > 0)) behind = self->mines_behind ? MINE : SAFE;
    for (int i = 0; i < self->boundary.count; i++) {
        Cell cell = position->judged.cells[i] = self->boundary.cells[i];
        bool proven = position->verdict[cell] != EITHER && can_prove(self, cell, size, total);
        position->verdict[cell] = !proven ? EITHER : example[cell] ? MINE : SAFE;
    }
    position->judged.count = self->boundary.count;
    /* One cell stands for all that no number touches, as any proof treats them alike. */
    if (total && (behind == MINE || behind == SAFE)) {
        Cell first = position->grid.first;
        while (position->state[first] != BEHIND) first++;
        if (can_prove(self, first, size, total)) decide_all(position, BEHIND, behind);
    }
    apply_verdicts(position);
    return position->undecided < before;
}
