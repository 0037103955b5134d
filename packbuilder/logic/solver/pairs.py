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
# Half of the offsets, as each serves both ways. At (2, 2) one cell is shared: too few.
_OFFSETS = [(1, 0), (2, 0), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1), (-1, 2), (0, 2), (1, 2)]
_MOST_SHARED = 4


class _Overlap(NamedTuple):
    """Two numbers at one offset. The stamps are drawn around the first, one row and column in."""

    shift: int
    shared: tuple[int, ...]  # places in _AROUND
    first_only: Bitboard
    second_only: Bitboard


class _Geometry(NamedTuple):
    around: list[int]  # the shift from a number to each neighbour
    overlaps: list[_Overlap]
    margin: int  # the shift from a stamp's corner to the first number


@lru_cache(maxsize=64)
def _geometry(row_bits: int) -> _Geometry:
    def shift(dx: int, dy: int) -> int:
        return dy * row_bits + dx * DIGIT_BITS

    margin = shift(3, 1)
    overlaps = []
    for x, y in _OFFSETS:
        first, second = set(_AROUND), {(x + dx, y + dy) for dx, dy in _AROUND}
        shared = tuple(place for place, cell in enumerate(_AROUND) if cell in second)
        stamps = (sum(1 << margin + shift(*cell) for cell in only) for only in (first - second, second - first))
        overlaps.append(_Overlap(shift(x, y), shared, *stamps))
    return _Geometry([shift(*cell) for cell in _AROUND], overlaps, margin)


def _shortfall(grid: Grid, lacking: Counts) -> Counts:
    """Turn a lack of 1, 2 or 3 into 3, 2 or 1, and any other into 0.

    Two of these and the count of shared cells then reach 8 just where the rule holds.
    """
    useful = grid.nonzero(lacking) & ~(lacking >> 2 | lacking >> 3)
    return useful * _MOST_SHARED - (lacking & useful * FULL_DIGIT)


def compare_pairs(position: Position) -> Deduction:
    """Return all that two numbers decide, in a position where one number decides nothing."""
    grid, undecided = position.grid, position.undecided
    around, overlaps, margin = _geometry(grid.row_bits)
    needs = position.needs()
    few_mines = _shortfall(grid, needs)
    few_safe = _shortfall(grid, (grid.count(undecided) & position.shown * FULL_DIGIT) - needs)
    closed_at = [undecided >> shift if shift > 0 else undecided << -shift for shift in around]
    safe = mines = 0
    for shift, places, first_only, second_only in overlaps:
        shared = closed_at[places[0]]
        for place in places[1:]:
            shared += closed_at[place]
        if firsts := (shared + few_mines + (few_safe >> shift)) & grid.tops:
            while firsts:
                top = firsts.bit_length() - 1
                safe |= first_only << top
                mines |= second_only << top
                firsts ^= 1 << top
        if firsts := (shared + few_safe + (few_mines >> shift)) & grid.tops:
            while firsts:
                top = firsts.bit_length() - 1
                mines |= first_only << top
                safe |= second_only << top
                firsts ^= 1 << top
    return Deduction(safe >> margin + 3 & undecided, mines >> margin + 3 & undecided)
