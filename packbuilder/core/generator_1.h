/* Generator 1. The twin of logic/generator/v1/, which explains each rule and hands over the constants. */
#pragma once

#include "game.h"

enum { RANDOM_START = -1 };

typedef struct {
    int mine_count;
    int stage; /* 0 allows any */
    int min_enumerations, easy_start;
    int limits_opening, fewest_opened, most_opened;
    Cell start;
} Spec;

typedef struct {
    int fresh_boards, patience;
    int longest_enumerated, fair_solves, solves_per_scatter, moves_for_opening;
    int boundary_per_move, undecided_per_try, most_tries;
} Rules;

typedef struct {
    long long left, per_solve, per_round, per_boundary_cell;
} Effort;

typedef struct {
    Layout layout;
    Cell start;
    Rating rating;
} RatedBoard;

typedef struct {
    Call *call;
    const Grid *grid;
    Spec spec;
    Rules rules;
    Effort effort;
    PyObject *words;
    Game game; /* holds the layout that is being worked on */
    Cell start;
    bool *allowed; /* the cells that may hold a mine */
    bool *free;    /* those that a way out of a dead end may change */
    CellList sources, targets;
    int *stuck_at; /* lengths of the trail */
} BoardMaker;

/* Fill a list of the maker's with the mines, or the safe cells, that meet a condition on `cell`. */
#define LIST_SOURCES(self, cell, condition)                                                                            \
    LIST_CELLS((self)->sources, (self)->grid, cell, (self)->game.layout.mines[cell] & ((condition) != 0))
#define LIST_TARGETS(self, cell, condition)                                                                            \
    LIST_CELLS((self)->targets, (self)->grid, cell, !(self)->game.layout.mines[cell] & ((condition) != 0))

typedef struct {
    Cell source, target;
} MineMove;

/* Effort */

static void spend(BoardMaker *self, long long amount) {
    allow_interrupt(self->call);
    self->effort.left -= amount;
    if (self->effort.left < 0) fail(self->call, OutOfEffort, "gave up");
}

/* Draws */

static int draw(BoardMaker *self, int limit) { return draw_below(self->call, self->words, limit); }

static void scatter(BoardMaker *self) {
    Layout layout = self->game.layout;
    CellList pool = self->targets;
    memset(layout.mines, 0, self->grid->length);
    memset(layout.numbers, 0, self->grid->length);
    LIST_CELLS(pool, self->grid, cell, self->allowed[cell]);
    if (pool.count < self->spec.mine_count) fail(self->call, PyExc_ValueError, "the mines don't fit");
    for (int placed = 0; placed < self->spec.mine_count; placed++) {
        int place = draw(self, pool.count--);
        set_mine(self->grid, layout, pool.cells[place], true);
        memmove(pool.cells + place, pool.cells + place + 1, (pool.count - place) * sizeof(Cell));
    }
}

/* Draw one of the listed sources and one of the targets, if there are both. */
static bool draw_listed_move(BoardMaker *self, MineMove *move) {
    if (!self->sources.count || !self->targets.count) return false;
    move->source = self->sources.cells[draw(self, self->sources.count)];
    move->target = self->targets.cells[draw(self, self->targets.count)];
    return true;
}

/* Make such a move in the layout alone. The game must then be started again or rewound. */
static bool move_listed_mine(BoardMaker *self) {
    MineMove move;
    if (!draw_listed_move(self, &move)) return false;
    set_mine(self->grid, self->game.layout, move.source, false);
    set_mine(self->grid, self->game.layout, move.target, true);
    return true;
}

/* Repair */

static int choose_depth(void *maker, const Position *position) {
    BoardMaker *self = maker;
    int depth = self->spec.stage ? self->spec.stage : ENUMERATION;
    if (100 * position->shown < self->spec.easy_start * self->game.safe_count) depth = SINGLE;
    else if (position->boundary > self->rules.longest_enumerated) depth = MIN(depth, PAIRS);
    spend(self, self->effort.per_round + (depth == ENUMERATION) * position->boundary * self->effort.per_boundary_cell);
    return depth;
}

