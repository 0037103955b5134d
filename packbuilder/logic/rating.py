"""Proves a board by playing it blind, and rates it by what that took."""

from typing import NamedTuple

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.game import Game
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE, Budget

STAGE_NAMES = {SINGLE: "Easy", PAIRS: "Tricky", ENUMERATION: "Hard"}
STAGE_REASONING = {
    SINGLE: "one number at a time",
    PAIRS: "two numbers together",
    ENUMERATION: "several numbers at once, or the mine total",
}


class Rating(NamedTuple):
    stage: int
    pair_rounds: int
    enumeration_rounds: int
    needs_count: bool
    three_bv: int
    opening: int
    score: int

    @classmethod
    def scored(
        cls, stage: int, pair_rounds: int, enumeration_rounds: int, needs_count: bool, three_bv: int, opening: int
    ) -> "Rating":
        """Add the score: 1000 for each stage, and 0 to 999 more as the effort grows."""
        effort = three_bv + 10 * pair_rounds + 40 * enumeration_rounds + 20 * needs_count
        score = 1000 * stage + 1000 * effort // (effort + 300)
        return cls(stage, pair_rounds, enumeration_rounds, needs_count, three_bv, opening, score)


def rate(board: Board) -> Rating | None:
    """Solve `board` from its first click. Return None if it needs a guess."""
    game = Game.started(board)
    opening = game.shown.bit_count()
    budget = Budget()
    stages = game.play(ENUMERATION, budget)
    if not game.won:
        return None
    uncounted = Game.started(board)
    uncounted.mine_count = None
    uncounted.play(ENUMERATION, budget)
    return Rating.scored(
        max(stages, default=SINGLE),
        stages.count(PAIRS),
        stages.count(ENUMERATION),
        not uncounted.won,
        three_bv(board.layout),
        opening,
    )


def three_bv(layout: Layout) -> int:
    """Count the fewest clicks that clear the layout: one an opening, and one for each other safe cell."""
    grid, zeros = layout.grid, layout.zeros
    clicks = (layout.safe & ~grid.spread(zeros)).bit_count()
    while zeros:
        opening, grown = 0, zeros & -zeros
        while grown != opening:
            opening, grown = grown, grid.spread(grown) & zeros
        zeros ^= opening
        clicks += 1
    return clicks
