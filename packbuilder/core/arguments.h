/* Carries values between Python and C, and checks all that the other files take on trust.
 *
 * A bitboard crosses as little-endian bytes, each with the hex digits of two cells.
 */
#pragma once

#include "game.h"

#define PARSE(call, ...) (PyArg_ParseTuple(__VA_ARGS__) ? (void)0 : pass_on_error(call))
/* What the format `y#` fills in. */
#define BYTES_OF(digits) &(digits).bytes, &(digits).length

enum { MOST_CELLS = MAX_SIDE * MAX_SIDE };
enum { UNDECIDED_DIGIT = 0xA, MINE_DIGIT = 0xB, SAFE_DIGIT = 0xC };

typedef struct {
    const uint8_t *bytes;
    Py_ssize_t length;
} Digits;

static inline bool within(long long value, long long least, long long most) { return least <= value && value <= most; }

static inline Py_ssize_t byte_count(const Grid *grid) { return (grid->end - grid->first + 1) / 2; }

static void require(Call *call, bool holds, const char *message) {
    if (!holds) fail(call, PyExc_ValueError, message);
}

/* Return the digits as an array by cell. */
static uint8_t *unpack(Call *call, const Grid *grid, Digits digits) {
    require(call, digits.length == byte_count(grid), "the digits don't fit the grid");
    uint8_t *values = NEW(call, uint8_t, grid->length), *next = values + grid->first;
    for (Py_ssize_t i = 0; i < digits.length; i++) {
        next[2 * i] = digits.bytes[i] & 15;
        next[2 * i + 1] = digits.bytes[i] >> 4;
    }
    return values;
}

/* Read a bitboard. */
static uint8_t *read_cells(const Position *position, Digits cells) {
    uint8_t *members = unpack(position->call, &position->grid, cells);
    for (Cell cell = 0; cell < position->grid.length; cell++) members[cell] = members[cell] && position->state[cell];
    return members;
}

/* Read the digits of `Position.digits`. */
static Position read_position(Call *call, Grid grid, Digits digits, int mine_count) {
    require(call, within(mine_count, WITHHELD, MOST_CELLS), "the mine total is out of range");
    const uint8_t *values = unpack(call, &grid, digits);
    Position position = new_position(call, grid, mine_count);
    for (Cell cell = grid.first; cell < grid.end; cell++) {
        if (!position.state[cell] || values[cell] == UNDECIDED_DIGIT) continue;
        require(call, values[cell] <= 8 || within(values[cell], MINE_DIGIT, SAFE_DIGIT), "a digit means nothing");
        decide(&position, cell, values[cell] == MINE_DIGIT ? MINE : SAFE);
        if (values[cell] <= 8) show(&position, cell, values[cell]);
    }
    return position;
}

/* Read the mines of a layout, which must fit the position. */
static const bool *read_example(const Position *position, Digits mines) {
    const Grid *grid = &position->grid;
    const uint8_t *is_mine = read_cells(position, mines);
    bool *example = NEW(position->call, bool, grid->length), fits = true;
    int mine_count = position->flagged;
    for (Cell cell = grid->first; cell < grid->end; cell++)
        mine_count += example[cell] = is_mine[cell] && position->state[cell] & UNDECIDED;
    for (Cell number = grid->first; number < grid->end; number++) {
        if (position->state[number] != SHOWN) continue;
        int needs = position->needs[number];
        FOR_RING(cell, grid, number, position->closed[number]) needs -= example[cell];
        fits &= !needs;
    }
    require(position->call, fits && (position->mine_count == WITHHELD || position->mine_count == mine_count),
            "the layout doesn't fit the position");
    return example;
}

/* Return a game on this layout, before its first click. */
static Game read_game(Call *call, Grid grid, Digits mines) {
    Game game = new_game(call, grid, 0);
    const uint8_t *is_mine = read_cells(&game.position, mines);
    for (Cell cell = grid.first; cell < grid.end; cell++) {
        if (!is_mine[cell]) continue;
        set_mine(&grid, game.layout, cell, true);
        game.position.mine_count++;
        game.safe_count--;
    }
    return game;
}

/* Return a bitboard, in borrowed memory. */
static char *pack(Call *call, const Grid *grid, const bool *members) {
    char *bitboard = borrow(call, byte_count(grid));
    members += grid->first;
    for (Py_ssize_t i = 0; i < byte_count(grid); i++) bitboard[i] = (char)(members[2 * i] | members[2 * i + 1] << 4);
    return bitboard;
}

/* Return some cells as a bitboard, in borrowed memory. */
static char *pack_listed(Call *call, const Grid *grid, const Cell *cells, int count) {
    char *bitboard = borrow(call, byte_count(grid));
    for (int i = 0; i < count; i++) {
        unsigned digit = cells[i] - grid->first;
        bitboard[digit / 2] |= 1 << 4 * (digit % 2);
    }
    return bitboard;
}

static char *known_cells(const Position *position, int trail_length) {
    return pack_listed(position->call, &position->grid, position->trail.cells, trail_length);
}
