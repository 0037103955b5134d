"""Stage 1: one number has all its mines, or needs all its closed neighbours."""

from packbuilder.logic.grid import FULL_DIGIT, Bitboard, Counts, Grid
from packbuilder.logic.position import Deduction, Position


def around_matched(grid: Grid, shown: Bitboard, numbers: Counts, cells: Bitboard) -> Bitboard:
    """Return the neighbours of every number that touches exactly as many of `cells` as it says.

    This is both rules. With the proven mines as `cells`, the other neighbours are safe.
    With every cell that could be a mine, those cells are mines.
    """
    difference = (grid.count(cells) & shown * FULL_DIGIT) ^ numbers
    differs = difference | difference >> 2
    return grid.spread(shown & ~(differs | differs >> 1))


def read_counter(position: Position) -> Deduction:
    """The mine counter by itself: none left, or as many left as undecided cells."""
    left, undecided = position.mines_left, position.undecided
    return Deduction(undecided if left == 0 else 0, undecided if left == undecided.bit_count() else 0)


def read_singles(position: Position) -> Deduction:
    """Return all that one number, or the counter, decides."""
    grid, shown, numbers, mines, undecided, _ = position
    counted = read_counter(position)
    return Deduction(
        counted.safe | around_matched(grid, shown, numbers, mines) & undecided,
        counted.mines | around_matched(grid, shown, numbers, mines | undecided) & undecided,
    )
