/* Plays generator 2's layouts, and measures their hard steps. The twin of logic/generator/v2/playing.py, which
 * explains the rules. The effort and the patterns stay in Python, and are called back.
 */
#pragma once

#include "arguments.h"
#include "smallest.h"

/* What the board must be like. A count of 0 asks for nothing. */
typedef struct {
    int fewest_opened, most_opened, longest_run, insights, grade, enumerations, pattern;
} Demands;

typedef struct {
    int most_clues, total, easy_cells;
} Limits;

typedef struct {
    int patience, patience_for_depth, one_far_move_in, longest_enumerated;
    int missing_insight, missing_depth, zero; /* the weights of faults */
} ClimbRules;

/* Effort that is owed to Python. A call for each play would be slow, so it is paid only once it passes the credit. */
typedef struct {
    PyObject *pay; /* takes what is owed, and returns the next credit */
    int per_round, cells_a_round;
    long long owed, credit;
} Tab;

/* A layout, and how playing it went. */
typedef struct {
    Layout layout;
    CellList trail; /* the cells known at the end, oldest first */
    int opening;    /* how many of those the first click opened */
    bool won;
    Insight *insights;
    int insight_count;
    int pattern_at;  /* the first insight at which the order's pattern stands, or NONE */
    int *first_seen; /* by cell: the first insight whose size rests on it, or NONE */
} Attempt;
enum { NONE = INT32_MAX };

typedef struct {
    Demands demands;
    Limits limits;
    ClimbRules rules;
    PyObject *words, *shows_pattern;
    Tab tab;
    Call *call;
    Game game;
    Cell start;
    const uint8_t *free; /* the cells that a move may change */
    /* Sets of cells, with a byte for each: */
    uint8_t *place, *others, *members;
    CellList spot, list;
} Climber;

/* Return the first member of a set from this cell on, or NOWHERE. It is quick to pass over a long gap. */
static Cell next_member(const Grid *grid, const uint8_t *cells, Cell from) {
    const uint8_t *member = memchr(cells + from, true, grid->length - from);
    return member ? (Cell)(member - cells) : NOWHERE;
}

/* Add their neighbours to some cells. */
static void spread(Climber *self, uint8_t *restrict cells) {
    const Grid grid = self->game.position.grid;
    const uint8_t *members = memcpy(self->members, cells, grid.length);
    for (Cell cell = NOWHERE; (cell = next_member(&grid, members, cell + 1));)
        for (int side = 0; side < 8; side++) cells[grid.neighbours[cell][side]] = true;
    cells[NOWHERE] = false;
}

static void pay_tab(Climber *self) {
    PyObject *credit = PyObject_CallFunction(self->tab.pay, "L", self->tab.owed);
    if (!credit) pass_on_error(self->call);
    self->tab.owed = 0;
    self->tab.credit = PyLong_AsLongLong(credit);
    Py_DECREF(credit);
    if (PyErr_Occurred()) pass_on_error(self->call);
}

static void spend_play(Climber *self, int rounds, long long searched_cells) {
    Tab *tab = &self->tab;
    tab->owed += (rounds + 1LL) * tab->per_round + searched_cells * tab->per_round / tab->cells_a_round;
    /* Python spends effort too when it looks for a pattern, so no credit holds then. */
    if (tab->owed > tab->credit || self->demands.pattern) pay_tab(self);
}

/* Ask Python about an insight of the game that has just been played. */
static bool shows_pattern(Climber *self, const Attempt *attempt, Insight insight) {
    const Grid *grid = &self->game.position.grid;
    const char *mines = pack(self->call, grid, self->game.layout.mines);
    const char *known = pack_listed(self->call, grid, attempt->trail.cells, insight.before);
    PyObject *answer = PyObject_CallFunction(self->shows_pattern, "y#y#i", mines, byte_count(grid), known,
                                             byte_count(grid), insight.enumerated);
    give_back(self->call);
    if (!answer) pass_on_error(self->call);
    bool shows = answer == Py_True;
    Py_DECREF(answer);
    return shows;
}

/* Set the game to an attempt's layout, with the first cells of a trail known. */
static void resume(Climber *self, Layout layout, const Cell *trail, int length) {
    self->game.layout = layout;
    memcpy(self->game.position.trail.cells, trail, length * sizeof(Cell));
    rewind_game(&self->game, length);
}

