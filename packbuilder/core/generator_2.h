/* The hot loops of generator 2: the twins of `play` and `follow` in logic/generator/v2/playing.py. */
#pragma once

#include "game.h"

typedef struct {
    int most_clues, total, easy_cells, longest_enumerated;
} Limits;

typedef struct {
    int size;
    long long searched_cells;
} Followed;

Play play_insights(Game *game, Limits limits);
/* Take the smallest steps until all the `goal` cells are decided, or the game is stuck. */
Followed follow(Game *game, const uint8_t *goal, Limits limits);
