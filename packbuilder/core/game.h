/* A game in progress, and its rating. The twin of logic/game.py and logic/rating.py.
 *
 * It holds the layout, and shows the solver's position only the numbers of open cells.
 */
#pragma once

#include "position.h"

typedef struct {
    bool *mines;
    uint8_t *numbers; /* the mines around each cell */
} Layout;

typedef struct {
    Layout layout;
    Position position;
    int safe_count;
    int opened;       /* how much of the position's trail has been opened */
    int before_total; /* the trail's length when the total may first have been used, or NEVER */
} Game;
enum { NEVER = -1 };

/* Chooses the deepest stage to try in each position that stage 1 leaves. With no `choose`, it is 3. */
typedef struct {
    int (*choose)(void *chooser, const Position *position);
    void *chooser;
} Depth;

typedef struct {
    int rounds[ENUMERATION + 1]; /* by stage, for stages 2 and 3 */
    int opening;
    bool needs_count;
} Rating;

Layout new_layout(Call *call, const Grid *grid);
void copy_layout(const Grid *grid, Layout to, Layout from);
void set_mine(const Grid *grid, Layout layout, Cell cell, bool mine);
int three_bv(Call *call, const Grid *grid, Layout layout);

Game new_game(Call *call, Grid grid, int mine_count);
static inline bool is_won(const Game *game) { return game->position.shown == game->safe_count; }
/* Begin again with the first click. */
void start_game(Game *game, Cell start);
/* Go back to when the trail had this length. The layout may have changed on cells that were undecided then. */
void rewind_game(Game *game, int trail_length);
/* Move a mine between two undecided cells. The numbers around them change, and a new 0 opens its neighbours. */
void move_mine_in_play(Game *game, Cell source, Cell target);

void play_singles(Game *game);
/* Play one round where stage 1 is exhausted. Return its stage, or 0 when stuck. With no budget, it gets its own. */
int play_deeper_round(Game *game, int deepest, Budget *budget);
/* Play until won or stuck, and add up the deeper rounds. */
void play(Game *game, Depth depth, Budget *budget, int *rounds);
/* Play from scratch, and tell whether it was won. If not, the game is left where it stuck. */
bool prove(Game *game, Cell start, Depth depth, Rating *rating);
