"""Refuses sides, rows and start cells that make no grid."""

from collections.abc import Sequence

from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import Cell, Grid, grid_of

MAX_SIDE = 255


def check_sides(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(f"{width}x{height} is outside the limits. Use sides of 1 to {MAX_SIDE} cells.")


def grid_of_rows(rows: Sequence[str], alphabet: str) -> Grid:
    """Return the grid that `rows` draw, refusing ragged rows and characters outside `alphabet`."""
    if isinstance(rows, str):
        raise InputError("the rows are one piece of text. Give a list of rows, such as text.split().")
    width = len(rows[0]) if rows else 0
    check_sides(width, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(f"row {number} has {len(row)} cells, but row 1 has {width}. Make the rows equally long.")
        if stray := row.strip(alphabet):
            raise InputError(f"row {number} holds {stray[0]!r}. Use only these: {' '.join(alphabet)}")
    return grid_of(width, len(rows))


def check_start(start: Cell, width: int, height: int) -> None:
    if not (0 <= start[0] < width and 0 <= start[1] < height):
        raise InputError(
            f"the start {start[0]},{start[1]} is off the {width}x{height} board. "
            f"Use X from 0 to {width - 1} and Y from 0 to {height - 1}."
        )
