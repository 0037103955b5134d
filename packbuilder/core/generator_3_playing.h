/* Plays the drafts of sparse puzzles. The twin of logic/generator/v3/playing.py. */
#pragma once

#include "game.h"
#include "paper.h"

enum { ENUMERATING = MOST_CLUES + 1 }; /* in place of a count of clues: play the rounds of a rating */

/* Take a step beyond pairs, and tell whether there was one. */
static bool take_deep_step(Game *game, int most_clues) {
    if (most_clues == ENUMERATING) return enumerate_layouts(&game->position, &(Budget){DEFAULT_STEPS, 0});
    return prove_within(&game->position, most_clues, game->layout.mines, true);
}

/* Play until won or stuck. On a boundary of more than `longest` cells, there is no step beyond pairs. */
static Play play_draft(Game *game, int most_clues, int longest) {
    Position *position = &game->position;
    Play play = {NEW(position->call, Insight, position->undecided), 0};
    for (play_singles(game); !is_won(game) && most_clues >= PAIRS; play_singles(game)) {
        allow_interrupt(position->call);
        int before = position->trail.count;
        bool deep = !compare_pairs(position);
        if (deep && (position->boundary > longest || !take_deep_step(game, most_clues))) break;
        play.insights[play.count++] = (Insight){before, position->trail.count, deep, 0, 0};
    }
    return play;
}
