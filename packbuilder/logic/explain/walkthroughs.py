"""Explains a whole board or paper puzzle, round by round."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from packbuilder.logic.explain.comparison import Comparison
from packbuilder.logic.explain.deep import Argument, large_argument, small_steps, smallest_argument
from packbuilder.logic.explain.explanations import Explanation, explain_argument
from packbuilder.logic.explain.hints import cheap_arguments, plainness
from packbuilder.logic.explain.patterns import line_of
from packbuilder.logic.explain.view import TOTAL, View
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import PAIRS, SINGLE, Budget, next_round, provable

_CELLS_PER_PAIR = 1000

# Acts on the cells that a round decides, and returns what the player then sees.
Play = Callable[[Position, Deduction], Position]


class Round(NamedTuple):
    """Steps that can all be read off `before`. In `after`, a board's safe cells have been opened."""

    stage: int
    steps: tuple[Explanation, ...]
    before: Position
    after: Position


def paper_walkthrough(position: Position, budget: Budget | None = None) -> Iterator[Round]:
    """Decide all that can be decided while nothing opens. An impossible position is refused at once."""
    budget = budget or Budget()
    provable(position, budget)
    return walkthrough(position, Position.knowing, budget)


def walkthrough(position: Position, play: Play, budget: Budget | None = None) -> Iterator[Round]:
    """Go on until no cell is undecided or a guess is needed. Only `play` may know a layout."""
    budget = budget or Budget()
    while position.undecided:
        view, steps = View(position, budget), []
        for planned in _arguments(view):
            if argument := planned.again(view):
                steps.append(explain_argument(argument, view))
                view = view.knowing(argument.decides)
        if not steps:
            return
        before, position = position, play(position, view.deduction(view.facts))
        yield Round(steps[0].stage, tuple(steps), before, position)


def _arguments(view: View) -> list[Argument]:
    """Like a player, take all that single numbers give, but no more hard steps than it takes to go on."""
    position = view.position
    played = next_round(position, PAIRS)
    if played is None:
        if small := small_steps(view, position):
            decided = {cell: is_mine for step in small for cell, is_mine in step.decides.items()}
            return [smallest_argument(view, small, decided)]
        deep = large_argument(view, position, Deduction(position.undecided, position.undecided))
        return [deep] if deep else []
    arguments = cheap_arguments(view, *played)
    if played[0] == SINGLE:
        return [*sorted(_covering([found for found in arguments if found.centre != TOTAL] or arguments))]
    arguments.sort(key=lambda pair: (all(pair.decides.values()), not line_of(view, pair), *plainness(pair)))
    return [*_apart(view, arguments)[: 1 + position.grid.width * position.grid.height // _CELLS_PER_PAIR]]


def _covering(arguments: list[Comparison]) -> list[Comparison]:
    """Drop the arguments that decide nothing beyond what larger ones do."""
    decided: set[int] = set()
    kept = []
    for argument in sorted(arguments, key=lambda found: -len(found.decides)):
        if not decided.issuperset(argument.decides):
            kept.append(argument)
            decided.update(argument.decides)
    return kept


def _apart(view: View, pairs: list[Comparison]) -> list[Comparison]:
    """Drop the pairs whose numbers an earlier pair affects."""
    affected: set[int] = set()
    kept = []
    for pair in pairs:
        if affected.isdisjoint(pair.numbers):
            kept.append(pair)
            affected.update(view.numbers_at(pair.decides))
    return kept
