"""Places puzzles 1, 2, 4 or 6 to a page. Each section begins a new page."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from packbuilder.booklet.figure import PUZZLE, Lattice, figure_size, placed
from packbuilder.booklet.frame import RULES, Box, Frame
from packbuilder.booklet.page_setup import PER_PAGE, PageSetup, read_setup
from packbuilder.booklet.sheet import Item, Sheet
from packbuilder.logic.errors import RequestError
from packbuilder.render.shapes import MM

COMFORTABLE_CELL = 7 * MM
READABLE_CELL = 4 * MM
_LARGEST_CELL = 20 * MM
# Of the room beyond a comfortable cell. It keeps a caption clear of the grid above it.
_SHARE_LEFT_BLANK = 0.3
_COLUMN_GAP, _ROW_GAP = 7 * MM, 3 * MM
_WORTH_TURNING = 1.1
# Columns and rows, with the one that is preferred on a tie first.
_ARRANGEMENTS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2), (1, 4)], 6: [(2, 3), (3, 2)]}

Sizes = tuple[tuple[int, int], ...]


class UnreadableError(RequestError):
    """The fix names flags of `print`, so the cause is also kept by itself."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause = cause


def lay_out_puzzles(items: Sequence[Item], setup: PageSetup, title: str) -> list[Sheet]:
    """Raises UnreadableError if the cells of any puzzle would be too small to read."""
    sheets = []
    for section, grouped in groupby(items, lambda item: item.section):
        frame = Frame(setup, title, section, RULES)
        body, members = frame.body(), list(grouped)
        sizes = tuple((item.width, item.height) for item in members)
        done = 0
        while done < len(members):
            per_page = setup.per_page or _most_that_fit(sizes, done, body)
            lattices = _arrange(sizes[done : done + per_page], per_page, body)
            on_page = dict(zip(members[done : done + per_page], lattices, strict=True))
            for item, lattice in on_page.items():
                if lattice.cell < READABLE_CELL:
                    raise _refusal(item, lattice.cell, per_page, frame)
            sheets.append(Sheet(frame, PUZZLE, {item.number: lattice for item, lattice in on_page.items()}))
            done += per_page
    return sheets


def small_cell_warnings(sheets: Sequence[Sheet], advise_flags: bool) -> list[str]:
    """Give one for each size of puzzle that is cramped."""
    cramped = {
        (lattice.width, lattice.height): (lattice.cell, sheet.frame)
        for sheet in sheets
        for lattice in sheet.lattices.values()
        if lattice.cell < COMFORTABLE_CELL
    }
    return [
        f"the {width}x{height} puzzles have cells of {_in_mm(cell)}, and a pencil wants {_in_mm(COMFORTABLE_CELL)}. "
        + ((advise_flags and _what_would_fit(width, height, COMFORTABLE_CELL, frame)) or "Use a smaller size.")
        for (width, height), (cell, frame) in cramped.items()
    ]


def _most_that_fit(sizes: Sizes, done: int, body: Box) -> int:
    fitting = [n for n in PER_PAGE if _smallest_cell(_arrange(sizes[done : done + n], n, body)) >= COMFORTABLE_CELL]
    # A section that is smaller than a page spreads out over it.
    return next((n for n in fitting if n >= len(sizes)), max(fitting, default=1))


@lru_cache(maxsize=256)
def _arrange(sizes: Sizes, per_page: int, body: Box) -> list[Lattice]:
    options = (_fill(sizes, columns, rows, body) for columns, rows in _ARRANGEMENTS[per_page])
    return max(options, key=_smallest_cell)


def _smallest_cell(lattices: list[Lattice]) -> float:
    return min(lattice.cell for lattice in lattices)


def _fill(sizes: Sizes, columns: int, rows: int, body: Box) -> list[Lattice]:
    width = (body.width + _COLUMN_GAP) / columns - _COLUMN_GAP
    height = (body.height + _ROW_GAP) / rows - _ROW_GAP
    lattices = []
    for place, size in enumerate(sizes):
        row, column = divmod(place, columns)
        lattice = _largest_lattice(*size, width, height)
        across, down = figure_size(lattice, PUZZLE)
        left = body.x + column * (width + _COLUMN_GAP) + (width - across) / 2
        lattices.append(placed(lattice, PUZZLE, left, body.y + row * (height + _ROW_GAP) + (height - down) / 2))
    return lattices


def _largest_lattice(width: int, height: int, room_across: float, room_down: float) -> Lattice:
    across = room_across - PUZZLE.label_room if room_across >= PUZZLE.least_width else 0
    down = max(0, room_down - PUZZLE.label_room - PUZZLE.caption_room)
    upright = min(across / width, down / height, _LARGEST_CELL)
    turned = min(across / height, down / width, _LARGEST_CELL)
    rescues = any(upright < least <= turned for least in (COMFORTABLE_CELL, READABLE_CELL))
    turn = rescues or turned > upright * _WORTH_TURNING
    cell = turned if turn else upright
    return Lattice(0, 0, cell - max(0, cell - COMFORTABLE_CELL) * _SHARE_LEFT_BLANK, width, height, turn)


def _refusal(item: Item, cell: float, per_page: int, frame: Frame) -> UnreadableError:
    body = frame.body()
    across = int((body.width - PUZZLE.label_room) / READABLE_CELL)
    down = int((body.height - PUZZLE.label_room - PUZZLE.caption_room) / READABLE_CELL)
    fix = (
        _what_would_fit(item.width, item.height, COMFORTABLE_CELL, frame)
        or _what_would_fit(item.width, item.height, READABLE_CELL, frame)
        or f"This paper fits up to {across}x{down} cells. Use a smaller size or larger paper."
    )
    cause = f"its cells would be {_in_mm(cell)}, and the limit is {_in_mm(READABLE_CELL)}"
    return UnreadableError(
        f"puzzle {item.number} ({item.width}x{item.height}) would be unreadable at {per_page} a page: "
        f"{cause if cell else 'there is no room for it'}.",
        fix,
    )


def _what_would_fit(width: int, height: int, least: float, frame: Frame) -> str | None:
    """Advise the most puzzles a page, or else a paper, with cells of at least `least`."""
    for paper in (None, "a4", "a3"):
        body = frame.body()
        if paper:
            body = frame._replace(setup=read_setup({"paper": paper})).body()
            body = body._replace(width=body.width - frame.setup.gutter)
        for per_page in reversed(PER_PAGE):
            if (cell := _arrange(((width, height),), per_page, body)[0].cell) >= least:
                flags = f"--paper {paper} --per-page {per_page}" if paper else f"--per-page {per_page}"
                return f"{flags} would fit, with cells of {_in_mm(cell)}."
    return None


def _in_mm(length: float) -> str:
    """Round down, so that a cell just under a limit doesn't seem to meet it."""
    return f"{int(length / MM * 10 + 1e-6) / 10:g} mm"
