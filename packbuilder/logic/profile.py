"""Measures how much thought a board or a paper puzzle takes. Every figure is a fact of the puzzle.

Insights and routine come from the rounds of the rating. The grade comes from a second player,
who always takes the smallest steps there are: knowing more never hurts, so the largest that
this player needs is the least that any player can do with.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, takewhile
from math import comb, isqrt
from typing import NamedTuple

from packbuilder.logic.board import AnyBoard
from packbuilder.logic.errors import TooHardError
from packbuilder.logic.game import Game
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.rating import fewest_clicks
from packbuilder.logic.solver import PAIRS, SINGLE, Budget, compare_pairs, enumerate_layouts, play_on_paper
from packbuilder.logic.solver.smallest import MOST_CLUES, ClueSearch

# The three stages share the first three names. Pass one to `Language.say` to show it to visitors and readers.
# Translators: Easy, Tricky, Hard, Fiendish and Diabolical are a puzzle's difficulties, in rising order.
GRADE_NAMES = {1: "Easy", 2: "Tricky", 3: "Hard", 4: "Fiendish", 5: "Diabolical", 6: "Diabolical", 7: "Diabolical"}
DIFFICULTIES = tuple(dict.fromkeys(GRADE_NAMES.values()))  # each name once
BEYOND_GRADES = MOST_CLUES + 1  # the grade of a puzzle that needs more clues at once than the search tries


class Profile(NamedTuple):
    grade: int | None  # None if the work limit stopped the search for it
    insights: int
    routine: int | None  # None on paper
    difficulty: int | None  # None if the work limit stopped the search at any step
    grade_at_least: int  # what was proven before any stop; otherwise the grade


def profile_board(board: AnyBoard, budget: Budget | None = None, played: Game | None = None) -> Profile | None:
    """Play `board` blind from its first click or its given cells. Return None if it needs a guess.

    `budget` limits the search for the grade. TooHardError means that even the proof ran out of its own.
    Pass as `played` the game in which `prove` has won this board, and it isn't played again.
    """
    return _profile_board(board, budget, played) if budget else remembered_profile(_Subject(board, played))


def profile_paper(clues: Position, budget: Budget | None = None) -> Profile | None:
    """Solve a possible position in which nothing opens. Return None unless it has exactly one answer."""
    return _profile_paper(clues, budget) if budget else remembered_profile(_Subject(clues))


@dataclass(frozen=True, slots=True)
class _Subject:
    start: AnyBoard | Position
    played: Game | None = field(default=None, compare=False)  # only saves work, so it is no part of the key


@lru_cache(maxsize=256)
def remembered_profile(subject: _Subject) -> Profile | None:
    """A new puzzle is measured when it is made and when it is verified, and pages ask for one's several times."""
    if isinstance(subject.start, Position):
        return _profile_paper(subject.start, Budget())
    return _profile_board(subject.start, Budget(), subject.played)


def _profile_board(board: AnyBoard, budget: Budget, game: Game | None) -> Profile | None:
    if game is None:
        game = Game.started(board)
        game.play(budget=Budget())
    if not game.won:
        return None
    safe_count = game.shown.bit_count()
    opened = [game.opening.bit_count(), *(insight.opened for insight in game.insights), safe_count]
    longest = max(after - before for before, after in pairwise(opened))
    work = fewest_clicks(board) + board.layout.mine_count
    return _profile(_hard_steps_of_board(game, budget), len(game.insights), 100 * longest // safe_count, work)


def _profile_paper(clues: Position, budget: Budget) -> Profile | None:
    end, stages = play_on_paper(clues, budget=Budget())
    if end.undecided:
        return None
    steps = _hard_steps_on_paper(clues, Deduction(end.safe, end.mines), budget)
    return _profile(steps, len(stages) - stages.count(SINGLE), None, clues.undecided.bit_count())


def difficulty_of(hard_steps: list[int], work: int) -> int:
    """Weigh each hard step by the pairs among its clues, add more for the hardest, and a little for routine work."""
    weights = [comb(size, 2) for size in hard_steps]
    return 100 * sum(weights) + 200 * (max(weights, default=1) - 1) + isqrt(900 * work)


def _profile(hard_steps: Iterator[int], insights: int, routine: int | None, work: int) -> Profile:
    sizes = []
    try:
        for size in hard_steps:
            sizes.append(size)  # one by one, so that those before a stop are kept
    except TooHardError:
        least = max(sizes, default=PAIRS)
        return Profile(least if least == BEYOND_GRADES else None, insights, routine, None, least)
    grade = max(sizes, default=SINGLE)
    return Profile(grade, insights, routine, difficulty_of(sizes, work), grade)


def _hard_steps_of_board(won: Game, budget: Budget) -> Iterator[int]:
    """Yield the clues that the smallest step takes, each time that single numbers decide nothing."""
    # Until the rating's player first enumerates, both players take the same steps.
    yield from takewhile(lambda stage: stage == PAIRS, (insight.stage for insight in won.insights))
    if won.before_enumeration is None:
        return
    game = won.back_at(won.before_enumeration)
    while not game.won:
        position = game.position()
        size, found = PAIRS, compare_pairs(position)
        if not found:
            size, found = _smallest(position, enumerate_layouts(position, budget), budget)
        yield size
        game.apply(found)
        game.play_singles()


def _hard_steps_on_paper(position: Position, answer: Deduction, budget: Budget) -> Iterator[int]:
    while (position := play_on_paper(position, SINGLE)[0]).undecided:
        size, found = PAIRS, compare_pairs(position)
        if not found:
            size, found = _smallest(position, answer, budget)
        yield size
        position = position.knowing(found)


def _smallest(position: Position, provable: Deduction, budget: Budget) -> tuple[int, Deduction]:
    """Return the fewest clues that prove a cell, and all the cells that so many prove."""
    search = ClueSearch(position, provable, budget)
    for size in range(PAIRS, MOST_CLUES + 1):
        if found := search.proved_with(size):
            return size, found
    return BEYOND_GRADES, provable
