/* The entry points, as _native.pyi describes them. This is the one file that is compiled: it includes the rest.
 *
 * Each file uses only those above it:
 *
 *     call.h, grid.h                  memory, failure, draws and cells
 *     position.h                      what a player knows
 *     cheap_stages.h, stretch.h,      the solver, which is blind: it is read before any layout is declared
 *     enumeration.h, smallest.h, paper.h
 *     game.h, arguments.h             layouts, and values from Python
 *     grid_making.h                   the table of neighbours
 *     generator_*.h                   the searches
 */
#include "paper.h"

#include "generator_1.h"
#include "generator_2_climbing.h"
#include "generator_3_playing.h"
#include "grid_making.h"

static void check_clues(Call *call, int most_clues) {
    require(call, within(most_clues, 1, MOST_CLUES), "a step takes 1 to 6 clues");
}

static void check_words(Call *call, PyObject *words) {
    if (!PyIter_Check(words)) fail(call, PyExc_TypeError, "the words must be an iterator");
}

static Cell read_cell(Call *call, const Grid *grid, int x, int y) {
    require(call, within(x, 0, grid->stride - 1) && within(y, 0, MAX_SIDE) && cell_at(grid, x, y) < grid->end &&
                      grid->present[cell_at(grid, x, y)],
            "the start is off the board");
    return cell_at(grid, x, y);
}

static PyObject *list_insights(const Position *position, Play play) {
    const char **known = NEW(position->call, const char *, play.count);
    for (int i = 0; i < play.count; i++) known[i] = known_cells(position, play.insights[i].before);
    PyObject *list = PyList_New(play.count);
    for (int i = 0; list && i < play.count; i++) {
        PyObject *item = Py_BuildValue("y#i", known[i], byte_count(&position->grid), play.insights[i].enumerated);
        if (!item || PyList_SetItem(list, i, item)) Py_CLEAR(list);
    }
    if (!list) pass_on_error(position->call);
    return list;
}

static PyObject *run_play_on_paper(Call *call, PyObject *arguments) {
    PyObject *capsule;
    int mine_count, deepest;
    long long steps;
    Digits digits, goal;
    PARSE(call, arguments, "(Oy#i)y#iL", &capsule, BYTES_OF(digits), &mine_count, BYTES_OF(goal), &deepest,
          &steps);
    Grid grid = read_grid(call, capsule);
    Position position = read_position(call, grid, digits, mine_count);
    Budget budget = {steps, 0};
    Play play = play_on_paper(&position, deepest, read_cells(&position, goal), &budget);
    bool *is_mine = NEW(call, bool, grid.length);
    for (Cell cell = grid.first; cell < grid.end; cell++) is_mine[cell] = position.state[cell] == MINE;
    const char *known = known_cells(&position, position.trail.count), *mines = pack(call, &grid, is_mine);
    return Py_BuildValue("Ny#y#L", list_insights(&position, play), known, byte_count(&grid), mines, byte_count(&grid),
                         (long long)budget.spent);
}

static PyObject *run_can_decide(Call *call, PyObject *arguments) {
    PyObject *capsule;
    int mine_count, most_clues;
    Digits digits, goal, mines;
    PARSE(call, arguments, "(Oy#i)y#y#i", &capsule, BYTES_OF(digits), &mine_count, BYTES_OF(goal),
          BYTES_OF(mines), &most_clues);
    check_clues(call, most_clues);
    Grid grid = read_grid(call, capsule);
    Position position = read_position(call, grid, digits, mine_count);
    return PyBool_FromLong(
        can_decide(&position, read_cells(&position, goal), read_example(&position, mines), most_clues));
}

static PyObject *run_play_game(Call *call, PyObject *arguments) {
    PyObject *capsule;
    int most_clues, total, longest;
    Digits mines, known, silent;
    PARSE(call, arguments, "Oy#y#y#ipi", &capsule, BYTES_OF(mines), BYTES_OF(known), BYTES_OF(silent), &most_clues,
          &total, &longest);
    require(call, within(most_clues, 0, ENUMERATING), "the clues of a step are out of range");
    Grid grid = read_grid(call, capsule);
    Game game = read_game(call, grid, mines);
    Position *position = &game.position;
    const uint8_t *is_known = read_cells(position, known);
    game.silent = read_cells(position, silent);
    for (Cell cell = grid.first; cell < grid.end; cell++)
        if (is_known[cell]) decide(position, cell, game.layout.mines[cell] ? MINE : SAFE);
    if (!total) position->mine_count = WITHHELD;
    Play play = play_draft(&game, most_clues, longest);
    const char *end = known_cells(position, position->trail.count);
    return Py_BuildValue("Ny#", list_insights(position, play), end, byte_count(&grid));
}

