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

/* `words` is the Python iterator of a Stream. Fails with OutOfEffort where Python gives up. */
RatedBoard search(Call *call, Grid grid, Spec spec, Rules rules, Effort effort, PyObject *words);
