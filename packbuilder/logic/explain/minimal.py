"""Cuts a set of numbers down until none can be dropped."""

from collections.abc import Callable, Sequence

from packbuilder.logic.errors import ImpossiblePositionError
from packbuilder.logic.explain.view import View
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import enumerate_layouts

_CALL_COST = 1000  # setting up an enumeration takes about as long as this many of its steps
_NUMBER_COST = 60


def fewest(items: Sequence[int], suffice: Callable[[list[int]], bool]) -> list[int]:
    """Return items that suffice and of which none can be dropped, preferring early ones. All must suffice."""

    def needed(kept: list[int], rest: Sequence[int], untested: bool) -> list[int]:
        if untested and suffice(kept):
            return []
        if len(rest) <= 1:
            return list(rest)
        early, late = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        of_late = needed([*kept, *early], late, True)
        return needed(kept + of_late, early, bool(of_late)) + of_late

    return needed([], items, True)


def decided_by(view: View, position: Position, numbers: list[int]) -> Deduction | None:
    """Return what these numbers alone prove in a position, or None if no layout fits them."""
    view.charge_for_board()
    view.budget.charge(_CALL_COST + _NUMBER_COST * len(numbers))
    try:
        return enumerate_layouts(position.showing_only(view.bitboard(numbers)), view.budget)
    except ImpossiblePositionError:
        return None
