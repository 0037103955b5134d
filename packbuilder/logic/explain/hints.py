"""The cheapest way to a safe cell, with just the steps that it needs."""

from collections.abc import Iterable
from typing import NamedTuple

from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain.contradiction import checked_provable
from packbuilder.logic.explain.deep import Argument, deep_argument
from packbuilder.logic.explain.patterns import pattern_of
from packbuilder.logic.explain.phrases import Sentences, fill
from packbuilder.logic.explain.squeeze import Squeeze, squeezes
from packbuilder.logic.explain.steps import Step, make_step, step_of
from packbuilder.logic.explain.view import TOTAL, View, those
from packbuilder.logic.explain.wording import Wording
from packbuilder.logic.grid import Cell, cell_name, indexes
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE, Budget, next_round

_MOST_CANDIDATES = 300
_MOST_PRUNED = 12
_MOST_PLAIN_STEPS = 3  # more are told as one


class Hint(NamedTuple):
    """Each step relies on those before it. `safe` and `mines` are all that the steps decide."""

    stage: int
    steps: tuple[Step, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]


class WrongFlags(NamedTuple):
    safe: tuple[Cell, ...] = ()  # the flagged cells that are provably safe
    text: str = ""


# For each round played, the arguments that decide each cell.
_Rounds = list[dict[int, list[Squeeze]]]


def hint(position: Position, sentences: Sentences, budget: Budget | None = None) -> Hint | None:
    """Explain the next safe cell, or return None if there is none.

    Raises ImpossiblePositionError if no layout fits, and TooHardError if the budget runs out.
    """
    return _explain(position, Deduction(position.undecided, 0), sentences, budget or Budget())


def why(position: Position, cell: Cell, sentences: Sentences, budget: Budget | None = None) -> Hint | None:
    """Explain why one undecided cell is safe or a mine, or return None if it could be either."""
    bit = position.grid.bit(cell)
    return _explain(position, Deduction(bit, bit), sentences, budget or Budget())


def wrong_flags(
    position: Position, flags: Iterable[Cell], sentences: Sentences, budget: Budget | None = None
) -> WrongFlags | None:
    """Point out the flags that stand on provably safe cells. The position must leave them undecided."""
    flagged = position.grid.bitboard(flags)
    wrong = position.grid.cells(flagged and flagged & checked_provable(position, sentences, budget).safe)
    text = fill(sentences, "wrong_flags", cells=[cell_name(cell) for cell in wrong])
    return WrongFlags(tuple(wrong), text) if wrong else None


def cheap_arguments(view: View, stage: int, found: Deduction) -> list[Squeeze]:
    """List every argument behind a round of stage 1 or 2."""
    numbers = view.numbers_at(indexes(found.safe | found.mines))
    if stage == PAIRS:
        return list(squeezes(view, sorted({at for near in numbers for at in (near, *view.partners(near))}), PAIRS))
    left = view.position.mines_left
    counter = left is not None and left - sum(view.facts.values()) in (0, found.mines.bit_count())
    return list(squeezes(view, [*numbers, TOTAL] if counter else numbers, SINGLE))


def _explain(position: Position, wanted: Deduction, sentences: Sentences, budget: Budget) -> Hint | None:
    try:
        found = checked_provable(position, sentences, budget)
    except TooHardError:
        # One hard corner needn't hide an easy move elsewhere. Finding that is little work.
        if easy := _search(View(position, Budget(budget.limit // 4)), wanted, PAIRS, sentences):
            return easy
        raise
    wanted = Deduction(wanted.safe & found.safe, wanted.mines & found.mines)
    return _search(View(position, budget), wanted, ENUMERATION, sentences) if wanted else None


def _search(start: View, wanted: Deduction, deepest: int, sentences: Sentences) -> Hint | None:
    """Play rounds until a wanted value is decided, then tell what that relied on."""
    goals = {(cell, False) for cell in indexes(wanted.safe)} | {(cell, True) for cell in indexes(wanted.mines)}
    view, position = start, start.position
    rounds: _Rounds = []
    while played := next_round(position, PAIRS):
        view.charge_for_board()
        arguments = cheap_arguments(view, *played)
        if endings := [found for found in arguments if not goals.isdisjoint(found.decides.items())]:
            plans = [(_plan(ending, rounds), ending) for ending in endings[:_MOST_CANDIDATES]]
            best = min(plans, key=lambda plan: (len(plan[0]), not pattern_of(view, plan[1]), *plainness(plan[1])))
            return _tell(start.position, best[0], sentences)
        rounds.append({})
        for found in arguments:
            for cell in found.decides:
                rounds[-1].setdefault(cell, []).append(found)
        view = view.knowing({cell: reasons[0].decides[cell] for cell, reasons in rounds[-1].items()})
        position = position.knowing(played[1])
    deep = deep_argument(view, position, wanted) if deepest == ENUMERATION else None
    return _tell(start.position, _plan(deep, rounds), sentences) if deep else None


def plainness(argument: Squeeze) -> tuple[int, int]:
    """Rank first what relies on the least, and then what opens the most."""
    return len(argument.premises), -len(those(argument.decides, False))


def _plan(ending: Argument, rounds: _Rounds) -> list[Argument]:
    """Work back from the last argument through those that settle its premises."""
    plan, needed = [ending], set(ending.premises)
    for reasons in reversed(rounds):
        for cell in sorted(cell for cell in needed if cell in reasons):
            if cell in needed:
                best = min(
                    reasons[cell], key=lambda found: (len(found.premises), -len(needed.intersection(found.decides)))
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
        while planned.stage == PAIRS and (single := next(squeezes(view, planned.numbers, SINGLE), None)):
            made.append((view, single))
            view = view.knowing(single.decides)
        if argument := planned.again(view):
            made.append((view, argument))
            view = view.knowing(argument.decides)
    return made


def _tell(position: Position, plan: list[Argument], sentences: Sentences) -> Hint:
    # The search may have used up its budget, and telling what it found is little work.
    view = View(position, Budget())
    if len(plan) <= _MOST_PRUNED:
        for argument in plan[:-1]:
            without = [other for other in plan if other is not argument]
            plan = without if _replay(view, without) else plan
    steps = []
    plain = [found for found in plan[:-1] if _is_plain(found)]
    if len(plain) > _MOST_PLAIN_STEPS:
        mines = {cell: True for found in plain for cell in found.decides}
        words, numbers = Wording(view, sentences), [found.numbers[0] for found in plain]
        text = words.say("plain_mines", numbers=words.names(numbers), count=len(mines), cells=words.names(mines))
        steps.append(make_step(view, SINGLE, numbers, mines, [text]))
        view, plan = view.knowing(mines), [found for found in plan[:-1] if not _is_plain(found)] + plan[-1:]
    steps += [step_of(argument, known, sentences) for known, argument in _replay(view, plan) or []]
    safe = sorted((cell for step in steps for cell in step.safe), key=position.grid.index)
    all_mines = sorted((cell for step in steps for cell in step.mines), key=position.grid.index)
    return Hint(max(step.stage for step in steps), tuple(steps), tuple(safe), tuple(all_mines))


def _is_plain(argument: Argument) -> bool:
    """Tell whether it is one number with no more closed cells than mines."""
    return argument.stage == SINGLE and not argument.premises and all(argument.decides.values())
