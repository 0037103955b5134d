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
        if (!closed) continue;
        if (needs == 0 || needs == ring_size(closed)) {
            decide_ring(position, number, closed, needs ? MINE : SAFE);
        } else {
            position->unpaired.cells[position->unpaired.count] = number;
            position->unpaired.count += !position->is_unpaired[number];
            position->is_unpaired[number] = true;
        }
    }
    return position->undecided < before;
}

/* If the second number needs so many more mines than the first that all its own cells must hold one, the
 * first's own cells are safe. This is the rule that logic/solver/pairs.py draws. */
static inline void compare(Position *position, Cell first, Pairing pairing) {
    Cell second = position->grid.neighbours[position->grid.neighbours[first][pairing.side]][pairing.onward];
    Ring first_only = pairing.first_only, second_only = position->closed[second] & pairing.beyond;
    int more_in_second = position->needs[second] - position->needs[first];
    bool mines_by_second = more_in_second == ring_size(second_only),
         mines_by_first = -more_in_second == ring_size(first_only);
    /* If it applies both ways, neither has a cell of its own. */
    if (!((mines_by_first != mines_by_second) & (position->state[second] == SHOWN))) return;
    add_verdict(position, first, first_only, mines_by_first ? MINE : SAFE);
    add_verdict(position, second, second_only, mines_by_first ? SAFE : MINE);
}

/* Stage 2. A round sees only the position that it began in, so the verdicts wait until its end. */
static bool compare_pairs(Position *position) {
    read_singles(position); /* it must be exhausted, so this only hands over the changed numbers */
    while (position->unpaired.count) {
        Cell number = position->unpaired.cells[--position->unpaired.count];
        position->is_unpaired[number] = false;
        const Pairings *pairings = &position->grid.pairings[position->closed[number]];
        for (int n = 0; n < pairings->count; n++) compare(position, number, pairings->list[n]);
    }
    return apply_verdicts(position);
}
