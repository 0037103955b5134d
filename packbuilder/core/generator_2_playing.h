/* Plays generator 2's layouts, and measures their hard steps. The twin of logic/generator/v2/playing.py, which
 * explains the rules. The budget and the patterns stay in Python, and are called back.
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

/* A layout, and how playing it went. */
typedef struct {
    Layout layout;
    CellList trail; /* the cells known at the end, oldest first */
    int opening;    /* how many of those the first click opened */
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
    PyObject *words, *spend_play, *shows_pattern;
    Call *call;
    Game game;
    Cell start;
    const uint8_t *free; /* the cells that a move may change */
    /* Sets of cells, with a byte for each: */
    uint8_t *place, *others, *members;
    CellList list;
} Climber;

/* Add their neighbours to some cells. */
static void spread(Climber *self, uint8_t *restrict cells) {
    const Grid grid = self->game.position.grid;
    const uint8_t *members = memcpy(self->members, cells, grid.length), *end = members + grid.length;
    for (const uint8_t *member = members; (member = memchr(member, true, end - member)); member++)
        for (int side = 0; side < 8; side++) cells[grid.neighbours[member - members][side]] = true;
    cells[NOWHERE] = false;
}

static void spend_play(Climber *self, int rounds, long long searched_cells) {
    PyObject *result = PyObject_CallFunction(self->spend_play, "iL", rounds, searched_cells);
    if (!result) pass_on_error(self->call);
    Py_DECREF(result);
}

/* Ask Python about an insight of the game that has just been played. */
static bool shows_pattern(Climber *self, Insight insight) {
    const Grid *grid = &self->game.position.grid;
    const char *mines = pack(self->call, grid, self->game.layout.mines);
    const char *known = known_cells(&self->game.position, insight.before);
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

/* Play the rounds of a rating until won or stuck, and add them to the attempt. Return the enumerated cells. */
static long long play_insights(Climber *self, Attempt *attempt) {
    Game *game = &self->game;
    Position *position = &game->position;
    const Limits limits = self->limits;
    for (long long enumerated_cells = 0;;) {
        allow_interrupt(self->call);
        withhold_total(game, !limits.total);
        play_singles(game);
        if (is_won(game) || limits.most_clues < 2 || position->shown < limits.easy_cells) return enumerated_cells;
        int before = position->trail.count;
        bool enumerated = !compare_pairs(position);
        if (enumerated) {
            if (limits.most_clues == 2 || position->boundary > self->rules.longest_enumerated) return enumerated_cells;
            enumerated_cells += position->boundary;
            withhold_total(game, false);
            if (!enumerate_layouts(position, &(Budget){DEFAULT_STEPS, 0})) return enumerated_cells;
        }
        attempt->insights[attempt->insight_count++] =
            (Insight){before, position->trail.count, enumerated, enumerated ? 0 : 2};
    }
}

static void play_on(Climber *self, Attempt *attempt) {
    const CellList *trail = &self->game.position.trail;
    int first_new = attempt->insight_count;
    long long enumerated_cells = play_insights(self, attempt);
    attempt->trail.count = trail->count;
    memcpy(attempt->trail.cells, trail->cells, trail->count * sizeof(Cell));
    spend_play(self, attempt->insight_count - first_new, enumerated_cells);
    for (int at = first_new; self->demands.pattern && attempt->pattern_at == NONE && at < attempt->insight_count; at++)
        if (shows_pattern(self, attempt->insights[at])) attempt->pattern_at = at;
}

static void play_from_start(Climber *self, Attempt *attempt) {
    resume(self, attempt->layout, &self->start, 1);
    attempt->opening = self->game.position.trail.count;
    attempt->insight_count = 0;
    attempt->pattern_at = NONE;
    for (int cell = 0, length = self->game.position.grid.length; cell < length; cell++)
        attempt->first_seen[cell] = NONE;
    play_on(self, attempt);
}

/* Play `tried`, which differs from `before` in two cells, from the last insight that those can't affect. */
static void play_after(Climber *self, const Attempt *before, Attempt *tried, const Cell changed[2]) {
    const Grid *grid = &self->game.position.grid;
    uint8_t *near = memset(self->place, 0, grid->length);
    near[changed[0]] = near[changed[1]] = true;
    spread(self, near);
    int unaffected = 0, last = before->insight_count - 1;
    while (unaffected < before->trail.count && !near[before->trail.cells[unaffected]]) unaffected++;
    for (Cell cell = grid->first; cell < grid->end; cell++)
        last = MIN(last, near[cell] ? before->first_seen[cell] : NONE);
    while (last >= 0 && before->insights[last].before > unaffected) last--;
    if (last < 0) {
        play_from_start(self, tried);
        return;
    }
    resume(self, tried->layout, before->trail.cells, before->insights[last].before);
    tried->opening = before->opening;
    tried->insight_count = last;
    memcpy(tried->insights, before->insights, last * sizeof(Insight));
    tried->pattern_at = before->pattern_at < last ? before->pattern_at : NONE;
    for (int cell = 0, length = grid->length; cell < length; cell++)
        tried->first_seen[cell] = before->first_seen[cell] < last ? before->first_seen[cell] : NONE;
    play_on(self, tried);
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
