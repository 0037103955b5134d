"""puzz.link pencil puzzles, `mines/W/H/BODY`: clues, with no layout and no mine total."""

import re

from packbuilder.formats.entry import FIRST_ID, Entry
from packbuilder.formats.lines import parse_digits
from packbuilder.logic.errors import InputError
from packbuilder.logic.position import NUMBERS, PROVEN_SAFE, UNDECIDED, Position
from packbuilder.logic.puzzle import NO_CLUE, Paper, Puzzle
from packbuilder.logic.shape import check_sides
from packbuilder.support.problems import quoted

LINK_PREFIX = "https://puzz.link/p?"
_NAME = re.compile(r"(?:^|[?&])mines(?:_edit|_play)?/", re.IGNORECASE)
_SIZE_AND_BODY = re.compile(r"([0-9]+)/([0-9]+)(?:/(.*))?")
_RUNS = "ghijklmnopqrstuvwxyz"  # of 1 to 20 blank cells
_UNNUMBERED = "."
_OVER_EIGHT = "9abcdef-+=%@*$"
_DECODE = str.maketrans({run: UNDECIDED * length for length, run in enumerate(_RUNS, 1)} | {_UNNUMBERED: PROVEN_SAFE})
_TO_CLUES = str.maketrans(dict.fromkeys(UNDECIDED + PROVEN_SAFE, NO_CLUE))
_BLANKS = re.compile(f"{re.escape(UNDECIDED)}{{1,{len(_RUNS)}}}")


def recognises(text: str) -> bool:
    return bool(_NAME.search(text))


def parse(text: str) -> Entry:
    rest = "".join(_NAME.split(text, maxsplit=1)[-1].lower().split())
    if rest.startswith("v:"):
        raise InputError(
            "this puzz.link puzzle has variant rules (v:), which the solver doesn't know. Use a plain one."
        )
    match = _SIZE_AND_BODY.fullmatch(rest.rstrip("/"))
    if not match:
        raise InputError("this puzz.link address has no size. Copy all of it: mines/WIDTH/HEIGHT/CLUES.")
    width, height = parse_digits(match[1]), parse_digits(match[2])
    check_sides(width, height)
    cells = _decode(match[3] or "", width, height)
    rows = [cells[first : first + width] for first in range(0, len(cells), width)]
    position = Position.from_rows(rows)
    paper = Paper(tuple(row.translate(_TO_CLUES) for row in rows), total=False)
    return Entry(Puzzle(FIRST_ID, paper=paper), unnumbered=position.safe ^ position.shown)


def write(clues: Position) -> str:
    """The caller sees to it that the clues have one solution without the total."""
    cells = "".join(clues.rows()).replace(PROVEN_SAFE, _UNNUMBERED)
    body = _BLANKS.sub(lambda blanks: _RUNS[len(blanks[0]) - 1], cells)
    return f"{LINK_PREFIX}mines/{clues.grid.width}/{clues.grid.height}/{body}"


def _decode(body: str, width: int, height: int) -> str:
    if stray := body.strip(NUMBERS + _RUNS + _UNNUMBERED)[:1]:
        fault = "stands for a number over 8" if stray in _OVER_EIGHT else "is not part of the format"
        raise InputError(
            f"character {body.index(stray) + 1} of the clues, {quoted(stray)}, {fault}. Copy the link again."
        )
    cells = body.translate(_DECODE)
    if len(cells) > width * height:
        raise InputError(
            f"the clues cover {len(cells)} cells, but a {width}x{height} grid has {width * height}. "
            "Copy the link again."
        )
    return cells.ljust(width * height, UNDECIDED)
