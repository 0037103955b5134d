"""What a player knows. Nothing here leads to the layout."""

from collections.abc import Sequence
from typing import NamedTuple

from packbuilder.logic.grid import ABSENT, FULL_DIGIT, SQUARE, Bitboard, Cell, Counts, Grid
from packbuilder.logic.shape import grid_of_rows

NUMBERS = "012345678"
UNDECIDED = "?"
PROVEN_MINE = "*"
PROVEN_SAFE = "s"
_ALPHABET = NUMBERS + UNDECIDED + PROVEN_MINE + PROVEN_SAFE + ABSENT
_MARKS_BY_DIGIT = str.maketrans("abc", UNDECIDED + PROVEN_MINE + PROVEN_SAFE)


class Deduction(NamedTuple):
    """The cells that some reasoning decides. It is false when there are none."""

    safe: Bitboard
    mines: Bitboard

    def __bool__(self) -> bool:
        return bool(self.safe or self.mines)


class Position(NamedTuple):
    """A cell is shown, a proven mine, undecided, or else proven safe with no number in sight."""

    grid: Grid
    shown: Bitboard
    numbers: Counts  # 0 outside `shown`
    mines: Bitboard
    undecided: Bitboard
    mine_count: int | None  # of the whole board; None when it is withheld

    @classmethod
    def from_rows(cls, rows: Sequence[str], mine_count: int | None = None, grid_name: str = SQUARE) -> "Position":
        """Read rows of numbers, `?` (undecided), `*` (proven mine), `s` (proven safe or silent) and `_` (absent)."""
        grid = grid_of_rows(rows, _ALPHABET, grid_name)

        def read(digits: dict[str, str]) -> int:
            table = str.maketrans(dict.fromkeys(_ALPHABET, "0") | digits)
            return grid.from_rows(row.translate(table) for row in rows)

        shown = read(dict.fromkeys(NUMBERS, "1"))
        numbers = read({number: number for number in NUMBERS})
        return cls(grid, shown, numbers, read({PROVEN_MINE: "1"}), read({UNDECIDED: "1"}), mine_count)

    def __repr__(self) -> str:
        return f"Position.from_rows({self.rows()!r}, {self.mine_count}, {self.grid.name!r})"

    def rows(self) -> list[str]:
        return [row.translate(_MARKS_BY_DIGIT) for row in self.grid.rows(self.digits)]

    @property
    def digits(self) -> int:
        """A hex digit for each cell: its number, or A if it is undecided, B a proven mine and C proven safe."""
        return self.numbers + self.undecided * 0xA + self.mines * 0xB + (self.safe ^ self.shown) * 0xC

    def number(self, cell: Cell) -> int:
        return self.grid.digit(self.numbers, cell)

    @property
    def safe(self) -> Bitboard:
        """The cells known to be safe, shown or not."""
        return self.grid.all_cells ^ self.mines ^ self.undecided

    @property
    def boundary(self) -> Bitboard:
        return self.grid.spread(self.shown, self.undecided)

    @property
    def boundary_numbers(self) -> Bitboard:
        """The numbers that touch an undecided cell."""
        return self.grid.spread(self.undecided, self.shown)

    @property
    def mines_left(self) -> int | None:
        return None if self.mine_count is None else self.mine_count - self.mines.bit_count()

    def needs(self) -> Counts:
        """How many more mines each number needs."""
        return self.numbers - (self.grid.count(self.mines) & self.shown * FULL_DIGIT)

    def knowing(self, found: Deduction) -> "Position":
        """Mark the decided cells, as a pencil does: no number appears."""
        undecided = self.undecided & ~(found.safe | found.mines)
        return Position(self.grid, self.shown, self.numbers, self.mines | found.mines, undecided, self.mine_count)

    def showing_only(self, cells: Bitboard) -> "Position":
        """Hide every number outside `cells`. Their cells stay safe."""
        shown = self.shown & cells
        return self._replace(shown=shown, numbers=self.numbers & shown * FULL_DIGIT)

    def without_total(self) -> "Position":
        return Position(self.grid, self.shown, self.numbers, self.mines, self.undecided, None)
