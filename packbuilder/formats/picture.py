"""A picture as people draw it: rows of `#` (a mine), `.` (safe) and `?` (either)."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from packbuilder.formats.lines import lines_of
from packbuilder.logic.errors import InputError
from packbuilder.logic.picture import FREE, MINE, SAFE, Picture
from packbuilder.logic.shape import check_sides
from packbuilder.support.problems import located, quoted
from packbuilder.support.text import read_text, source_name

_MARKS = MINE + SAFE + FREE
_ADVICE = "Use # for a mine, . for a safe cell and ? for either."


def read_picture(path: str | Path) -> Picture:
    return _parse(read_text(path), f"{source_name(path)}:", source_name(path))


def picture_from_rows(rows: Sequence[object]) -> Picture:
    return _parse("\n".join(map(str, rows)), "row ", "the picture")


def _parse(text: str, before_line: str, name: str) -> Picture:
    """A `*` is a mine too, as it is in a layout."""
    rows = {line.number: line.cells.replace("*", MINE) for line in lines_of(text) if line.cells}
    if not rows:
        raise InputError(f"{name} is empty. Draw it in rows. {_ADVICE}")
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    # Gaps are dropped as separators, which would squash a picture that uses them as its background.
    if not "".join(rows.values()).strip(MINE) and re.search(r"[ \t,;][#*]", text):
        raise InputError(f"{name} has only mines and gaps, and a gap could be safe or free. {_ADVICE}")
    for number, row in rows.items():
        with located(f"{before_line}{number}"):
            if stray := row.strip(_MARKS):
                raise InputError(f"cell {row.index(stray[0]) + 1} of this row is {quoted(stray[0])}. {_ADVICE}")
            if len(row) != width:
                raise InputError(f"this row has {len(row)} cells, but others have {width}. Make them equally long.")
    with located(name):
        check_sides(width, len(rows))
    return tuple(rows.values())
