/* What a player knows. Nothing here leads to the layout.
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
    int size;     /* the clues that its smallest steps take, or 0 if that is not known */
    int searched; /* the cells that it enumerated, where a climb pays for those */
} Insight;

/* Make every cell undecided. The trail's array keeps its cells. */
static void forget_all(Position *position) {
    const Grid *grid = &position->grid;
    memset(position->needs, 0, grid->length);
    memset(position->is_unpaired, false, grid->length);
    memcpy(position->state, grid->present, grid->length); /* as BEHIND is 1 */
    memcpy(position->closed, grid->rings, grid->length);
    position->undecided = grid->cell_count;
    position->flagged = position->shown = position->boundary = 0;
    position->trail.count = position->changed.count = position->unpaired.count = 0;
}

static Position new_position(Call *call, Grid grid, int mine_count) {
    Position position = {.call = call, .grid = grid, .mine_count = mine_count};
    position.state = NEW(call, uint8_t, grid.length);
    position.closed = NEW(call, Ring, grid.length);
    position.needs = NEW(call, int8_t, grid.length);
    position.verdict = NEW(call, uint8_t, grid.length);
    position.trail = new_list(call, &grid);
    position.unpaired = new_list(call, &grid);
    position.is_unpaired = NEW(call, bool, grid.length);
    position.judged = new_list(call, &grid);
    position.numbers = new_list(call, &grid);
    /* A number is listed when it is shown, and when a neighbour is decided. `change_number` avoids repeats. */
    position.changed.cells = NEW(call, Cell, 10 * grid.length);
    forget_all(&position);
    return position;
}

/* Mark an undecided cell as MINE or SAFE. */
static inline void decide(Position *position, Cell cell, int state) {
    uint8_t *restrict states = position->state;
    Ring *restrict closed = position->closed;
    int8_t *restrict needs = position->needs;
    Cell *changed = position->changed.cells + position->changed.count;
    const Cell *restrict neighbours = position->grid.neighbours[cell];
    for (int side = 0; side < 8; side++) {
        Cell near = neighbours[side];
        closed[near] &= ~(0x80 >> side); /* the opposite side, as seen from there */
        needs[near] -= state == MINE;
        *changed = near;
        changed += states[near] == SHOWN;
    }
    position->changed.count = (int)(changed - position->changed.cells);
    position->trail.cells[position->trail.count++] = cell;
    position->boundary -= states[cell] == BOUNDARY;
    position->flagged += state == MINE;
    position->undecided--;
    states[cell] = (uint8_t)state;
}

static inline void decide_ring(Position *position, Cell centre, Ring ring, int state) {
    FOR_RING(cell, &position->grid, centre, ring & position->closed[centre]) decide(position, cell, state);
}

static void decide_all(Position *position, int among, int state) {
    for (Cell cell = position->grid.first; cell < position->grid.end; cell++)
        if (position->state[cell] & among) decide(position, cell, state);
}

static inline void show(Position *position, Cell safe_cell, int number) {
    position->state[safe_cell] = SHOWN;
    position->needs[safe_cell] += number;
    position->shown++;
    if (!position->closed[safe_cell]) return;
    position->changed.cells[position->changed.count++] = safe_cell;
    uint8_t *restrict states = position->state;
    const Cell *restrict neighbours = position->grid.neighbours[safe_cell];
    int reached = 0;
    for (int side = 0; side < 8; side++) {
        int behind = states[neighbours[side]] & BEHIND;
        states[neighbours[side]] += behind * (BOUNDARY - BEHIND);
        reached += behind;
    }
    position->boundary += reached;
}

/* A mine beside this number has come or gone. */
static void change_number(Position *position, Cell cell, int change) {
    CellList *changed = &position->changed;
    position->needs[cell] += change;
    for (int i = 0; i < changed->count; i++)
        if (changed->cells[i] == cell) return;
    changed->cells[changed->count++] = cell;
}

static bool any_undecided(const Position *position, const uint8_t *cells) {
    uint8_t states = 0;
    for (Cell cell = position->grid.first; cell < position->grid.end; cell++)
        states |= cells[cell] ? position->state[cell] : 0;
    return states & UNDECIDED;
}

/* List the numbers that touch an undecided cell. The list lasts until the next call. */
static CellList boundary_numbers(Position *position) {
    const uint8_t *state = position->state;
    const Ring *closed = position->closed;
    LIST_CELLS(position->numbers, &position->grid, cell, (state[cell] == SHOWN) & (closed[cell] != 0));
    return position->numbers;
}

/* Note that these neighbours can be a MINE, SAFE or EITHER. */
static void add_verdict(Position *position, Cell centre, Ring ring, int verdict) {
    FOR_RING(cell, &position->grid, centre, ring) {
        position->judged.cells[position->judged.count] = cell;
        position->judged.count += !position->verdict[cell];
        position->verdict[cell] |= verdict;
    }
}

/* Decide the cells that can be only one thing, and clear the verdicts. Tell whether there were any. */
static bool apply_verdicts(Position *position) {
    int before = position->undecided;
    while (position->judged.count) {
        Cell cell = position->judged.cells[--position->judged.count];
        if (position->verdict[cell] != EITHER) decide(position, cell, position->verdict[cell]);
        position->verdict[cell] = 0;
    }
    return position->undecided < before;
}
