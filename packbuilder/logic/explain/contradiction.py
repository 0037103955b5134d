"""Finds what is wrong with a position that no layout fits."""

from typing import NamedTuple

from packbuilder.logic.errors import ImpossiblePositionError, TooHardError
from packbuilder.logic.explain.claims import Claim, Reader
from packbuilder.logic.explain.minimal import decided_by, fewest
from packbuilder.logic.explain.refutation import refute
from packbuilder.logic.explain.telling import tell_refutation
from packbuilder.logic.explain.view import View
from packbuilder.logic.grid import Cell, indexes
from packbuilder.logic.position import Position
from packbuilder.logic.solver import Budget, provable

_LONGEST_REASON = 8


class Contradiction(NamedTuple):
    numbers: tuple[Cell, ...]  # of which none can be dropped
    uses_total: bool
    claims: list[Claim]  # why they can't all hold; empty where that takes long to tell


def contradiction(position: Position, error: ImpossiblePositionError) -> Contradiction | None:
    """Narrow down the solver's refusal of a position. Return None if that is too much work."""
    try:
        view = View(position, Budget())
        numbers, counted = _culprits(view, error)
        view = view.citing(numbers, counted)
        refutation = refute(view, {}, 1, numbers)
        brief = refutation if refutation and refutation.length <= _LONGEST_REASON else None
        # All that follows from such numbers is only supposed, so no pattern is looked for among them.
        reader = Reader(view).supposing({})
        return Contradiction(view.cells(numbers), counted, tell_refutation(reader, brief) if brief else [])
    except TooHardError:
        return None


def _culprits(view: View, error: ImpossiblePositionError) -> tuple[list[int], bool]:
    """Return numbers that contradict each other, and whether they need the total to do so."""
    position, grid = view.position, view.position.grid
    # With this check passed, numbers that touch no undecided cell can't be to blame.
    for at in indexes(position.shown):
        constraint = view.constraint(at)
        if not 0 <= constraint.need <= len(constraint.cells):
            return [at], False
    numbers = indexes(position.boundary_numbers)
    if error.numbers:
        numbers = view.by_distance(numbers, grid.index(error.numbers[0]))
    try:
        provable(position.without_total(), view.budget)
    except ImpossiblePositionError:
        position = position.without_total()
    culprits = fewest(numbers, lambda cited: decided_by(view, position, cited) is None)
    return sorted(culprits), position.mine_count is not None
