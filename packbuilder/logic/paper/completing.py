"""Adds clues to a puzzle until it has one solution without the mine total."""

from packbuilder.logic.board import Layout
from packbuilder.logic.errors import RequestError
from packbuilder.logic.grid import FULL_DIGIT, Bitboard, cell_name
from packbuilder.logic.paper.proof import check_clues
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import PAIRS, play_on_paper, provable

_BLOCK = 8  # each pass adds one clue to each square of this side, so that large boards take few passes


def complete_clues(clues: Position, layout: Layout) -> Position:
    """Return the clues as they are if they are enough. They must have no total."""
    check_clues(clues, layout)
    grid = layout.grid
    known = clues.knowing(provable(clues))
    while known.undecided:
        useful = grid.spread(known.undecided) & layout.safe & ~known.shown
        if not useful:
            raise RequestError(
                f"no number touches the mine at {cell_name(grid.cells(known.undecided)[0])}, so no clues give one "
                "solution without the mine total, which a pencil puzzle lacks. "
                "Use another format, or make the puzzles with `print --no-total`."
            )
        by_block = {(x // _BLOCK, y // _BLOCK): (x, y) for x, y in grid.cells(useful & known.safe or useful)}
        known, _ = play_on_paper(_showing(known, grid.bitboard(by_block.values()), layout), PAIRS)
    return _showing(clues, known.shown, layout)


def _showing(position: Position, cells: Bitboard, layout: Layout) -> Position:
    """Print the numbers of some safe cells too. Nothing opens round a 0."""
    shown = position.shown | cells
    return position.knowing(Deduction(cells, 0))._replace(shown=shown, numbers=layout.numbers & shown * FULL_DIGIT)
