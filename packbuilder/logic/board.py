"""Layouts and boards: the truth that the solver never sees."""

from collections.abc import Sequence
from dataclasses import dataclass

from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import ABSENT, FULL_DIGIT, SQUARE, Bitboard, Cell, Counts, Grid, cell_name, grid_of
from packbuilder.logic.shape import check_start, grid_of_rows

GIVEN, SILENT = "o", "?"  # in the rows of a sparse board
_TO_DIGITS = str.maketrans(".*", "01")
_TO_MARKS = str.maketrans("01", ".*")


@dataclass(frozen=True, slots=True)
class Layout:
    """Where every mine is."""

    grid: Grid
    mines: Bitboard

    @classmethod
    def from_rows(cls, rows: Sequence[str], grid_name: str = SQUARE) -> "Layout":
        """Read rows of `.` (safe), `*` (mine) and `_` (absent)."""
        grid = grid_of_rows(rows, ".*" + ABSENT, grid_name)
        return cls(grid, grid.from_rows(row.translate(_TO_DIGITS) for row in rows))

    @classmethod
    def from_number(cls, number: int, bit_count: int, width: int, height: int) -> "Layout":
        """Undo `to_number`, whatever the padding holds."""
        bits, grid = f"{number:0{bit_count}b}", grid_of(width, height)
        return cls(grid, grid.from_rows(bits[first : first + width] for first in range(0, width * height, width)))

    def to_number(self, bit_count: int) -> int:
        """Give a bit to each cell in reading order, the first highest, and pad with zeros to `bit_count` bits."""
        return int("".join(self.grid.rows(self.mines)).replace(ABSENT, "0").ljust(bit_count, "0"), 2)

    def __repr__(self) -> str:
        return f"Layout.from_rows({self.rows()!r}, {self.grid.name!r})"

    def rows(self) -> list[str]:
        return "\n".join(self.grid.rows(self.mines)).translate(_TO_MARKS).split("\n")

    def canonical_rows(self) -> tuple[str, ...]:
        """Return the same rows for all the turned and mirrored copies of a layout."""
        rows = min(self.grid.copies(self.rows()))
        return rows if self.grid.name == SQUARE else (self.grid.name, *rows)

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def mine_count(self) -> int:
        return self.mines.bit_count()

    @property
    def mine_cells(self) -> list[Cell]:
        return self.grid.cells(self.mines)

    @property
    def safe(self) -> Bitboard:
        return self.grid.all_cells ^ self.mines

    @property
    def numbers(self) -> Counts:
        """The number of every safe cell, and 0 on the mines."""
        return self.grid.count(self.mines) & self.safe * FULL_DIGIT

    @property
    def zeros(self) -> Bitboard:
        return self.grid.all_cells ^ self.grid.spread(self.mines)


@dataclass(frozen=True, slots=True)
class Board:
    """A layout and the safe cell that is clicked first."""

    layout: Layout
    start: Cell

    def __post_init__(self) -> None:
        grid = self.layout.grid
        check_start(self.start, grid)
        if self.layout.mines & grid.bit(self.start):
            x, y = self.start
            raise InputError(f"the start {x},{y} ({cell_name(self.start)}) is on a mine. Start on a safe cell.")

    @property
    def given(self) -> Bitboard:
        return self.layout.grid.bit(self.start)

    @property
    def silent(self) -> Bitboard:
        return 0


@dataclass(frozen=True, slots=True)
class SparseBoard:
    """A layout with no first click. Given cells are open from the start, and silent ones open with no number."""

    layout: Layout
    given: Bitboard
    silent: Bitboard

    def __post_init__(self) -> None:
        if not self.layout.safe:
            raise InputError("every cell is a mine, so there is nothing to open. Make some cells safe.")
        for cells, kind in ((self.given, "given"), (self.silent, "silent")):
            if on_mines := self.layout.grid.cells(cells & self.layout.mines):
                raise InputError(f"the {kind} cell {cell_name(on_mines[0])} is a mine. Mark only safe cells.")

    @classmethod
    def from_rows(cls, layout: Layout, rows: Sequence[str]) -> "SparseBoard":
        """Read rows of `o` (given), `?` (silent), `.` (any other cell) and `_` (absent)."""
        grid, alphabet = layout.grid, "." + GIVEN + SILENT + ABSENT
        if grid_of_rows(rows, alphabet, grid.name) != grid:
            raise InputError("its sparse rows and its layout differ in size or shape. Correct one of them.")
        tables = (str.maketrans(alphabet, digits) for digits in ("0100", "0010"))
        given, silent = (grid.from_rows(row.translate(table) for row in rows) for table in tables)
        return cls(layout, given, silent)

    def rows(self) -> list[str]:
        marks = str.maketrans("012", "." + GIVEN + SILENT)
        return [row.translate(marks) for row in self.layout.grid.rows(self.given + 2 * self.silent)]


AnyBoard = Board | SparseBoard
