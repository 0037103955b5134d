/* Stage 3, by dynamic programming over each stretch. The twin of logic/solver/enumeration.py.
 *
 * A state of the forward pass is a run of 64-bit words:
 *
 *     key    16 bits for the mines placed so far, then a hex digit for each number that is half done,
 *            with the mines placed around it
 *     seen   two bits for each group: safe in some arrangement that reaches the state, and a mine in some
 */
#include "stretch.h"

enum { TOTAL_DIGITS = 4, TOTAL_MASK = 0xFFFF, DIGITS_A_WORD = 16, GROUPS_A_WORD = 32 };
enum { SEEN_MINE = 1, SEEN_SAFE = 2 }; /* times MINE, these are the verdicts */
/* As in logic/solver/budget.py, whose states take this many bits for each number and cell. */
enum { MOST_STATES = 600000, BITS_A_STEP = 2500, BITS_A_NUMBER = 10, BITS_A_CELL = 4 };

typedef uint64_t Word;

/* A number during the pass. */
typedef struct {
    int needs, cells_left, digit;
} Counter;

/* A stretch's last states, one for each total of mines, kept until the totals are fitted together. */
typedef struct {
    size_t first_word, first_group, first_sum;
    int state_count, key_words, words, group_count, fewest, most;
} Outcomes;

typedef struct Enumerator {
    Stretch stretch;
    Counter *counters;
    int *free_digits;
    int key_words, words, state_count;
    Buffer states, following, table, steps, outcomes, kept_states, kept_groups, sums;
} Enumerator;

bool total_may_matter(const Position *position) {
    int left = position->mine_count - position->flagged, boundary = position->boundary;
    return position->mine_count != WITHHELD && !(boundary < left && left < position->undecided - boundary);
}