static int mines_of(const Game *game) { return game->position.grid.cell_count - game->safe_count; }

static void withhold_total(Game *game, bool withheld) {
    game->position.mine_count = withheld ? WITHHELD : mines_of(game);
}

/* A layout that differs in two cells from one that was played before. */
typedef struct {
    const Attempt *before; /* or NULL */
    Cell changed[2];
} Move;

/* Return the insight of a won earlier attempt that began just where the game stands now, or NONE.
 *
 * Once the changed cells and their neighbours are decided, the two layouts have the same needs for every number.
 */
static int rejoined_insight(const Position *position, Move move) {
    if (!move.before || !move.before->won) return NONE;
    for (int i = 0; i < 2; i++)
        if (position->state[move.changed[i]] & UNDECIDED || position->closed[move.changed[i]]) return NONE;
    const Attempt *before = move.before;
    int at = 0, known = position->trail.count;
    while (at < before->insight_count && before->insights[at].before != known) at++;
    if (at == before->insight_count) return NONE;
    while (known--)
        if (position->state[before->trail.cells[known]] & UNDECIDED) return NONE;
    return at;
}

/* Add an insight as playing it again would find it, which is with no enumeration followed yet. */
static void repeat_insight(Attempt *attempt, Insight insight) {
    if (insight.enumerated) insight.size = 0;
    attempt->insights[attempt->insight_count++] = insight;
}

/* Take the rest of the game from an attempt that it has rejoined at this insight. */
static void copy_ending(Attempt *attempt, const Attempt *before, int at) {
    int known = before->insights[at].before;
    memcpy(attempt->trail.cells + known, before->trail.cells + known, (before->trail.count - known) * sizeof(Cell));
    attempt->trail.count = before->trail.count;
    attempt->won = true;
    while (at < before->insight_count) repeat_insight(attempt, before->insights[at++]);
}

/* Play the rounds of a rating until won, stuck or back on an earlier attempt's path, and add them to the attempt.
 * Return the cells that were enumerated in vain at the end.
 */
static int play_insights(Climber *self, Attempt *attempt, Move move) {
    Game *game = &self->game;
    Position *position = &game->position;
    const Limits limits = self->limits;
    for (;;) {
        allow_interrupt(self->call);
        withhold_total(game, !limits.total);
        play_singles(game);
        if (is_won(game) || limits.most_clues < 2 || position->shown < limits.easy_cells) return 0;
        if (rejoined_insight(position, move) != NONE) return 0;
        int before = position->trail.count, boundary = position->boundary;
        bool enumerated = !compare_pairs(position);
        if (enumerated) {
            if (limits.most_clues == 2 || boundary > self->rules.longest_enumerated) return 0;
            withhold_total(game, false);
            if (!enumerate_layouts(position, &(Budget){DEFAULT_STEPS, 0})) return boundary;
        }
        attempt->insights[attempt->insight_count++] =
            (Insight){before, position->trail.count, enumerated, enumerated ? 0 : 2, enumerated ? boundary : 0};
    }
}

/* Finish the game, and pay for its insights from `first_new` on, whether they were played or copied. */
static void play_on(Climber *self, Attempt *attempt, Move move, int first_new) {
    const CellList *trail = &self->game.position.trail;
    long long enumerated_cells = play_insights(self, attempt, move);
    attempt->trail.count = trail->count;
    memcpy(attempt->trail.cells, trail->cells, trail->count * sizeof(Cell));
    attempt->won = is_won(&self->game);
    int rejoined = rejoined_insight(&self->game.position, move);
    if (rejoined != NONE) copy_ending(attempt, move.before, rejoined);
    for (int at = first_new; at < attempt->insight_count; at++) enumerated_cells += attempt->insights[at].searched;
    spend_play(self, attempt->insight_count - first_new, enumerated_cells);
    for (int at = first_new; self->demands.pattern && attempt->pattern_at == NONE && at < attempt->insight_count; at++)
        if (shows_pattern(self, attempt, attempt->insights[at])) attempt->pattern_at = at;
}

static void play_from_start(Climber *self, Attempt *attempt, Move move) {
    resume(self, attempt->layout, &self->start, 1);
    attempt->opening = self->game.position.trail.count;
    attempt->insight_count = 0;
    attempt->pattern_at = NONE;
    for (int cell = 0, length = self->game.position.grid.length; cell < length; cell++)
        attempt->first_seen[cell] = NONE;
    play_on(self, attempt, move, 0);
}

