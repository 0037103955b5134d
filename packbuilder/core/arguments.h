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

typedef struct {
    const uint8_t *bytes;
    Py_ssize_t length;
} Digits;

void require(Call *call, bool holds, const char *message);
static inline bool within(long long value, long long least, long long most) { return least <= value && value <= most; }

/* Read the digits of `Position.digits`. */
Position read_position(Call *call, Grid grid, Digits digits, int mine_count);
/* Read the mines of a layout, which must fit the position. */
const bool *read_example(const Position *position, Digits mines);
/* Return a game on this layout, before its first click. */
Game read_game(Call *call, Grid grid, Digits mines);
/* Read a bitboard. */
uint8_t *read_cells(const Position *position, Digits cells);

static inline Py_ssize_t byte_count(const Grid *grid) { return (grid->end - grid->first + 1) / 2; }
/* These two return borrowed memory. */
char *pack(Call *call, const Grid *grid, const bool *members);
char *known_cells(const Position *position, int trail_length);
