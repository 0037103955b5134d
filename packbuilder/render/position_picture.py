"""A picture of what the player sees, with the cells' names along its sides."""

from collections.abc import Iterator

from packbuilder.logic.grid import Bitboard, Cell, column_name
from packbuilder.logic.position import NUMBERS, PROVEN_SAFE, UNDECIDED, Position
from packbuilder.render.fonts import Face
from packbuilder.render.png import png_bytes
from packbuilder.render.shapes import Drawing, Line, Polygon, Rect, Shape, Text, centred
from packbuilder.support.plurals import counted

_PAPER, _INK, _MUTED, _CLOSED, _LINE, _FLAG = "#fbf8f1", "#1f1c18", "#6b645a", "#d5cdbd", "#a39a89", "#b3261e"
_NUMBER_COLOURS = (_MUTED, "#1d4f9c", "#22672f", "#b3261e", "#4b2c86", "#7a3410", "#0d6468", _INK, _MUTED)
_LARGEST_CELL, _SMALLEST_CELL, _WANTED_SIDE = 40, 18, 1600  # pixels


def position_png(position: Position, flags: Bitboard = 0, on_paper: bool = False) -> bytes:
    """On paper a 0 is printed, as nothing opens round it."""
    grid = position.grid
    side = max(_SMALLEST_CELL, min(_LARGEST_CELL, _WANTED_SIDE // max(grid.width, grid.height)))
    margin = side * 1.5
    shapes = [
        *_cells(position, side, margin, on_paper),
        *_frame(position, side, margin),
        *(shape for cell in grid.cells(flags) for shape in _flag(cell, side, margin)),
    ]
    width = max(grid.width * side, 3 * side) + 2 * margin
    drawing = Drawing(width, grid.height * side + 2 * margin, shapes, _PAPER)
    return png_bytes(drawing, oversample=2 if flags and side == _LARGEST_CELL else 1)


def _cells(position: Position, side: int, margin: float, on_paper: bool) -> Iterator[Shape]:
    for y, row in enumerate(position.rows()):
        for x, mark in enumerate(row):
            left, top = margin + x * side, margin + y * side
            if mark == UNDECIDED:
                yield Rect(left, top, side, side, _CLOSED)
            elif mark != "0" or on_paper:
                colour = _NUMBER_COLOURS[int(mark)] if mark in NUMBERS else _MUTED
                text = "?" if mark == PROVEN_SAFE else mark
                yield centred(left + side / 2, top + side / 2, text, side * 0.66, Face.SANS_BOLD, colour)


def _frame(position: Position, side: int, margin: float) -> Iterator[Shape]:
    grid, size = position.grid, max(side * 0.4, 10)
    right, bottom = margin + grid.width * side, margin + grid.height * side
    for x in range(grid.width):
        yield Line(((margin + x * side, margin), (margin + x * side, bottom)), _LINE)
        yield centred(margin + (x + 0.5) * side, margin - side / 2, column_name(x), size, fill=_MUTED)
    for y in range(grid.height):
        yield Line(((margin, margin + y * side), (right, margin + y * side)), _LINE)
        yield centred(margin - side * 0.6, margin + (y + 0.5) * side, str(y + 1), size, fill=_MUTED)
    yield Rect(margin, margin, right - margin, bottom - margin, stroke=_INK, thickness=2)
    if (count := position.mine_count) is not None:
        yield Text(margin, bottom + side * 0.85, counted(count, "mine"), size * 1.2, Face.SANS, _INK)


def _flag(cell: Cell, side: int, margin: float) -> Iterator[Shape]:
    def at(across: float, down: float) -> tuple[float, float]:
        return margin + (cell[0] + across) * side, margin + (cell[1] + down) * side

    yield Polygon((at(0.36, 0.2), at(0.78, 0.38), at(0.36, 0.56)), _FLAG)
    yield Line((at(0.36, 0.2), at(0.36, 0.8)), _INK, side / 16)
