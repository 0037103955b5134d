#include "arguments.h"

enum { UNDECIDED_DIGIT = 0xA, MINE_DIGIT = 0xB, SAFE_DIGIT = 0xC };

void require(Call *call, bool holds, const char *message) {
    if (!holds) fail(call, PyExc_ValueError, message);
}

uint8_t *unpack(Call *call, const Grid *grid, Digits digits) {
    require(call, digits.length == byte_count(grid), "the digits don't fit the grid");
    uint8_t *values = NEW(call, uint8_t, grid->length), *next = values + grid->first;
    for (Py_ssize_t i = 0; i < digits.length; i++) {
        next[2 * i] = digits.bytes[i] & 15;
        next[2 * i + 1] = digits.bytes[i] >> 4;
    }
    return values;
}

Position read_position(Call *call, Grid grid, Digits digits, int mine_count) {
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

const bool *read_example(const Position *position, Digits mines) {
    const Grid *grid = &position->grid;
    const uint8_t *is_mine = unpack(position->call, grid, mines);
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

Game read_game(Call *call, Grid grid, Digits mines, Digits known) {
    const uint8_t *is_mine = unpack(call, &grid, mines), *is_known = unpack(call, &grid, known);
    Game game = new_game(call, grid, 0);
    Position *position = &game.position;
    CellList cells = position->trail;
    LIST_CELLS(cells, &grid, cell, (position->state[cell] != 0) & (is_mine[cell] != 0));
    for (int i = 0; i < cells.count; i++) set_mine(&grid, game.layout, cells.cells[i], true);
    position->mine_count = cells.count;
    game.safe_count -= cells.count;
    LIST_CELLS(cells, &grid, cell, (position->state[cell] != 0) & (is_known[cell] != 0));
    rewind_game(&game, cells.count);
    return game;
}

static char *new_bitboard(Call *call, const Grid *grid) { return NEW(call, char, byte_count(grid)); }

char *pack(Call *call, const Grid *grid, const bool *members) {
    char *bitboard = new_bitboard(call, grid);
    members += grid->first;
    for (Py_ssize_t i = 0; i < byte_count(grid); i++) bitboard[i] = (char)(members[2 * i] | members[2 * i + 1] << 4);
    return bitboard;
}

/* Add the cells of the trail, from one length up to another, to a bitboard. */
static void add_trail(char *bitboard, const Position *position, int from, int to) {
    for (int i = from; i < to; i++) {
        unsigned digit = position->trail.cells[i] - position->grid.first;
        bitboard[digit / 2] |= 1 << 4 * (digit % 2);
    }
}

char *known_cells(const Position *position) {
    char *bitboard = new_bitboard(position->call, &position->grid);
    add_trail(bitboard, position, 0, position->trail.count);
    return bitboard;
}

PyObject *list_insights(const Position *position, Play play) {
    Py_ssize_t length = byte_count(&position->grid);
    char *known = new_bitboard(position->call, &position->grid),
         *decided = new_bitboard(position->call, &position->grid);
    PyObject *list = PyList_New(play.count);
    for (int i = 0; list && i < play.count; i++) {
        Insight insight = play.insights[i];
        add_trail(known, position, i ? play.insights[i - 1].before : 0, insight.before);
        add_trail(memset(decided, 0, length), position, insight.before, insight.after);
        PyObject *item =
            Py_BuildValue("y#y#O", known, length, decided, length, insight.enumerated ? Py_True : Py_False);
        if (!item || PyList_SetItem(list, i, item)) Py_CLEAR(list);
    }
    if (!list) pass_on_error(position->call);
    return list;
}
