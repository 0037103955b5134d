"""Draws the move of one mine, for boards and for paper."""

from packbuilder.logic.board import Layout
from packbuilder.logic.generator.v1.draws import draw_bit
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.stream import Stream

ONE_FAR_MOVE_IN = 4


def move_near(layout: Layout, spot: Bitboard, free: Bitboard, stream: Stream) -> Bitboard:
    """Return a mine and a safe cell to swap, both `free` and one of them in `spot`. Return 0 if no mine can move.

    Most moves go two cells at most, which leaves the mines evenly spread and the rest of the game as it was.
    """
    grid = layout.grid
    if not (free & layout.mines and free & ~layout.mines):
        return 0
    cell = draw_bit(spot & free or free, stream)
    others = free & (~layout.mines if cell & layout.mines else layout.mines)
    if stream.below(ONE_FAR_MOVE_IN):
        others = grid.spread(grid.spread(cell), others) or others
    return cell | draw_bit(others, stream)
