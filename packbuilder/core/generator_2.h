/* Generator 2's hill climb. Each generator_2_*.c is the twin of that module in logic/generator/v2/, which
 * explains the rules and hands over the constants. The budget and the patterns stay in Python, and are called back.
 */
#pragma once

#include "game.h"

/* What the board must be like. A count of 0 asks for nothing. */
typedef struct {
    int fewest_opened, most_opened, longest_run, insights, grade, enumerations, pattern;
} Demands;

typedef struct {
    int most_clues, total, easy_cells;
} Limits;

typedef struct {
    int patience, patience_for_depth, one_far_move_in, longest_enumerated;
    int missing_insight, missing_depth, zero; /* the weights of faults */
} ClimbRules;

/* A layout, and how playing it went. */
typedef struct {
    Layout layout;
    CellList trail; /* the cells known at the end, oldest first */
    int opening;    /* how many of those the first click opened */
    Insight *insights;
    int insight_count;
    int pattern_at;  /* the first insight at which the order's pattern stands, or NONE */
    int *first_seen; /* by cell: the first insight whose size rests on it, or NONE */
} Attempt;
enum { NONE = INT32_MAX };

/* Where a mine might be added or taken away. The cells are only worked out for the one that is drawn. */
typedef struct {
    enum { ANYWHERE, OPENING, ROUND_OPENING, EDGE, NEAR_EDGE, NEAR_RUN, NEAR_HARDEST } kind;
    int from, to; /* a run's part of the trail */
} Place;

typedef struct {
    long long distance[3];
    bool dull;
    int hardest;
    Place *places;
    int place_count;
} Faults;

typedef struct {
    Demands demands;
    Limits limits;
    ClimbRules rules;
    PyObject *words, *spend_play, *shows_pattern;
    Call *call;
    Game game;
    Cell start;
    const uint8_t *free; /* the cells that a move may change */
    /* Sets of cells, with a byte for each: */
    uint8_t *on_board, *place, *others, *across;
    CellList list;
} Climber;

void play_from_start(Climber *self, Attempt *attempt);
/* Play `tried`, whose layout differs from that of `before` in two cells, from the last insight that those can't affect.
 */
void play_after(Climber *self, const Attempt *before, Attempt *tried, const Cell changed[2]);
/* Follow each new enumeration in small steps. Tell whether there was any. */
bool find_sizes(Climber *self, Attempt *attempt);

void find_faults(Climber *self, const Attempt *attempt, Faults *faults);
/* Set the climber's `place` to the cells of one of the faults' places. */
void mark_place(Climber *self, const Attempt *attempt, const Faults *faults, Place place);
/* Add their neighbours to some cells. */
void spread(Climber *self, uint8_t *cells);
int count_zeros(const Climber *self, Layout layout);

/* Climb from the game's layout. Tell whether the order was met, and leave the best layout in the game. */
bool climb(Climber *self);
