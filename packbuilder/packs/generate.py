"""Turns a plan into a pack."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from packbuilder.logic.board import Layout
from packbuilder.logic.errors import RequestError, TooHardError
from packbuilder.logic.generator import make_board, make_profiled_board
from packbuilder.logic.generator.pace import hurrying, watching
from packbuilder.logic.keys import Kind
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.puzzle import Pack, Puzzle
from packbuilder.logic.ramp import levels_of, point_levels
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import derive_seed
from packbuilder.packs.clue_options import USUAL_CLUES, ClueOptions
from packbuilder.packs.ramp import LevelDraw, make_ramp
from packbuilder.packs.repeats import Seen, allows_no_copy, shape_of
from packbuilder.support.pool import Progress, no_progress, run_jobs
from packbuilder.support.problems import counted, located

# Makes the puzzle with a given id from a recipe.
Maker = Callable[[str, Recipe], Puzzle]
_MOST_REDRAWS = 200
_MOST_NEW_SEEDS = 5


def make_puzzle(puzzle_id: str, recipe: Recipe) -> Puzzle:
    (board, rating), profile = make_profiled_board(recipe) if recipe.generator > 1 else (make_board(recipe), None)
    return Puzzle.of(board, puzzle_id, recipe=recipe, rating=rating, profile=profile)


def maker_for(kind: Kind, clues: ClueOptions = USUAL_CLUES) -> Maker:
    match kind:
        case "screen" | "sparse":
            return make_puzzle
        case "pencil":
            from packbuilder.packs.paper import make_paper_puzzle  # the choosers are slow to load, and boards need none

            return partial(make_paper_puzzle, options=clues)


def persevere(make: Maker, puzzle_id: str, recipe: Recipe) -> Puzzle:
    """Try new seeds if the search gives up. Use it once a spec is known to work, so that bad luck costs no long run."""
    if recipe.generator == 1:
        return make(puzzle_id, recipe)
    *seeds, last = seeds_to_try(recipe.seed)
    for seed in seeds:
        with suppress(RequestError, TooHardError):
            return make(puzzle_id, replace(recipe, seed=seed))
    return make(puzzle_id, replace(recipe, seed=last))


def seeds_to_try(seed: str) -> Iterator[str]:
    yield seed
    for _ in range(_MOST_NEW_SEEDS):
        yield (seed := derive_seed(seed, "again"))


def check_specs(plan: Plan) -> None:
    """Refuse a section that makes no sense for its kind, before any work is done."""
    for section in plan.sections:
        with _in_section(section):
            for spec in section.points:
                spec.check_for_kind(plan.generator_of(section))


def make_paper_pack(
    plan: Plan,
    clues: ClueOptions = USUAL_CLUES,
    jobs: int | None = 1,
    progress: Progress = no_progress,
    avoid: Collection[Layout] = (),
) -> Pack:
    """Make every section for paper. A section's stage is the exact stage of its clues."""
    return make_pack(plan.for_pencil(), jobs, progress, clues=clues, avoid=avoid)


def make_pack(
    plan: Plan,
    jobs: int | None = 1,
    progress: Progress = no_progress,
    *,
    clues: ClueOptions = USUAL_CLUES,
    make: Maker | None = None,
    avoid: Collection[Layout] = (),
) -> Pack:
    """Make the plan's puzzles, with ids `SECTION/N`, or `N` in a section with no name.

    A layout that came earlier, or is in `avoid`, is drawn again. After generator 1, so is a turned or mirrored copy.
    When a spec runs out of new layouts, that is an error, but generator 1 goes on with repeats in an unnamed section.
    """
    check_specs(plan)
    makers = [
        make or maker_for(section.spec.kind, clues.for_section(section.presentation)) for section in plan.sections
    ]
    process = os.getpid()

    def show_search(percent: int) -> None:
        if os.getpid() == process:  # a forked worker inherits the watcher, but not the right to draw
            progress("Searching", percent, 100)

    with watching(show_search):
        return _make_pack(plan, makers, jobs, progress, avoid)


def _difficulty(puzzle: Puzzle) -> int:
    """Return a key to sort a section by. Its puzzles share a generator and a kind, and so a scale."""
    if puzzle.paper:
        from packbuilder.packs.paper import paper_difficulty

        return paper_difficulty(puzzle)
    if puzzle.profile and puzzle.profile.difficulty is not None:
        return puzzle.profile.difficulty
    return puzzle.rating.score if puzzle.rating else 0


