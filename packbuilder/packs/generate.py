"""Turns a plan into a pack."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from itertools import islice

from packbuilder.logic.board import Layout
from packbuilder.logic.errors import RequestError, TooHardError
from packbuilder.logic.generator import make_board
from packbuilder.logic.generator.v2.effort import watching
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.profile import Profile, profile_board
from packbuilder.logic.puzzle import Pack, Puzzle
from packbuilder.logic.ramp import levels_of
from packbuilder.logic.spec import Recipe, Spec, generator_for
from packbuilder.logic.stream import derive_seed
from packbuilder.packs.ramp import LevelDraw, make_ramp
from packbuilder.support.pool import Progress, no_progress, run_jobs
from packbuilder.support.problems import counted, located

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
        with _in_section(section):
            for spec in section.points:
                check(spec)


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

    A layout that came earlier, or is in `avoid`, is drawn again. For generator 2, so is a turned or mirrored copy.
    When a spec runs out of new layouts, that is an error, but generator 1 goes on with repeats in an unnamed section.
    """
    process = os.getpid()

    def show_search(percent: int) -> None:
        if os.getpid() == process:  # a forked worker inherits the watcher, but not the right to draw
            progress("Searching", percent, 100)

    with watching(show_search):
        return _make_pack(plan, jobs, progress, make, difficulty, avoid)


def _make_pack(
    plan: Plan,
    jobs: int | None,
    progress: Progress,
    make: Maker,
    difficulty: Callable[[Puzzle], int],
    avoid: Collection[Layout],
) -> Pack:
    places = [(at, index) for at, part in enumerate(plan.sections) if not part.ramp for index in range(part.count)]
    drawn = run_jobs(partial(_draw, make, plan), places, jobs, progress, "Making boards")
    seen = _Seen(avoid, any(generator_for(section.spec, plan.generator) > 1 for section in plan.sections))
    puzzles: list[Puzzle] = []
    # The first draws go on in other processes, so they are all fetched before a ramp starts its own.
    firsts = iter(list(drawn)) if any(section.ramp for section in plan.sections) else drawn
    for at, section in enumerate(plan.sections):
        if section.ramp:
            made = _make_ramp(make, plan, section, seen, jobs, progress)
        else:
            made = _without_repeats(islice(firsts, section.count), make, plan, at, seen)
        if plan.sort or section.ramp:
            ordered = made if section.ramp else sorted(made, key=difficulty)
            made = [replace(puzzle, id=_id(section, index)) for index, puzzle in enumerate(ordered)]
        puzzles += made
    next(drawn, None)  # reaching the end shuts the worker processes down in good order
    return Pack(puzzles, plan.title)


class _Seen:
    """The layouts that a pack has so far."""

    def __init__(self, avoid: Collection[Layout], turned_matters: bool) -> None:
        self._turned_matters = turned_matters  # a pack of generator 1 alone is spared the work
        self._layouts: set[Layout | None] = set(avoid)
        self._avoided = frozenset(avoid)
        self._played: set[Hashable] = set()  # a picture may fix the whole layout, so its puzzles differ in other ways
        self.shapes: set[Hashable] = {layout.canonical_rows() for layout in avoid} if turned_matters else set()
        self._reserved: set[Hashable] = set()  # the shapes of the puzzles that allow no copy

    def __contains__(self, puzzle: Puzzle) -> bool:
        if puzzle.recipe and puzzle.recipe.spec.picture:
            return puzzle.layout in self._avoided or _as_played(puzzle) in self._played
        if puzzle.layout in self._layouts:
            return True
        if not self._turned_matters:
            return False
        return _shape(puzzle) in (self.shapes if _allows_no_copy(puzzle) else self._reserved)

    def add(self, puzzle: Puzzle) -> None:
        self._layouts.add(puzzle.layout)
        if self._turned_matters:
            self._played.add(_as_played(puzzle))
            self.shapes.add(_shape(puzzle))
            if _allows_no_copy(puzzle):
                self._reserved.add(_shape(puzzle))


def _as_played(puzzle: Puzzle) -> Hashable:
    return puzzle.layout, puzzle.start, puzzle.paper and puzzle.paper.clues


def _shape(puzzle: Puzzle) -> Hashable:
    return puzzle.layout and puzzle.layout.canonical_rows()


def _allows_no_copy(puzzle: Puzzle) -> bool:
    return bool(puzzle.recipe and puzzle.recipe.generator > 1)


def _without_repeats(firsts: Iterable[Puzzle], make: Maker, plan: Plan, at: int, seen: _Seen) -> list[Puzzle]:
    section, made, exhausted = plan.sections[at], [], False
    for index, first in enumerate(firsts):
        puzzle, redraws = first, 0
        while puzzle in seen and not exhausted:
            redraws += 1
            puzzle, exhausted = _draw(make, plan, (at, index), redraws), redraws == _MOST_REDRAWS
        if exhausted and (section.name or _allows_no_copy(puzzle)):
            with _in_section(section):
                raise RequestError(
                    f"only {index} different {section.spec.size} boards turned up. "
                    "Ask for fewer, or use a larger board."
                )
        seen.add(puzzle)
        made.append(puzzle)
    return made


def _make_ramp(
    make: Maker, plan: Plan, section: Section, seen: _Seen, jobs: int | None, progress: Progress
) -> list[Puzzle]:
    work = partial(_draw_level, make, plan.seed, section.name, generator_for(section.spec, plan.generator))
    with _in_section(section):
        levels = levels_of(section.ramp, section.count)
        made = make_ramp(
            levels, lambda attempts, label: run_jobs(work, attempts, jobs, progress, label), _shape, seen.shapes
        )
    for puzzle in made:
        seen.add(puzzle)
    return made


def _draw_level(make: Maker, seed: str, name: str, generator: int, attempt: LevelDraw) -> Puzzle | None:
    """Only a level's first draw shows that its spec can't be met. A later one that gives up is passed over."""
    recipe = Recipe(attempt.spec, derive_seed(seed, name, attempt.level, attempt.redraws), generator)
    try:
        with located(f"level {attempt.level + 1}"):
            return make(f"{name}/{attempt.level + 1}", recipe)
    except (RequestError, TooHardError):
        if attempt.redraws:
            return None
        raise


def _in_section(section: Section) -> AbstractContextManager[None]:
    return located(f'section "{section.name}"') if section.name else nullcontext()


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
    with _in_section(section):
        return make(_id(section, index), recipe)
