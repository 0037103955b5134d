/* The entry points, as _native.pyi describes them. */
#include "arguments.h"
#include "generator_1.h"
#include "generator_2.h"
#include "paper.h"

static void check_clues(Call *call, int most_clues) {
    require(call, within(most_clues, 1, MOST_CLUES), "a step takes 1 to 6 clues");
}

static PyObject *run_play_on_paper(Call *call, PyObject *arguments) {
    int width, height, mine_count, deepest;
    long long steps;
    Digits digits, goal;
    PARSE(call, arguments, "(iiy#i)y#iL", &width, &height, BYTES_OF(digits), &mine_count, BYTES_OF(goal), &deepest,
          &steps);
    Grid grid = grid_of(call, width, height);
    Position position = read_position(call, grid, digits, mine_count);
    Budget budget = {steps, 0};
    Play play = play_on_paper(&position, deepest, unpack(call, &grid, goal), &budget);
    bool *is_mine = NEW(call, bool, grid.length);
    for (Cell cell = grid.first; cell < grid.end; cell++) is_mine[cell] = position.state[cell] == MINE;
    const char *known = known_cells(&position), *mines = pack(call, &grid, is_mine);
    return Py_BuildValue("Ny#y#L", list_insights(&position, play), known, byte_count(&grid), mines, byte_count(&grid),
                         (long long)budget.spent);
}

static PyObject *run_can_decide(Call *call, PyObject *arguments) {
    int width, height, mine_count, most_clues;
    Digits digits, goal, mines;
    PARSE(call, arguments, "(iiy#i)y#y#i", &width, &height, BYTES_OF(digits), &mine_count, BYTES_OF(goal),
          BYTES_OF(mines), &most_clues);
    check_clues(call, most_clues);
    Grid grid = grid_of(call, width, height);
    Position position = read_position(call, grid, digits, mine_count);
    return PyBool_FromLong(
        can_decide(&position, unpack(call, &grid, goal), read_example(&position, mines), most_clues));
}

static PyObject *run_generator_1(Call *call, PyObject *arguments) {
    int width, height, x, y;
    Spec spec;
    Rules rules;
    Effort effort;
    PyObject *words;
    PARSE(call, arguments, "(iii)(ii)(iii)(pii)(iiiiiiiii)(LLLL)O", &width, &height, &spec.mine_count, &x, &y,
          &spec.stage, &spec.min_enumerations, &spec.easy_start, &spec.limits_opening, &spec.fewest_opened,
          &spec.most_opened, &rules.fresh_boards, &rules.patience, &rules.longest_enumerated, &rules.fair_solves,
          &rules.solves_per_scatter, &rules.moves_for_opening, &rules.boundary_per_move, &rules.undecided_per_try,
          &rules.most_tries, &effort.left, &effort.per_solve, &effort.per_round, &effort.per_boundary_cell, &words);
    Grid grid = grid_of(call, width, height);
    if (!PyIter_Check(words)) fail(call, PyExc_TypeError, "the words must be an iterator");
    require(call, x == RANDOM_START || (within(x, 0, width - 1) && within(y, 0, height - 1)),
            "the start is off the board");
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
    const char *mines = pack(call, &grid, board.layout.mines);
    return Py_BuildValue("y#(ii)iiiii", mines, byte_count(&grid), column_of(&grid, board.start),
                         row_of(&grid, board.start), board.rating.rounds[PAIRS], board.rating.rounds[ENUMERATION],
                         board.rating.needs_count, three_bv(call, &grid, board.layout), board.rating.opening);
}

static PyObject *run_play_insights(Call *call, PyObject *arguments) {
    int width, height;
    Digits mines, known;
    Limits limits;
    PARSE(call, arguments, "iiy#y#(ipi)i", &width, &height, BYTES_OF(mines), BYTES_OF(known), &limits.most_clues,
          &limits.total, &limits.easy_cells, &limits.longest_enumerated);
    check_clues(call, limits.most_clues);
    Grid grid = grid_of(call, width, height);
    Game game = read_game(call, grid, mines, known);
    Play play = play_insights(&game, limits);
    const char *known_at_end = known_cells(&game.position);
    return Py_BuildValue("Ny#L", list_insights(&game.position, play), known_at_end, byte_count(&grid),
                         play.enumerated_cells);
}

static PyObject *run_follow(Call *call, PyObject *arguments) {
    int width, height;
    Digits mines, known, goal;
    Limits limits = {0};
    PARSE(call, arguments, "iiy#y#y#ipi", &width, &height, BYTES_OF(mines), BYTES_OF(known), BYTES_OF(goal),
          &limits.most_clues, &limits.total, &limits.longest_enumerated);
    check_clues(call, limits.most_clues);
    Grid grid = grid_of(call, width, height);
    Game game = read_game(call, grid, mines, known);
    Followed followed = follow(&game, unpack(call, &grid, goal), limits);
    return Py_BuildValue("iy#L", followed.size, known_cells(&game.position), byte_count(&grid),
                         followed.searched_cells);
}

#define ENTRY_POINT(name)                                                                                              \
    static PyObject *call_##name(PyObject *Py_UNUSED(module), PyObject *arguments) {                                   \
        return run_call(run_##name, arguments);                                                                        \
    }

ENTRY_POINT(play_on_paper)
ENTRY_POINT(can_decide)
ENTRY_POINT(generator_1)
ENTRY_POINT(play_insights)
ENTRY_POINT(follow)

static PyMethodDef functions[] = {
    {"play_on_paper", call_play_on_paper, METH_VARARGS, NULL},
    {"can_decide", call_can_decide, METH_VARARGS, NULL},
    {"generator_1", call_generator_1, METH_VARARGS, NULL},
    {"play_insights", call_play_insights, METH_VARARGS, NULL},
    {"follow", call_follow, METH_VARARGS, NULL},
    {NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "packbuilder.core._native", .m_size = -1,
                                 .m_methods = functions};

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
