"""Draws positions and the legend's marks as SVG, in layers that a page can show one by one.

A cell is 24 units wide, and cell (0, 0) begins at the origin.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import hypot

from packbuilder.logic.grid import Bitboard, Cell, Grid, cell_name, column_name
from packbuilder.logic.position import NUMBERS, PROVEN_MINE, Position
from packbuilder.render.svg import element, picture, short, text

_CELL = 24
_MIDDLE = _CELL // 2
_BASELINE = 18
# Each outline begins at its cell's top left corner.
_OUTLINES = {
    "look": "m2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "safe": "m6 13 4.5 4.5 8-10",
    "mine": "m7 7 10 10m0-10-10 10",
    "flag": "m8.5 19v-14l9 3.75-9 3.75",
    "guess": "m8.5 9c0-4.5 7-4.5 7 0 0 2.5-3.5 2.5-3.5 5m0 4v.1",
    "bomb": "m7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0m-3 0h15m-7.5-7.5v15m-5.2-2.3 10.4-10.4m-10.4 0 10.4 10.4",
    "guessed": "m1 1h22v22h-22z",
}
_MEANINGS = {
    "look": "Look here",
    "safe": "Safe to open",
    "mine": "Must be a mine",
    "guess": "Can only be guessed",
    "bomb": "Mines",
}
_MOST_READ_OUT = 45  # cells; hearing a larger board row by row helps nobody

# The cells that carry each mark, by the names of the outlines.
Marks = Mapping[str, Iterable[Cell]]


def board_svg(grid: Grid, description: str, position: str, *marks: str) -> str:
    """Draw a board from its layers, with a margin of one cell for its letters and numbers."""
    width, height = grid.width * _CELL, grid.height * _CELL
    letters = [text(column_name(x), x=x * _CELL + _MIDDLE, y=-7) for x in range(grid.width)]
    numbers = [text(str(y + 1), x=-_MIDDLE, y=y * _CELL + 16) for y in range(grid.height)]
    across = "".join(f"M0 {y}h{width}" for y in range(0, height + 1, _CELL))
    down = "".join(f"M{x} 0v{height}" for x in range(0, width + 1, _CELL))
    return picture(
        description,
        element("g", *letters, *numbers, class_="names"),
        element("rect", width=width, height=height, class_="closed"),
        position,
        element("path", d=across + down, class_="lines"),
        *marks,
        viewBox=f"{-_CELL} {-_CELL} {width + _CELL} {height + _CELL}",
        class_="diagram",
    )


def swatch_svg(position: Position, marks: Marks) -> str:
    """Draw a position of one cell, for a legend."""
    box = {"width": _CELL, "height": _CELL}
    return picture(
        "",
        element("rect", **box, class_="closed"),
        position_layer(position),
        element("rect", **box, class_="lines"),
        marks_layer(marks),
        viewBox=f"0 0 {_CELL} {_CELL}",
        class_="diagram swatch",
    )


def position_layer(position: Position, before: Position | None = None) -> str:
    """Draw the open cells and the flags, or only those that are new since `before`."""
    grid = position.grid
    opened = position.shown & ~(before.shown if before else 0)
    flagged = position.mines & ~(before.mines if before else 0)
    parts = [element("path", d=_runs(grid, opened), class_="open")] if opened else []
    for number, group in groupby(sorted(grid.cells(opened), key=position.number), position.number):
        if number:
            cells = list(group)
            xs = " ".join(str(x * _CELL + _MIDDLE) for x, _ in cells)
            ys = " ".join(str(y * _CELL + _BASELINE) for _, y in cells)
            parts.append(text(str(number) * len(cells), x=xs, y=ys, class_=f"n{number}"))
    return "".join(parts) + marks_layer({"flag": grid.cells(flagged)})


def marks_layer(marks: Marks) -> str:
    paths = {kind: "".join(f"M{x * _CELL} {y * _CELL}{_OUTLINES[kind]}" for x, y in marks[kind]) for kind in marks}
    return "".join(element("path", d=path, class_=f"mark {kind}") for kind, path in paths.items() if path)


def arrow_layer(source: Cell, target: Cell) -> str:
    """Draw an arrow from the middle of one cell to the middle of another."""
    (x0, y0), (x1, y1) = ((x * _CELL + _MIDDLE, y * _CELL + _MIDDLE) for x, y in (source, target))
    length = hypot(x1 - x0, y1 - y0)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length

    def point(back: float, aside: float) -> str:
        return f"{short(x1 - back * dx - aside * dy)} {short(y1 - back * dy + aside * dx)}"

    return element("path", d=f"M{x0} {y0}L{point(0, 0)}M{point(7, 4)}L{point(0, 0)} {point(7, -4)}", class_="mark move")


def describe_position(position: Position) -> str:
    grid = position.grid
    size = f"A board {grid.width} cells wide and {grid.height} high."
    if grid.width * grid.height > _MOST_READ_OUT:
        return f"{size} {position.shown.bit_count()} cells are open and {position.mines.bit_count()} flagged."
    words = {number: number for number in NUMBERS} | {PROVEN_MINE: "flag"}
    rows = (", ".join(words.get(mark, "closed") for mark in row) for row in position.rows())
    return " ".join([size, *(f"Row {number}: {row}." for number, row in enumerate(rows, 1))])


def describe_marks(marks: Mapping[str, Sequence[Cell]]) -> str:
    return " ".join(f"{_MEANINGS[kind]}: {', '.join(map(cell_name, cells))}." for kind, cells in marks.items() if cells)


def _runs(grid: Grid, cells: Bitboard) -> str:
    """Outline the cells as one rectangle for each run along a row."""
    outline = []
    for y, row in enumerate(grid.rows(cells)):
        x = 0
        for digit, run in groupby(row):
            length = len(list(run))
            if digit == "1":
                outline.append(f"M{x * _CELL} {y * _CELL}h{length * _CELL}v{_CELL}h{-length * _CELL}z")
            x += length
    return "".join(outline)
