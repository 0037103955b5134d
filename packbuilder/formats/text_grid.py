"""Plain rows of `.` (safe) and `*` (mine)."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.lines import Line, check_row, lines_of, tidied
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError
from packbuilder.support.problems import located

_CELLS = ".*"
_DELIMITER = re.compile("[,;\t]")
_MOST_TITLES = 6
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]", re.IGNORECASE)  # two different letters side by side


def is_row(line: Line) -> bool:
    return bool(line.cells) and not line.cells.strip(_CELLS)


def parse(text: str, name: str) -> Reading:
    """Read text of which at least one line is a row."""
    filled = _with_blanks_filled(text, name)
    lines = lines_of(filled or text)
    width = Counter(len(line.cells) for line in lines if is_row(line)).most_common(1)[0][0]
    rows = lines[_count_titles(lines, width) :]
    for line in rows:
        with located(f"{name}:{line.number}"):
            check_row(line.cells, width, _CELLS, "Use . for a safe cell and * for a mine, with any title above them.")
    with located(name):
        layout = Layout.from_rows([line.cells for line in rows])
        if not layout.safe:
            raise InputError("this grid has no safe cell. Write . for each, not a space.")
    blanks = (f"{name}: blank cells are read as safe, which makes the board {width}x{len(rows)}.",) if filled else ()
    return Reading(name, [Entry.of_layout(layout)], blanks + _gap_notes(rows, name))


def write(layout: Layout) -> str:
    return "\n".join(layout.rows()) + "\n"


def _with_blanks_filled(text: str, name: str) -> str | None:
    """A spreadsheet may hold only the mines. Return its text with a dot in each blank cell, or None for other text.

    Where the safe cells have dots, blank rows and the blank columns at the sides are only padding.
    """
    lines = tidied(text).split("\n")
    split = ([cell.strip(' "') for cell in _DELIMITER.split(line)] for line in lines)
    rows = {at: row for at, row in enumerate(split) if row[1:] and set(row) <= {"", *_CELLS}}
    used = [row for row in rows.values() if any(row)]
    if not used or all(map(all, rows.values())):
        return None
    if not any("." in line.cells and is_row(line) for line in lines_of(text)):
        return "\n".join(
            "".join(cell or "." for cell in rows[at]) if at in rows else line for at, line in enumerate(lines)
        )
    for at, row in rows.items():
        inner = "".join(cell or " " for cell in row)
        if " " in inner.strip():
            column = inner.index(" ", len(inner) - len(inner.lstrip())) + 1
            raise InputError(
                f"{name}:{at + 1}: cell {column} of this row is blank. Use . for every safe cell, or for none."
            )
    if len({row.index(next(filter(None, row))) for row in used}) > 1 and len(set(map(len, used))) == 1:
        raise InputError(f"{name}: the rows begin in different columns. Use . for every safe cell, or for none.")
    return None


def _count_titles(lines: list[Line], width: int) -> int:
    """A page of other text is no title, and nor are rows in some other notation."""
    titles = list(takewhile(lambda line: _is_title(line, width), lines))
    row_like = [line for line in titles if len(line.cells) == width and not _WORD.search(line.text)]
    return 0 if len(titles) > _MOST_TITLES or row_like[1:] else len(titles)


def _is_title(line: Line, width: int) -> bool:
    """A first row with a typing mistake must not pass for a title: the board would lose a row."""
    cells = line.cells
    known = sum(map(cells.count, _CELLS))
    if _WORD.search(line.text):
        return not (len(cells) == width and known * 4 >= width * 3)
    return known * 2 < len(cells) and not (known and len(cells) == width)


def _gap_notes(rows: list[Line], name: str) -> tuple[str, ...]:
    """Blank lines mean nothing, but a few of them may have been meant to part several boards."""
    after_gaps = [below.number for above, below in pairwise(rows) if below.number > above.number + 1]
    if not 0 < len(after_gaps) < len(rows) - 1:
        return ()
    return (f"{name}:{after_gaps[0]}: read as part of the board above. For several boards, use a file for each.",)
