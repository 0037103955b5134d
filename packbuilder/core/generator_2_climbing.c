#include "generator_2.h"
#include "stream.h"

static Cell draw_listed(Climber *self) {
    return self->list.cells[draw_below(self->call, self->words, self->list.count)];
}

static bool can_move(const Climber *self, const bool *mines) {
    const Grid *grid = &self->game.position.grid;
    bool holds[2] = {false, false};
    for (Cell cell = grid->first; cell < grid->end; cell++) holds[mines[cell]] |= self->free[cell];
    return holds[false] && holds[true];
}

/* Draw a mine and a safe cell to swap, both free and the first in the climber's `place`. */
static void move_near(Climber *self, const bool *mines, Cell changed[2]) {
    const Grid *grid = &self->game.position.grid;
    const uint8_t *free = self->free, *place = self->place;
    LIST_CELLS(self->list, grid, cell, free[cell] & place[cell]);
    if (!self->list.count) LIST_CELLS(self->list, grid, cell, free[cell]);
    bool is_mine = mines[changed[0] = draw_listed(self)];
    self->list.count = 0;
    if (draw_below(self->call, self->words, self->rules.one_far_move_in)) {
        uint8_t *near = memset(self->others, 0, grid->length);
        near[changed[0]] = true;
        spread(self, near);
        spread(self, near);
        LIST_CELLS(self->list, grid, cell, near[cell] & free[cell] & (mines[cell] != is_mine));
    }
    if (!self->list.count) LIST_CELLS(self->list, grid, cell, free[cell] & (mines[cell] != is_mine));
    changed[1] = draw_listed(self);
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
static long long compare(const Faults *these, const Faults *those) {
    int rank = 0;
    while (rank < 2 && these->distance[rank] == those->distance[rank]) rank++;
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
    uint8_t **sets[] = {&self->on_board, &self->place, &self->others, &self->across};
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) *sets[i] = NEW(self->call, uint8_t, position->grid.length);
    for (Cell cell = 0; cell < position->grid.length; cell++) self->on_board[cell] = position->state[cell] != 0;
    self->list = new_list(self->call, &position->grid);
}

#define SWAP(type, a, b)                                                                                               \
    do {                                                                                                               \
        type was_a = a;                                                                                                \
        a = b;                                                                                                         \
        b = was_a;                                                                                                     \
    } while (0)

bool climb(Climber *self) {
    const Grid *grid = &self->game.position.grid;
    Attempt best = new_attempt(self->call, grid), tried = new_attempt(self->call, grid);
    Faults faults = {.places = NEW(self->call, Place, grid->length)},
           found = {.places = NEW(self->call, Place, grid->length)};
    make_room(self);
    copy_layout(grid, best.layout, self->game.layout);
    bool movable = can_move(self, best.layout.mines);
    play_from_start(self, &best);
    find_sizes(self, &best);
    find_faults(self, &best, &faults);
    for (int fruitless = 0; faults.distance[0] || faults.distance[1] || faults.distance[2];) {
        Cell changed[2];
        mark_place(self, &best, &faults, faults.places[draw_below(self->call, self->words, faults.place_count)]);
        if (!movable) return false;
        draw_move(self, best.layout, faults.dull, changed);
        bool lacks_only_depth = !faults.dull && !faults.distance[0] && !faults.distance[1];
        if (fruitless++ >= (lacks_only_depth ? self->rules.patience_for_depth : self->rules.patience)) return false;
        copy_layout(grid, tried.layout, best.layout);
        swap_cells(grid, tried.layout, changed);
        play_after(self, &best, &tried, changed);
        find_faults(self, &tried, &found);
        if (compare(&found, &faults) <= 0 && find_sizes(self, &tried)) find_faults(self, &tried, &found);
        if (compare(&found, &faults) > 0) continue;
        if (compare(&found, &faults) < 0) fruitless = 0;
        SWAP(Attempt, best, tried);
        SWAP(Faults, faults, found);
    }
    self->game.layout = best.layout;
    return true;
}
