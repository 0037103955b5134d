"""Keeps a false rating or stage from being passed on, as if it had been proven."""

from contextlib import suppress
from dataclasses import replace

from packbuilder.formats.puzzle_json import RATING_KEYS, rating_to_json, stored_rating
from packbuilder.logic.errors import InputError, TooHardError
from packbuilder.logic.paper import check_clues, prove
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.rating import Rating, rate


def proven_rating(puzzle: Puzzle) -> Rating | None:
    """Return None if the puzzle is no board, needs a guess, or is too hard to tell."""
    with suppress(TooHardError):
        return rate(puzzle.board) if puzzle.layout and puzzle.start else None
    return None


def with_rating(puzzle: Puzzle, proven: Rating | None) -> Puzzle:
    """Replace a stored rating that differs from the proven one. Otherwise return `puzzle` itself."""
    if stored_rating(puzzle).items() <= (rating_to_json(proven) if proven else {}).items():
        return puzzle
    extra = {key: value for key, value in puzzle.extra.items() if key != "rating"}
    if unknown := {key: value for key, value in puzzle.extra.get("rating", {}).items() if key not in RATING_KEYS}:
        extra["rating"] = unknown
    return replace(puzzle, rating=proven, extra=extra)


def confirmed(puzzle: Puzzle) -> Puzzle:
    """Return `puzzle` itself if its stored rating and paper stage are true, or else correct or drop them.

    Raises InputError for clues that don't match the layout.
    """
    if stored_rating(puzzle):
        puzzle = with_rating(puzzle, proven_rating(puzzle))
    paper, layout = puzzle.paper, puzzle.layout
    if paper and layout:
        check_clues(paper.position(layout), layout)
    if paper is None or paper.stage is None:
        return puzzle
    stage = None
    with suppress(InputError, TooHardError):
        stage = prove(paper, layout).stage
    return puzzle if stage == paper.stage else replace(puzzle, paper=replace(paper, stage=stage))
