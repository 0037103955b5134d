"""Random layouts and moves. A draw means "the nth cell in reading order", however cells are held."""

from functools import lru_cache
from typing import NamedTuple

from packbuilder.logic.board import Layout
from packbuilder.logic.grid import DIGIT_BITS, Bitboard, Cell, Grid, indexes
from packbuilder.logic.stream import Stream


class MineMove(NamedTuple):
    source: Cell  # holds a mine
    target: Cell  # holds none


def scatter(grid: Grid, mine_count: int, allowed: Bitboard, stream: Stream) -> Layout:
    digits = bytearray(b"0" * (grid.stride * grid.height))
    mine = ord("1")
    for index in stream.sample(_listed(allowed), mine_count):
        digits[index] = mine
    return Layout(grid, int(digits[::-1], 16))


@lru_cache(maxsize=8)
def _listed(cells: Bitboard) -> list[int]:
    return indexes(cells)


def draw_cell(grid: Grid, cells: Bitboard, stream: Stream) -> Cell:
    return grid.cell_at(draw_bit(cells, stream).bit_length() // DIGIT_BITS)


def draw_bit(cells: Bitboard, stream: Stream) -> Bitboard:
    """Draw one of `cells` as a set of its own. Binary search finds it, until it is among the first few."""
    rank, skipped = stream.below(cells.bit_count()), 0
    while rank > 3:
        half = cells.bit_length() // 2
        lower = cells & (1 << half) - 1
        if (in_lower := lower.bit_count()) > rank:
            cells = lower
        else:
            cells, rank, skipped = cells >> half, rank - in_lower, skipped + half
    while rank:
        cells, rank = cells & cells - 1, rank - 1
    return (cells & -cells) << skipped


def draw_move(layout: Layout, sources: Bitboard, targets: Bitboard, stream: Stream) -> MineMove | None:
    """Draw a mine among `sources` and a safe cell among `targets`, if there are both."""
    sources &= layout.mines
    targets &= layout.safe
    if not (sources and targets):
        return None
    return MineMove(draw_cell(layout.grid, sources, stream), draw_cell(layout.grid, targets, stream))


def moved(layout: Layout, move: MineMove) -> Layout:
    grid = layout.grid
    return Layout(grid, layout.mines ^ grid.bit(move.source) ^ grid.bit(move.target))
