/* Stages 1 and 2. Each looks only at the numbers that have changed since it last did, marks what it proves, and
 * tells whether that was anything.
 */
#pragma once

#include "position.h"

/* Stage 1: one number has all its mines, or needs all its closed neighbours. */
static bool read_singles(Position *position) {
    int before = position->undecided;
    while (position->changed.count) {
        Cell number = position->changed.cells[--position->changed.count];
        Ring closed = position->closed[number];
        int needs = position->needs[number];
        if (closed && (needs == 0 || needs == ring_size(closed)))
            decide_ring(position, number, closed, needs ? MINE : SAFE);
        position->unpaired.cells[position->unpaired.count] = number;
        position->unpaired.count += !position->is_unpaired[number];
        position->is_unpaired[number] = true;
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

/* If the second number needs so many more mines than the first that all its own cells must hold one, the
 * first's own cells are safe. This is the rule that logic/solver/pairs.py draws. */
static inline void compare(Position *position, Cell first, Ring in_first, Cell second, Ring in_second) {
    Ring first_only = position->closed[first] & ~in_first, second_only = position->closed[second] & ~in_second;
    int more_in_second = position->needs[second] - position->needs[first];
    bool mines_by_second = more_in_second == ring_size(second_only),
         mines_by_first = -more_in_second == ring_size(first_only);
    /* If it applies both ways, neither has a cell of its own. */
    if (!((mines_by_first != mines_by_second) & (position->state[second] == SHOWN) &
          (ring_size(position->closed[first] & in_first) > 1)))
        return;
    add_verdict(position, first, first_only, mines_by_first ? MINE : SAFE);
    add_verdict(position, second, second_only, mines_by_first ? SAFE : MINE);
}

/* Stage 2. A round sees only the position that it began in, so the verdicts wait until its end. */
static bool compare_pairs(Position *position) {
    read_singles(position); /* it must be exhausted, so this only hands over the changed numbers */
    while (position->unpaired.count) {
        Cell number = position->unpaired.cells[--position->unpaired.count];
        position->is_unpaired[number] = false;
        if (!position->closed[number]) continue;
        for (size_t place = 0; place < sizeof OVERLAPS / sizeof *OVERLAPS; place++) {
            int step = OVERLAPS[place].down * position->grid.stride + OVERLAPS[place].across;
            compare(position, number, OVERLAPS[place].in_first, number + step, OVERLAPS[place].in_second);
            compare(position, number, OVERLAPS[place].in_second, number - step, OVERLAPS[place].in_first);
        }
    }
    return apply_verdicts(position);
}
