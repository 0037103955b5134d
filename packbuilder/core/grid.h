/* Cells as places in flat arrays, in the order of logic/grid.py's digits.
 *
 * Each row is followed by a guard, and the board by a margin at both ends. So any cell within
 * two steps of the board can be read with no test of bounds. A 4x2 grid:
 *
 *     . . . . .     margin
 *     0 1 2 3 g
 *     5 6 7 8 g     (numbered from `first`)
 *     . . . . .     margin
 */
#pragma once

#include "call.h"

enum { MAX_SIDE = 255, MIN_STRIDE = 5 };

typedef int32_t Cell;
/* Some neighbours of a cell: bit n is the one at `around[n]`. In hex:
 *
 *     01 02 04
 *     08  . 10
 *     20 40 80
 */
typedef uint8_t Ring;

typedef struct {
    int width, height, stride;
    Cell first, end; /* the board and its guards */
    int length;      /* of an array that has the margins too */
    int around[8];   /* the steps to a cell's neighbours, in reading order */
} Grid;

typedef struct {
    Cell *cells;
    int count;
} CellList;

/* Fill `list` with each `cell` of the grid, in reading order, for which `condition` holds. Guards are tried too.
 *
 * It writes every cell, and moves on only past those that it keeps. Other hot loops do the same, and join tests with
 * `&` for `&&`, since a branch on a random board is mispredicted half the time.
 */
#define LIST_CELLS(list, grid, cell, condition)                                                                        \
    do {                                                                                                               \
        Cell *next_ = (list).cells;                                                                                    \
        for (Cell cell = (grid)->first, end_ = (grid)->end; cell < end_; cell++) {                                     \
            *next_ = cell;                                                                                             \
            next_ += (condition) != 0;                                                                                 \
        }                                                                                                              \
        (list).count = (int)(next_ - (list).cells);                                                                    \
    } while (0)

/* Loop over the members of a ring round `centre`. */
#define FOR_RING(cell, grid, centre, ring)                                                                             \
    for (Cell left_ = (ring), cell; left_ && (cell = (centre) + (grid)->around[lowest_bit(left_)], 1);                 \
         left_ &= left_ - 1)

/* Count bits by a table, as not every processor has an instruction for it. */
static inline int ring_size(Ring ring) {
#define TWO_BITS(n) n, n + 1, n + 1, n + 2
#define FOUR_BITS(n) TWO_BITS(n), TWO_BITS(n + 1), TWO_BITS(n + 1), TWO_BITS(n + 2)
#define SIX_BITS(n) FOUR_BITS(n), FOUR_BITS(n + 1), FOUR_BITS(n + 1), FOUR_BITS(n + 2)
    static const uint8_t bit_counts[256] = {SIX_BITS(0), SIX_BITS(1), SIX_BITS(1), SIX_BITS(2)};
    return bit_counts[ring];
}

static inline int lowest_bit(int ring) { return ring_size((Ring)((ring & -ring) - 1)); }

static inline Grid grid_of(Call *call, int width, int height) {
    if (width < 1 || width > MAX_SIDE || height < 1 || height > MAX_SIDE)
        fail(call, PyExc_ValueError, "the sides must be 1 to 255");
    int stride = MAX(width + 1, MIN_STRIDE), margin = 2 * stride + 2, end = margin + stride * height;
    return (Grid){width,
                  height,
                  stride,
                  margin,
                  end,
                  end + margin,
                  {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1}};
}

static inline Cell cell_at(const Grid *grid, int x, int y) { return grid->first + y * grid->stride + x; }
static inline int column_of(const Grid *grid, Cell cell) { return (cell - grid->first) % grid->stride; }
static inline int row_of(const Grid *grid, Cell cell) { return (cell - grid->first) / grid->stride; }

static inline CellList new_list(Call *call, const Grid *grid) { return (CellList){NEW(call, Cell, grid->length), 0}; }
