"""Game IDs and links, one a line. They are numbered from 1."""

from collections.abc import Callable
from dataclasses import replace

from packbuilder.formats import board_link, puzzlink, tatham
from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.lines import Line
from packbuilder.logic.errors import InputError
from packbuilder.logic.plan import MOST_PUZZLES
from packbuilder.support.problems import located, quoted

# A short puzz.link address can name a large grid, so the file's size is no bound on memory.
MOST_CELLS = 20_000_000
_COMMENT = "#"
_FORMATS = (
    (puzzlink.recognises, puzzlink.parse),
    (board_link.recognises, board_link.parse),
    (tatham.recognises, tatham.parse),
)


def parser_for(text: str) -> Callable[[str], Entry] | None:
    if text.startswith(_COMMENT):
        return None
    return next((parse for recognises, parse in _FORMATS if recognises(text)), None)


def parse(lines: list[Line], name: str) -> Reading:
    """Read lines of which at least one is an ID or a link. Titles above and `#` comments are passed over."""
    first = next(at for at, line in enumerate(lines) if parser_for(line.text))
    listed = [line for line in lines[first:] if not line.text.startswith(_COMMENT)]
    if len(listed) > MOST_PUZZLES:
        raise InputError(f"{name}: {len(listed):,} boards is over the limit of {MOST_PUZZLES:,}. Split the file.")
    entries, cell_count = [], 0
    for number, line in enumerate(listed, 1):
        with located(f"{name}:{line.number}" if lines[1:] else name):
            entry = _parse_line(line.text)
        cell_count += _count_cells(entry)
        if cell_count > MOST_CELLS:
            raise InputError(f"{name}:{line.number}: over the limit of {MOST_CELLS:,} cells in all. Split the file.")
        entries.append(replace(entry, puzzle=replace(entry.puzzle, id=str(number))))
    notes = [
        f"{name}:{line.number}: taken for a title. If it is an ID or a link, copy it again."
        for line in lines[:first]
        if _looks_damaged(line.text)
    ]
    return Reading(name, entries, tuple(notes[:1]))


def _parse_line(text: str) -> Entry:
    if parse_link := parser_for(text):
        return parse_link(text)
    raise InputError(f"{quoted(text)} is not a game ID or a link. Put each whole on its own line, or # before a note.")


def _looks_damaged(text: str) -> bool:
    return " " not in text and not text.startswith(_COMMENT) and any(sign in text for sign in ":/=")


def _count_cells(entry: Entry) -> int:
    layout, paper = entry.puzzle.layout, entry.puzzle.paper
    return layout.width * layout.height if layout else sum(map(len, paper.clues if paper else ()))
