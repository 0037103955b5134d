"""Picks entries from an input, and fills in what follows from what they hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.puzzle_json import check_parts_fit, stored_rating
from packbuilder.logic.board import Board, Layout
from packbuilder.logic.errors import InputError, PackbuilderError
from packbuilder.logic.explain import checked_provable
from packbuilder.logic.game import Game
from packbuilder.logic.grid import Cell
from packbuilder.logic.position import Deduction, Position
from packbuilder.packs.paper import is_paper, remake_layout, remake_paper
from packbuilder.support.problems import located, quoted
from packbuilder.support.sentences import load_sentences

_MOST_NAMED = 5
_SET_ASIDE = "--start begins a new game: clues, moves, and the rating and recipe of another start are left out."


def select(reading: Reading, puzzle_id: str | None = None, start: Cell | None = None) -> Reading:
    """Keep the entries with that id, or all of them, and give them `start`."""
    if not reading.entries:
        raise InputError(f"{reading.name}: this pack holds no puzzles. Make some with `packbuilder generate`.")
    entries = [entry for entry in reading.entries if puzzle_id in (None, entry.id)]
    if not entries:
        raise InputError(f"{reading.name}: no puzzle has the id {quoted(str(puzzle_id))}. Use {_some_ids(reading)}.")
    if start is None:
        return replace(reading, entries=entries)
    started = []
    for entry in entries:
        with placed(reading.name, entry, len(entries) > 1), located("--start"):
            started.append(_starting_at(entry, start))
    set_aside = any(_holds_more_than(entry, start) for entry in entries)
    return replace(reading, entries=started, notes=(*reading.notes, *[_SET_ASIDE] * set_aside))


def only_entry(reading: Reading) -> Entry:
    if len(reading.entries) != 1:
        raise InputError(
            f"{reading.name}: this holds {len(reading.entries):,} puzzles. Pick one with --id: {_some_ids(reading)}."
        )
    return reading.entries[0]


@contextmanager
def placed(name: str, entry: Entry, one_of_many: bool = False) -> Iterator[None]:
    """Put the input's name before the message of any error, with the id where that helps."""
    try:
        yield
    except PackbuilderError as error:
        error.args = (f"{name}: " + f"puzzle {quoted(entry.id)}: " * one_of_many + str(error),)
        raise


def with_layout(entry: Entry) -> Entry:
    """Make the layout and the clues that a puzzle gives only as recipes. All that is stored stays as it is."""
    puzzle = entry.puzzle
    if puzzle.layout is None and puzzle.recipe:
        made = remake_layout(puzzle)
        puzzle = replace(puzzle, layout=made.layout, start=puzzle.start or made.start)
        with located("with the layout from its recipe"):
            check_parts_fit(puzzle.layout, puzzle.start, puzzle.paper)
    elif puzzle.layout is None and "recipe" in puzzle.extra:
        raise InputError("there is no layout, and the recipe is for a newer generator. Upgrade packbuilder.")
    if puzzle.paper is None and is_paper(puzzle):
        puzzle = replace(puzzle, paper=remake_paper(replace(puzzle, recipe=None)).paper)
    return entry if puzzle is entry.puzzle else replace(entry, puzzle=puzzle)


def player_view(entry: Entry) -> Position | None:
    """Return what a player sees: a saved game, the printed clues, or the board after its first click."""
    puzzle = entry.puzzle
    return entry.saved or entry.clues or (Game.started(puzzle.board).position() if puzzle.start else None)


def provable_cells(position: Position) -> Deduction:
    """For a position from outside, which no layout may fit. The error then names the numbers at fault."""
    return checked_provable(position, load_sentences())


def only_layout(position: Position) -> Layout | None:
    """Return the layout that fits the position, or None if several do."""
    solved = position.knowing(provable_cells(position))
    return None if solved.undecided else Layout(position.grid, solved.mines)


def _starting_at(entry: Entry, start: Cell) -> Entry:
    """Return the plain board. A rating and a recipe stay only with the start that they are for."""
    puzzle = with_layout(entry).puzzle
    if puzzle.layout is None:
        raise InputError("this holds no mine layout, so a first click opens nothing. Leave --start out.")
    Board(puzzle.layout, start)
    dropped = ["paper"] if puzzle.start in (None, start) else ["paper", "rating", "recipe"]
    extra = {key: value for key, value in puzzle.extra.items() if key not in dropped}
    puzzle = replace(puzzle, start=start, paper=None, extra=extra)
    return Entry(replace(puzzle, rating=None, recipe=None) if "rating" in dropped else puzzle)


def _holds_more_than(entry: Entry, start: Cell) -> bool:
    puzzle = entry.puzzle
    for_another_start = puzzle.start not in (None, start) and (puzzle.recipe or stored_rating(puzzle))
    played = entry.flags or (entry.saved and entry.saved.shown and puzzle.start is None)
    return bool(for_another_start or played or is_paper(puzzle))


def _some_ids(reading: Reading) -> str:
    ids = [quoted(entry.id) for entry in reading.entries[: _MOST_NAMED + 1]]
    return ", ".join(ids[:_MOST_NAMED]) + (f" ... {quoted(reading.entries[-1].id)}" if ids[_MOST_NAMED:] else "")
