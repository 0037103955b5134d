"""The one drawing of a board. A `Lattice` says where its cells are, and a `Look` how they are painted."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import hypot
from typing import NamedTuple

from packbuilder.logic.grid import HEXAGON, WRAPPED, Cell, Grid, column_name, grid_of
from packbuilder.logic.position import NUMBERS, PROVEN_SAFE
from packbuilder.render.edges import cells_between, centre_of, edges_of, extent_of, outline_of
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
_SILENT = "?"
_GHOST = 0.76  # of a cell's side
_GHOST_ROOM = (1 + _GHOST) / 2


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
    silent: Paint | None = None  # of the question mark in a cell that is open and has no number
    ghost: Paint = "#707070"  # of the numbers that repeat a wrapped board's far edge

    @property
    def faint_line(self) -> Paint | None:
        """Around a ghost, and across a hole. On bare paper the usual line would be too strong there."""
        return self.line if self.closed else self.line and self.ghost


class Lattice(NamedTuple):
    """Where a grid's cells are. A turned one has made a quarter turn to the left; its digits stay upright.

    In the `rows` that it draws, a digit is an open cell, and any other character a closed one.
    A wrapped grid has ghosts: smaller copies of the cells of each edge, outside the opposite one.
    """

    grid: Grid  # of the whole board
    left: float
    top: float
    cell: float  # its height
    width: int
    height: int
    turned: bool = False
    corner: Cell = (0, 0)  # the board's own top left cell in a picture of only a part of it

    @classmethod
    def of(cls, grid: Grid, cell: float = 1, left: float = 0, top: float = 0) -> "Lattice":
        return cls(grid, left, top, cell, grid.width, grid.height)

    @property
    def span(self) -> Point:
        """The room that it takes, ghosts included."""
        across, down = self._extent[::-1] if self.turned else self._extent
        return across * self.cell, down * self.cell

    def centre(self, cell: Cell) -> Point:
        return self._placed(centre_of(self.grid, cell))

    def outline(self, cell: Cell) -> tuple[Point, ...]:
        return tuple(map(self._placed, outline_of(self.grid, cell)))

    def shows(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.corner[0] < self.width and 0 <= cell[1] - self.corner[1] < self.height

    def board(self, rows: Sequence[str], look: Look) -> list[Shape]:
        ground, lines = _unchanging(self, look)
        return [*ground, *self.open_cells(rows, look), *lines, *self.ghosts(rows, look)]

    def ground(self, look: Look) -> list[Shape]:
        if not look.closed:
            return []
        if self.grid.classic:
            return [Rect(self.left, self.top, *self.span, look.closed)]
        if self._is_hexagons or self.grid.absent:
            return [self.patch(cell, look.closed) for cell in cells_between(self.grid, self.corner, self._last)]
        return [self._block(self.corner, self._last, look.closed)]

    def open_cells(self, rows: Sequence[str], look: Look) -> list[Shape]:
        fills: list[Shape] = []
        digits: list[Shape] = []
        (left, top), size = self.corner, self.cell * look.digit_share
        # Open squares in a row are filled as one.
        runs = re.compile(f"[{NUMBERS}{PROVEN_SAFE if look.silent else ''}]{'' if self._is_hexagons else '+'}")
        for y, row in enumerate(rows[top : top + self.height], top):
            for run in runs.finditer(row, left, left + self.width):
                first, last = (run.start(), y), (run.end() - 1, y)
                if look.opened:
                    fills.append(
                        self.patch(first, look.opened) if first == last else self._block(first, last, look.opened)
                    )
                for x, mark in enumerate(run[0], run.start()):
                    text, paint = _written(mark, look)
                    if paint:
                        digits.append(centred(*self.centre((x, y)), text, size, look.face, paint))
        return fills + digits

    def patch(self, cell: Cell, fill: Paint) -> Shape:
        return Polygon(self.outline(cell), fill) if self._is_hexagons else self._block(cell, cell, fill)

    def patches(self, cell: Cell, fill: Paint) -> list[Shape]:
        """Fill a cell and its ghosts."""
        ghosts = (self._ghost_tile(spot)._replace(fill=fill) for spot, real in self.ghost_spots() if real == cell)
        return [self.patch(cell, fill), *ghosts]

    def lines(self, look: Look, cut: Paint | None = None) -> list[Shape]:
        """With a `cut`, only the grid's own edges are heavy, and the other sides of the picture have that paint."""
        if not self.grid.classic:
            edges, heavy = edges_of(self.grid, self.corner, self._last), (look.border, look.border_thickness)
            kinds = (
                (edges.hatching, look.faint_line, look.line_thickness),
                (edges.inner, look.line, look.line_thickness),
                (edges.cut, *((cut, look.line_thickness) if cut else heavy)),
                (edges.border, *heavy),
            )
            return [
                Polyline(tuple(map(self._placed, line)), paint, thickness)
                for lines, paint, thickness in kinds
                for line in lines
                if paint
            ]
        (across, down), left, top = self.span, self.left, self.top
        xs = (left + n * self.cell for n in range(1, round(across / self.cell)))
        ys = (top + n * self.cell for n in range(1, round(down / self.cell)))
        inner = [*(((x, top), (x, top + down)) for x in xs), *(((left, y), (left + across, y)) for y in ys)]
        shapes: list[Shape] = [Polyline(ends, look.line, look.line_thickness) for ends in inner] if look.line else []
        if look.border:
            whole = Rect(left, top, across, down, None, look.border, look.border_thickness)
            shapes += self._sides(whole, look.border, cut, look.line_thickness) if cut else [whole]
        return shapes

    def ghosts(self, rows: Sequence[str], look: Look) -> list[Shape]:
        tiles: list[Shape] = []
        digits: list[Shape] = []
        size = self.cell * look.digit_share
        for spot, (column, row) in self.ghost_spots():
            (x, y), mark = self.centre(spot), rows[row][column]
            is_open = mark in NUMBERS + PROVEN_SAFE
            tile = self._ghost_tile(spot)
            if fill := (is_open and look.opened) or look.closed:
                tiles.append(tile._replace(fill=fill))
            if look.faint_line:
                tiles.append(tile._replace(stroke=look.faint_line, thickness=look.line_thickness))
            if is_open and (written := _written(mark, look))[1]:
                digits.append(centred(x, y, written[0], size, Face.SANS, look.ghost))
        return tiles + digits

    def names(self, size: float, look: Look) -> list[Shape]:
        """Letter the columns and number the rows, above the grid and to its left."""
        (left, top), gap = self.corner, size * 0.45
        columns = [(column_name(x), (x, top), not self.turned) for x in range(left, left + self.width)]
        rows = [(str(y + 1), (left, y), self.turned) for y in range(top, top + self.height)]
        shapes: list[Shape] = []
        for name, cell, on_top in columns + rows:
            x, y = self.centre(cell)
            # The letter of a lower column of hexagons is lower too, which shows how the rows zigzag.
            drop = (centre_of(self.grid, cell)[1] - cell[1] - 0.5) * self.cell * name.isalpha()
            if on_top:
                shapes.append(Text(x, self.top - gap + drop, name, size, Face.SANS, look.names, "centre"))
            else:
                shapes.append(centred(self.left - gap + drop, y, name, size, fill=look.names)._replace(align="right"))
        return shapes

    def marks(
        self, kind: str, cells: Iterable[Cell], paint: Paint = BLACK, thinnest: float = 0.75, ghost: Paint | None = None
    ) -> list[Shape]:
        """Draw one of the `Marks` in each of the cells that is in the picture, and in their ghosts."""
        marked = dict.fromkeys(cells)
        spots = [(cell, self.cell, paint) for cell in marked if self.shows(cell)]
        spots += [
            (spot, self.cell * _GHOST * 0.9, ghost or paint) for spot, cell in self.ghost_spots() if cell in marked
        ]
        shapes: list[Shape] = []
        for spot, side, ink in spots:
            (x, y), unit = self.centre(spot), side / _UNITS
            corner, thickness = (x - side / 2, y - side / 2), max(thinnest, 1.5 * unit)
            if kind in _RINGS:
                shapes.append(Circle(x, y, _RINGS[kind] * unit, None, ink, thickness))
            if kind in _DISCS:
                shapes.append(Circle(x, y, _DISCS[kind] * unit, ink))
            if kind == "flag":
                shapes.append(Polygon(_scaled(_PENNANT, corner, unit), ink))
            shapes += [Polyline(_scaled(points, corner, unit), ink, thickness) for points in _STROKES.get(kind, ())]
        return shapes

    def arrow(self, source: Cell, target: Cell, paint: Paint) -> list[Shape]:
        (x0, y0), (x1, y1) = self.centre(source), self.centre(target)
        scale = self.cell / _UNITS / hypot(x1 - x0, y1 - y0)
        dx, dy = (x1 - x0) * scale, (y1 - y0) * scale
        left, right = ((x1 - 7 * dx - side * dy, y1 - 7 * dy + side * dx) for side in (4, -4))
        return [Polyline(((x0, y0), (x1, y1)), paint), Polyline((left, (x1, y1), right), paint)]

    @property
    def _is_hexagons(self) -> bool:
        return self.grid.name == HEXAGON

    @property
    def _last(self) -> Cell:
        return self.corner[0] + self.width - 1, self.corner[1] + self.height - 1

    @property
    def _margin(self) -> float:
        return _GHOST_ROOM if self.grid.name == WRAPPED else 0

    @property
    def _extent(self) -> Point:
        """In cells' heights, before any turn."""
        if self._is_hexagons:
            return extent_of(grid_of(self.width, self.height, HEXAGON))
        return self.width + 2 * self._margin, self.height + 2 * self._margin

    def _placed(self, point: Point) -> Point:
        """Move a point from the grid's own drawing to this one."""
        (column, row), margin = self.corner, self._margin
        first = column and centre_of(self.grid, self.corner)[0] - centre_of(self.grid, (0, 0))[0]
        x, y = point[0] - first + margin, point[1] - row + margin
        across, down = (y, self._extent[0] - x) if self.turned else (x, y)
        return self.left + across * self.cell, self.top + down * self.cell

    def _block(self, first: Cell, last: Cell, fill: Paint) -> Rect:
        """Fill the squares from one corner to the opposite one."""
        (x0, y0), (x1, y1), half = self.centre(first), self.centre(last), self.cell / 2
        return Rect(min(x0, x1) - half, min(y0, y1) - half, abs(x1 - x0) + self.cell, abs(y1 - y0) + self.cell, fill)

    def _sides(self, whole: Rect, border: Paint, cut: Paint, thin: float) -> list[Shape]:
        """Return a rectangle's border as four lines, clockwise from the top."""
        left, top, right, bottom = whole.x, whole.y, whole.x + whole.width, whole.y + whole.height
        corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
        (x, y), (last_x, last_y) = self.corner, self._last
        real = (y == 0, last_x == self.grid.width - 1, last_y == self.grid.height - 1, x == 0)
        return [
            Polyline(ends, border, whole.thickness) if is_real else Polyline(ends, cut, thin)
            for ends, is_real in zip(pairwise(corners), real, strict=True)
        ]

    def _ghost_tile(self, spot: Cell) -> Rect:
        (x, y), side = self.centre(spot), self.cell * _GHOST
        return Rect(x - side / 2, y - side / 2, side, side)

    def ghost_spots(self) -> list[tuple[Cell, Cell]]:
        """List where each ghost is, with the cell that it repeats."""
        if not self._margin:
            return []
        grid, (left, top), (right, bottom) = self.grid, self.corner, self._last
        columns = range(left - (left == 0), right + 1 + (right == grid.width - 1))
        around = product(columns, range(top - (top == 0), bottom + 1 + (bottom == grid.height - 1)))
        beyond = ((spot, grid.moved(spot, (0, 0))) for spot in around)
        return [(spot, cell) for spot, cell in beyond if spot != cell and cell in grid]


def name_room(size: float) -> float:
    """Return the room that coordinates of this size take above a grid, and to its left."""
    return size * 1.45


def cells_marked(rows: Sequence[str], mark: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, found in enumerate(row) if found == mark]


@lru_cache(16)  # a site draws the same few grids for every day
def _unchanging(lattice: Lattice, look: Look) -> tuple[list[Shape], list[Shape]]:
    return lattice.ground(look), lattice.lines(look)


def _written(mark: str, look: Look) -> tuple[str, Paint | None]:
    return (_SILENT, look.silent) if mark == PROVEN_SAFE else (mark, look.digits[int(mark)])


def _scaled(points: tuple[Point, ...], corner: Point, unit: float) -> tuple[Point, ...]:
    return tuple((corner[0] + x * unit, corner[1] + y * unit) for x, y in points)
