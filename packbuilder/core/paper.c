#include "paper.h"

enum { QUICKLY_ENUMERATED = 50 }; /* among so few cells, a second answer is quicker to find than the lack of a proof */

/* Play stage 1, with the mine counter by itself. Tell whether any `goal` cell is left. */
static bool play_singles(Position *position, const uint8_t *goal) {
    allow_interrupt(position->call);
    read_singles(position);
    int left = position->mine_count - position->flagged;
    if (position->mine_count != WITHHELD && (left == 0 || left == position->undecided))
        decide_all(position, UNDECIDED, left ? MINE : SAFE);
    return any_undecided(position, goal);
}

Play play_on_paper(Position *position, int deepest, const uint8_t *goal, Budget *budget) {
    Play play = {NEW(position->call, Insight, position->undecided), 0};
    while (play_singles(position, goal) && deepest >= PAIRS) {
        int before = position->trail.count;
        bool enumerated = !compare_pairs(position);
        if (enumerated && !(deepest >= ENUMERATION && enumerate_layouts(position, budget))) break;
        play.insights[play.count++] = (Insight){before, position->trail.count, enumerated, 0};
    }
    return play;
}

bool can_decide(Position *position, const uint8_t *goal, const bool *example, int most_clues) {
    while (play_singles(position, goal)) {
        if (most_clues < 2) return false;
        if (compare_pairs(position)) continue;
        Budget budget = {DEFAULT_STEPS, 0}, *to_enumerate = position->undecided <= QUICKLY_ENUMERATED ? &budget : NULL;
        if (!prove_within(position, most_clues, example, to_enumerate)) return false;
    }
    return true;
}
