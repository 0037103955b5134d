"""Plain rows of `.` (safe) and `*` (mine)."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.lines import Line, check_row
from packbuilder.logic.board import Layout
from packbuilder.support.problems import located

_CELLS = ".*"
_MOST_TITLES = 6
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]", re.IGNORECASE)  # two different letters side by side


def is_row(line: Line) -> bool:
    return bool(line.cells) and not line.cells.strip(_CELLS)


def parse(lines: list[Line], name: str) -> Reading:
    """Read lines of which at least one is a row."""
    width = Counter(len(line.cells) for line in lines if is_row(line)).most_common(1)[0][0]
    rows = lines[_count_titles(lines, width) :]
    for line in rows:
        with located(f"{name}:{line.number}"):
            check_row(line.cells, width, _CELLS, "Use . for a safe cell and * for a mine, with any title above them.")
    with located(name):
        layout = Layout.from_rows([line.cells for line in rows])
    return Reading(name, [Entry.of_layout(layout)], _gap_notes(rows, name))


def write(layout: Layout) -> str:
    return "\n".join(layout.rows()) + "\n"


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
