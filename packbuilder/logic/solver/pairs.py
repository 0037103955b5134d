"""Stage 2: two numbers that share closed cells.

Once stage 1 is exhausted there is a single rule. Say A lacks some mines, B lacks some safe
cells, and together that is as many cells as they share. Then the shared cells hold all of
both, so A's other cells are safe and B's are mines:

    s ? ? *     A = 1 lacks one mine, B = 2 lacks one safe cell, and they share two cells.
      A B

The rule runs on the whole board at once, for each offset at which B can lie from A.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from packbuilder.logic.grid import DIGIT_BITS, FULL_DIGIT, Counts, Grid, Step
from packbuilder.logic.position import Deduction, Position


class _Overlap(NamedTuple):
    """Two numbers at one offset. The cells that they share are given as places in the grid's steps."""

    offset: Step
    first_shared: int
    other_shared: list[int]


class _Geometry(NamedTuple):
    overlaps: list[_Overlap]
    at_neighbours: Callable[[Counts], list[Counts]]
    at_offsets: Callable[[Counts], list[Counts]]


@lru_cache(maxsize=64)
def _geometry(grid: Grid) -> _Geometry:
    # Half of the offsets will do, as each is tried both ways round.
    overlaps = [
        _Overlap(offset, ways[0][0], [side for side, _ in ways[1:]])
        for offset, ways in grid.overlaps.items()
        if offset[::-1] > (0, 0)
    ]
    return _Geometry(overlaps, grid.looking(grid.steps), grid.looking([overlap.offset for overlap in overlaps]))


def _shortfall(grid: Grid, lacking: Counts) -> Counts:
    """Turn a lack of 1, 2 or 3 into 3, 2 or 1, and any other into 0. At most four cells are shared.

    Two of these and the count of shared cells then reach 8 just where the rule holds.
    """
    from_eight = grid.tops - lacking
    return from_eight & (from_eight >> 2 & grid.all_cells) * 0b11


def compare_pairs(position: Position) -> Deduction:
    """Return all that two numbers decide, in a position where one number decides nothing."""
    return _compare(position.without_total())


@lru_cache(maxsize=64)  # a proof plays again with no total, and a profile in smaller steps, through the same positions
def _compare(position: Position) -> Deduction:
    grid, undecided = position.grid, position.undecided
    overlaps, at_neighbours, at_offsets = _geometry(grid)
    needs = position.needs()
    few_mines = _shortfall(grid, needs)
    few_safe = _shortfall(grid, (grid.count(undecided) & position.shown * FULL_DIGIT) - needs)
    closed_at = at_neighbours(undecided)
    tops = grid.tops
    safe = mines = 0
    for (offset, first_side, other_sides), mines_there, safe_there in zip(
        overlaps, at_offsets(few_mines), at_offsets(few_safe), strict=False
    ):
        shared = closed_at[first_side]
        for side in other_sides:
            shared += closed_at[side]
        first_is_a = shared + few_mines + safe_there
        # Where the rule holds both ways, neither number has any other closed cell.
        firsts = (first_is_a ^ shared + few_safe + mines_there) & tops
        while firsts:
            top = firsts.bit_length() - 1
            first = 1 << top
            firsts ^= first
            a, b = grid.around_pair(top // DIGIT_BITS, offset, undecided)
            both = a & b
            if not first & first_is_a:
                a, b = b, a
            safe |= a ^ both
            mines |= b ^ both
    return Deduction(safe, mines)
