"""Calls the compiled core's solver. It serves the searches of generators and choosers, and never a proof."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from packbuilder.core import native
from packbuilder.logic.grid import DIGIT_BITS, SQUARE, Bitboard, Grid
from packbuilder.logic.position import Position
from packbuilder.logic.solver.budget import too_hard

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_WITHHELD = -1
_SIDES = 8


def call_core(function: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
    """Call one of `native`'s functions. Running out of budget raises the TooHardError that Python's solver would."""
    try:
        return function(*arguments, **named)
    except native.OutOfBudget:
        raise too_hard() from None


def from_bytes(cells: bytes) -> Bitboard:
    """Undo `Grid.to_bytes`."""
    return int.from_bytes(cells, "little")


@lru_cache(maxsize=16)
def core_grid(grid: Grid) -> object:
    """Hand a grid's neighbours to the core, which knows no geometry of its own."""
    half = len(grid.steps) // 2
    sides = [*range(half), *range(_SIDES - half, _SIDES)]  # so that opposite sides add up to 7
    steps = dict(zip(sides, grid.steps, strict=True))
    moves = tuple(
        (side, shift // DIGIT_BITS, grid.to_bytes(cells))
        for side, step in steps.items()
        for shift, cells in grid.shifts_for(step)
    )
    offsets = bytearray(_SIDES * _SIDES)
    for number, ways in enumerate(grid.overlaps.values(), 1):
        for first, second in ways:
            offsets[sides[first] * _SIDES + sides[second]] = number
    cells = grid.to_bytes(grid.all_cells)
    return native.make_grid(grid.stride, grid.height, cells, moves, bytes(offsets), grid.name == SQUARE)


def for_core(position: Position) -> tuple[object, bytes, int]:
    grid, total = position.grid, position.mine_count
    return core_grid(grid), grid.to_bytes(position.digits), _WITHHELD if total is None else total
