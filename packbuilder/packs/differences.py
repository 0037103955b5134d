"""Compares each thing that a puzzle claims with what a solve found, for `verify`."""

import json
from dataclasses import replace
from typing import NamedTuple

from packbuilder.formats.puzzle_json import JsonObject, rating_to_json, stored_profile, stored_rating
from packbuilder.logic.board import Layout
from packbuilder.logic.grid import cell_name
from packbuilder.logic.paper.proof import PaperProof, wrong_clues
from packbuilder.logic.position import Position
from packbuilder.logic.profile import Profile
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.rating import Rating

_MOST_NAMED = 5


class Difference(NamedTuple):
    """One false claim."""

    field: str  # "clues", "paper stage", "start", "recipe", "profile", "rating" or one of the rating's keys
    sentence: str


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


def compare_claims(
    puzzle: Puzzle, proof: PaperProof | None, rating: Rating | None, profile: Profile | None, too_hard: bool
) -> tuple[Puzzle, list[Difference]]:
    """Return the puzzle itself if all its claims are true, and otherwise one that claims what was found.

    A claim on a puzzle that is `too_hard` to solve is dropped, but it is not called false.
    """
    false: list[Difference] = []
    paper_stage, layout = (proof.stage, proof.answer()) if proof and proof.finished else (None, puzzle.layout)
    if (paper := puzzle.paper) and paper.stage not in (None, paper_stage):
        puzzle = replace(puzzle, paper=replace(paper, stage=paper_stage))
        if paper_stage:
            false.append(Difference("paper stage", _differs("the paper stage", paper.stage, paper_stage)))
    stored, found = stored_rating(puzzle), rating_to_json(rating) if rating else {}
    if not stored.items() <= found.items():
        puzzle = with_rating(puzzle, rating)
        false += [Difference(key, _differs(key, stored[key], found[key])) for key in _unequal(stored, found)]
        if not puzzle.has_board:
            false.append(Difference("rating", "a rating is stored, but no start cell and layout to confirm it from"))
        elif not (rating or too_hard):
            false.append(Difference("rating", "a rating is stored, but the board needs a guess"))
    stored, found = stored_profile(puzzle), profile._asdict() if profile else {}
    if not stored.items() <= found.items():
        puzzle = with_profile(puzzle, profile)
        false += [Difference("profile", _differs(key, stored[key], found[key])) for key in _unequal(stored, found)]
        if not (profile or too_hard):
            false.append(Difference("profile", "a profile is stored, but the puzzle has none, as it is not proven"))
    # A start is checked when it is read, unless the layout is known only from solving the clues.
    if layout and (start := puzzle.start) and (start not in layout.grid or not layout.grid.digit(layout.safe, start)):
        puzzle = replace(puzzle, start=None)
        false.append(Difference("start", f"the start {start[0]},{start[1]} is not a safe cell"))
    # Only the size, grid and shape can be told without following the recipe, which `regenerate` does.
    spec = puzzle.recipe and puzzle.recipe.spec
    if spec and layout and (layout.grid, layout.mine_count) != (spec.geometry, spec.size.mine_count):
        puzzle = without_recipe(puzzle)
        false.append(Difference("recipe", f"it is not the {spec.size} board that its recipe names"))
    return puzzle, false


def with_rating(puzzle: Puzzle, rating: Rating | None) -> Puzzle:
    return replace(puzzle, rating=rating, fragments=puzzle.fragments._replace(rating=None))


def with_profile(puzzle: Puzzle, profile: Profile | None) -> Puzzle:
    return replace(puzzle, profile=profile, fragments=puzzle.fragments._replace(profile=None))


def without_recipe(puzzle: Puzzle) -> Puzzle:
    """The recipe's unknown keys go with it."""
    return replace(puzzle, recipe=None, extra={key: value for key, value in puzzle.extra.items() if key != "recipe"})


def _unequal(stored: JsonObject, found: JsonObject) -> list[str]:
    """`grade_at_least` is stored only in place of a grade, so beside a grade it is no claim of its own."""
    keys = [key for key in stored if found and stored[key] != found[key]]
    return [key for key in keys if key != "grade_at_least" or "grade" not in keys]


def _differs(name: str, stored: object, found: object) -> str:
    return f"{name} is stored as {json.dumps(stored)}, but is {json.dumps(found)}"
