/* Generator 2's hill climb. The twin of faults.py, moves.py and climbing.py in logic/generator/v2/. */
#pragma once

#include "generator_2_playing.h"

/* Where a mine might be added or taken away. The cells are only worked out for the one that is drawn. */
typedef struct {
    enum { ANYWHERE, OPENING, ROUND_OPENING, EDGE, NEAR_EDGE, NEAR_RUN, NEAR_HARDEST } kind;
    int from, to; /* a run's part of the trail */
} Place;

/* The ranks of faults, gravest first. */
enum { WRONG_OPENING, LEFT_CLOSED, TOO_EASY, RANKS };

typedef struct {
    long long distance[RANKS]; /* zeros meet the order */
    bool dull;                 /* it has too few insights or too long a routine */
    int hardest;               /* the size of its largest insight */
    Place *places;
    int place_count;
} Faults;

/* Faults */

static int count_zeros(const Climber *self, Layout layout) {
    const Grid grid = self->game.position.grid;
    const uint8_t *mines = (const uint8_t *)layout.mines;
    int zeros = 0;
    for (Cell cell = grid.first; cell < grid.end; cell++)
        zeros += grid.present[cell] & !(mines[cell] | layout.numbers[cell]);
    return zeros;
}

static int opened_between(const Attempt *attempt, int from, int to) {
    int opened = 0;
    for (int i = from; i < to; i++) opened += !attempt->layout.mines[attempt->trail.cells[i]];
    return opened;
}

static void add_fault(Faults *faults, int rank, long long weight, Place place) {
    faults->distance[rank] += weight;
    faults->places[faults->place_count++] = place;
}

static void add_dullness(const Climber *self, const Attempt *attempt, Faults *faults) {
    int from = attempt->opening, missing = self->demands.insights - attempt->insight_count;
    for (int at = 0; at <= attempt->insight_count; at++) {
        int to = at < attempt->insight_count ? attempt->insights[at].before : attempt->trail.count;
        int excess = opened_between(attempt, from, to) - self->demands.longest_run;
        if (excess > 0) add_fault(faults, TOO_EASY, excess, (Place){NEAR_RUN, from, to});
        from = to;
    }
    if (missing > 0)
        add_fault(faults, TOO_EASY, (long long)missing * self->rules.missing_insight, (Place){.kind = ANYWHERE});
    faults->dull = faults->place_count > 0;
    if (faults->dull) faults->distance[TOO_EASY] += (long long)count_zeros(self, attempt->layout) * self->rules.zero;
}

static void add_missing_depth(const Climber *self, const Attempt *attempt, Faults *faults) {
    const Demands *demands = &self->demands;
    long long weight = self->rules.missing_depth, enumerations = demands->enumerations;
    faults->hardest = 1;
    for (const Insight *insight = attempt->insights; insight < attempt->insights + attempt->insight_count; insight++) {
        faults->hardest = MAX(faults->hardest, insight->size ? insight->size : demands->grade);
        enumerations -= insight->enumerated;
    }
    if (faults->hardest < demands->grade)
        add_fault(faults, TOO_EASY, (demands->grade - faults->hardest) * weight,
                  (Place){.kind = attempt->insight_count ? NEAR_HARDEST : ANYWHERE});
    if (enumerations > 0) add_fault(faults, TOO_EASY, enumerations * weight, (Place){.kind = ANYWHERE});
    if (demands->pattern && attempt->pattern_at == NONE)
        add_fault(faults, TOO_EASY, weight, (Place){.kind = ANYWHERE});
}

static void find_faults(Climber *self, const Attempt *attempt, Faults *faults) {
    const Demands *demands = &self->demands;
    int closed = attempt->won ? 0 : self->game.safe_count - opened_between(attempt, 0, attempt->trail.count);
    *faults = (Faults){.places = faults->places};
    if (attempt->opening > demands->most_opened) {
        add_fault(faults, WRONG_OPENING, attempt->opening - demands->most_opened, (Place){.kind = OPENING});
    } else if (attempt->opening < demands->fewest_opened) {
        add_fault(faults, WRONG_OPENING, demands->fewest_opened - attempt->opening, (Place){.kind = ROUND_OPENING});
    } else if (closed) {
        add_fault(faults, LEFT_CLOSED, closed, (Place){.kind = EDGE});
        add_fault(faults, LEFT_CLOSED, 0, (Place){.kind = NEAR_EDGE});
    } else {
        add_dullness(self, attempt, faults);
        add_missing_depth(self, attempt, faults);
    }
}

