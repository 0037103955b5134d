"""Makes paper puzzles to order, and again from their recipes."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError, RequestError, TooHardError
from packbuilder.logic.generator import make_board
from packbuilder.logic.paper import ClueRecipe, choose_clues, paper_of, prove
from packbuilder.logic.plan import Plan
from packbuilder.logic.puzzle import Pack, Paper, Puzzle
from packbuilder.logic.solver import ENUMERATION
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import derive_seed
from packbuilder.packs.making import make_pack
from packbuilder.packs.paper_recipe import ClueOptions, recipe_from_json, recipe_to_json
from packbuilder.support.pool import Progress, no_progress

# An order gives up after layouts with this many cells in all, but not before a few layouts.
_CELLS_TO_TRY = 20_000
_FEWEST_TRIES = 8


def make_paper_pack(
    plan: Plan,
    options: ClueOptions | None = None,
    jobs: int | None = 1,
    progress: Progress = no_progress,
    avoid: Collection[Layout] = (),
) -> Pack:
    """Make the plan's puzzles for paper. A section's stage is the exact stage of their clues."""
    make = partial(_make_to_order, options or ClueOptions())
    return make_pack(plan, jobs, progress, make=make, difficulty=paper_difficulty, avoid=avoid)


def make_paper(layout: Layout, recipe: ClueRecipe) -> Paper:
    """Return proven clues, or raise InputError if the layout can have none."""
    try:
        paper = paper_of(layout, choose_clues(layout, recipe), recipe.total)
    except TooHardError as error:
        raise RequestError(
            f"choosing stage 3 clues for a {layout.width}x{layout.height} grid went past the solver's work limit. "
            "Use stage 2, a smaller grid or another seed."
        ) from error
    return replace(paper, recipe=recipe_to_json(recipe))


def is_paper(puzzle: Puzzle) -> bool:
    """Tell whether the puzzle has clues, or at least the recipe for them."""
    return puzzle.paper is not None or _stored_recipe(puzzle) is not None


def remake_paper(puzzle: Puzzle) -> Puzzle:
    """Make the layout and the clues again from their recipes. A part that has no recipe stays as stored."""
    puzzle = remake_layout(puzzle)
    stored = _stored_recipe(puzzle)
    if stored is None:
        return puzzle
    if puzzle.layout is None:
        raise InputError("it has no layout, and no recipe for one that this version can follow. Restore one of them.")
    return replace(puzzle, paper=make_paper(puzzle.layout, recipe_from_json(stored)))


def remake_layout(puzzle: Puzzle) -> Puzzle:
    """Follow the board's recipe, if any. A paper puzzle that was stored with no start gets none."""
    if puzzle.recipe is None:
        return puzzle
    board, rating = make_board(puzzle.recipe)
    if is_paper(puzzle) and puzzle.start is None and puzzle.rating is None:
        return replace(puzzle, layout=board.layout)
    return replace(puzzle, layout=board.layout, start=board.start, rating=rating)


def paper_difficulty(puzzle: Puzzle) -> int:
    """Rank by stage, and then by the effort of the proof."""
    assert puzzle.paper
    proof = prove(puzzle.paper, puzzle.layout)
    return proof.stage << 32 | proof.effort


def _stored_recipe(puzzle: Puzzle) -> object:
    return puzzle.paper.recipe if puzzle.paper else puzzle.extra.get("paper", {}).get("recipe")


def _make_to_order(options: ClueOptions, puzzle_id: str, order: Recipe) -> Puzzle:
    """Try layouts until one gives the stage. Only the recipes that worked are stored."""
    spec = order.spec
    stage = ENUMERATION if spec.min_enumerations else spec.stage
    if not spec.size.mine_count:
        raise RequestError(f"{spec.size} has no mines, so there is nothing to work out. Use at least one.")
    for attempt in range(max(_FEWEST_TRIES, _CELLS_TO_TRY // (spec.size.width * spec.size.height))):
        # How hard a layout is on a screen says nothing about its clues on paper.
        recipe = Recipe(replace(spec, stage=None), derive_seed(order.seed, "layout", attempt), order.generator)
        layout = make_board(recipe)[0].layout
        extra = options.extra.count_for(layout)
        clue_recipe = ClueRecipe(derive_seed(recipe.seed, "clues"), stage or ENUMERATION, options.total)
        clue_recipe = replace(clue_recipe, same_stage_clues=extra if stage else 0, gentle_clues=0 if stage else extra)
        try:
            paper = make_paper(layout, clue_recipe)
        except InputError:
            continue
        if stage in (None, paper.stage):
            return Puzzle(puzzle_id, recipe, layout=layout, paper=paper)
    kind = f"stage {stage} paper puzzle" if stage else "paper puzzle"
    fix = "Use another stage, or change the size." if options.total else "Use fewer mines, or allow the mine total."
    raise RequestError(f"found no {kind} of size {spec.size}{'' if options.total else ' that needs no total'}. {fix}")