def _make_pack(
    plan: Plan, makers: list[Maker], jobs: int | None, progress: Progress, avoid: Collection[Layout]
) -> Pack:
    # A trial of each spec comes first, so that an order that can't be met is refused before any long work.
    trials = [(at, index) for at, section in enumerate(plan.sections) for index in _trials(section)]
    rest = [(at, index) for at, part in enumerate(plan.sections) if not part.ramp for index in range(1, part.count)]
    drawn = run_jobs(partial(_draw, makers, plan), trials + rest, jobs, progress, "Making boards")
    tried = dict(zip(trials, drawn, strict=False))
    # The other draws go on in worker processes, so they are all fetched before a ramp starts its own.
    others = iter(list(drawn)) if any(section.ramp for section in plan.sections) else drawn
    seen = Seen(avoid, any(plan.generator_of(section) > 1 for section in plan.sections))
    puzzles: list[Puzzle] = []
    for at, section in enumerate(plan.sections):
        if section.ramp:
            made = _make_ramp(makers[at], plan, section, seen, jobs, progress)
        else:
            made = _without_repeats(chain([tried[at, 0]], islice(others, section.count - 1)), makers, plan, at, seen)
        if plan.sort or section.ramp:
            ordered = made if section.ramp else sorted(made, key=_difficulty)
            made = [replace(puzzle, id=_id(section, index)) for index, puzzle in enumerate(ordered)]
        puzzles += made
    next(drawn, None)  # reaching the end stops the worker processes
    return Pack(puzzles, plan.title)


def _without_repeats(firsts: Iterable[Puzzle], makers: list[Maker], plan: Plan, at: int, seen: Seen) -> list[Puzzle]:
    section, made, exhausted = plan.sections[at], [], False
    for index, first in enumerate(firsts):
        puzzle, redraws = first, 0
        while puzzle in seen and not exhausted:
            redraws += 1
            puzzle, exhausted = _draw(makers, plan, (at, index), redraws), redraws == _MOST_REDRAWS
        if exhausted and (section.name or allows_no_copy(puzzle)):
            with _in_section(section):
                starts = ", a random start" if puzzle.start and section.spec.start is None else ""
                raise RequestError(
                    f"only {counted(index, f'different {section.spec.size} board')} turned up. "
                    f"Ask for fewer{starts} or a larger board."
                )
        seen.add(puzzle)
        made.append(puzzle)
    return made


def _make_ramp(
    make: Maker, plan: Plan, section: Section, seen: Seen, jobs: int | None, progress: Progress
) -> list[Puzzle]:
    work = partial(_draw_level, make, plan.seed, section.name, plan.generator_of(section))
    with _in_section(section):
        levels = levels_of(section.ramp, section.count)
        made = make_ramp(
            levels, lambda draws, label: run_jobs(work, draws, jobs, progress, label), shape_of, seen.shapes
        )
    for puzzle in made:
        seen.add(puzzle)
    return made


def _draw_level(make: Maker, seed: str, name: str, generator: int, draw: LevelDraw) -> Puzzle | None:
    """Return None if a redraw gives up, since the level has a puzzle already. For its first draw, that is an error."""
    puzzle_id = f"{name}/{draw.level + 1}"
    recipe = Recipe(draw.spec, derive_seed(seed, name, draw.level, draw.redraws), generator)
    if draw.redraws:
        with suppress(RequestError, TooHardError), hurrying(draw.haste):
            return make(puzzle_id, recipe)
        return None
    with located(f"level {draw.level + 1}"):
        return persevere(make, puzzle_id, recipe)


def _trials(section: Section) -> list[int]:
    """List the puzzles that show whether a section can be made: its first, or those at a ramp's points."""
    return point_levels(len(section.ramp), section.count) if section.ramp else [0]


def _in_section(section: Section) -> AbstractContextManager[None]:
    return located(f'section "{section.name}"') if section.name else nullcontext()


def _id(section: Section, index: int) -> str:
    return f"{section.name}/{index + 1}" if section.name else str(index + 1)


def _draw(makers: list[Maker], plan: Plan, which: tuple[int, int], redraws: int = 0) -> Puzzle:
    at, index = which
    section, make = plan.sections[at], makers[at]
    spec = section.specs[index] if section.ramp else section.spec
    recipe = Recipe(spec, derive_seed(plan.seed, section.name, index, redraws), plan.generator_of(section))
    puzzle_id, is_trial = _id(section, index), not redraws and index in _trials(section)
    with _in_section(section), located(f"level {index + 1}") if section.ramp else nullcontext():
        return make(puzzle_id, recipe) if is_trial else persevere(make, puzzle_id, recipe)