static void set_trail(uint8_t *cells, const Attempt *attempt, int from, int to, bool member) {
    for (int i = from; i < to; i++) cells[attempt->trail.cells[i]] = member;
}

/* Set the climber's `spot` to the free cells of one of the faults' places or, if it has none, to all of them. */
static void list_place(Climber *self, const Attempt *attempt, const Faults *faults, Place place) {
    const Grid *grid = &self->game.position.grid;
    const bool *mines = attempt->layout.mines;
    uint8_t *cells = memset(self->place, 0, grid->length);
    switch (place.kind) {
    case ANYWHERE:
        memcpy(cells, grid->present, grid->length);
        break;
    case OPENING:
        set_trail(cells, attempt, 0, attempt->opening, true);
        break;
    case ROUND_OPENING:
        set_trail(cells, attempt, 0, attempt->opening, true);
        spread(self, cells);
        for (Cell cell = grid->first; cell < grid->end; cell++) cells[cell] &= mines[cell];
        break;
    case EDGE:
    case NEAR_EDGE:
        set_trail(cells, attempt, 0, attempt->trail.count, true);
        spread(self, cells);
        set_trail(cells, attempt, 0, attempt->trail.count, false);
        if (place.kind == NEAR_EDGE) spread(self, cells);
        break;
    case NEAR_RUN:
        for (int i = place.from; i < place.to; i++) cells[attempt->trail.cells[i]] = !mines[attempt->trail.cells[i]];
        spread(self, cells);
        break;
    case NEAR_HARDEST:
        for (const Insight *insight = attempt->insights; insight < attempt->insights + attempt->insight_count;
             insight++)
            if (insight->size == faults->hardest) set_trail(cells, attempt, insight->before, insight->after, true);
        spread(self, cells);
        spread(self, cells);
    }
    const uint8_t *free = self->free;
    LIST_CELLS(self->spot, grid, cell, free[cell] & cells[cell]);
    if (!self->spot.count) LIST_CELLS(self->spot, grid, cell, free[cell]);
}

/* The climb */

static Cell draw_listed(Climber *self, CellList list) {
    return list.cells[draw_below(self->call, self->words, list.count)];
}

static bool can_move(const Climber *self, const bool *mines) {
    const Grid *grid = &self->game.position.grid;
    bool holds[2] = {false, false};
    for (Cell cell = grid->first; cell < grid->end; cell++) holds[mines[cell]] |= self->free[cell];
    return holds[false] && holds[true];
}

/* Draw a mine and a safe cell to swap, both free and the first in the climber's `spot`. */
static void move_near(Climber *self, const bool *mines, Cell changed[2]) {
    const Grid *grid = &self->game.position.grid;
    const uint8_t *free = self->free;
    changed[0] = draw_listed(self, self->spot);
    bool is_mine = mines[changed[0]];
    self->list.count = 0;
    if (draw_below(self->call, self->words, self->rules.one_far_move_in)) {
        uint8_t *near = memset(self->others, 0, grid->length);
        near[changed[0]] = true;
        spread(self, near);
        spread(self, near);
        for (Cell cell = NOWHERE; (cell = next_member(grid, near, cell + 1));) {
            self->list.cells[self->list.count] = cell;
            self->list.count += free[cell] & (mines[cell] != is_mine);
        }
    }
    if (!self->list.count) LIST_CELLS(self->list, grid, cell, free[cell] & (mines[cell] != is_mine));
    changed[1] = draw_listed(self, self->list);
}

