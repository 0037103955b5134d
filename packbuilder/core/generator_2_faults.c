#include "generator_2.h"

void spread(Climber *self, uint8_t *restrict cells) {
    const Grid grid = self->game.position.grid;
    uint8_t *restrict across = self->across;
    const uint8_t *on_board = self->on_board;
    for (Cell cell = grid.first; cell < grid.end; cell++)
        across[cell] = cells[cell - 1] | cells[cell] | cells[cell + 1];
    for (Cell cell = grid.first; cell < grid.end; cell++)
        cells[cell] = (across[cell - grid.stride] | across[cell] | across[cell + grid.stride]) & on_board[cell];
}

int count_zeros(const Climber *self, Layout layout) {
    const Grid grid = self->game.position.grid;
    const uint8_t *mines = (const uint8_t *)layout.mines;
    int zeros = 0;
    for (Cell cell = grid.first; cell < grid.end; cell++)
        zeros += self->on_board[cell] & !(mines[cell] | layout.numbers[cell]);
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
        if (excess > 0) add_fault(faults, 2, excess, (Place){NEAR_RUN, from, to});
        from = to;
    }
    if (missing > 0) add_fault(faults, 2, (long long)missing * self->rules.missing_insight, (Place){.kind = ANYWHERE});
    faults->dull = faults->place_count > 0;
    if (faults->dull) faults->distance[2] += (long long)count_zeros(self, attempt->layout) * self->rules.zero;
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
        add_fault(faults, 2, (demands->grade - faults->hardest) * weight,
                  (Place){.kind = attempt->insight_count ? NEAR_HARDEST : ANYWHERE});
    if (enumerations > 0) add_fault(faults, 2, enumerations * weight, (Place){.kind = ANYWHERE});
    if (demands->pattern && attempt->pattern_at == NONE) add_fault(faults, 2, weight, (Place){.kind = ANYWHERE});
}

void find_faults(Climber *self, const Attempt *attempt, Faults *faults) {
    const Demands *demands = &self->demands;
    int closed = self->game.safe_count - opened_between(attempt, 0, attempt->trail.count);
    *faults = (Faults){.places = faults->places};
    if (attempt->opening > demands->most_opened) {
        add_fault(faults, 0, attempt->opening - demands->most_opened, (Place){.kind = OPENING});
    } else if (attempt->opening < demands->fewest_opened) {
        add_fault(faults, 0, demands->fewest_opened - attempt->opening, (Place){.kind = ROUND_OPENING});
    } else if (closed) {
        add_fault(faults, 1, closed, (Place){.kind = EDGE});
        add_fault(faults, 1, 0, (Place){.kind = NEAR_EDGE});
    } else {
        add_dullness(self, attempt, faults);
        add_missing_depth(self, attempt, faults);
    }
}

static void set_trail(uint8_t *cells, const Attempt *attempt, int from, int to, bool member) {
    for (int i = from; i < to; i++) cells[attempt->trail.cells[i]] = member;
}

void mark_place(Climber *self, const Attempt *attempt, const Faults *faults, Place place) {
    const Grid *grid = &self->game.position.grid;
    const bool *mines = attempt->layout.mines;
    uint8_t *cells = memset(self->place, 0, grid->length);
    switch (place.kind) {
    case ANYWHERE:
        memcpy(cells, self->on_board, grid->length);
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
}
