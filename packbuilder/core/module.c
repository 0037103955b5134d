/* The entry points, as _native.pyi describes them. Each checks all that the other files take on trust. */
#include "generator_1.h"

enum { UNDECIDED_DIGIT = 0xA, MINE_DIGIT = 0xB, SAFE_DIGIT = 0xC, MOST_CELLS = MAX_SIDE * MAX_SIDE };

#define PARSE(call, ...) (PyArg_ParseTuple(__VA_ARGS__) ? (void)0 : pass_on_error(call))

static void require(Call *call, bool holds, const char *message) {
    if (!holds) fail(call, PyExc_ValueError, message);
}

static bool within(long long value, long long least, long long most) { return least <= value && value <= most; }

/* Python's bitboards cross as little-endian bytes, each with the hex digits of two cells. */
typedef struct {
    const uint8_t *bytes;
    Py_ssize_t length;
} Digits;

static Py_ssize_t byte_count(const Grid *grid) { return (grid->end - grid->first + 1) / 2; }

static uint8_t *unpack(Call *call, const Grid *grid, Digits digits) {
    require(call, digits.length == byte_count(grid), "the digits don't fit the grid");
    uint8_t *values = NEW(call, uint8_t, grid->length), *next = values + grid->first;
    for (Py_ssize_t i = 0; i < digits.length; i++) {
        *next++ = digits.bytes[i] & 15;
        *next++ = digits.bytes[i] >> 4;
    }
    return values;
}

static const char *pack(Call *call, const Grid *grid, const uint8_t *values) {
    uint8_t *bytes = NEW(call, uint8_t, byte_count(grid));
    values += grid->first;
    for (Py_ssize_t i = 0; i < byte_count(grid); i++) bytes[i] = (uint8_t)(values[2 * i] | values[2 * i + 1] << 4);
    return (const char *)bytes;
}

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

static PyObject *run_play_on_paper(Call *call, PyObject *arguments) {
    int width, height, mine_count, deepest, rounds[ENUMERATION + 1] = {0};
    long long steps;
    Digits digits;
    PARSE(call, arguments, "iiy#iiL", &width, &height, &digits.bytes, &digits.length, &mine_count, &deepest, &steps);
    Grid grid = grid_of(call, width, height);
    Position position = read_position(call, grid, digits, mine_count);
    Budget budget = {steps, 0};
    play_on_paper(&position, deepest, &budget, rounds);
    uint8_t *marks = NEW(call, uint8_t, grid.length);
    for (Cell cell = grid.first; cell < grid.end; cell++)
        marks[cell] = (position.state[cell] == MINE) + 2 * ((position.state[cell] & UNDECIDED) != 0);
    return Py_BuildValue("y#iiL", pack(call, &grid, marks), byte_count(&grid), rounds[PAIRS], rounds[ENUMERATION],
                         (long long)budget.spent);
}

static PyObject *run_generator_1(Call *call, PyObject *arguments) {
    int width, height, x, y;
    Spec spec;
    Rules rules;
    Effort effort;
    PyObject *words;
    PARSE(call, arguments, "(iii)(ii)(iii)(pii)(iiiiiiiii)(LLLL)O", &width, &height, &spec.mine_count, &x, &y,
          &spec.stage, &spec.min_enumerations, &spec.easy_start,
          &spec.limits_opening, &spec.fewest_opened, &spec.most_opened,
          &rules.fresh_boards, &rules.patience,
          &rules.longest_enumerated, &rules.fair_solves, &rules.solves_per_scatter, &rules.moves_for_opening,
          &rules.boundary_per_move, &rules.undecided_per_try, &rules.most_tries,
          &effort.left, &effort.per_solve, &effort.per_round, &effort.per_boundary_cell, &words);
    Grid grid = grid_of(call, width, height);
    if (!PyIter_Check(words)) fail(call, PyExc_TypeError, "the words must be an iterator");
    require(call, x == RANDOM_START || (within(x, 0, width - 1) && within(y, 0, height - 1)), "the start is off the board");
    require(call,
            within(spec.mine_count, 0, width * height) && within(spec.stage, 0, ENUMERATION) &&
                within(spec.min_enumerations, 0, MOST_CELLS) && within(spec.easy_start, 0, 100) &&
                within(spec.fewest_opened, 0, MOST_CELLS) && within(spec.most_opened, 0, MOST_CELLS),
            "the spec is out of range");
    require(call,
            rules.fresh_boards > 0 && rules.solves_per_scatter > 0 && rules.moves_for_opening > 0 &&
                rules.boundary_per_move > 0 && rules.undecided_per_try > 0,
            "a rule is out of range");
    require(call,
            effort.left >= 0 && within(effort.per_solve, 1, INT32_MAX) && within(effort.per_round, 1, INT32_MAX) &&
                within(effort.per_boundary_cell, 0, INT32_MAX),
            "the effort is out of range");
    spec.start = x == RANDOM_START ? RANDOM_START : cell_at(&grid, x, y);

    RatedBoard board = search(call, grid, spec, rules, effort, words);
    const char *mines = pack(call, &grid, (const uint8_t *)board.layout.mines);
    return Py_BuildValue("y#(ii)iiiii", mines, byte_count(&grid), column_of(&grid, board.start), row_of(&grid, board.start),
                         board.rating.rounds[PAIRS], board.rating.rounds[ENUMERATION], board.rating.needs_count,
                         three_bv(call, &grid, board.layout), board.rating.opening);
}

#define ENTRY_POINT(name) \
    static PyObject *call_##name(PyObject *Py_UNUSED(module), PyObject *arguments) { return run_call(run_##name, arguments); }

ENTRY_POINT(play_on_paper)
ENTRY_POINT(generator_1)

static PyMethodDef functions[] = {
    {"play_on_paper", call_play_on_paper, METH_VARARGS, NULL},
    {"generator_1", call_generator_1, METH_VARARGS, NULL},
    {NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "packbuilder.core._native", .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && (OutOfBudget = PyErr_NewException("packbuilder.core._native.OutOfBudget", NULL, NULL)) &&
        (OutOfEffort = PyErr_NewException("packbuilder.core._native.OutOfEffort", NULL, NULL)) &&
        !PyModule_AddObjectRef(module, "OutOfBudget", OutOfBudget) &&
        !PyModule_AddObjectRef(module, "OutOfEffort", OutOfEffort) &&
        !PyModule_AddIntConstant(module, "SOURCE_CHECKSUM", SOURCE_CHECKSUM))
        return module;
    Py_XDECREF(module);
    return NULL;
}
