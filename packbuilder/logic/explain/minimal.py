"""Cuts a set of numbers down until none can be dropped, by QuickXplain."""

from collections.abc import Callable, Sequence

from packbuilder.logic.errors import ImpossiblePositionError
from packbuilder.logic.explain.view import View
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import enumerate_layouts

_FIRST_TRY = 16
_CALL_COST = 1000  # setting up an enumeration takes about as long as this many of its steps
_NUMBER_COST = 60
_CELLS_PER_STRETCH_STEP = 100  # each number may be a stretch, and finding one takes the whole board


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

    # On a large board a few early items nearly always do, and testing all the rest is slow.
    size = _FIRST_TRY
    while size < len(items) and not suffice(list(items[:size])):
        size *= 2
    return needed([], items[:size], True)


def decided_by(view: View, position: Position, numbers: list[int]) -> Deduction | None:
    """Return what these numbers alone prove in a position, or None if no layout fits them."""
    view.charge_for_board()
    area = position.grid.width * position.grid.height
    view.budget.charge(_CALL_COST + (_NUMBER_COST + area // _CELLS_PER_STRETCH_STEP) * len(numbers))
    try:
        return enumerate_layouts(position.showing_only(view.bitboard(numbers)), view.budget)
    except ImpossiblePositionError:
        return None
