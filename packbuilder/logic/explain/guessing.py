"""What can still be said where no cell is provably safe."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from packbuilder.logic.errors import TooHardError
from packbuilder.logic.grid import FULL_DIGIT, Bitboard, Cell
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import Budget, provable
from packbuilder.logic.solver.probability import mine_chances

_EVEN = Fraction(1, 2)
_MOST_TOSSES_TRIED = 40


class Outlook(NamedTuple):
    mines: tuple[Cell, ...]  # the provable ones
    chances: dict[Cell, Fraction]  # of a mine, in each undecided cell; empty where they can't be had
    safest: tuple[Cell, ...]
    fifty_fifty: tuple[Cell, ...]  # cells that no later move can tell apart
    has_total: bool
    finished: bool = False  # every closed cell is a mine


def outlook(position: Position, budget: Budget | None = None) -> Outlook:
    """Describe a position in which `hint` finds no safe cell."""
    budget, grid, has_total = budget or Budget(), position.grid, position.mine_count is not None
    found = provable(position, budget)
    known, mines = position.knowing(found), tuple(grid.cells(found.mines))
    if not known.undecided:
        return Outlook(mines, dict.fromkeys(mines, Fraction(1)), (), (), has_total, finished=True)
    if not has_total:
        return Outlook(mines, {}, (), _fifty_fifty(known, grid.cells(known.boundary), budget), has_total)
    try:
        chances = dict.fromkeys(mines, Fraction(1)) | mine_chances(known, budget)
    except TooHardError:
        return Outlook(mines, {}, (), (), has_total)
    chances = {cell: chances[cell] for cell in grid.cells(position.undecided) if cell in chances}
    least = min(chances.values())
    safest = tuple(cell for cell, chance in chances.items() if chance == least)
    toss = _fifty_fifty(known, [cell for cell, chance in chances.items() if chance == _EVEN], budget)
    return Outlook(mines, chances, safest, toss, has_total)


def _fifty_fifty(position: Position, candidates: list[Cell], budget: Budget) -> tuple[Cell, ...]:
    """Find cells with just two arrangements, which look the same from every cell that could be opened."""
    grid = position.grid
    with suppress(TooHardError):
        for cell in candidates[:_MOST_TOSSES_TRIED]:
            bit = grid.bit(cell)
            if_mine = provable(position.knowing(Deduction(0, bit)), budget)
            if_safe = provable(position.knowing(Deduction(bit, 0)), budget)
            heads, tails = bit | if_mine.mines & if_safe.safe, if_mine.safe & if_safe.mines
            if _look_alike(position, heads, tails):
                return tuple(grid.cells(heads | tails))
    return ()


def _look_alike(position: Position, heads: Bitboard, tails: Bitboard) -> bool:
    grid = position.grid
    watchers = (position.shown | position.undecided) & ~(heads | tails)
    differences = (grid.count(heads) ^ grid.count(tails)) & watchers * FULL_DIGIT
    return heads.bit_count() == tails.bit_count() and not differences
