"""Names what is wrong with a position that no layout fits."""

from packbuilder.logic.errors import ImpossiblePositionError, TooHardError
from packbuilder.logic.explain.minimal import decided_by, fewest
from packbuilder.logic.explain.phrases import Sentences, prose
from packbuilder.logic.explain.refutation import refute
from packbuilder.logic.explain.view import TOTAL, View
from packbuilder.logic.explain.wording import Wording
from packbuilder.logic.grid import indexes
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import Budget, provable

_LONGEST_REASON = 8


def checked_provable(position: Position, sentences: Sentences, budget: Budget | None = None) -> Deduction:
    """Do what `provable` does, but refuse an impossible position by numbers of which none can be dropped."""
    budget = budget or Budget()
    try:
        return provable(position, budget)
    except ImpossiblePositionError as error:
        try:
            raise _named(View(position, budget), error, sentences) from None
        except TooHardError:
            raise error from None


def _named(view: View, error: ImpossiblePositionError, sentences: Sentences) -> ImpossiblePositionError:
    numbers, counted = _culprits(view, error)
    view = view.citing(numbers, counted)
    words = Wording(view, sentences)
    refutation = refute(view, {}, 1, numbers)
    reason = words.refutation(refutation) if refutation and refutation.length <= _LONGEST_REASON else []
    key = ("impossible_total" if numbers else "impossible_total_alone") if counted else "impossible"
    opening = words.say(key, numbers=[words.number(at) for at in numbers], total=str(view.value(TOTAL)))
    advice = words.say("check_total" if counted else "check_numbers", numbers=len(numbers))
    return ImpossiblePositionError(f"{opening} {prose([*reason, advice])}", view.cells(numbers))


def _culprits(view: View, error: ImpossiblePositionError) -> tuple[list[int], bool]:
    """Return numbers that contradict each other, and whether they need the total to do so."""
    position, grid = view.position, view.position.grid
    # With this check passed, numbers that touch no undecided cell can't be to blame.
    for at in indexes(position.shown):
        quota = view.quota(at)
        if not 0 <= quota.need <= len(quota.cells):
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