static void swap_cells(const Grid *grid, Layout layout, const Cell changed[2]) {
    for (int i = 0; i < 2; i++) set_mine(grid, layout, changed[i], !layout.mines[changed[i]]);
}

static int zeros_after(Climber *self, Layout layout, const Cell changed[2]) {
    swap_cells(&self->game.position.grid, layout, changed);
    int zeros = count_zeros(self, layout);
    swap_cells(&self->game.position.grid, layout, changed);
    return zeros;
}

/* On a dull board, draw two moves and take the one that leaves fewer zeros, or else the first. */
static void draw_move(Climber *self, Layout layout, bool dull, Cell changed[2]) {
    Cell second[2];
    move_near(self, layout.mines, changed);
    if (!dull) return;
    move_near(self, layout.mines, second);
    if (zeros_after(self, layout, second) < zeros_after(self, layout, changed)) memcpy(changed, second, sizeof second);
}

/* Return a number below, at or above 0 as `these` are nearer to the order than `those`, as near, or further. */
static long long compare_faults(const Faults *these, const Faults *those) {
    int rank = 0;
    while (rank < RANKS - 1 && these->distance[rank] == those->distance[rank]) rank++;
    return these->distance[rank] - those->distance[rank];
}

static Attempt new_attempt(Call *call, const Grid *grid) {
    return (Attempt){.layout = new_layout(call, grid),
                     .trail = new_list(call, grid),
                     .insights = NEW(call, Insight, grid->length),
                     .first_seen = NEW(call, int, grid->length)};
}

static void make_room(Climber *self) {
    const Position *position = &self->game.position;
    uint8_t **sets[] = {&self->place, &self->others, &self->members};
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) *sets[i] = NEW(self->call, uint8_t, position->grid.length);
    self->spot = new_list(self->call, &position->grid);
    self->list = new_list(self->call, &position->grid);
}

#define SWAP(type, a, b)                                                                                               \
    do {                                                                                                               \
        type was_a = a;                                                                                                \
        a = b;                                                                                                         \
        b = was_a;                                                                                                     \
    } while (0)

/* Climb from the game's layout. Tell whether the order was met, and leave the best layout in the game. */
static bool climb(Climber *self) {
    const Grid *grid = &self->game.position.grid;
    Attempt best = new_attempt(self->call, grid), tried = new_attempt(self->call, grid);
    Faults faults = {.places = NEW(self->call, Place, grid->length)},
           found = {.places = NEW(self->call, Place, grid->length)};
    make_room(self);
    copy_layout(grid, best.layout, self->game.layout);
    bool movable = can_move(self, best.layout.mines);
    play_from_start(self, &best, (Move){0});
    find_sizes(self, &best);
    find_faults(self, &best, &faults);
    int fruitless = 0, listed = NONE; /* the place that `spot` holds */
    while (faults.distance[WRONG_OPENING] || faults.distance[LEFT_CLOSED] || faults.distance[TOO_EASY]) {
        Cell changed[2];
        int drawn = draw_below(self->call, self->words, faults.place_count);
        if (drawn != listed) list_place(self, &best, &faults, faults.places[listed = drawn]);
        if (!movable) return false;
        draw_move(self, best.layout, faults.dull, changed);
        bool lacks_only_depth = !faults.dull && !faults.distance[WRONG_OPENING] && !faults.distance[LEFT_CLOSED];
        if (fruitless++ >= (lacks_only_depth ? self->rules.patience_for_depth : self->rules.patience)) return false;
        copy_layout(grid, tried.layout, best.layout);
        swap_cells(grid, tried.layout, changed);
        play_after(self, &best, &tried, changed);
        find_faults(self, &tried, &found);
        if (compare_faults(&found, &faults) <= 0 && find_sizes(self, &tried)) find_faults(self, &tried, &found);
        if (compare_faults(&found, &faults) > 0) continue;
        if (compare_faults(&found, &faults) < 0) fruitless = 0;
        SWAP(Attempt, best, tried);
        SWAP(Faults, faults, found);
        listed = NONE;
    }
    self->game.layout = best.layout;
    return true;
}