/* Play `tried`, which differs from `before` in two cells.
 *
 * Python plays from the last insight that those can't affect, and the effort and the sizes count from there. But
 * every step is the same until a cell beside them is known, so this copies that far.
 */
static void play_after(Climber *self, const Attempt *before, Attempt *tried, const Cell changed[2]) {
    const Grid *grid = &self->game.position.grid;
    Move move = {before, {changed[0], changed[1]}};
    uint8_t *near = memset(self->place, 0, grid->length);
    int unaffected = 0, last = before->insight_count - 1;
    for (int i = 0; i < 2; i++)
        for (int side = 0; side <= 8; side++) {
            Cell cell = side < 8 ? grid->neighbours[changed[i]][side] : changed[i];
            near[cell] = true;
            last = MIN(last, before->first_seen[cell]);
        }
    while (unaffected < before->trail.count && !near[before->trail.cells[unaffected]]) unaffected++;
    if (unaffected < before->opening) {
        play_from_start(self, tried, move);
        return;
    }
    while (last > 0 && before->insights[last].before > unaffected) last--;
    last = MAX(last, 0);
    tried->opening = before->opening;
    tried->insight_count = last;
    memcpy(tried->insights, before->insights, last * sizeof(Insight));
    tried->pattern_at = before->pattern_at < last ? before->pattern_at : NONE;
    for (int cell = 0, length = grid->length; cell < length; cell++)
        tried->first_seen[cell] = before->first_seen[cell] < last ? before->first_seen[cell] : NONE;
    int known = unaffected;
    for (int at = last; at < before->insight_count && before->insights[at].before <= unaffected; at++) {
        repeat_insight(tried, before->insights[at]);
        known = MAX(known, before->insights[at].after);
    }
    resume(self, tried->layout, before->trail.cells, known);
    play_on(self, tried, move, last);
}

typedef struct {
    int size;
    long long searched_cells;
    bool total_is_idle; /* it was withheld, and following with it would go just the same way */
} Followed;

/* Find the fewest clues at a time with which a player comes to know all that an enumeration decided. */
static Followed follow(Climber *self, const Attempt *attempt, Insight insight, bool total) {
    Game *game = &self->game;
    Position *position = &game->position;
    resume(self, attempt->layout, attempt->trail.cells, insight.before);
    withhold_total(game, !total);
    Followed followed = {.size = 2, .total_is_idle = !total};
    for (int next = insight.before; next < insight.after && !is_won(game);) {
        allow_interrupt(self->call);
        for (bool found = compare_pairs(position); !found; followed.size += !found) {
            if (followed.size > self->limits.most_clues || position->boundary > self->rules.longest_enumerated)
                return (Followed){self->limits.most_clues + 1, followed.searched_cells, false};
            followed.searched_cells += position->boundary;
            if (followed.total_is_idle && total_may_help(position, mines_of(game), followed.size))
                followed.total_is_idle = false;
            found = prove_within(position, followed.size, game->layout.mines, true);
        }
        play_singles(game);
        while (next < insight.after && !(position->state[attempt->trail.cells[next]] & UNDECIDED)) next++;
    }
    followed.total_is_idle &= position->flagged < mines_of(game); /* or else the counter would open the rest */
    return followed;
}

/* Follow each new enumeration in small steps. Tell whether there was any. */
static bool find_sizes(Climber *self, Attempt *attempt) {
    const CellList *seen = &self->game.position.trail;
    bool any = false;
    for (int at = 0; at < attempt->insight_count; at++) {
        Insight *insight = &attempt->insights[at];
        if (insight->size) continue;
        any = true;
        /* The grade is that of a player who has the total, even where one without it must finish too. */
        Followed followed = {0};
        for (int total = self->limits.total; total <= 1; total++) {
            if (!followed.total_is_idle) followed = follow(self, attempt, *insight, total);
            insight->size = followed.size;
            spend_play(self, 1, followed.searched_cells * followed.size);
            if (insight->size > self->limits.most_clues) {
                attempt->won = false;
                attempt->insight_count = at;
                attempt->trail.count = insight->before;
                return true;
            }
            for (int i = 0; i < seen->count; i++)
                attempt->first_seen[seen->cells[i]] = MIN(attempt->first_seen[seen->cells[i]], at);
        }
    }
    return any;
}
