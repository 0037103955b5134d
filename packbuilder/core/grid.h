/* Cells as places in flat arrays, in the order of logic/grid.py's digits, which also says what their neighbours are.
 *
 * Place 0 stands for every neighbour that a cell lacks, so any neighbour can be read or changed with no test.
 */
#pragma once

#include "call.h"

enum { MAX_SIDE = 255, NOWHERE = 0, RINGS = 256, MOST_OVERLAPS = 32 };

typedef int32_t Cell;
/* Some neighbours of a cell: bit n is the one on side n. Side 7 - n is the opposite one. */
typedef uint8_t Ring;

/* A second number that shares two or more of a first number's undecided cells. */
typedef struct {
    uint8_t side, onward; /* the two steps that lead there, by way of a shared cell */
    Ring first_only;      /* the first number's other undecided cells */
    Ring beyond;          /* the second number's neighbours that the first doesn't touch */
} Pairing;

typedef struct {
    int count;
    Pairing list[MOST_OVERLAPS];
} Pairings;

typedef struct {
    int stride, cell_count;
    bool slides;           /* Python shifts each stretch down to digit 0 here, so its budget charges less */
    Cell first, end;       /* the cells, and the digits between them that are none */
    int length;            /* of an array by cell */
    Cell (*neighbours)[8]; /* by cell and side */
    Ring *rings;           /* the neighbours that each cell has */
    uint8_t *present;      /* 1 for a cell, and 0 for any other place */
    Pairings *pairings;    /* by a number's ring of undecided cells */
} Grid;

typedef struct {
    Cell *cells;
    int count;
} CellList;

/* Fill `list` with each `cell` of the grid, in reading order, for which `condition` holds. Gaps are tried too.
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
    for (Cell left_ = (ring), cell; left_ && (cell = (grid)->neighbours[centre][lowest_bit(left_)], 1);                \
         left_ &= left_ - 1)

/* Count bits by a table, as not every processor has an instruction for it. */
static inline int ring_size(Ring ring) {
#define TWO_BITS(n) n, n + 1, n + 1, n + 2
#define FOUR_BITS(n) TWO_BITS(n), TWO_BITS(n + 1), TWO_BITS(n + 1), TWO_BITS(n + 2)
#define SIX_BITS(n) FOUR_BITS(n), FOUR_BITS(n + 1), FOUR_BITS(n + 1), FOUR_BITS(n + 2)
    static const uint8_t bit_counts[RINGS] = {SIX_BITS(0), SIX_BITS(1), SIX_BITS(1), SIX_BITS(2)};
    return bit_counts[ring];
}

static inline int lowest_bit(int ring) {
#define FROM_1_TO_15 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0
#define FROM_1_TO_63 FROM_1_TO_15, 4, FROM_1_TO_15, 5, FROM_1_TO_15, 4, FROM_1_TO_15
    static const uint8_t lowest_bits[RINGS] = {8, FROM_1_TO_63, 6, FROM_1_TO_63, 7, FROM_1_TO_63, 6, FROM_1_TO_63};
    return lowest_bits[ring];
}

static inline Cell cell_at(const Grid *grid, int x, int y) { return grid->first + y * grid->stride + x; }
static inline int column_of(const Grid *grid, Cell cell) { return (cell - grid->first) % grid->stride; }
static inline int row_of(const Grid *grid, Cell cell) { return (cell - grid->first) / grid->stride; }

static inline CellList new_list(Call *call, const Grid *grid) { return (CellList){NEW(call, Cell, grid->length), 0}; }
