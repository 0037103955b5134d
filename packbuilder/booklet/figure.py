"""Draws one puzzle or answer: its caption, its grid, and the letters and numbers along it."""

from typing import NamedTuple

from packbuilder.logic.grid import Cell, column_name
from packbuilder.logic.puzzle import NO_CLUE
from packbuilder.logic.rating import STAGE_NAMES
from packbuilder.render.fonts import Face, text_width
from packbuilder.render.shapes import BLACK, MM, Circle, Line, Point, Rect, Shape, Text, centred
from packbuilder.support.plurals import counted

LABEL_ROOM = 3.4 * MM
_CLUE_SIZE = 0.7  # these two are shares of a cell's side
_MINE_RADIUS = 0.25


class Printable(NamedTuple):
    """A proven puzzle, with its place in the booklet."""

    number: int
    clues: tuple[str, ...]
    layout: tuple[str, ...]
    stage: int


class Style(NamedTuple):
    """Puzzles have labels along the grid, and answers show the mines."""

    is_answer: bool
    caption_size: float
    caption_room: float
    least_width: float  # that the longest caption needs

    @property
    def label_room(self) -> float:
        return 0 if self.is_answer else LABEL_ROOM


PUZZLE = Style(False, 10, 5.4 * MM, 38 * MM)
ANSWER = Style(True, 8.5, 5 * MM, 33 * MM)


class Lattice(NamedTuple):
    """Where a grid's cells are. A turned one has made a quarter turn to the left; its digits stay upright."""

    left: float
    top: float
    cell: float
    width: int
    height: int
    turned: bool = False

    @property
    def span(self) -> Point:
        across, down = (self.height, self.width) if self.turned else (self.width, self.height)
        return across * self.cell, down * self.cell

    def centre(self, cell: Cell) -> Point:
        column, row = (cell[1], self.width - 1 - cell[0]) if self.turned else cell
        return self.left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell

    def lines(self) -> list[Shape]:
        (across, down), left, top = self.span, self.left, self.top
        xs = (left + n * self.cell for n in range(1, round(across / self.cell)))
        ys = (top + n * self.cell for n in range(1, round(down / self.cell)))
        inner = [*(((x, top), (x, top + down)) for x in xs), *(((left, y), (left + across, y)) for y in ys)]
        border = Rect(left, top, across, down, stroke=BLACK, thickness=1.2)
        return [*(Line(ends, thickness=0.5) for ends in inner), border]

    def labels(self) -> list[Shape]:
        size = min(7.5, self.cell * 0.5)
        names = [(column_name(x), self.centre((x, 0)), not self.turned) for x in range(self.width)]
        names += [(str(y + 1), self.centre((0, y)), self.turned) for y in range(self.height)]
        return [
            Text(x, self.top - 1 * MM, name, size, align="centre")
            if on_top
            else centred(self.left - 0.8 * MM, y, name, size)._replace(align="right")
            for name, (x, y), on_top in names
        ]

    def clues(self, rows: tuple[str, ...], face: Face = Face.SANS_BOLD) -> list[Shape]:
        return [
            centred(*self.centre((x, y)), clue, self.cell * _CLUE_SIZE, face)
            for y, row in enumerate(rows)
            for x, clue in enumerate(row)
            if clue != NO_CLUE
        ]

    def mine(self, cell: Cell) -> Shape:
        return Circle(*self.centre(cell), self.cell * _MINE_RADIUS, BLACK)


def figure_size(lattice: Lattice, style: Style) -> Point:
    across, down = lattice.span
    return max(across + style.label_room, style.least_width), down + style.label_room + style.caption_room


def placed(lattice: Lattice, style: Style, left: float, top: float) -> Lattice:
    """Move the grid so that its whole figure has this top left corner."""
    spare = figure_size(lattice, style)[0] - lattice.span[0] - style.label_room
    return lattice._replace(left=left + spare / 2 + style.label_room, top=top + style.caption_room + style.label_room)


def draw_figure(puzzle: Printable, lattice: Lattice, style: Style) -> list[Shape]:
    mines = [(x, y) for y, row in enumerate(puzzle.layout) for x, mark in enumerate(row) if mark == "*"]
    shapes = [*_caption(puzzle, len(mines), lattice, style), *lattice.lines()]
    if style.is_answer:
        return [*shapes, *map(lattice.mine, mines), *lattice.clues(puzzle.clues, Face.SANS)]
    return [*shapes, *lattice.labels(), *lattice.clues(puzzle.clues)]


def _caption(puzzle: Printable, mine_count: int, lattice: Lattice, style: Style) -> list[Shape]:
    size, across = style.caption_size, lattice.span[0]
    overhang = (figure_size(lattice, style)[0] - across - style.label_room) / 2
    left, right = lattice.left - overhang, lattice.left + across + overhang
    baseline = lattice.top - style.label_room - 1.3 * MM
    number = Text(left, baseline, str(puzzle.number), size * 1.3, Face.SERIF_BOLD)
    after_number = left + text_width(number.text, number.face, number.size) + size * 0.6
    return [
        number,
        Text(after_number, baseline, STAGE_NAMES[puzzle.stage], size),
        Text(right, baseline, counted(mine_count, "mine"), size, Face.SANS_BOLD, align="right"),
    ]
