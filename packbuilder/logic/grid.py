"""Sets of cells as integers, so that one operation works on the whole board.

Each cell is one hex digit, counted from the low end, and each row is followed by a guard
digit that catches sideways shifts. A 3x2 grid with (1, 0) and (2, 1) in the set:

    0 1 0 g
    0 0 1 g

A `Bitboard` has 1 in the digit of each member. `Counts` has a number from 0 to 9 in each
digit. Adding 7 to a count of at most 8 sets its top bit unless it is 0, which is how every
cell is compared at once.
"""

from collections.abc import Iterable
from functools import lru_cache

Cell = tuple[int, int]
Bitboard = int
Counts = int

DIGIT_BITS = 4
FULL_DIGIT = 0xF
# Narrower rows would give two different offsets of up to two columns the same shift.
_MIN_STRIDE = 5
_THREE_ACROSS = 0x111


def column_name(x: int) -> str:
    """Return A for 0, Z for 25, AA for 26."""
    rest, letter = divmod(x, 26)
    return (column_name(rest - 1) if rest else "") + chr(ord("A") + letter)


def cell_name(cell: Cell) -> str:
    """Return the name that people see: C4 for (2, 3)."""
    return f"{column_name(cell[0])}{cell[1] + 1}"


class Grid:
    """The masks and shifts of one board size. `grid_of` shares them."""

    __slots__ = ("all_cells", "height", "off_board", "row_bits", "sevens", "stride", "tops", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = max(width + 1, _MIN_STRIDE)
        self.row_bits = self.stride * DIGIT_BITS
        self.all_cells: Bitboard = int(("1" * width).zfill(self.stride) * height, 16)
        self.sevens: Counts = self.all_cells * 7
        self.tops: Counts = self.all_cells * 8
        # How many of each cell's eight neighbours lie beyond the edge.
        self.off_board: Counts = self.all_cells * 9 - (self.count(self.all_cells) & self.all_cells * FULL_DIGIT)

    def __repr__(self) -> str:
        return f"Grid({self.width}, {self.height})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.width, self.height) == (other.width, other.height)

    def __hash__(self) -> int:
        return hash((self.width, self.height))

    def __reduce__(self) -> tuple[object, tuple[int, int]]:
        return grid_of, (self.width, self.height)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def count(self, cells: Bitboard) -> Counts:
        """Count the members in the 3x3 around each cell. Guard digits are left holding junk."""
        across = cells * _THREE_ACROSS
        return (across + (across << self.row_bits) + (across >> self.row_bits)) >> DIGIT_BITS

    def spread(self, cells: Bitboard, within: Bitboard | None = None) -> Bitboard:
        """Return `cells` and all their neighbours, or only those that are `within`."""
        across = cells | cells << DIGIT_BITS | cells >> DIGIT_BITS
        around = across | across << self.row_bits | across >> self.row_bits
        return around & (self.all_cells if within is None else within)

    def nonzero(self, counts: Counts) -> Bitboard:
        """Return the cells whose count, at most 8, isn't 0."""
        return (counts + self.sevens) >> 3 & self.all_cells

    def index(self, cell: Cell) -> int:
        """Return which digit holds `cell`."""
        return cell[1] * self.stride + cell[0]

    def cell_at(self, index: int) -> Cell:
        return index % self.stride, index // self.stride

    def bit(self, cell: Cell) -> Bitboard:
        return 1 << self.index(cell) * DIGIT_BITS

    def digit(self, counts: Counts, cell: Cell) -> int:
        return counts >> self.index(cell) * DIGIT_BITS & FULL_DIGIT

    def bitboard(self, cells: Iterable[Cell]) -> Bitboard:
        digits = bytearray(b"0" * (self.stride * self.height))
        for cell in cells:
            digits[self.index(cell)] = ord("1")
        return int(digits[::-1], 16)

    def cells(self, cells: Bitboard) -> list[Cell]:
        """List the members in reading order."""
        return [self.cell_at(index) for index in indexes(cells)]

    def neighbours(self, cell: Cell) -> list[Cell]:
        x, y = cell
        block = ((x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
        return [other for other in block if other != cell and other in self]

    def rows(self, counts: Counts) -> list[str]:
        """Draw a bitboard or counts as rows of hex digits."""
        size = self.stride * self.height
        digits = f"{counts:x}".zfill(size)[::-1]
        return [digits[first : first + self.width] for first in range(0, size, self.stride)]

    def from_rows(self, rows: Iterable[str]) -> Counts:
        """Undo `rows`."""
        return int("".join(row.ljust(self.stride, "0") for row in rows)[::-1], 16)

    def to_bytes(self, counts: Counts) -> bytes:
        """Return the digits two to a byte, the first cell's first, as the compiled core takes them."""
        return counts.to_bytes((self.stride * self.height + 1) // 2, "little")


@lru_cache(maxsize=64)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def indexes(cells: Bitboard) -> list[int]:
    """List the digits that hold the members, in reading order."""
    digits = f"{cells:x}"
    last = len(digits) - 1
    found = []
    place = digits.rfind("1")
    while place >= 0:
        found.append(last - place)
        place = digits.rfind("1", 0, place)
    return found
