"""Stage 1: one number has all its mines, or needs all its closed neighbours.

Each rule builds a sum in every digit that reaches 8, the top bit, just where the rule holds.
They take a position's parts, since building a `Position` for each of a game's many calls is slow.
"""

from packbuilder.logic.grid import Bitboard, Counts, Grid
from packbuilder.logic.position import Deduction, Position


def around_needy(grid: Grid, shown: Bitboard, numbers: Counts, safe: Bitboard, closed: Bitboard) -> Bitboard:
    """Return the `closed` neighbours of each number that has all its safe cells. They are mines."""
    return grid.spread((grid.count(safe) - safe + grid.off_board + numbers) >> 3 & shown, closed)


def around_satisfied(grid: Grid, shown: Bitboard, numbers: Counts, mines: Bitboard, undecided: Bitboard) -> Bitboard:
    """Return the `undecided` neighbours of each number that has all its mines. They are safe."""
    return grid.spread((grid.count(mines) + (shown << 3) - numbers) >> 3 & shown, undecided)


def read_counter(position: Position) -> Deduction:
    """The mine counter by itself: none left, or as many left as undecided cells."""
    left, undecided = position.mines_left, position.undecided
    return Deduction(undecided if left == 0 else 0, undecided if left == undecided.bit_count() else 0)


def read_singles(position: Position) -> Deduction:
    """Return all that one number, or the counter, decides."""
    grid, shown, numbers, mines, undecided, _ = position
    counted = read_counter(position)
    return Deduction(
        counted.safe | around_satisfied(grid, shown, numbers, mines, undecided),
        counted.mines | around_needy(grid, shown, numbers, position.safe, undecided),
    )
