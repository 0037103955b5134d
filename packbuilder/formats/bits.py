"""A layout as one number: a bit for each cell in reading order, the first cell highest."""

from packbuilder.logic.board import Layout
from packbuilder.logic.grid import grid_of


def layout_to_number(layout: Layout, bit_count: int) -> int:
    """Pad with zeros at the end to `bit_count` bits."""
    return int("".join(layout.grid.rows(layout.mines)).ljust(bit_count, "0"), 2)


def layout_from_number(number: int, bit_count: int, width: int, height: int) -> Layout:
    """Undo `layout_to_number`, whatever the padding holds."""
    bits, grid = f"{number:0{bit_count}b}", grid_of(width, height)
    return Layout(grid, grid.from_rows(bits[first : first + width] for first in range(0, width * height, width)))
