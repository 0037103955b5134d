/* A stretch of the boundary, laid out for one forward pass. The twin of logic/solver/stretch.py.
 *
 * The groups come in Python's order, so both passes hold the same states and spend the same budget.
 */
#pragma once

#include "position.h"

enum { SHORT_STRETCH = 24 };

/* The numbers that a cell touches, as places in the stretch's `numbers`. */
typedef struct {
    uint16_t count, numbers[8];
} Touches;

typedef struct {
    Touches touches;
    Cell number; /* one that all the cells touch */
    Ring cells;  /* around that number */
} Group;

typedef struct {
    CellList numbers, cells; /* the numbers in reading order; the cells in the order of the pass */
    Group *groups;
    int group_count;
    /* Room to work in: */
    bool *visited;
    Touches *touches; /* by cell */
    Ring *unplaced;   /* by place in `numbers` */
    int *begun;
} Stretch;

Stretch new_stretch(const Position *position);
/* Gather the stretch of this number, and mark its numbers as `visited`. The caller clears those marks. */
void find_stretch(Stretch *stretch, const Position *position, Cell number);
