/* What a player knows, and the solver's three stages. Nothing here leads to the layout.
 *
 * Python's solver works on the whole board at once. This one keeps counts for each cell, and
 * mends them as cells are decided. Both reach the same position after each round.
 */
#pragma once

#include "grid.h"

/* A cell's state is one of these bits, or 0 off the board. */
enum {
    BEHIND = 1, /* undecided, and touches no number */
    BOUNDARY = 2,
    MINE = 4,
    SAFE = 8, /* with no number in sight */
    SHOWN = 16,
    UNDECIDED = BEHIND | BOUNDARY,
    EITHER = MINE | SAFE,
};
enum { SINGLE = 1, PAIRS, ENUMERATION };
enum { MOST_CLUES = 6 };
enum { WITHHELD = -1 }; /* in place of the mine total */

typedef struct {
    Call *call;
    Grid grid;
    uint8_t *state;
    Ring *closed;     /* each cell's undecided neighbours */
    int8_t *needs;    /* its number, once shown, less the proven mines around it */
    uint8_t *verdict; /* what the round in progress has found: MINE, SAFE, EITHER or 0 */
    CellList judged;  /* the cells that have a verdict */
    int mine_count, flagged, shown, undecided, boundary;
    CellList trail;    /* the decided cells, oldest first */
    CellList changed;  /* the numbers that stage 1 has yet to read again */
    CellList unpaired; /* and those that stage 2 has */
    bool *is_unpaired;
    CellList numbers;  /* see `boundary_numbers` */
    struct Pass *pass; /* these two are made on first use */
    struct ClueSearch *clue_search;
} Position;

/* The solver's work limit, as in logic/solver/budget.py. */
typedef struct {
    int64_t limit, spent;
} Budget;
enum { DEFAULT_STEPS = 12000000 };

/* A round deeper than stage 1, which decided the cells of the trail from `before` up to `after`. */
typedef struct {
    int before, after;
    bool enumerated;
    int size; /* the clues that its smallest steps take, or 0 if that is not known */
} Insight;

Position new_position(Call *call, Grid grid, int mine_count);
/* Make every cell undecided. The trail's array keeps its cells. */
void forget_all(Position *position);
/* Mark an undecided cell as MINE or SAFE. */
void decide(Position *position, Cell cell, int state);
void decide_ring(Position *position, Cell centre, Ring ring, int state);
void decide_all(Position *position, int among, int state);
void show(Position *position, Cell safe_cell, int number);
/* A mine beside this number has come or gone. */
void change_number(Position *position, Cell cell, int change);
bool any_undecided(const Position *position, const uint8_t *cells);
/* List the numbers that touch an undecided cell. The list lasts until the next call. */
CellList boundary_numbers(Position *position);

/* Note that these neighbours can be a MINE, SAFE or EITHER. */
void add_verdict(Position *position, Cell centre, Ring ring, int verdict);
/* Decide the cells that can be only one thing, and clear the verdicts. Tell whether there were any. */
bool apply_verdicts(Position *position);

/* Each stage marks what it proves, and tells whether that was anything. */
bool read_singles(Position *position); /* to the end, and without the counter */
bool compare_pairs(Position *position);
bool enumerate_layouts(Position *position, Budget *budget);
bool total_may_matter(const Position *position);
/* Enumerate, with the total if `counting`, and leave the boundary's verdicts to be applied. Return the verdict on the
 * cells behind it, if any. */
int find_verdicts(Position *position, bool counting, Budget *budget);
/* Mark all that `size` clues at a time prove, where stages 1 and 2 prove nothing. `example` is any layout that fits the
 * position, and can't change the result. With a budget, an enumeration first finds which cells are worth trying. */
bool prove_within(Position *position, int size, const bool *example, Budget *budget);
