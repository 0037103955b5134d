/* Enumerates one stretch by dynamic programming, as `_forward_pass` in logic/solver/enumeration.py does.
 *
 * A state of the pass is a run of 64-bit words:
 *
 *     key    16 bits for the mines placed so far, then a hex digit for each number that is half done,
 *            with the mines placed around it
 *     seen   two bits for each group: a mine in some arrangement that reaches the state, and safe in some
 */
#pragma once

#include "stretch.h"

enum { TOTAL_DIGITS = 4, DIGITS_A_WORD = 16, GROUPS_A_WORD = 32 };
enum { SEEN_MINE = 1, SEEN_SAFE = 2 };

typedef uint64_t Word;

/* A number during the pass. */
typedef struct {
    int needs, cells_left, digit;
} Counter;

typedef struct Pass {
    Stretch stretch;
    Counter *counters;
    int *free_digits;
    int key_words, words, state_count;
    Buffer states, following, table, steps;
} Pass;

/* The last states of a pass: one for each total of mines that the stretch can hold. */
typedef struct {
    const Group *groups;
    const Word *states;
    int group_count, count, key_words, words;
} Outcomes;

static inline int mines_in(const Outcomes *outcomes, int n) {
    return (uint16_t)outcomes->states[(size_t)n * outcomes->words];
}

/* Return what the nth outcome has seen in a group: MINE, SAFE or both. */
static inline int verdict_in(const Outcomes *outcomes, int n, int turn) {
    const Word *seen = outcomes->states + (size_t)n * outcomes->words + outcomes->key_words;
    Word bits = seen[turn / GROUPS_A_WORD] >> 2 * (turn % GROUPS_A_WORD);
    return (bits & SEEN_MINE ? MINE : 0) | (bits & SEEN_SAFE ? SAFE : 0);
}

Pass *new_pass(const Position *position);
/* Enumerate the pass's stretch. Unless `counting`, every total is 0. The outcomes last until the next run. */
Outcomes run_pass(Pass *self, const Position *position, bool counting, Budget *budget);
