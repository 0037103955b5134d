/* A position's bookkeeping, and stages 1 and 2. */
#include "position.h"

enum { LEFT_COLUMN = 0x29, RIGHT_COLUMN = 0x94, TOP_ROW = 0x07, BOTTOM_ROW = 0xE0, WHOLE_RING = 0xFF };

Position new_position(Call *call, Grid grid, int mine_count) {
    Position position = {.call = call, .grid = grid, .mine_count = mine_count};
    position.state = NEW(call, uint8_t, grid.length);
    position.closed = NEW(call, Ring, grid.length);
    position.needs = NEW(call, int8_t, grid.length);
    position.verdict = NEW(call, uint8_t, grid.length);
    position.trail = new_list(call, &grid);
    position.numbers = new_list(call, &grid);
    /* A number is listed when it is shown, and when a neighbour is decided. `change_number` avoids repeats. */
    position.changed.cells = NEW(call, Cell, 10 * grid.length);
    forget_all(&position);
    return position;
}

void forget_all(Position *position) {
    const Grid *grid = &position->grid;
    memset(position->needs, 0, grid->length);
    for (int y = 0; y < grid->height; y++) {
        Cell row = cell_at(grid, 0, y);
        Ring ring = WHOLE_RING & ~(y == 0 ? TOP_ROW : 0) & ~(y == grid->height - 1 ? BOTTOM_ROW : 0);
        memset(position->state + row, BEHIND, grid->width);
        memset(position->closed + row, ring, grid->width);
        position->closed[row] &= ~LEFT_COLUMN;
        position->closed[row + grid->width - 1] &= ~RIGHT_COLUMN;
    }
    position->undecided = grid->width * grid->height;
    position->flagged = position->shown = position->boundary = position->trail.count = position->changed.count = 0;
}

void decide(Position *position, Cell cell, int state) {
    uint8_t *restrict states = position->state;
    Ring *restrict closed = position->closed;
    int8_t *restrict needs = position->needs;
    Cell *changed = position->changed.cells + position->changed.count;
    for (int side = 0; side < 8; side++) {
        Cell near = cell + position->grid.around[side];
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

void decide_ring(Position *position, Cell centre, Ring ring, int state) {
    FOR_RING(cell, &position->grid, centre, ring & position->closed[centre]) decide(position, cell, state);
}

void decide_all(Position *position, int among, int state) {
    for (Cell cell = position->grid.first; cell < position->grid.end; cell++)
        if (position->state[cell] & among) decide(position, cell, state);
}

void show(Position *position, Cell safe_cell, int number) {
    position->state[safe_cell] = SHOWN;
    position->needs[safe_cell] += number;
    position->shown++;
    position->changed.cells[position->changed.count++] = safe_cell;
    FOR_RING(cell, &position->grid, safe_cell, position->closed[safe_cell]) {
        position->boundary += position->state[cell] == BEHIND;
        position->state[cell] = BOUNDARY;
    }
}

void change_number(Position *position, Cell cell, int change) {
    CellList *changed = &position->changed;
    position->needs[cell] += change;
    for (int i = 0; i < changed->count; i++)
        if (changed->cells[i] == cell) return;
    changed->cells[changed->count++] = cell;
}

bool any_undecided(const Position *position, const uint8_t *cells) {
    uint8_t states = 0;
    for (Cell cell = position->grid.first; cell < position->grid.end; cell++)
        states |= cells[cell] ? position->state[cell] : 0;
    return states & UNDECIDED;
}

CellList boundary_numbers(Position *position) {
    const uint8_t *state = position->state;
    const Ring *closed = position->closed;
    LIST_CELLS(position->numbers, &position->grid, cell, (state[cell] == SHOWN) & (closed[cell] != 0));
    return position->numbers;
}

/* Stage 1: one number has all its mines, or needs all its closed neighbours. */
bool read_singles(Position *position) {
    int before = position->undecided;
    while (position->changed.count) {
        Cell number = position->changed.cells[--position->changed.count];
        Ring closed = position->closed[number];
        int needs = position->needs[number];
        if (closed && (needs == 0 || needs == ring_size(closed)))
            decide_ring(position, number, closed, needs ? MINE : SAFE);
    }
    return position->undecided < before;
}

/* Where a second number can lie, and the cells that the two share, in the ring of each. */
static const struct {
    int across, down;
    Ring in_first, in_second;
} OVERLAPS[] = {
    {1, 0, 0xC6, 0x63}, {2, 0, 0x94, 0x29}, {-2, 1, 0x28, 0x14}, {-1, 1, 0x48, 0x12}, {0, 1, 0xB8, 0x1D},
    {1, 1, 0x50, 0x0A}, {2, 1, 0x90, 0x09}, {-1, 2, 0x60, 0x06}, {0, 2, 0xE0, 0x07},  {1, 2, 0xC0, 0x03},
};

/* Stage 2, whose one rule is drawn in logic/solver/pairs.py. Stage 1 must be exhausted. */
bool compare_pairs(Position *position) {
    const Grid *grid = &position->grid;
    CellList numbers = boundary_numbers(position);
    /* A round sees only the position that it began in, so the verdicts wait until its end. */
    uint8_t *verdict = position->verdict;
    bool found = false;
    for (int i = 0; i < numbers.count; i++) {
        Cell first = numbers.cells[i];
        for (size_t place = 0; place < sizeof OVERLAPS / sizeof *OVERLAPS; place++) {
            Cell second = first + OVERLAPS[place].down * grid->stride + OVERLAPS[place].across;
            int shared = ring_size(position->closed[first] & OVERLAPS[place].in_first);
            if ((shared < 2) | (position->state[second] != SHOWN)) continue;
            Ring first_only = position->closed[first] & ~OVERLAPS[place].in_first;
            Ring second_only = position->closed[second] & ~OVERLAPS[place].in_second;
            int more_in_second = position->needs[second] - position->needs[first];
            bool mines_by_second = more_in_second == ring_size(second_only);
            bool mines_by_first = -more_in_second == ring_size(first_only);
            if (mines_by_first == mines_by_second) continue; /* with both, they share all their cells */
            FOR_RING(cell, grid, first, first_only) verdict[cell] = mines_by_first ? MINE : SAFE;
            FOR_RING(cell, grid, second, second_only) verdict[cell] = mines_by_first ? SAFE : MINE;
            found = true;
        }
    }
    return found && apply_verdicts(position, numbers);
}

bool apply_verdicts(Position *position, CellList numbers) {
    int before = position->undecided;
    for (int i = 0; i < numbers.count; i++) {
        Cell number = numbers.cells[i];
        FOR_RING(cell, &position->grid, number, position->closed[number]) {
            int verdict = position->verdict[cell];
            position->verdict[cell] = 0;
            if (verdict == MINE || verdict == SAFE) decide(position, cell, verdict);
        }
    }
    return position->undecided < before;
}
