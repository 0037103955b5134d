"""The one drawing of a board. A `Lattice` says where its cells are, and a `Look` how they are painted."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from packbuilder.logic.grid import Cell, column_name
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import BLACK, Circle, Paint, Point, Polygon, Polyline, Rect, Shape, Text, centred

# The cells that carry each kind of mark: look (a ring), safe (a tick), mine (a cross), dot, flag, bomb,
# guess (a question mark), guessed (a frame), trial_safe (a dash) and trial_mine (a hollow dot).
Marks = Mapping[str, Iterable[Cell]]

_UNITS = 24  # to the side of a cell, in the tables below
_STROKES: dict[str, tuple[tuple[Point, ...], ...]] = {
    "safe": (((6.5, 12.5), (10.5, 17), (17.5, 7.5)),),
    "mine": (((7, 7), (17, 17)), ((17, 7), (7, 17))),
    "flag": (((8.5, 19), (8.5, 5)),),
    "bomb": (((4.5, 12), (19.5, 12)), ((12, 4.5), (12, 19.5)), ((6.8, 17.2), (17.2, 6.8)), ((6.8, 6.8), (17.2, 17.2))),
    "guess": (
        ((8.5, 9), (9.1, 7), (10.8, 5.8), (13.2, 5.8), (14.9, 7), (15.5, 9), (14.5, 10.8), (12.6, 12.1), (12, 14)),
        ((12, 18), (12, 18.1)),
    ),
    "trial_safe": (((8, 12), (16, 12)),),
    "guessed": (((1, 1), (23, 1), (23, 23), (1, 23), (1, 1)),),
}
_DISCS = {"dot": 6, "bomb": 4.8}
_RINGS = {"look": 10, "trial_mine": 5.25}
_PENNANT = ((8.5, 5), (17.5, 8.75), (8.5, 12.5))


class Look(NamedTuple):
    """The default is black lines and digits on bare paper. What has no paint is not drawn."""

    closed: Paint | None = None
    opened: Paint | None = None
    line: Paint | None = BLACK
    border: Paint | None = BLACK
    digits: tuple[Paint | None, ...] = (BLACK,) * 9  # for 0 to 8
    names: Paint = BLACK  # of the columns and rows
    line_thickness: float = 0.75
    border_thickness: float = 1.5
    digit_share: float = 0.7  # of a cell's side
    face: Face = Face.SANS_BOLD


class Lattice(NamedTuple):
    """Where a grid's cells are. A turned one has made a quarter turn to the left; its digits stay upright.

    In the `rows` that it draws, a digit is an open cell, and any other character a closed one.
    """

    left: float
    top: float
    cell: float
    width: int
    height: int
    turned: bool = False
    corner: Cell = (0, 0)  # the board's own top left cell in a picture of only a part of it

    @property
    def span(self) -> Point:
        across, down = (self.height, self.width) if self.turned else (self.width, self.height)
        return across * self.cell, down * self.cell

    def centre(self, cell: Cell) -> Point:
        x, y = cell[0] - self.corner[0], cell[1] - self.corner[1]
        column, row = (y, self.width - 1 - x) if self.turned else (x, y)
        return self.left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell

    def shows(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.corner[0] < self.width and 0 <= cell[1] - self.corner[1] < self.height

    def board(self, rows: Sequence[str], look: Look) -> list[Shape]:
        return [*self.ground(look), *self.open_cells(rows, look), *self.lines(look)]

    def ground(self, look: Look) -> list[Shape]:
        return [Rect(self.left, self.top, *self.span, look.closed)] if look.closed else []

    def open_cells(self, rows: Sequence[str], look: Look) -> list[Shape]:
        fills: list[Shape] = []
        digits: list[Shape] = []
        (left, top), size = self.corner, self.cell * look.digit_share
        for y, row in enumerate(rows[top : top + self.height], top):
            for run in re.compile("[0-8]+").finditer(row, left, left + self.width):
                if look.opened:
                    fills.append(self.patch((run.start(), y), (run.end() - 1, y), look.opened))
                for x, digit in enumerate(run[0], run.start()):
                    if paint := look.digits[int(digit)]:
                        digits.append(centred(*self.centre((x, y)), digit, size, look.face, paint))
        return fills + digits

    def patch(self, first: Cell, last: Cell, fill: Paint) -> Rect:
        """Fill the cells from one corner to the opposite one."""
        (x0, y0), (x1, y1), half = self.centre(first), self.centre(last), self.cell / 2
        return Rect(min(x0, x1) - half, min(y0, y1) - half, abs(x1 - x0) + self.cell, abs(y1 - y0) + self.cell, fill)

    def lines(self, look: Look) -> list[Shape]:
        (across, down), left, top = self.span, self.left, self.top
        xs = (left + n * self.cell for n in range(1, round(across / self.cell)))
        ys = (top + n * self.cell for n in range(1, round(down / self.cell)))
        inner = [*(((x, top), (x, top + down)) for x in xs), *(((left, y), (left + across, y)) for y in ys)]
        shapes: list[Shape] = [Polyline(ends, look.line, look.line_thickness) for ends in inner] if look.line else []
        if look.border:
            shapes.append(Rect(left, top, across, down, None, look.border, look.border_thickness))
        return shapes

    def sides(self) -> list[Polyline]:
        """Return the border as four lines, clockwise from the top."""
        right, bottom = self.left + self.span[0], self.top + self.span[1]
        corners = (self.left, self.top), (right, self.top), (right, bottom), (self.left, bottom), (self.left, self.top)
        return [Polyline(ends) for ends in pairwise(corners)]

    def names(self, size: float, look: Look) -> list[Shape]:
        """Letter the columns and number the rows, above the grid and to its left."""
        (left, top), gap = self.corner, size * 0.45
        columns = [(column_name(x), (x, top), not self.turned) for x in range(left, left + self.width)]
        rows = [(str(y + 1), (left, y), self.turned) for y in range(top, top + self.height)]
        return [
            Text(self.centre(cell)[0], self.top - gap, name, size, Face.SANS, look.names, "centre")
            if on_top
            else centred(self.left - gap, self.centre(cell)[1], name, size, fill=look.names)._replace(align="right")
            for name, cell, on_top in columns + rows
        ]

    def marks(self, kind: str, cells: Iterable[Cell], paint: Paint = BLACK, thinnest: float = 0.75) -> list[Shape]:
        """Draw one of the `Marks` in each of the cells that is in the picture."""
        unit = self.cell / _UNITS
        thickness = max(thinnest, 1.5 * unit)
        shapes: list[Shape] = []
        for x, y in (self.centre(cell) for cell in cells if self.shows(cell)):
            corner = x - self.cell / 2, y - self.cell / 2
            if kind in _RINGS:
                shapes.append(Circle(x, y, _RINGS[kind] * unit, None, paint, thickness))
            if kind in _DISCS:
                shapes.append(Circle(x, y, _DISCS[kind] * unit, paint))
            if kind == "flag":
                shapes.append(Polygon(_scaled(_PENNANT, corner, unit), paint))
            shapes += [Polyline(_scaled(points, corner, unit), paint, thickness) for points in _STROKES.get(kind, ())]
        return shapes

    def arrow(self, source: Cell, target: Cell, paint: Paint) -> list[Shape]:
        (x0, y0), (x1, y1) = self.centre(source), self.centre(target)
        scale = self.cell / _UNITS / hypot(x1 - x0, y1 - y0)
        dx, dy = (x1 - x0) * scale, (y1 - y0) * scale
        left, right = ((x1 - 7 * dx - side * dy, y1 - 7 * dy + side * dx) for side in (4, -4))
        return [Polyline(((x0, y0), (x1, y1)), paint), Polyline((left, (x1, y1), right), paint)]


def name_room(size: float) -> float:
    """Return the room that coordinates of this size take above a grid, and to its left."""
    return size * 1.45


def cells_marked(rows: Sequence[str], mark: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, found in enumerate(row) if found == mark]


def _scaled(points: tuple[Point, ...], corner: Point, unit: float) -> tuple[Point, ...]:
    return tuple((corner[0] + x * unit, corner[1] + y * unit) for x, y in points)