static BoardMaker read_board_maker(Call *call, PyObject *arguments) {
    PyObject *capsule;
    int x, y;
    Spec spec;
    Rules rules;
    Effort effort;
    PyObject *words;
    PARSE(call, arguments, "(Oi)(ii)(iii)(pii)(iiiiiiiii)(LLLL)O", &capsule, &spec.mine_count, &x, &y,
          &spec.stage, &spec.min_enumerations, &spec.easy_start, &spec.limits_opening, &spec.fewest_opened,
          &spec.most_opened, &rules.fresh_boards, &rules.patience, &rules.longest_enumerated, &rules.fair_solves,
          &rules.solves_per_scatter, &rules.moves_for_opening, &rules.boundary_per_move, &rules.undecided_per_try,
          &rules.most_tries, &effort.left, &effort.per_solve, &effort.per_round, &effort.per_boundary_cell, &words);
    Grid *grid = NEW(call, Grid, 1);
    *grid = read_grid(call, capsule);
    check_words(call, words);
    require(call,
            within(spec.mine_count, 0, grid->cell_count) && within(spec.stage, 0, ENUMERATION) &&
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
    spec.start = x == RANDOM_START ? RANDOM_START : read_cell(call, grid, x, y);
    return new_board_maker(call, grid, spec, rules, effort, words);
}

static PyObject *run_fresh_board(Call *call, PyObject *arguments) {
    BoardMaker maker = read_board_maker(call, arguments);
    const Grid *grid = maker.grid;
    Rating rating;
    const char *mines = fresh_board(&maker, &rating) ? pack(call, grid, maker.game.layout.mines) : NULL;
    return Py_BuildValue("y#(ii)L", mines, byte_count(grid), column_of(grid, maker.start), row_of(grid, maker.start),
                         maker.effort.left);
}

static PyObject *run_generator_1(Call *call, PyObject *arguments) {
    BoardMaker maker = read_board_maker(call, arguments);
    const Grid grid = *maker.grid;
    RatedBoard board = search(&maker);
    const char *mines = pack(call, &grid, board.layout.mines);
    return Py_BuildValue("y#(ii)iiiii", mines, byte_count(&grid), column_of(&grid, board.start),
                         row_of(&grid, board.start), board.rating.rounds[PAIRS], board.rating.rounds[ENUMERATION],
                         board.rating.needs_count, three_bv(call, &grid, board.layout), board.rating.opening);
}

static PyObject *run_climb(Call *call, PyObject *arguments) {
    PyObject *capsule;
    int x, y;
    Digits mines, free;
    Climber self = {.call = call};
    Demands *demands = &self.demands;
    ClimbRules *rules = &self.rules;
    PARSE(call, arguments, "(Oy#(ii))y#(iiiiiip)(ipi)(iiiiiii)(Oii)OO", &capsule, BYTES_OF(mines), &x, &y,
          BYTES_OF(free), &demands->fewest_opened, &demands->most_opened, &demands->longest_run, &demands->insights,
          &demands->grade, &demands->enumerations, &demands->pattern, &self.limits.most_clues, &self.limits.total,
          &self.limits.easy_cells, &rules->patience, &rules->patience_for_depth, &rules->one_far_move_in,
          &rules->longest_enumerated, &rules->missing_insight, &rules->missing_depth, &rules->zero, &self.tab.pay,
          &self.tab.per_round, &self.tab.cells_a_round, &self.shows_pattern, &self.words);
    Grid grid = read_grid(call, capsule);
    check_words(call, self.words);
    check_clues(call, self.limits.most_clues);
    const int counts[] = {
        demands->fewest_opened, demands->most_opened,  demands->longest_run, demands->insights,
        demands->grade,         demands->enumerations, rules->patience,      rules->patience_for_depth,
        rules->missing_insight, rules->missing_depth,  rules->zero};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        require(call, within(counts[i], 0, MOST_CELLS), "a count is out of range");
    require(call, rules->one_far_move_in > 0, "a rule is out of range");
    require(call, self.tab.per_round > 0 && self.tab.cells_a_round > 0, "the effort is out of range");
    self.game = read_game(call, grid, mines);
    self.free = read_cells(&self.game.position, free);
    self.start = read_cell(call, &grid, x, y);
    require(call, !self.game.layout.mines[self.start] && !self.free[self.start], "the start must stay safe");
    bool met = climb(&self);
    pay_tab(&self);
    if (!met) return Py_NewRef(Py_None);
    return PyBytes_FromStringAndSize(pack(call, &grid, self.game.layout.mines), byte_count(&grid));
}

#define ENTRY_POINT(name)                                                                                              \
    static PyObject *call_##name(PyObject *Py_UNUSED(module), PyObject *arguments) {                                   \
        return run_call(run_##name, arguments);                                                                        \
    }

ENTRY_POINT(make_grid)
ENTRY_POINT(play_game)
ENTRY_POINT(play_on_paper)
ENTRY_POINT(can_decide)
ENTRY_POINT(fresh_board)
ENTRY_POINT(generator_1)
ENTRY_POINT(climb)

static PyMethodDef functions[] = {
    {"make_grid", call_make_grid, METH_VARARGS, NULL},
    {"play_game", call_play_game, METH_VARARGS, NULL},
    {"play_on_paper", call_play_on_paper, METH_VARARGS, NULL},
    {"can_decide", call_can_decide, METH_VARARGS, NULL},
    {"fresh_board", call_fresh_board, METH_VARARGS, NULL},
    {"generator_1", call_generator_1, METH_VARARGS, NULL},
    {"climb", call_climb, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "packbuilder.core._native", .m_size = -1,
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void) {
    /* Newer headers compile to calls that older Pythons get wrong, such as the `y#` formats from 3.13 on. */
    if (Py_Version >> 16 < PY_VERSION_HEX >> 16) return PyErr_Format(PyExc_ImportError, "built for a newer Python");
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