/* Give each number a digit of the key for as long as it is half done. Return how many digits that takes. */
static int assign_digits(Enumerator *self, const Position *position) {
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
static int merge(const Enumerator *self, Word *states, int count, int *table, int table_bits) {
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
static void place_group(Enumerator *self, Call *call, int turn, bool counting) {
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
    Word *following = reserve(call, &self->following, room * words * sizeof(Word));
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

static void forward_pass(Enumerator *self, const Position *position, bool counting, Budget *budget) {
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
        if (steps > 1000) allow_interrupt(call);
        place_group(self, call, turn, counting);
    }
    if (!self->state_count) fail(call, PyExc_ValueError, "the numbers contradict each other");
}

static void add_verdicts(Position *position, const Group *groups, int group_count, const Word *seen) {
    for (int turn = 0; turn < group_count; turn++) {
        int verdict = MINE * (int)(seen[turn / GROUPS_A_WORD] >> 2 * (turn % GROUPS_A_WORD) & 3);
        FOR_RING(cell, &position->grid, groups[turn].number, groups[turn].cells) position->verdict[cell] |= verdict;
    }
}

/* Copy the pass's last states and its groups to the places that `kept` names, and fill in the rest of it. */
static void keep_outcomes(Enumerator *self, Call *call, Outcomes *kept) {
    const Word *states = self->states.data;
    size_t length = (size_t)self->state_count * self->words, group_count = self->stretch.group_count;
    Word *words = reserve(call, &self->kept_states, (kept->first_word + length) * sizeof(Word));
    Group *groups = reserve(call, &self->kept_groups, (kept->first_group + group_count) * sizeof(Group));
    memcpy(words + kept->first_word, states, length * sizeof(Word));
    memcpy(groups + kept->first_group, self->stretch.groups, group_count * sizeof(Group));
    *kept = (Outcomes){kept->first_word, kept->first_group, 0, self->state_count, self->key_words, self->words,
                       (int)group_count, TOTAL_MASK, 0};
    for (size_t at = 0; at < length; at += self->words) {
        kept->fewest = MIN(kept->fewest, (int)(states[at] & TOTAL_MASK));
        kept->most = MAX(kept->most, (int)(states[at] & TOTAL_MASK));
    }
    kept[1] = (Outcomes){.first_word = kept->first_word + length, .first_group = kept->first_group + group_count};
}

/* Subset sum, forwards and back: add the verdicts of the outcomes whose totals can add up to the mines left.
 * Return the verdict on the cells behind the boundary. A sum counts the mines beyond each stretch's fewest. */
static int fit_total(Enumerator *self, Position *position, Outcomes *outcomes, int count) {
    int behind = position->undecided - position->boundary, left = position->mine_count - position->flagged, span = 1;
    for (int i = 0; i < count; i++) {
        outcomes[i + 1].first_sum = outcomes[i].first_sum + span;
        span += outcomes[i].most - outcomes[i].fewest;
        left -= outcomes[i].fewest;
    }
    size_t length = outcomes[count].first_sum + span;
    bool *sums = memset(reserve(position->call, &self->sums, length), 0, length);
    sums[0] = true;
    for (const Outcomes *these = outcomes; these < outcomes + count; these++) {
        const Word *state = (Word *)self->kept_states.data + these->first_word;
        for (int n = 0; n < these->state_count; n++, state += these->words) {
            bool *before = sums + these->first_sum, *after = sums + these[1].first_sum + (*state & TOTAL_MASK) - these->fewest;
            for (size_t sum = 0; sum < these[1].first_sum - these->first_sum; sum++) after[sum] |= before[sum];
        }
    }
    int verdict = 0, fitting = 0;
    for (int sum = 0; sum < span; sum++) {
        bool *wanted = &sums[outcomes[count].first_sum + sum];
        if ((*wanted = *wanted && left - behind <= sum && sum <= left))
            fitting++, verdict |= SAFE * (sum > left - behind) + MINE * (sum < left);
    }
    if (!fitting) fail(position->call, PyExc_ValueError, "no layout fits the total");
    for (int i = count - 1; i >= 0; i--) {
        const Outcomes *these = &outcomes[i];
        const Group *groups = (Group *)self->kept_groups.data + these->first_group;
        const Word *state = (Word *)self->kept_states.data + these->first_word;
        size_t width = these[1].first_sum - these->first_sum;
        bool *before = sums + these->first_sum, *wanted = memset(reserve(position->call, &self->table, width), 0, width);
        for (int n = 0; n < these->state_count; n++, state += these->words) {
            const bool *after = sums + these[1].first_sum + (*state & TOTAL_MASK) - these->fewest;
            bool fits = false;
            for (size_t sum = 0; sum < width; sum++) {
                fits |= before[sum] & after[sum];
                wanted[sum] |= before[sum] & after[sum];
            }
            if (fits) add_verdicts(position, groups, these->group_count, state + these->key_words);
        }
        memcpy(before, wanted, width);
    }
    return verdict;
}

static Enumerator *enumerator_of(Position *position) {
    if (!position->enumerator) {
        Enumerator *self = position->enumerator = NEW(position->call, Enumerator, 1);
        self->stretch = new_stretch(position);
        self->counters = NEW(position->call, Counter, position->grid.length);
        self->free_digits = NEW(position->call, int, position->grid.length);
    }
    return position->enumerator;
}

bool enumerate_layouts(Position *position, Budget *budget) {
    Enumerator *self = enumerator_of(position);
    Stretch *stretch = &self->stretch;
    CellList numbers = boundary_numbers(position);
    Outcomes *outcomes = reserve(position->call, &self->outcomes, (numbers.count + 1) * sizeof(Outcomes));
    bool counting = total_may_matter(position);
    int before = position->undecided, count = 0;
    outcomes[0] = (Outcomes){0};
    for (int i = 0; i < numbers.count; i++) {
        if (stretch->visited[numbers.cells[i]]) continue;
        find_stretch(stretch, position, numbers.cells[i]);
        /* Python counts the mines of every short stretch, and its budget pays for that. */
        forward_pass(self, position, counting || stretch->cells.count <= SHORT_STRETCH, budget);
        const Word *seen = (Word *)self->states.data + self->key_words;
        if (counting) keep_outcomes(self, position->call, &outcomes[count++]);
        else
            for (int n = 0; n < self->state_count; n++, seen += self->words)
                add_verdicts(position, stretch->groups, stretch->group_count, seen);
    }
    for (int i = 0; i < numbers.count; i++) stretch->visited[numbers.cells[i]] = false;
    int behind = counting ? fit_total(self, position, outcomes, count) : 0;
    apply_verdicts(position, numbers);
    if (behind == MINE || behind == SAFE) decide_all(position, BEHIND, behind);
    return position->undecided < before;
}
