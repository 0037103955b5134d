"""Compares each thing that a puzzle claims with what a solve found, for `verify`.

Each function returns the puzzle itself if the claim is true, and otherwise one that claims what was found.
"""

import json
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from packbuilder.formats.puzzle_json import (
    RATING_KEYS,
    JsonObject,
    rating_to_json,
    stored_profile,
    stored_rating,
)
from packbuilder.logic.board import Layout
from packbuilder.logic.grid import cell_name
from packbuilder.logic.paper.proof import wrong_clues
from packbuilder.logic.position import Position
from packbuilder.logic.profile import Profile
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.rating import Rating

_MOST_NAMED = 5


class Difference(NamedTuple):
    """One false claim."""

    field: str  # "clues", "paper stage", "recipe", "profile", "rating" or one of the rating's keys
    sentence: str


Compared = tuple[Puzzle, list[Difference]]


def compare_clues(clues: Position, layout: Layout) -> list[Difference]:
    """Wrong clues are only named, as nobody can tell whether they or the layout were meant."""
    grid, numbers, wrong = layout.grid, layout.numbers, wrong_clues(clues, layout)
    sentences = [
        f"the clue at {cell_name(cell)} is {clues.number(cell)}, but the layout has "
        + ("a mine there" if layout.mines & grid.bit(cell) else f"a {grid.digit(numbers, cell)} there")
        for cell in wrong[:_MOST_NAMED]
    ]
    if len(wrong) > _MOST_NAMED:
        sentences.append(f"{len(wrong) - _MOST_NAMED} more clues differ from the layout")
    return [Difference("clues", sentence) for sentence in sentences]


def compare_paper_stage(puzzle: Puzzle, stage: int | None) -> Compared:
    if puzzle.paper is None:
        return puzzle, []
    # Where the clues came from their recipe, the stored stage is still among the extra fields.
    stored = puzzle.extra.get("paper", {}).get("stage", puzzle.paper.stage)
    if stored in (None, stage):
        return puzzle, []
    puzzle = _without_extra(replace(puzzle, paper=replace(puzzle.paper, stage=stage)), "paper", ["stage"])
    return puzzle, [Difference("paper stage", _differs("the paper stage", stored, stage))] if stage else []


def compare_rating(puzzle: Puzzle, rating: Rating | None, too_hard: bool) -> Compared:
    stored, found = stored_rating(puzzle), rating_to_json(rating) if rating else {}
    if stored.items() <= found.items():
        return puzzle, []
    if found:
        differences = [Difference(key, _differs(key, stored[key], found[key])) for key in _unequal(stored, found)]
    elif puzzle.start is None or puzzle.layout is None:
        differences = [Difference("rating", "a rating is stored, but no start cell and layout to confirm it from")]
    else:
        differences = [] if too_hard else [Difference("rating", "a rating is stored, but the board needs a guess")]
    return _without_extra(replace(puzzle, rating=rating), "rating", RATING_KEYS), differences


def compare_profile(puzzle: Puzzle, profile: Profile | None, too_hard: bool) -> Compared:
    stored, found = stored_profile(puzzle), profile._asdict() if profile else {}
    if stored.items() <= found.items():
        return puzzle, []
    if found:
        sentences = [_differs(key, stored[key], found[key]) for key in _unequal(stored, found)]
    else:
        sentences = [] if too_hard else ["a profile is stored, but the puzzle has none, as it is not proven"]
    return with_profile(puzzle, profile), [Difference("profile", sentence) for sentence in sentences]


def compare_recipe(puzzle: Puzzle) -> Compared:
    """Only the size can be told without following the recipe, which `regenerate` does."""
    recipe, layout = puzzle.recipe, puzzle.layout
    if recipe is None or layout is None or recipe.spec.size == (layout.width, layout.height, layout.mine_count):
        return puzzle, []
    puzzle = _without_extra(replace(puzzle, recipe=None), "recipe", puzzle.extra.get("recipe", ()))
    return puzzle, [Difference("recipe", f"it is not the {recipe.spec.size} board that its recipe names")]


def with_profile(puzzle: Puzzle, profile: Profile | None) -> Puzzle:
    """Replace the stored profile, also one that is incomplete."""
    return _without_extra(replace(puzzle, profile=profile), "profile", stored_profile(puzzle))


def _unequal(stored: JsonObject, found: JsonObject) -> list[str]:
    """`grade_at_least` is stored only in place of a grade, so beside a grade it is no claim of its own."""
    keys = [key for key in stored if stored[key] != found[key]]
    return [key for key in keys if key != "grade_at_least" or "grade" not in keys]


def _differs(name: str, stored: object, found: object) -> str:
    return f"{name} is stored as {json.dumps(stored)}, but is {json.dumps(found)}"


def _without_extra(puzzle: Puzzle, part: str, keys: Collection[str]) -> Puzzle:
    """A part that is stored incomplete stands among the extra fields. Its unknown keys stay."""
    fields = puzzle.extra.get(part)
    if not isinstance(fields, dict):
        return puzzle
    kept = {key: value for key, value in fields.items() if key not in keys}
    extra = {key: value for key, value in puzzle.extra.items() if key != part}
    return replace(puzzle, extra=extra | ({part: kept} if kept else {}))
