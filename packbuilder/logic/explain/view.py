"""A position seen number by number, with the cells that an argument has settled so far."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import NamedTuple

from packbuilder.logic.grid import Bitboard, Cell, indexes, indexes_around
from packbuilder.logic.position import NUMBERS, PROVEN_MINE, UNDECIDED, Deduction, Position
from packbuilder.logic.solver import Budget

# Cells are grid indexes in this package. Facts say of each settled cell whether it is a mine.
Facts = Mapping[int, bool]
TOTAL = -1  # the mine total, as a number that touches every cell
_CONSTRAINT_COST = 16  # reading a constraint takes about as long as this many enumeration steps
_CELLS_PER_STEP = 8


class Constraint(NamedTuple):
    """A number or the total: `need` more mines lie among the unsettled `cells`."""

    at: int
    cells: list[int]
    need: int

    def lack(self, mines: bool) -> int:
        """Count the mines, or else the safe cells, that are still to be placed."""
        return self.need if mines else len(self.cells) - self.need


class View:
    """Views never change: `knowing` and `citing` return new ones."""

    def __init__(self, position: Position, budget: Budget) -> None:
        grid = position.grid
        self.position = position
        self.budget = budget
        self.facts: Facts = {}
        self.counted = position.mine_count is not None
        self._cited: frozenset[int] | None = None
        self._constraints: dict[int, Constraint] = {}
        self._around: dict[int, tuple[list[int], list[int], list[int]]] = {}
        self._marks = "".join(row.ljust(grid.stride) for row in position.rows())
        self.charge_for_board()

    def charge_for_board(self) -> None:
        """Pay for one pass of the solver over the whole board."""
        self.budget.charge(len(self._marks) // _CELLS_PER_STEP)

    def knowing(self, facts: Facts) -> "View":
        view = copy(self)
        view.facts, view._constraints = {**self.facts, **facts}, {}
        self.budget.charge(len(view.facts) // _CELLS_PER_STEP)
        return view

    def citing(self, numbers: Iterable[int] | None, counted: bool) -> "View":
        """Use only `numbers` (None for all), and the total only if `counted`."""
        view = copy(self)
        view._cited, view.counted = None if numbers is None else frozenset(numbers), counted
        return view

    def paid_by(self, budget: Budget) -> "View":
        view = copy(self)
        view.budget = budget
        return view

    @property
    def total(self) -> list[int]:
        """TOTAL, as a list to add to other numbers. It is empty where the total may not be used."""
        return [TOTAL] if self.counted else []

    def value(self, number: int) -> int:
        return (self.position.mine_count or 0) if number == TOTAL else int(self._marks[number])

    def _neighbours(self, at: int) -> tuple[list[int], list[int], list[int]]:
        """Return the position's undecided cells, proven mines and numbers around a cell."""
        if at not in self._around:
            marks, position = self._marks, self.position
            if at == TOTAL:
                self._around[at] = indexes(position.undecided), indexes(position.mines), []
            else:
                near = sorted(indexes_around(position.grid, at))
                self._around[at] = (
                    [cell for cell in near if marks[cell] == UNDECIDED],
                    [cell for cell in near if marks[cell] == PROVEN_MINE],
                    [cell for cell in near if marks[cell] in NUMBERS],
                )
        return self._around[at]

    def settled(self, number: int) -> list[int]:
        """List the cells around a number that the facts cover."""
        return [cell for cell in self._neighbours(number)[0] if cell in self.facts]

    def mines(self, number: int) -> list[int]:
        undecided, proven, _ = self._neighbours(number)
        return sorted(proven + [cell for cell in undecided if self.facts.get(cell)])

    def constraint(self, number: int) -> Constraint:
        if number not in self._constraints:
            undecided = self._neighbours(number)[0]
            self.budget.charge(_CONSTRAINT_COST + len(undecided))
            cells = [cell for cell in undecided if cell not in self.facts]
            self._constraints[number] = Constraint(number, cells, self.value(number) - len(self.mines(number)))
        return self._constraints[number]

    def numbers_at(self, cells: Iterable[int]) -> list[int]:
        """List the usable numbers that touch any of `cells`, in reading order."""
        numbers = {number for cell in cells for number in self._neighbours(cell)[2]}
        return sorted(numbers if self._cited is None else numbers & self._cited)

    def partners(self, number: int) -> list[int]:
        """List the other numbers that share an unsettled cell with this one."""
        cells = self.constraint(number).cells
        self.budget.charge(_CONSTRAINT_COST + len(cells))
        return [other for other in self.numbers_at(cells) if other != number]

    def cells(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(map(self.position.grid.cell_at, sorted(cells)))

    def bitboard(self, cells: Iterable[int]) -> Bitboard:
        return self.position.grid.bitboard(self.cells(cells))

    def deduction(self, facts: Facts) -> Deduction:
        return Deduction(self.bitboard(those(facts, False)), self.bitboard(those(facts, True)))

    def by_distance(self, cells: Iterable[int], origin: int) -> list[int]:
        """Sort `cells` with those nearest to `origin` first."""
        cell_at = self.position.grid.cell_at
        x, y = cell_at(origin)
        return sorted(cells, key=lambda cell: ((cell_at(cell)[0] - x) ** 2 + (cell_at(cell)[1] - y) ** 2, cell))


def those(facts: Facts, mines: bool) -> list[int]:
    """List the mines, or else the safe cells, in reading order."""
    return sorted(cell for cell, is_mine in facts.items() if is_mine == mines)


def only(facts: Facts, mines: bool) -> Facts:
    """Keep the mines, or else the safe cells."""
    return dict.fromkeys(those(facts, mines), mines)
