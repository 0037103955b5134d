"""Proves a board by playing it blind, and rates it by what that took."""

from typing import Generic, NamedTuple, TypeVar

from packbuilder.logic.board import AnyBoard, Board, Layout
from packbuilder.logic.game import Depth, Game
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE, Budget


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


Made = TypeVar("Made", bound=AnyBoard, covariant=True)


class RatedBoard(NamedTuple, Generic[Made]):
    """A board that a generator made, with the rating from its solve."""

    board: Made
    rating: Rating


def rate(board: AnyBoard) -> Rating | None:
    """Solve `board` from its first click or its given cells. Return None if it needs a guess."""
    return prove(board)[1]


def prove(board: AnyBoard, deepest: Depth = ENUMERATION) -> tuple[Game, Rating | None]:
    """Play `board` from scratch. Return the game as it ended, and a rating only if it was won.

    Each round takes the cheapest stage, so a game that is won within `deepest` has its true rating.
    """
    game = Game.started(board)
    budget = Budget()
    game.play(deepest, budget)
    if not game.won:
        return game, None
    stages = [insight.stage for insight in game.insights]
    rounds = stages.count(PAIRS), stages.count(ENUMERATION)
    stage, opening = max(stages, default=SINGLE), game.opening.bit_count()
    return game, Rating.scored(stage, *rounds, _needs_count(game, budget), fewest_clicks(board), opening)


def _needs_count(won: Game, budget: Budget) -> bool:
    """Play on with the total withheld, from where it first may have helped."""
    if won.before_total is None:
        return False
    game = won.back_at(won.before_total)
    game.mine_count = None
    game.play(ENUMERATION, budget)
    return not game.won


def three_bv(layout: Layout, opened: Bitboard = 0, silent: Bitboard = 0) -> int:
    """Count the fewest clicks that clear the layout: one an opening, and one for each other safe cell."""
    closed = layout.safe ^ opened
    zeros = layout.zeros & closed & ~silent
    return (closed & ~layout.grid.spread(zeros)).bit_count() + len(layout.grid.islands(zeros))


def fewest_clicks(board: AnyBoard) -> int:
    """Return a board's 3BV. A first click counts, but what is open from the start takes none."""
    return three_bv(board.layout, 0 if isinstance(board, Board) else Game.started(board).shown, board.silent)
