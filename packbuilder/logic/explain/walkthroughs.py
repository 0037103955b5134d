"""Explains a whole board or paper puzzle, round by round."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import NamedTuple

from packbuilder.logic.board import Board
from packbuilder.logic.explain.contradiction import checked_provable
from packbuilder.logic.explain.deep import Argument, deep_argument
from packbuilder.logic.explain.hints import cheap_arguments, plainness
from packbuilder.logic.explain.patterns import pattern_of
from packbuilder.logic.explain.phrases import Sentences
from packbuilder.logic.explain.squeeze import Squeeze
from packbuilder.logic.explain.steps import Step, step_of
from packbuilder.logic.explain.view import TOTAL, View, those
from packbuilder.logic.game import Game
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import PAIRS, SINGLE, Budget, next_round

_CELLS_PER_PAIR = 1000


class Round(NamedTuple):
    """Steps that can all be read off `before`. In `after`, a board's safe cells have been opened."""

    stage: int
    steps: tuple[Step, ...]
    before: Position
    after: Position


def walkthrough(board: Board | Game, sentences: Sentences, budget: Budget | None = None) -> Iterator[Round]:
    """Play from the first click, or on from a game, until no cell is undecided or a guess is needed."""
    game = Game.started(board) if isinstance(board, Board) else copy(board)

    def play(_: Position, found: Deduction) -> Position:
        game.apply(found)
        return game.position()

    return _rounds(game.position(), play, sentences, budget or Budget())


def paper_walkthrough(position: Position, sentences: Sentences, budget: Budget | None = None) -> Iterator[Round]:
    """Decide all that can be decided while nothing opens."""
    budget = budget or Budget()
    checked_provable(position, sentences, budget)
    return _rounds(position, Position.knowing, sentences, budget)


def _rounds(
    position: Position, play: Callable[[Position, Deduction], Position], sentences: Sentences, budget: Budget
) -> Iterator[Round]:
    while position.undecided:
        view, steps = View(position, budget), []
        for planned in _arguments(view):
            if argument := planned.again(view):
                steps.append(step_of(argument, view, sentences))
                view = view.knowing(argument.decides)
        if not steps:
            return
        found = Deduction(view.bitboard(those(view.facts, False)), view.bitboard(those(view.facts, True)))
        before, position = position, play(position, found)
        yield Round(steps[0].stage, tuple(steps), before, position)


def _arguments(view: View) -> list[Argument]:
    """Like a player, take all that single numbers give, but no more hard steps than it takes to go on."""
    position = view.position
    played = next_round(position, PAIRS)
    if played is None:
        deep = deep_argument(view, position, Deduction(position.undecided, position.undecided))
        return [deep] if deep else []
    arguments = cheap_arguments(view, *played)
    if played[0] == SINGLE:
        return [*sorted(_covering([found for found in arguments if found.centre != TOTAL] or arguments))]
    arguments.sort(key=lambda pair: (all(pair.decides.values()), not pattern_of(view, pair), *plainness(pair)))
    return [*_apart(view, arguments)[: 1 + position.grid.width * position.grid.height // _CELLS_PER_PAIR]]


def _covering(arguments: list[Squeeze]) -> list[Squeeze]:
    """Drop the arguments that decide nothing beyond what larger ones do."""
    decided: set[int] = set()
    kept = []
    for argument in sorted(arguments, key=lambda found: -len(found.decides)):
        if not decided.issuperset(argument.decides):
            kept.append(argument)
            decided.update(argument.decides)
    return kept


def _apart(view: View, pairs: list[Squeeze]) -> list[Squeeze]:
    """Drop the pairs whose numbers an earlier pair affects."""
    affected: set[int] = set()
    kept = []
    for pair in pairs:
        if affected.isdisjoint(pair.numbers):
            kept.append(pair)
            affected.update(view.numbers_at(pair.decides))
    return kept
