/* Solves positions in which nothing opens: the twins of logic/paper/v2/solving.py's loops. */
#pragma once

#include "position.h"

typedef struct {
    Insight *insights;
    int count;
} Play;

/* Play rounds until none is left, or the `goal` cells are decided. */
Play play_on_paper(Position *position, int deepest, const uint8_t *goal, Budget *budget);
/* Tell whether steps of at most so many clues decide the `goal` cells. `example` is any layout that fits. */
bool can_decide(Position *position, const uint8_t *goal, const bool *example, int most_clues);
