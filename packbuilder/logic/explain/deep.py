"""Stage 3: of the steps that combine the fewest clues, picks the one with the shortest argument.

Beyond six clues the fewest are not searched for. A likely cell is chosen, and its numbers are cut until none is spare.
"""

from typing import NamedTuple

from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain.comparison import Comparison, compare, comparisons
from packbuilder.logic.explain.minimal import decided_by, fewest
from packbuilder.logic.explain.refutation import MOST_SPLITS, Refutation, refute
from packbuilder.logic.explain.view import TOTAL, Facts, View
from packbuilder.logic.grid import DIGIT_BITS, Bitboard, indexes
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import ENUMERATION, Budget, enumerate_layouts
from packbuilder.logic.solver.smallest import smallest_inferences

_MOST_STEPS = 40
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


Argument = Comparison | Indirect


class SmallStep(NamedTuple):
    """Clues of which no fewer decide anything, and what they decide."""

    numbers: list[int]
    counted: bool  # whether the total is a clue too
    decides: Facts


class _Lead(NamedTuple):
    """A provable cell, and numbers that are enough to prove it."""

    length: int
    target: int
    numbers: list[int]
    minimal: bool = False


def small_steps(view: View, position: Position) -> list[SmallStep]:
    """List the smallest steps, or none if they are over six clues. `position` is the view with its facts marked."""
    # Half of the work that is left stays for a larger step, in case this search runs out.
    allowance = Budget((view.budget.limit - view.budget.spent) // 2)
    try:
        found = smallest_inferences(position, budget=allowance)
    except TooHardError:
        found = []
    view.budget.charge(min(allowance.spent, allowance.limit))
    return [
        SmallStep(indexes(numbers), counted, _as_facts(proves.safe, False) | _as_facts(proves.mines, True))
        for numbers, counted, proves in found
    ]


def smallest_argument(view: View, steps: list[SmallStep], targets: Facts) -> Argument:
    """Prove one of the `targets`, which the steps decide: by a count if any will do, or else by supposing."""
    # The steps are small, so telling one is bounded work even when the search has left none.
    view = view.paid_by(Budget())
    useful = [step for step in steps if not targets.keys().isdisjoint(step.decides)][:_MOST_STEPS]
    cited = [(view.citing(step.numbers, step.counted), step) for step in useful]
    for find in (_counts, _overlapping_counts):
        counts = [count for seen, step in cited for count in find(seen, step.numbers)]
        if counts := [count for count in counts if not targets.keys().isdisjoint(count.decides)]:
            return min(counts, key=lambda count: (len(count.premises), -len(count.decides)))
    options = [
        (seen, step.numbers, cell)
        for seen, step in cited
        for cell in _one_of_each_kind(seen, [cell for cell in sorted(step.decides) if cell in targets])
    ][:_MOST_STEPS]
    chains = [_suppose(seen, numbers, cell, targets[cell], 0) for seen, numbers, cell in options]
    if not any(chain.refutation for chain in chains):
        chains = [
            _suppose(seen, numbers, cell, targets[cell], MOST_SPLITS) for seen, numbers, cell in options[:_MOST_TARGETS]
        ]
    return min(chains, key=lambda chain: (_length(chain), len(chain.premises)))


def large_argument(view: View, position: Position, wanted: Deduction) -> Argument | None:
    """Prove one of the `wanted` values, if any is provable. `position` is the view with its facts marked."""
    for known in (position.without_total(), position) if view.counted else (position,):
        found = enumerate_layouts(known, view.budget)
        targets = _as_facts(found.safe & wanted.safe, False) or _as_facts(found.mines & wanted.mines, True)
        if targets:
            return _shortest(view.citing(None, known.mine_count is not None), known, targets)
    return None


def _as_facts(cells: Bitboard, is_mine: bool) -> dict[int, bool]:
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
    chosen = _one_of_each_kind(view, list(targets))[:_MOST_TARGETS]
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


def _one_of_each_kind(view: View, cells: list[int]) -> list[int]:
    """Cells that touch the same numbers have the same argument, so keep the first of them."""
    return sorted({tuple(view.numbers_at([cell])): cell for cell in reversed(cells)}.values())


def _counts(view: View, near: list[int]) -> list[Comparison]:
    centres = sorted({at for number in near for at in (number, *view.partners(number))})
    return list(comparisons(view, [TOTAL] if view.counted else centres, ENUMERATION))


def _overlapping_counts(view: View, numbers: list[int]) -> list[Comparison]:
    """Weigh all these numbers against the total, even though they share cells."""
    return [found for mines in (True, False) if view.counted and (found := compare(view, TOTAL, numbers, mines))]


def _needed(view: View, position: Position, target: int, numbers: list[int]) -> list[int]:
    def prove_target(cited: list[int]) -> bool:
        found = decided_by(view, position, cited)
        return found is not None and bool((found.safe | found.mines) >> target * DIGIT_BITS & 1)

    return sorted(fewest(view.by_distance(numbers, target), prove_target))


def _argue(view: View, numbers: list[int], target: int, is_mine: bool) -> Argument:
    """Find the plainest argument from a set of numbers that are all needed."""
    for count in _counts(view, numbers) + _overlapping_counts(view, numbers):
        if target in count.decides:
            return count
    return _suppose(view, numbers, target, is_mine, MOST_SPLITS)


def _suppose(view: View, numbers: list[int], target: int, is_mine: bool, splits: int) -> Indirect:
    cited = numbers + view.total
    touching = view.numbers_at([target])
    near = view.constraint(touching[0] if touching else TOTAL).cells
    decides = {cell: is_mine for cell in near if view.numbers_at([cell]) == touching}
    refutation = refute(view, {target: not is_mine}, splits)
    return Indirect(target, cited, decides, sorted(refutation.premises if refutation else view.facts), refutation)


def _length(argument: Argument) -> int:
    if isinstance(argument, Comparison):
        return len(argument.numbers)
    return argument.refutation.length + _SUPPOSING_LENGTH if argument.refutation else _UNWRITTEN_LENGTH
