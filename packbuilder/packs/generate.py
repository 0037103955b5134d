"""Turns a plan into a pack."""

from collections import Counter
from collections.abc import Callable, Collection
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import islice

from packbuilder.logic.board import Layout
from packbuilder.logic.errors import RequestError, TooHardError
from packbuilder.logic.generator import make_board
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.profile import Profile, profile_board
from packbuilder.logic.puzzle import Pack, Puzzle
from packbuilder.logic.spec import Recipe, Spec
from packbuilder.logic.stream import derive_seed
from packbuilder.support.plurals import counted
from packbuilder.support.pool import Progress, no_progress, run_jobs
from packbuilder.support.problems import located

# Makes the puzzle with a given id from a recipe.
Maker = Callable[[str, Recipe], Puzzle]
_MOST_REDRAWS = 200


def make_puzzle(puzzle_id: str, recipe: Recipe) -> Puzzle:
    board, rating = make_board(recipe)
    profile = as_ordered(profile_board(board), recipe.spec) if recipe.generator > 1 else None
    return Puzzle(puzzle_id, recipe, board.start, board.layout, rating, profile=profile)


def as_ordered(profile: Profile | None, spec: Spec) -> Profile:
    """Pass on a profile that was measured from scratch, unless it shows that the generator erred."""
    if profile and profile.grade is None:
        raise TooHardError(
            "the puzzle's grade can't be proven within the work limit. Use a smaller size or another seed."
        )
    if (
        profile is None
        or spec.grade not in (None, profile.grade)
        or profile.insights < (spec.min_insights or 0)
        or (profile.routine or 0) > (spec.max_routine or 100)
    ):
        raise AssertionError(f"{profile} doesn't meet {spec}")
    return profile


def check_specs(plan: Plan, check: Callable[[Spec], None]) -> None:
    """Refuse a senseless section before any work is done."""
    for section in plan.sections:
        with located(f'section "{section.name}"') if section.name else nullcontext():
            check(section.spec)


def by_score(puzzle: Puzzle) -> int:
    """Generator 2's puzzles go by their difficulty. A section has one generator, so the two scales never meet."""
    if puzzle.profile and puzzle.profile.difficulty is not None:
        return puzzle.profile.difficulty
    return puzzle.rating.score if puzzle.rating else 0


def make_pack(
    plan: Plan,
    jobs: int | None = 1,
    progress: Progress = no_progress,
    *,
    make: Maker = make_puzzle,
    difficulty: Callable[[Puzzle], int] = by_score,
    avoid: Collection[Layout] = (),
) -> Pack:
    """Make the plan's puzzles, with ids `SECTION/N`, or `N` in a section with no name.

    A layout that came earlier, or is in `avoid`, is drawn again. When a spec runs out of new
    layouts, a named section is an error and an unnamed one goes on with repeats.
    """
    places = [(at, index) for at, section in enumerate(plan.sections) for index in range(section.count)]
    drawn = run_jobs(partial(_draw, make, plan), places, jobs, progress, "Making boards")
    seen: set[Layout | None] = set(avoid)
    puzzles: list[Puzzle] = []
    for at, section in enumerate(plan.sections):
        made, exhausted = [], False
        for index, first in enumerate(islice(drawn, section.count)):
            puzzle, redraws = first, 0
            while puzzle.layout in seen and not exhausted:
                redraws += 1
                puzzle, exhausted = _draw(make, plan, (at, index), redraws), redraws == _MOST_REDRAWS
            if exhausted and section.name:
                raise RequestError(
                    f'section "{section.name}": only {index} different {section.spec.size} boards turned up. '
                    "Ask for fewer, or use a larger board."
                )
            seen.add(puzzle.layout)
            made.append(puzzle)
        if plan.sort:
            made = [replace(puzzle, id=_id(section, n)) for n, puzzle in enumerate(sorted(made, key=difficulty))]
        puzzles += made
    next(drawn, None)  # lets the worker processes end in their own time
    return Pack(puzzles, plan.title)


def summarise(pack: Pack) -> str:
    """Give the boards by stage and the spread of their scores."""
    ratings = [puzzle.rating for puzzle in pack.puzzles if puzzle.rating]
    stages = sorted(Counter(rating.stage for rating in ratings).items())
    scores = sorted(rating.score for rating in ratings)
    by_stage = ", ".join(f"{count:,} at stage {stage}" for stage, count in stages)
    lines = [
        f"Made {counted(len(ratings), 'proven board')}: {by_stage}.",
        f"Scores: lowest {scores[0]}, median {scores[len(scores) // 2]}, highest {scores[-1]}.",
    ]
    if profiles := [puzzle.profile for puzzle in pack.puzzles if puzzle.profile]:
        grades = sorted(Counter(profile.grade_at_least for profile in profiles).items())
        insights = sorted(profile.insights for profile in profiles)[len(profiles) // 2]
        routine = sorted(profile.routine or 0 for profile in profiles)[len(profiles) // 2]
        by_grade = ", ".join(f"{count:,} at grade {grade}" for grade, count in grades)
        lines.append(f"Profiles: {by_grade}; a median of {counted(insights, 'insight')} and {routine}% routine.")
    if (different := len({puzzle.layout for puzzle in pack.puzzles})) < len(pack.puzzles):
        lines.append(f"Warning: boards repeat, as only {different:,} different ones turned up. Use a larger board.")
    if won := sum(puzzle.won_by_first_click for puzzle in pack.puzzles):
        lines.append(f"Warning: the first click wins {counted(won, 'board')}. Use more mines, or limit --opening.")
    return "\n".join(lines)


def _id(section: Section, index: int) -> str:
    return f"{section.name}/{index + 1}" if section.name else str(index + 1)


def _draw(make: Maker, plan: Plan, place: tuple[int, int], redraws: int = 0) -> Puzzle:
    section, index = plan.sections[place[0]], place[1]
    recipe = Recipe(section.spec, derive_seed(plan.seed, section.name, index, redraws), plan.generator)
    with located(f'section "{section.name}"') if section.name else nullcontext():
        return make(_id(section, index), recipe)
