/* Solves positions in which nothing opens: the twins of logic/paper/v2/solving.py's loops. */
#pragma once

#include "cheap_stages.h"
#include "smallest.h"

typedef struct {
    Insight *insights;
    int count;
} Play;

/* With so few cells undecided, it pays to enumerate first and seek small steps only for the cells that it proves. */
enum { QUICKLY_ENUMERATED = 50 };

/* Play stage 1, with the mine counter by itself. Tell whether any `goal` cell is left. */
static bool goal_outlasts_singles(Position *position, const uint8_t *goal) {
    allow_interrupt(position->call);
    read_singles(position);
    int left = position->mine_count - position->flagged;
    if (position->mine_count != WITHHELD && (left == 0 || left == position->undecided))
        decide_all(position, UNDECIDED, left ? MINE : SAFE);
    return any_undecided(position, goal);
}

/* Play rounds until none is left, or the `goal` cells are decided. */
static Play play_on_paper(Position *position, int deepest, const uint8_t *goal, Budget *budget) {
    Play play = {NEW(position->call, Insight, position->undecided), 0};
    while (goal_outlasts_singles(position, goal) && deepest >= PAIRS) {
        int before = position->trail.count;
        bool enumerated = !compare_pairs(position);
        if (enumerated && !(deepest >= ENUMERATION && enumerate_layouts(position, budget))) break;
        play.insights[play.count++] = (Insight){before, position->trail.count, enumerated, 0, 0};
    }
    return play;
}

/* Tell whether steps of at most so many clues decide the `goal` cells. `example` is any layout that fits. */
static bool can_decide(Position *position, const uint8_t *goal, const bool *example, int most_clues) {
    while (goal_outlasts_singles(position, goal)) {
        if (most_clues < 2) return false;
        if (compare_pairs(position)) continue;
        if (!prove_within(position, most_clues, example, position->undecided <= QUICKLY_ENUMERATED)) return false;
    }
    return true;
}
