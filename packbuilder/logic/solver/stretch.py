"""Cuts the boundary into stretches, and lays each one out for a single forward pass.

Cells that touch the same numbers are interchangeable, so they form a group, and the pass
only chooses how many mines each group holds. Its state is one integer with two counters for
each number: the mines and the safe cells placed around it so far. A counter starts just far
enough below its overflow bit that one too many sets it. So a step is an addition and a
test, and a state that has passed every group satisfies every number.
"""

from collections.abc import Iterator
from typing import NamedTuple

from packbuilder.logic.grid import DIGIT_BITS, FULL_DIGIT, Bitboard, Counts, Grid, indexes
from packbuilder.logic.position import Position

COUNTER_BITS = 5
_COUNTER_FULL = 0b01111
_OVERFLOW_BITS = 0b10000_10000


class Stretch(NamedTuple):
    """Boundary cells that shared numbers tie together. Equal stretches have equal solutions."""

    grid: Grid
    cells: Bitboard
    numbers: Bitboard
    needs: Counts


class Group(NamedTuple):
    cells: list[int]  # grid indexes
    touches: int  # 1 in the mine counter of each number that the cells touch

    def step(self, mine_count: int) -> int:
        """Return what placing that many mines in the group adds to a state."""
        return self.touches * (mine_count + (len(self.cells) - mine_count << COUNTER_BITS))


class Route(NamedTuple):
    """A pass starts from `start`, adds a step for each group, and drops states that hit `overflow`."""

    groups: list[Group]
    start: int
    overflow: int


def stretches(position: Position) -> Iterator[Stretch]:
    grid, needs = position.grid, position.needs()
    undecided = position.undecided
    unvisited = grid.spread(undecided) & position.shown
    while unvisited:
        numbers, grown = 0, unvisited & -unvisited
        while grown != numbers:
            numbers = grown
            cells = grid.spread(numbers) & undecided
            grown = grid.spread(cells) & unvisited
        unvisited ^= numbers
        yield Stretch(grid, cells, numbers, needs & numbers * FULL_DIGIT)


def route_through(stretch: Stretch) -> Route:
    stride = stretch.grid.stride
    around = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
    numbers_of: dict[int, list[int]] = {cell: [] for cell in indexes(stretch.cells)}
    touches = dict.fromkeys(numbers_of, 0)
    cells_of: dict[int, list[int]] = {}
    start = overflow = 0
    counter = 1
    for number in indexes(stretch.numbers):
        cells = cells_of[number] = [number + step for step in around if number + step in touches]
        for cell in cells:
            touches[cell] += counter
            numbers_of[cell].append(number)
        need = stretch.needs >> number * DIGIT_BITS & FULL_DIGIT
        start += counter * (_COUNTER_FULL - need + (_COUNTER_FULL - len(cells) + need << COUNTER_BITS))
        overflow += counter * _OVERFLOW_BITS
        counter <<= 2 * COUNTER_BITS
    groups: dict[int, list[int]] = {}
    for cell in _finishing_order(cells_of, numbers_of):
        groups.setdefault(touches[cell], []).append(cell)
    return Route([Group(cells, touched) for touched, cells in groups.items()], start, overflow)


def _finishing_order(cells_of: dict[int, list[int]], numbers_of: dict[int, list[int]]) -> list[int]:
    """Order the cells so that few numbers are half done at once, as those multiply the states."""
    order = []
    begun = {next(iter(cells_of)): 0}
    while begun:
        nearly_done = min(begun, key=begun.__getitem__)
        for cell in cells_of[nearly_done].copy():
            order.append(cell)
            for number in numbers_of[cell]:
                cells = cells_of[number]
                cells.remove(cell)
                if cells:
                    begun[number] = len(cells)
                else:
                    begun.pop(number, None)
    return order