static bool move_boundary_mine(BoardMaker *self) {
    const uint8_t *state = self->game.position.state;
    MineMove move;
    LIST_SOURCES(self, cell, state[cell] == BOUNDARY);
    LIST_TARGETS(self, cell, state[cell] & UNDECIDED);
    if (!draw_listed_move(self, &move)) return false;
    move_mine_in_play(&self->game, move.source, move.target);
    return true;
}

/* Move a mine on `free` cells away from where the game is stuck, to one of the listed targets. */
static void leave_dead_end(BoardMaker *self, const bool *free) {
    const Position *position = &self->game.position;
    LIST_SOURCES(self, cell, free[cell] && position->state[cell] == BOUNDARY);
    if (move_listed_mine(self)) return;
    LIST_SOURCES(self, cell, free[cell] && position->state[cell] == MINE && position->closed[cell]);
    if (move_listed_mine(self)) return;
    LIST_SOURCES(self, cell, free[cell]);
    move_listed_mine(self);
}

/* Move a mine among the cells that were undecided when the trail had this length, and go back to then. */
static void backtrack(BoardMaker *self, int trail_length) {
    const Position *position = &self->game.position;
    for (Cell cell = self->grid->first; cell < self->grid->end; cell++) self->free[cell] = position->state[cell];
    for (int i = 0; i < trail_length; i++) self->free[position->trail.cells[i]] = false;
    LIST_TARGETS(self, cell, self->free[cell]);
    leave_dead_end(self, self->free);
    rewind_game(&self->game, trail_length);
}

/* Move mines where the game is stuck, until the layout is worth solving from scratch. */
static void repair(BoardMaker *self, bool outward) {
    Game *game = &self->game;
    const Position *position = &game->position;
    int stuck_count = 0, tries = 0, back = 0;
    while (!is_won(game)) {
        if (!stuck_count || self->stuck_at[stuck_count - 1] != position->trail.count) {
            self->stuck_at[stuck_count++] = position->trail.count;
            tries = 0;
        }
        int patience = MIN(position->undecided / self->rules.undecided_per_try, self->rules.most_tries);
        int more_moves = position->boundary / self->rules.boundary_per_move;
        if (++tries <= patience && move_boundary_mine(self)) {
            while (more_moves--) move_boundary_mine(self);
        } else {
            back = 2 * back + 1;
            stuck_count -= back;
            if (stuck_count <= 0) {
                LIST_TARGETS(self, cell, self->allowed[cell] && (!outward || position->state[cell] & UNDECIDED));
                leave_dead_end(self, self->allowed);
                return;
            }
            backtrack(self, self->stuck_at[stuck_count - 1]);
            tries = 0;
        }
        int rounds[ENUMERATION + 1] = {0};
        play(game, (Depth){choose_depth, self}, NULL, rounds);
    }
}

/* Boards */

/* Return how many cells stay clear of mines: the start and its neighbours. */
static int set_start(BoardMaker *self, Cell start) {
    const uint8_t *state = self->game.position.state;
    int cleared = 1;
    for (Cell cell = self->grid->first; cell < self->grid->end; cell++) self->allowed[cell] = state[cell];
    self->start = start;
    self->allowed[start] = false;
    for (int side = 0; side < 8; side++) {
        cleared += self->allowed[self->grid->neighbours[start][side]];
        self->allowed[self->grid->neighbours[start][side]] = false;
    }
    return cleared;
}

static Cell draw_start(BoardMaker *self) {
    if (self->spec.start != RANDOM_START) return self->spec.start;
    LIST_CELLS(self->targets, self->grid, cell, self->grid->present[cell]);
    return self->targets.cells[draw(self, self->targets.count)];
}

/* Return how many cells too many (or, below 0, too few) the first click opens. */
static int opening_excess(const BoardMaker *self, int opened) {
    return self->spec.limits_opening ? opened - MIN(MAX(opened, self->spec.fewest_opened), self->spec.most_opened) : 0;
}

