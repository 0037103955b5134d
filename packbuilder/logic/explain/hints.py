"""The way to a wanted cell whose steps combine the fewest clues, with just the steps that it needs."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain.comparison import Comparison, comparisons
from packbuilder.logic.explain.deep import Argument, SmallStep, large_argument, small_steps, smallest_argument
from packbuilder.logic.explain.explanations import Explanation, explain_argument, plain_mines
from packbuilder.logic.explain.patterns import line_of, pattern_of
from packbuilder.logic.explain.view import TOTAL, Facts, View, those
from packbuilder.logic.grid import Cell, indexes
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE, Budget, next_round, provable, read_singles

_MOST_CANDIDATES = 300
_MOST_PRUNED = 12
_MOST_PLAIN_STEPS = 2  # more are told as one

# Each step relies on those before it, and the last decides the wanted cell.
Chain = tuple[Explanation, ...]


class _Played(NamedTuple):
    """A round that decided no wanted cell, but that a later step may rely on."""

    decides: Facts
    reasons: Callable[[int], list[Argument]]  # the arguments for one of its cells


def hint(position: Position, budget: Budget | None = None) -> Chain | None:
    """Explain the next safe cell, or return None if there is none.

    Raises ImpossiblePositionError if no layout fits, and TooHardError if the budget runs out.
    """
    return _explain(position, Deduction(position.undecided, 0), budget or Budget())


def pencil_hint(position: Position, budget: Budget | None = None) -> Chain | None:
    """Explain the next cell of either kind, as a mine is a move too where nothing opens."""
    return _explain(position, Deduction(position.undecided, position.undecided), budget or Budget())


def why(position: Position, cell: Cell, budget: Budget | None = None) -> Chain | None:
    """Explain why one undecided cell is safe or a mine, or return None if it could be either."""
    bit = position.grid.bit(cell)
    return _explain(position, Deduction(bit, bit), budget or Budget())


def wrong_flags(position: Position, flags: Iterable[Cell], budget: Budget | None = None) -> list[Cell]:
    """List the flags that stand on provably safe cells. The position must leave them undecided."""
    flagged = position.grid.bitboard(flags)
    return position.grid.cells(flagged and flagged & provable(position, budget).safe)


def cheap_arguments(view: View, stage: int, found: Deduction) -> list[Comparison]:
    """List every argument behind a round of stage 1 or 2."""
    numbers = view.numbers_at(indexes(found.safe | found.mines))
    if stage == PAIRS:
        return list(comparisons(view, sorted({at for near in numbers for at in (near, *view.partners(near))}), PAIRS))
    left = view.position.mines_left
    counter = left is not None and left - sum(view.facts.values()) in (0, found.mines.bit_count())
    return list(comparisons(view, [*numbers, TOTAL] if counter else numbers, SINGLE))


def _explain(position: Position, wanted: Deduction, budget: Budget) -> Chain | None:
    try:
        found = provable(position, budget)
    except TooHardError:
        # One hard corner needn't hide an easy move elsewhere. Finding that is little work.
        if easy := _search(View(position, Budget(budget.limit // 4)), wanted, PAIRS):
            return _tell(position, easy)
        raise
    wanted = Deduction(wanted.safe & found.safe, wanted.mines & found.mines)
    view = View(position, budget)
    told: list[Argument] = []
    while wanted and (plan := _search(view, wanted, ENUMERATION)):
        kept = _until_overtaken(view, plan)
        told += kept
        if len(kept) == len(plan):
            return _tell(position, told)
        view = view.knowing({cell: is_mine for step in kept for cell, is_mine in step.decides.items()})
    return None


def _until_overtaken(view: View, plan: list[Argument]) -> list[Argument]:
    """Cut a plan before a stage 3 step whose numbers an earlier one affects in a way that it doesn't rely on.

    The two may have been found side by side. Then the later one's reasons are out of date by the time that it is told.
    """
    decided: set[int] = set()
    for place, argument in enumerate(plan):
        if argument.stage == ENUMERATION:
            unforeseen = decided.difference(argument.premises)
            if unforeseen and any(unforeseen.intersection(view.constraint(at).cells) for at in argument.numbers):
                return plan[:place]
            decided.update(argument.decides)
    return plan


def _search(view: View, wanted: Deduction, deepest: int) -> list[Argument] | None:
    """Play rounds of the smallest steps until a wanted value is decided, and return what that relied on.

    Knowing more never makes a step larger, so no other way gets there with fewer clues at a time.
    """
    goals = {(cell, False) for cell in indexes(wanted.safe)} | {(cell, True) for cell in indexes(wanted.mines)}
    position = view.position.knowing(view.deduction(view.facts))
    rounds: list[_Played] = []
    while True:
        view.charge_for_board()
        if cheap := next_round(position, PAIRS):
            arguments = cheap_arguments(view, *cheap)
            if endings := [found for found in arguments if not goals.isdisjoint(found.decides.items())]:
                return _shortest_plan(view, endings, rounds)
            played = _cheap_round(arguments)
        elif deepest < ENUMERATION:
            return None
        elif small := small_steps(view, position):
            played = _small_round(view, small)
            if reached := dict(goals.intersection(played.decides.items())):
                return _plan(smallest_argument(view, small, reached), rounds)
        else:
            large = large_argument(view, position, wanted)
            return _plan(large, rounds) if large else None
        rounds.append(played)
        view = view.knowing(played.decides)
        position = position.knowing(view.deduction(played.decides))


def _cheap_round(arguments: list[Comparison]) -> _Played:
    reasons: dict[int, list[Argument]] = {}
    for found in arguments:
        for cell in found.decides:
            reasons.setdefault(cell, []).append(found)
    return _Played({cell: found[0].decides[cell] for cell, found in reasons.items()}, reasons.__getitem__)


def _small_round(view: View, steps: list[SmallStep]) -> _Played:
    """Arguing is slow, so it waits until a cell turns out to be needed."""
    decides = {cell: is_mine for step in steps for cell, is_mine in step.decides.items()}
    return _Played(decides, cache(lambda cell: [smallest_argument(view, steps, {cell: decides[cell]})]))


def _shortest_plan(view: View, endings: list[Comparison], rounds: list[_Played]) -> list[Argument]:
    plans = [(_plan(ending, rounds), ending) for ending in endings[:_MOST_CANDIDATES]]
    return min(plans, key=lambda plan: (_effort(plan[0]), not line_of(view, plan[1]), *plainness(plan[1])))[0]


def _effort(plan: list[Argument]) -> int:
    return sum(len(argument.numbers) for argument in plan)


def plainness(argument: Comparison) -> tuple[int, int]:
    """Rank first what relies on the least, and then what opens the most."""
    return len(argument.premises), -len(those(argument.decides, False))


def _plan(ending: Argument, rounds: list[_Played]) -> list[Argument]:
    """Work back from the last argument through those that settle its premises."""
    plan, needed = [ending], set(ending.premises)
    for played in reversed(rounds):
        for cell in sorted(needed.intersection(played.decides)):
            if cell in needed:
                best = min(
                    played.reasons(cell),
                    key=lambda found: (len(found.premises), -len(needed.intersection(found.decides))),
                )
                plan.append(best)
                needed.difference_update(best.decides)
                needed.update(best.premises)
    return plan[::-1]


def _replay(view: View, plan: list[Argument]) -> list[tuple[View, Argument]] | None:
    """Make each argument from only what those before it decide. Return None if one lacks a premise."""
    made: list[tuple[View, Argument]] = []
    for planned in plan:
        if not all(cell in view.facts for cell in planned.premises):
            return None
        # Another pair of the same round may have left one of these numbers with nothing to compare.
        while planned.stage == PAIRS and (single := next(comparisons(view, planned.numbers, SINGLE), None)):
            made.append((view, single))
            view = view.knowing(single.decides)
        if argument := planned.again(view):
            made.append((view, argument))
            view = view.knowing(argument.decides)
    return made


def _tell(position: Position, plan: list[Argument]) -> Chain:
    # The search may have used up its budget, and telling what it found is little work.
    view = View(position, Budget())
    if len(plan) <= _MOST_PRUNED:
        for argument in plan[:-1]:
            without = [other for other in plan if other is not argument]
            plan = without if _replay(view, without) else plan
    steps = []
    plain = [found for found in plan[:-1] if _is_plain(found)]
    if len(plain) > _MOST_PLAIN_STEPS:
        steps.append(plain_mines(plain, view))
        view = view.knowing({cell: True for found in plain for cell in found.decides})
        plan = [found for found in plan[:-1] if not _is_plain(found)] + plan[-1:]
    made = _replay(view, plan) or []
    for known, argument in made:
        step = explain_argument(argument, known, argument is made[-1][1])
        if isinstance(argument, Comparison) and argument.stage == PAIRS:
            # A mine that both numbers touch goes untold, but a player has flagged it and sees the pattern reduced.
            flagged = dict.fromkeys(indexes(read_singles(position).mines), True)
            step = step._replace(pattern=pattern_of(known.knowing(flagged), argument))
        steps.append(step)
    return tuple(steps)


def _is_plain(argument: Argument) -> bool:
    """Tell whether it is one number with no more closed cells than mines."""
    single = argument.stage == SINGLE and TOTAL not in argument.numbers
    return single and not argument.premises and all(argument.decides.values())
