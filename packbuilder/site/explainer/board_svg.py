"""Draws positions and the legend's marks as SVG, in layers that a page can show one by one.

A cell is 24 units wide, and cell (0, 0) begins at the origin.
"""

from collections.abc import Mapping, Sequence

from packbuilder.logic.grid import Cell, Grid, cell_name
from packbuilder.logic.position import NUMBERS, PROVEN_MINE, Position
from packbuilder.render.board import Lattice, Look, Marks
from packbuilder.render.svg import classed_markup, element, picture

_CELL = 24
_NAME_SIZE = 12
# The classes of explainer-pictures.css.
_LOOK = Look("closed", "open", "lines", "lines", (None, *(f"n{n}" for n in range(1, 9))), "name", digit_share=0.75)
_MEANINGS = {
    "look": "Look here",
    "safe": "Safe to open",
    "mine": "Must be a mine",
    "guess": "Can only be guessed",
    "bomb": "Mines",
}
_MOST_READ_OUT = 45  # cells; hearing a larger board row by row helps nobody


def board_svg(grid: Grid, description: str, position: str, *marks: str) -> str:
    """Draw a board from its layers, with a margin of one cell for its letters and numbers."""
    lattice = _lattice(grid)
    width, height = lattice.span
    return picture(
        description,
        element("g", classed_markup(lattice.names(_NAME_SIZE, _LOOK)), class_="names"),
        classed_markup(lattice.ground(_LOOK)),
        position,
        classed_markup(lattice.lines(_LOOK)),
        *marks,
        viewBox=f"{-_CELL} {-_CELL} {width + _CELL} {height + _CELL}",
        class_="diagram",
    )


def swatch_svg(position: Position, marks: Marks) -> str:
    """Draw a position of one cell, for a legend."""
    grid = position.grid
    return picture(
        "",
        classed_markup(_lattice(grid).board(position.rows(), _LOOK)),
        marks_layer(grid, {"flag": grid.cells(position.mines), **marks}),
        viewBox=f"0 0 {_CELL} {_CELL}",
        class_="diagram swatch",
    )


def position_layer(position: Position, before: Position | None = None) -> str:
    """Draw the open cells and the flags, or only those that are new since `before`."""
    grid = position.grid
    opened = position.showing_only(position.shown & ~(before.shown if before else 0))
    flagged = position.mines & ~(before.mines if before else 0)
    numbers = classed_markup(_lattice(grid).open_cells(opened.rows(), _LOOK))
    return numbers + marks_layer(grid, {"flag": grid.cells(flagged)})


def marks_layer(grid: Grid, marks: Marks) -> str:
    return "".join(classed_markup(_lattice(grid).marks(kind, cells, f"mark {kind}")) for kind, cells in marks.items())


def arrow_layer(grid: Grid, source: Cell, target: Cell) -> str:
    return classed_markup(_lattice(grid).arrow(source, target, "mark move"))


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


def _lattice(grid: Grid) -> Lattice:
    return Lattice(0, 0, _CELL, grid.width, grid.height)
