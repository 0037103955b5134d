#include "forward_pass.h"

/* As in logic/solver/budget.py, whose states take this many bits for each number and cell. */
enum { MOST_STATES = 600000, BITS_A_STEP = 2500, BITS_A_NUMBER = 10, BITS_A_CELL = 4 };
enum { MANY_STEPS = 1000 }; /* enough to be worth a look for Ctrl-C */

Pass *new_pass(const Position *position) {
    Pass *self = NEW(position->call, Pass, 1);
    self->stretch = new_stretch(position);
    self->counters = NEW(position->call, Counter, position->grid.length);
    self->free_digits = NEW(position->call, int, position->grid.length);
    return self;
}

/* Give each number a digit of the key for as long as it is half done. Return how many digits that takes. */
static int assign_digits(Pass *self, const Position *position) {
    const Stretch *stretch = &self->stretch;
    int digits = TOTAL_DIGITS, free_count = 0;
    for (int place = 0; place < stretch->numbers.count; place++) {
        Cell number = stretch->numbers.cells[place];
        self->counters[place] = (Counter){position->needs[number], ring_size(position->closed[number]), 0};
    }
    for (const Group *group = stretch->groups; group < stretch->groups + stretch->group_count; group++) {
        for (int i = 0; i < group->touches.count; i++) {
            Counter *counter = &self->counters[group->touches.numbers[i]];
            if (!counter->digit) counter->digit = free_count ? self->free_digits[--free_count] : digits++;
        }
        for (int i = 0; i < group->touches.count; i++) {
            Counter *counter = &self->counters[group->touches.numbers[i]];
            if (!(counter->cells_left -= ring_size(group->cells))) self->free_digits[free_count++] = counter->digit;
        }
    }
    for (int place = 0; place < stretch->numbers.count; place++)
        self->counters[place].cells_left = ring_size(position->closed[stretch->numbers.cells[place]]);
    return digits;
}

/* Keep the state just after the last of `states`, or merge it into one that has its key. Return the new count. */
static int merge(const Pass *self, Word *states, int count, int *table, int table_bits) {
    const int key_words = self->key_words, words = self->words;
    const Word *added = states + (size_t)count * words;
    Word hash = 0;
    for (int w = 0; w < key_words; w++) hash = (hash ^ hash >> 32 ^ added[w]) * 0x9E3779B97F4A7C15;
    /* A hash table with linear probing, whose entries count from 1. */
    size_t slot = hash >> (64 - table_bits);
    for (; table[slot]; slot = (slot + 1) & (((size_t)1 << table_bits) - 1)) {
        Word *state = states + (size_t)(table[slot] - 1) * words;
        int w = 0;
        while (w < key_words && state[w] == added[w]) w++;
        if (w < key_words) continue;
        for (; w < words; w++) state[w] |= added[w];
        return count;
    }
    return table[slot] = count + 1;
}

/* Extend each state by each number of mines that this group can hold. */
static void place_group(Pass *self, Call *call, int turn, bool counting) {
    const Group *group = &self->stretch.groups[turn];
    const int size = ring_size(group->cells), words = self->words, touched = group->touches.count;
    /* What each mine adds to a state, and what clears the digits of the numbers that are now done. */
    Word *per_mine = memset(self->steps.data, 0, 2 * words * sizeof(Word)), *done = per_mine + words;
    Counter counters[8];
    per_mine[0] = counting;
    for (int i = 0; i < touched; i++) {
        Counter *counter = &self->counters[group->touches.numbers[i]];
        Word one = (Word)1 << 4 * (counter->digit % DIGITS_A_WORD);
        per_mine[counter->digit / DIGITS_A_WORD] += one;
        if (!(counter->cells_left -= size)) done[counter->digit / DIGITS_A_WORD] += one * counter->needs;
        counters[i] = *counter;
    }

    size_t room = (size_t)self->state_count * (size + 1);
    int table_bits = 3, count = 0;
    while ((size_t)1 << table_bits < 2 * room) table_bits++;
    int *table = memset(reserve(call, &self->table, sizeof(int) << table_bits), 0, sizeof(int) << table_bits);
    Word *following = reserve(call, &self->following, MAX(room, 1) * words * sizeof(Word));
    const Word *state = self->states.data;
    for (int n = 0; n < self->state_count; n++, state += words) {
        int fewest = 0, most = size;
        for (int i = 0; i < touched; i++) {
            unsigned digit = counters[i].digit;
            int lacks = counters[i].needs - (int)(state[digit / DIGITS_A_WORD] >> 4 * (digit % DIGITS_A_WORD) & 15);
            fewest = MAX(fewest, lacks - counters[i].cells_left);
            most = MIN(most, lacks);
        }
        for (int mines = fewest; mines <= most; mines++) {
            Word *reached = following + (size_t)count * words;
            Word seen = SEEN_SAFE * (mines < size) + SEEN_MINE * (mines > 0);
            for (int w = 0; w < words; w++) reached[w] = state[w] + mines * per_mine[w] - done[w];
            reached[self->key_words + turn / GROUPS_A_WORD] |= seen << 2 * (turn % GROUPS_A_WORD);
            count = merge(self, following, count, table, table_bits);
        }
    }
    Buffer spare = self->states;
    self->states = self->following;
    self->following = spare;
    self->state_count = count;
}

/* Return how many steps of the budget one state of this stretch costs. */
static int state_weight(const Stretch *stretch) {
    Cell lowest = stretch->numbers.cells[0], last = 0;
    for (int i = 0; i < stretch->cells.count; i++) {
        lowest = MIN(lowest, stretch->cells.cells[i]);
        last = MAX(last, stretch->cells.cells[i]);
    }
    return 1 + (BITS_A_NUMBER * stretch->numbers.count + BITS_A_CELL * (last - lowest) + 1) / BITS_A_STEP;
}

Outcomes run_pass(Pass *self, const Position *position, bool counting, Budget *budget) {
    Call *call = position->call;
    const Stretch *stretch = &self->stretch;
    int weight = state_weight(stretch);
    self->key_words = (assign_digits(self, position) + DIGITS_A_WORD - 1) / DIGITS_A_WORD;
    self->words = self->key_words + (stretch->group_count + GROUPS_A_WORD - 1) / GROUPS_A_WORD;
    memset(reserve(call, &self->states, self->words * sizeof(Word)), 0, self->words * sizeof(Word));
    reserve(call, &self->steps, 2 * self->words * sizeof(Word));
    self->state_count = 1;
    for (int turn = 0; turn < stretch->group_count; turn++) {
        int64_t steps = (int64_t)self->state_count * (ring_size(stretch->groups[turn].cells) + 1) * weight;
        budget->spent += steps;
        if (budget->spent > budget->limit || steps > MOST_STATES) fail(call, OutOfBudget, "too hard to enumerate");
        if (steps > MANY_STEPS) allow_interrupt(call);
        place_group(self, call, turn, counting);
    }
    if (!self->state_count) fail(call, PyExc_ValueError, "the numbers contradict each other");
    return (Outcomes){stretch->groups,   self->states.data, stretch->group_count,
                      self->state_count, self->key_words,   self->words};
}
