"""Stage 2: two numbers that share closed cells.

Once stage 1 is exhausted there is a single rule. Say A lacks some mines, B lacks some safe
cells, and together that is as many cells as they share. Then the shared cells hold all of
both, so A's other cells are safe and B's are mines:

    s ? ? *     A = 1 lacks one mine, B = 2 lacks one safe cell, and they share two cells.
      A B

The rule runs on the whole board at once, for each offset at which B can lie from A.
"""

from functools import lru_cache
from typing import NamedTuple

from packbuilder.logic.grid import DIGIT_BITS, FULL_DIGIT, Bitboard, Counts, Grid
from packbuilder.logic.position import Deduction, Position

_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
# Half of the offsets, as each is tried both ways round. At (2, 2) only one cell is shared, and the rule needs two.
_OFFSETS = [(1, 0), (2, 0), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1), (-1, 2), (0, 2), (1, 2)]


class _Overlap(NamedTuple):
    """Two numbers at one offset. The masks hold their unshared cells, with the first number at `margin`."""

    shift: int
    first_shared: int  # a place in _AROUND
    other_shared: tuple[int, ...]
    first_only: Bitboard
    second_only: Bitboard


class _Geometry(NamedTuple):
    around: list[int]  # the shift from a number to each neighbour
    overlaps: list[_Overlap]
    margin: int  # the first number's shift in a mask, so that no cell lies below bit 0


@lru_cache(maxsize=64)
def _geometry(row_bits: int) -> _Geometry:
    def shift(dx: int, dy: int) -> int:
        return dy * row_bits + dx * DIGIT_BITS

    margin = shift(3, 1)
    overlaps = []
    for x, y in _OFFSETS:
        first, second = set(_AROUND), {(x + dx, y + dy) for dx, dy in _AROUND}
        shared = tuple(place for place, cell in enumerate(_AROUND) if cell in second)
        masks = (sum(1 << margin + shift(*cell) for cell in only) for only in (first - second, second - first))
        overlaps.append(_Overlap(shift(x, y), shared[0], shared[1:], *masks))
    return _Geometry([shift(*cell) for cell in _AROUND], overlaps, margin)


def _shortfall(grid: Grid, lacking: Counts) -> Counts:
    """Turn a lack of 1, 2 or 3 into 3, 2 or 1, and any other into 0. At most four cells are shared.

    Two of these and the count of shared cells then reach 8 just where the rule holds.
    """
    from_eight = grid.tops - lacking
    return from_eight & (from_eight >> 2 & grid.all_cells) * 0b11


def compare_pairs(position: Position) -> Deduction:
    """Return all that two numbers decide, in a position where one number decides nothing."""
    grid, undecided = position.grid, position.undecided
    around, overlaps, margin = _geometry(grid.row_bits)
    needs = position.needs()
    few_mines = _shortfall(grid, needs)
    few_safe = _shortfall(grid, (grid.count(undecided) & position.shown * FULL_DIGIT) - needs)
    closed_at = [undecided >> shift if shift > 0 else undecided << -shift for shift in around]
    tops = grid.tops
    safe = mines = 0
    for shift, first_place, other_places, first_only, second_only in overlaps:
        shared = closed_at[first_place]
        for place in other_places:
            shared += closed_at[place]
        first_is_a = shared + few_mines + (few_safe >> shift)
        first_is_b = shared + few_safe + (few_mines >> shift)
        # Where the rule holds both ways, neither number has any other closed cell.
        firsts = (first_is_a ^ first_is_b) & tops
        while firsts:
            top = firsts.bit_length() - 1
            first = 1 << top
            firsts ^= first
            a_only, b_only = (first_only, second_only) if first & first_is_a else (second_only, first_only)
            safe |= a_only << top
            mines |= b_only << top
    return Deduction(safe >> margin + 3 & undecided, mines >> margin + 3 & undecided)
