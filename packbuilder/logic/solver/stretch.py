"""Cuts the boundary into stretches, and lays each one out for a single forward pass.

Cells that touch the same numbers are interchangeable, so they form a group, and the pass
only chooses how many mines each group holds. Its state is one integer with two counters for
each number: the mines and the safe cells placed around it so far. A counter starts just far
enough below its overflow bit that one too many sets it. So a step is an addition and a
test, and a state that has passed every group satisfies every number.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from packbuilder.logic.grid import DIGIT_BITS, FULL_DIGIT, SQUARE, Bitboard, Counts, Grid, indexes, indexes_around
from packbuilder.logic.position import Position

COUNTER_BITS = 5
_COUNTER_FULL = 0b01111
_OVERFLOW_BITS = 0b10000_10000
SHORT_STRETCH = 24  # up to this many cells, `_finishing_order` takes longer than it saves
LONGEST_REMEMBERED = 60  # the cells of a stretch whose results are cached

Group = list[int]  # the grid indexes of its cells
Touches = int  # 1 in the mine counter of each number that a cell touches


class Stretch(NamedTuple):
    """Boundary cells that shared numbers tie together. Equal stretches have equal solutions."""

    grid: Grid
    cells: Bitboard
    numbers: Bitboard
    needs: Counts


class Route(NamedTuple):
    """A pass starts from `start`, adds a step for each group, and drops states that hit `overflow`."""

    groups: dict[Touches, Group]
    start: int
    overflow: int


def placed(mine_count: int, cell_count: int) -> int:
    """Return what that many mines in a group add to one number's counters. Times its `Touches`, it is the step."""
    return mine_count + (cell_count - mine_count << COUNTER_BITS)


def stretches(position: Position) -> Iterator[Stretch]:
    grid, needs = position.grid, position.needs()
    undecided = position.undecided
    unvisited = position.boundary_numbers
    while unvisited:
        cells, numbers = 0, unvisited & -unvisited
        while (grown := grid.spread(numbers, undecided)) != cells:
            cells = grown
            if (grown := grid.spread(cells, unvisited)) == numbers:
                break
            numbers = grown
        unvisited ^= numbers
        yield Stretch(grid, cells, numbers, needs & numbers * FULL_DIGIT)


def _steps_to_cells(grid: Grid, numbers: Bitboard, cells: Bitboard) -> dict[int, list[int]]:
    """Map each number's index, in reading order, to what must be added to it to reach its neighbours among `cells`."""
    if grid.name != SQUARE:
        return {
            number: [cell - number for cell in indexes_around(grid, number) if cells >> cell * DIGIT_BITS & 1]
            for number in indexes(numbers)
        }
    # Every square has the same ring of neighbours, so a table gives the steps, which is quicker.
    ring, steps_in = _ring_table(grid)
    padded = cells << grid.row_bits + DIGIT_BITS
    return {number: steps_in[padded >> number * DIGIT_BITS & ring] for number in indexes(numbers)}


def route_through(stretch: Stretch) -> Route:
    grid, cells, numbers, needs = stretch
    steps_of = _steps_to_cells(grid, numbers, cells)
    touches: dict[int, Touches] = {}
    start = counters = 0
    counter = 1
    for number, steps in steps_of.items():
        for step in steps:
            cell = number + step
            touches[cell] = touches.get(cell, 0) + counter
        need = needs >> number * DIGIT_BITS & FULL_DIGIT
        start += counter * (_COUNTER_FULL - need + (_COUNTER_FULL - len(steps) + need << COUNTER_BITS))
        counters += counter
        counter <<= 2 * COUNTER_BITS
    groups: dict[Touches, Group] = {}
    for cell in touches if len(touches) <= SHORT_STRETCH else _finishing_order(steps_of):
        groups.setdefault(touches[cell], []).append(cell)
    return Route(groups, start, counters * _OVERFLOW_BITS)


@lru_cache(maxsize=64)
def _ring_table(grid: Grid) -> tuple[Bitboard, dict[Bitboard, list[int]]]:
    """Return the ring round a number, and for each part of that ring the steps from the number to its cells."""
    steps_in: dict[Bitboard, list[int]] = {0: []}
    for step in map(grid.index, grid.steps):
        cell = 1 << (grid.stride + 1 + step) * DIGIT_BITS
        steps_in |= {part | cell: [*steps, step] for part, steps in steps_in.items()}
    return max(steps_in), steps_in


def _finishing_order(steps_of: dict[int, list[int]]) -> list[int]:
    """Order the cells greedily, to finish the nearest-done number first. Each half-done one multiplies the states."""
    cells_of = {number: [number + step for step in steps] for number, steps in steps_of.items()}
    numbers_of: dict[int, list[int]] = {}
    for number, cells in cells_of.items():
        for cell in cells:
            numbers_of.setdefault(cell, []).append(number)
    sequence = []
    begun = {next(iter(cells_of)): 0}
    while begun:
        nearly_done = min(begun, key=begun.__getitem__)
        for cell in cells_of[nearly_done].copy():
            sequence.append(cell)
            for number in numbers_of[cell]:
                cells = cells_of[number]
                cells.remove(cell)
                if cells:
                    begun[number] = len(cells)
                else:
                    begun.pop(number, None)
    return sequence
