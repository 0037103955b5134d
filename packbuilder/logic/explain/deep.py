"""Stage 3: picks the provable cell with the shortest argument, and cuts that to the numbers it needs."""

from typing import NamedTuple

from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain.minimal import decided_by, fewest
from packbuilder.logic.explain.refutation import MOST_SPLITS, Refutation, refute
from packbuilder.logic.explain.squeeze import Squeeze, squeezes
from packbuilder.logic.explain.view import TOTAL, Facts, View
from packbuilder.logic.grid import DIGIT_BITS, Bitboard, indexes
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import ENUMERATION, enumerate_layouts

_MOST_TARGETS = 12
_MOST_FINALISTS = 3
_SUPPOSING_LENGTH = 2
_UNWRITTEN_LENGTH = 10_000


class Indirect(NamedTuple):
    """The opposite of what it says about `target` fails."""

    target: int
    numbers: list[int]
    decides: Facts  # the target, and the cells that touch just the same of these numbers
    premises: list[int]
    refutation: Refutation | None  # None where it is too long to write out

    @property
    def stage(self) -> int:
        return ENUMERATION

    def again(self, view: View) -> "Indirect":
        return self


Argument = Squeeze | Indirect


class _Lead(NamedTuple):
    """A provable cell, and numbers that are enough to prove it."""

    length: int
    target: int
    numbers: list[int]
    minimal: bool = False


def deep_argument(view: View, position: Position, wanted: Deduction) -> Argument | None:
    """Prove one of the `wanted` values, if any is provable. `position` is the view with its facts marked."""
    for known in (position.without_total(), position) if view.counted else (position,):
        found = enumerate_layouts(known, view.budget)
        targets = _as_facts(found.safe & wanted.safe, False) or _as_facts(found.mines & wanted.mines, True)
        if targets:
            return _shortest(view.citing(None, known.mine_count is not None), known, targets)
    return None


def _as_facts(cells: Bitboard, is_mine: bool) -> Facts:
    return dict.fromkeys(indexes(cells), is_mine)


def _shortest(view: View, position: Position, targets: Facts) -> Argument:
    every_number = indexes(position.boundary_numbers)
    finalists: list[Argument] = []
    try:
        for _, target, numbers, minimal in _leads(view, targets, every_number)[:_MOST_FINALISTS]:
            needed = [at for at in numbers if at != TOTAL]
            needed = needed if minimal else _needed(view, position, target, needed)
            finalists.append(_argue(view.citing(needed, view.counted), needed, target, targets[target]))
    except TooHardError:
        # The cell is proven already, which is worth telling even without the reason.
        first = min(targets)
        cited = every_number + view.total
        finalists.append(Indirect(first, cited, {first: targets[first]}, list(view.facts), None))
    return min(finalists, key=_length)


def _leads(view: View, targets: Facts, every_number: list[int]) -> list[_Lead]:
    """List the ways to begin, shortest first: counts, chains, and cells for which there is neither."""
    leads = []
    # Cells that touch the same numbers have the same argument.
    kinds = {tuple(view.numbers_at([cell])): cell for cell in reversed(list(targets))}
    chosen = sorted(kinds.values())[:_MOST_TARGETS]
    for count in _counts(view, view.numbers_at(chosen)):
        if proven := [cell for cell in count.decides if cell in targets]:
            # Under the total the numbers share no cell, so none can stand in for another.
            leads.append(_Lead(_length(count), min(proven), sorted(count.numbers), minimal=view.counted))
    for cell in chosen:
        if chain := refute(view, {cell: not targets[cell]}, 0):
            leads.append(_Lead(chain.length + _SUPPOSING_LENGTH, cell, sorted(chain.numbers)))
        else:
            leads.append(_Lead(_UNWRITTEN_LENGTH, cell, every_number))
    leads.sort(key=lambda lead: lead.length)
    return [lead for lead in leads if lead.length <= 2 * leads[0].length]


def _counts(view: View, near: list[int]) -> list[Squeeze]:
    centres = sorted({at for number in near for at in (number, *view.partners(number))})
    return list(squeezes(view, [TOTAL] if view.counted else centres, ENUMERATION))


def _needed(view: View, position: Position, target: int, numbers: list[int]) -> list[int]:
    def prove_target(cited: list[int]) -> bool:
        found = decided_by(view, position, cited)
        return found is not None and bool((found.safe | found.mines) >> target * DIGIT_BITS & 1)

    return sorted(fewest(view.by_distance(numbers, target), prove_target))


def _argue(view: View, numbers: list[int], target: int, is_mine: bool) -> Argument:
    """Find the plainest argument from a set of numbers that are all needed."""
    for count in _counts(view, numbers):
        if target in count.decides:
            return count
    cited = numbers + view.total
    touching = view.numbers_at([target])
    near = view.quota(touching[0] if touching else TOTAL).cells
    decides = {cell: is_mine for cell in near if view.numbers_at([cell]) == touching}
    refutation = refute(view, {target: not is_mine}, MOST_SPLITS)
    return Indirect(target, cited, decides, sorted(refutation.premises if refutation else view.facts), refutation)


def _length(argument: Argument) -> int:
    if isinstance(argument, Squeeze):
        return len(argument.numbers)
    return argument.refutation.length + _SUPPOSING_LENGTH if argument.refutation else _UNWRITTEN_LENGTH