static bool fit_opening(BoardMaker *self) {
    const uint8_t *state = self->game.position.state;
    if (!self->spec.limits_opening) return true;
    for (int moves = 0; moves < self->rules.moves_for_opening; moves++) {
        spend(self, self->effort.per_round);
        start_game(&self->game, self->start);
        int excess = opening_excess(self, self->game.position.shown);
        if (!excess) return true;
        LIST_SOURCES(self, cell, excess > 0 || state[cell] == BOUNDARY);
        LIST_TARGETS(self, cell, self->allowed[cell] & ((state[cell] == SHOWN) == (excess > 0)));
        move_listed_mine(self);
    }
    return false;
}

static bool solve(BoardMaker *self, Rating *rating) {
    spend(self, self->effort.per_solve);
    return prove(&self->game, self->start, (Depth){choose_depth, self}, rating);
}

static bool fresh_board(BoardMaker *self, Rating *rating) {
    if (opening_excess(self, set_start(self, draw_start(self))) > 0) {
        spend(self, self->effort.per_round);
        return false;
    }
    scatter(self);
    for (int solves = 0; solves < self->rules.solves_per_scatter && fit_opening(self); solves++) {
        if (solve(self, rating)) return true;
        repair(self, solves >= self->rules.fair_solves);
    }
    return false;
}

/* Search */

/* Count the deep rounds that are missing. */
static int shortfall(const BoardMaker *self, const Rating *rating) {
    if (self->spec.stage == PAIRS) return !rating->rounds[PAIRS];
    int wanted = MAX(self->spec.min_enumerations, self->spec.stage == ENUMERATION);
    return MAX(wanted - rating->rounds[ENUMERATION], 0);
}

static void keep(const BoardMaker *self, RatedBoard *best, Rating rating) {
    copy_layout(self->grid, best->layout, self->game.layout);
    best->start = self->start;
    best->rating = rating;
}

static bool climb_to_depth(BoardMaker *self, RatedBoard *best) {
    int missing, fruitless = 0;
    set_start(self, best->start);
    while ((missing = shortfall(self, &best->rating)) && fruitless++ < self->rules.patience) {
        Rating tried;
        copy_layout(self->grid, self->game.layout, best->layout);
        LIST_SOURCES(self, cell, true);
        LIST_TARGETS(self, cell, self->allowed[cell]);
        move_listed_mine(self);
        if (!solve(self, &tried) || opening_excess(self, tried.opening) || shortfall(self, &tried) > missing) continue;
        keep(self, best, tried);
        if (shortfall(self, &tried) < missing) fruitless = 0;
    }
    return !missing;
}

/* `words` is the Python iterator of a Stream. The maker fails with OutOfEffort where Python gives up. */
static BoardMaker new_board_maker(Call *call, const Grid *grid, Spec spec, Rules rules, Effort effort,
                                  PyObject *words) {
    return (BoardMaker){
        .call = call,
        .grid = grid,
        .spec = spec,
        .rules = rules,
        .effort = effort,
        .words = words,
        .game = new_game(call, *grid, spec.mine_count),
        .allowed = NEW(call, bool, grid->length),
        .free = NEW(call, bool, grid->length),
        .sources = new_list(call, grid),
        .targets = new_list(call, grid),
        .stuck_at = NEW(call, int, grid->length),
    };
}

static RatedBoard search(BoardMaker *self) {
    RatedBoard best = {.layout = new_layout(self->call, self->grid)};
    for (;;) {
        bool found = false;
        allow_interrupt(self->call);
        for (int boards = 0; boards < self->rules.fresh_boards; boards++) {
            Rating rating;
            if (!fresh_board(self, &rating)) continue;
            if (!found || shortfall(self, &rating) < shortfall(self, &best.rating)) keep(self, &best, rating);
            if (!shortfall(self, &rating)) return best;
            found = true;
        }
        if (found && climb_to_depth(self, &best)) return best;
    }
}
