#include "generator_2.h"

Play play_insights(Game *game, Limits limits) {
    Position *position = &game->position;
    Play play = {NEW(position->call, Insight, position->undecided), 0, 0};
    int mine_count = position->mine_count, counter = limits.total ? mine_count : WITHHELD;
    for (;;) {
        allow_interrupt(position->call);
        position->mine_count = counter;
        play_singles(game);
        if (is_won(game) || limits.most_clues < 2 || position->shown < limits.easy_cells) return play;
        int before = position->trail.count;
        bool enumerated = !compare_pairs(position);
        if (enumerated) {
            if (limits.most_clues == 2 || position->boundary > limits.longest_enumerated) return play;
            play.enumerated_cells += position->boundary;
            position->mine_count = mine_count;
            if (!enumerate_layouts(position, &(Budget){DEFAULT_STEPS, 0})) return play;
        }
        play.insights[play.count++] = (Insight){before, position->trail.count, enumerated};
    }
}

Followed follow(Game *game, const uint8_t *goal, Limits limits) {
    Position *position = &game->position;
    Followed followed = {2, 0};
    if (!limits.total) position->mine_count = WITHHELD;
    while (!is_won(game) && any_undecided(position, goal)) {
        allow_interrupt(position->call);
        for (bool found = compare_pairs(position); !found; followed.size += !found) {
            if (followed.size > limits.most_clues || position->boundary > limits.longest_enumerated)
                return (Followed){limits.most_clues + 1, followed.searched_cells};
            followed.searched_cells += position->boundary;
            found = prove_within(position, followed.size, game->layout.mines, &(Budget){DEFAULT_STEPS, 0});
        }
        play_singles(game);
    }
    return followed;
}
