"""Plays a layout's rounds, and measures its hard steps. Nearly all of the generator's time goes here."""

from typing import NamedTuple

from packbuilder.logic.board import Layout
from packbuilder.logic.game import Game
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.solver import compare_pairs, enumerate_layouts
from packbuilder.logic.solver.smallest import proved_within

# A longer boundary counts as stuck, so the solver's own limit stays far off.
LONGEST_ENUMERATED = 100


class Limits(NamedTuple):
    most_clues: int  # in one step; 2 means pairs of numbers, and not a number with the total
    total: bool  # whether the player may need the total
    easy_cells: int  # no insight may come before so many are open


class Insight(NamedTuple):
    shown: Bitboard  # just before it
    flagged: Bitboard
    decided: Bitboard
    enumerated: bool
    size: int | None  # as `follow` finds it; None for an enumeration that it hasn't followed yet
    seen: Bitboard  # the open and flagged cells on which the size rests


class Play(NamedTuple):
    insights: list[Insight]
    shown: Bitboard  # at the end, won or stuck
    flagged: Bitboard
    enumerated_cells: int  # the boundary's length, summed over the enumerations


class Followed(NamedTuple):
    size: int
    seen: Bitboard
    searched_cells: int  # the boundary's length, summed over each size of step that was sought


def play(layout: Layout, shown: Bitboard, flagged: Bitboard, limits: Limits) -> Play:
    """Play the rounds of a rating from these open and flagged cells, until won or stuck."""
    game = _game(layout, shown, flagged, limits.total)
    insights: list[Insight] = []
    enumerated_cells = 0
    game.play_singles()
    while not game.won and limits.most_clues > 1 and game.shown.bit_count() >= limits.easy_cells:
        position = game.position()
        found = compare_pairs(position)
        if enumerated := not found:
            length = position.boundary.bit_count()
            if limits.most_clues == 2 or length > LONGEST_ENUMERATED:
                break
            enumerated_cells += length
            if not (found := enumerate_layouts(position._replace(mine_count=layout.mine_count))):
                break
        size, seen = None if enumerated else 2, game.shown | game.flagged
        insights.append(Insight(game.shown, game.flagged, found.safe | found.mines, enumerated, size, seen))
        game.apply(found)
        game.play_singles()
    return Play(insights, game.shown, game.flagged, enumerated_cells)


def follow(layout: Layout, insight: Insight, most_clues: int, total: bool) -> Followed:
    """Find the fewest clues at a time with which a player comes to know all that an enumeration decided.

    The size is `most_clues` + 1 if those are too few. The largest size in a won game is its grade: a player
    of that grade can follow the rounds one by one, and whoever finishes comes to know what each of them decided.
    """
    game = _game(layout, insight.shown, insight.flagged, total)
    size, searched, seen = 2, 0, 0
    while not game.won and insight.decided & ~(game.shown | game.flagged):
        position, seen = game.position(), game.shown | game.flagged
        found = compare_pairs(position)
        while not found:
            length = position.boundary.bit_count()
            if size > most_clues or length > LONGEST_ENUMERATED:
                return Followed(most_clues + 1, seen, searched)
            searched += length
            found = proved_within(position, size, layout.mines)
            size += not found
        game.apply(found)
        game.play_singles()
    return Followed(size, game.shown | game.flagged, searched)


def _game(layout: Layout, shown: Bitboard, flagged: Bitboard, total: bool) -> Game:
    game = Game(layout, shown, flagged)
    if not total:
        game.mine_count = None
    return game
