"""Proves puzzles again, and compares the result with all that is stored about them."""

import json
from dataclasses import dataclass, replace
from functools import partial

from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.puzzle_json import rating_to_json, stored_rating
from packbuilder.logic.board import Board, Layout
from packbuilder.logic.errors import InputError, TooHardError
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.logic.openings import Opening, judge_openings
from packbuilder.logic.paper import PaperRating, rate_on_paper, wrong_clues
from packbuilder.logic.position import Position
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.rating import Rating, prove
from packbuilder.packs.entries import provable_in, run_on_entries
from packbuilder.support.pool import Progress, no_progress

_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class Verdict:
    id: str
    size: str
    solvable: bool | None  # None where it is too hard to enumerate, which is no answer
    start: Cell | None = None  # that `rating` or `stuck` is for
    rating: Rating | None = None
    paper: PaperRating | None = None
    stuck: Position | None = None  # where the solver stops, if a guess is needed
    openings: tuple[Opening, ...] | None = None  # of a layout that came with no start
    differences: tuple[str, ...] = ()  # between what is stored and what was proven

    @property
    def passed(self) -> bool:
        return self.solvable is True and not self.differences


def check(reading: Reading, jobs: int | None = 1, progress: Progress = no_progress) -> list[Verdict]:
    """Solve and rate every entry from scratch."""
    # A single entry shows the progress of its openings instead.
    work = partial(_check_entry, progress=no_progress if reading.entries[1:] else progress)
    return run_on_entries(work, reading, jobs, progress, "Checking")


def _check_entry(entry: Entry, progress: Progress) -> Verdict:
    puzzle, clues = entry.puzzle, entry.clues
    blank = Verdict(puzzle.id, _size(puzzle.layout, clues or entry.saved), None, puzzle.start)
    try:
        if clues is not None:
            verdict = _check_paper(blank, puzzle, clues)
            if not verdict.solvable:
                return verdict
            if puzzle.layout and puzzle.start and stored_rating(puzzle):  # which claims that it plays on a screen too
                verdict = _check_board(verdict, puzzle.board)
        elif puzzle.layout is None:
            assert entry.saved is not None  # all that is left for an entry to hold
            verdict = _check_position(blank, entry.saved)
        elif puzzle.start is None:
            verdict = _check_openings(blank, puzzle.layout, progress)
        else:
            verdict = _check_board(blank, puzzle.board)
    except TooHardError:
        return blank
    return _compare_rating(verdict, puzzle)


def _size(layout: Layout | None, position: Position | None) -> str:
    known = layout or position
    assert known is not None
    return f"{known.grid.width}x{known.grid.height}" + ("" if known.mine_count is None else f"/{known.mine_count}")


def _check_board(verdict: Verdict, board: Board) -> Verdict:
    game, rating = prove(board)
    stuck = None if rating else game.position()
    return replace(verdict, solvable=rating is not None, start=board.start, rating=rating, stuck=stuck)


def _check_openings(verdict: Verdict, layout: Layout, progress: Progress) -> Verdict:
    """Rate from the largest opening that needs no guess, or else show where the largest one stops."""
    openings = judge_openings(layout, partial(progress, "Trying openings"))
    verdict = replace(verdict, openings=tuple(openings))
    winning = [opening for opening in openings if opening.solvable]
    if not winning and any(opening.solvable is None for opening in openings):
        return verdict
    if not openings:
        return replace(verdict, solvable=False)
    return _check_board(verdict, Board(layout, (winning or openings)[0].start))


def _check_paper(verdict: Verdict, puzzle: Puzzle, clues: Position) -> Verdict:
    """The clues are compared first, as wrong ones may fit no layout at all."""
    if puzzle.layout is None:
        provable_in(clues)  # refuses clues that contradict each other
    elif wrong := _clue_differences(clues, puzzle.layout):
        return replace(verdict, solvable=False, differences=wrong)
    verdict = _solve_on_paper(verdict, clues)
    # Where the clues came from their recipe, the stored stage is still among the extra fields.
    stored = puzzle.extra.get("paper", {}).get("stage", puzzle.paper and puzzle.paper.stage)
    if verdict.paper and stored not in (None, verdict.paper.stage):
        return replace(verdict, differences=(_differs("the paper stage", stored, verdict.paper.stage),))
    return verdict


def _check_position(verdict: Verdict, position: Position) -> Verdict:
    """With no layout there is an answer only if nothing more need be opened, or nothing can be."""
    found = provable_in(position)
    known = position.knowing(found)
    if known.undecided and (found.safe or not position.shown):
        raise InputError(
            "this is a position with no mine layout, so what its closed cells would show is unknown. "
            "Use `packbuilder hint` for its next move, or check the whole board."
        )
    return _solve_on_paper(verdict, position)


def _solve_on_paper(verdict: Verdict, clues: Position) -> Verdict:
    end, paper = rate_on_paper(clues)
    return replace(verdict, solvable=paper is not None, start=None, paper=paper, stuck=None if paper else end)


def _clue_differences(clues: Position, layout: Layout) -> tuple[str, ...]:
    grid, numbers, wrong = layout.grid, layout.numbers, wrong_clues(clues, layout)
    lines = [
        f"the clue at {cell_name(cell)} is {clues.number(cell)}, but the layout has "
        + ("a mine there" if layout.mines & grid.bit(cell) else f"a {grid.digit(numbers, cell)} there")
        for cell in wrong[:_MOST_NAMED]
    ]
    if len(wrong) > _MOST_NAMED:
        lines.append(f"{len(wrong) - _MOST_NAMED} more clues differ from the layout")
    return tuple(lines)


def _compare_rating(verdict: Verdict, puzzle: Puzzle) -> Verdict:
    stored = stored_rating(puzzle)
    if not stored or verdict.solvable is None:
        return verdict
    if puzzle.start is None or puzzle.layout is None:
        differences = ["a rating is stored, but no start cell and layout to confirm it from"]
    elif verdict.rating is None:
        differences = ["a rating is stored, but the board needs a guess"]
    else:
        proven = rating_to_json(verdict.rating)
        differences = [_differs(key, value, proven[key]) for key, value in stored.items() if value != proven[key]]
    return replace(verdict, differences=(*verdict.differences, *differences))


def _differs(field: str, stored: object, proven: object) -> str:
    return f"{field} is stored as {json.dumps(stored)}, but is {json.dumps(proven)}"
