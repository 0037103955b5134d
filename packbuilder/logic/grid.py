"""Which cells a board has, and which of them are neighbours.

Sets of cells are integers, so that one operation works on the whole board. Each cell is one hex
digit, counted from the low end, and each row is followed by a guard digit that catches sideways
shifts. A 3x2 grid with (1, 0) and (2, 1) in the set:

    0 1 0 g
    0 0 1 g

A `Bitboard` has 1 in the digit of each member. `Counts` has a number from 0 to 9 in each
digit. Adding 7 to a count of at most 8 sets its top bit unless it is 0, which is how every
cell is compared at once. So no grid may give a cell more than eight neighbours.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

Cell = tuple[int, int]
# So many columns across and cells down. Hexagons' rows zigzag, so there "across" runs down to the right in a
# straight line. On every grid, then, steps add up in the same way from any cell.
Step = tuple[int, int]
Bitboard = int
Counts = int

SQUARE, HEXAGON, KNIGHT, WRAPPED = GRIDS = ("square", "hexagon", "knight", "wrapped")
HALF_TURN, MIRROR = "half-turn", "mirror"
ABSENT = "_"  # in rows of text, where the shape has no cell
DIGIT_BITS = 4
FULL_DIGIT = 0xF
# Narrower rows would give two different offsets of up to two columns the same shift.
_MIN_STRIDE = 5
_THREE_ACROSS = 0x111

_AROUND = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
# From a cell to its neighbours. Read backwards, each list gives the opposite steps.
_STEPS: dict[str, tuple[Step, ...]] = {
    SQUARE: _AROUND,
    HEXAGON: ((0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)),
    KNIGHT: ((-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)),
    WRAPPED: _AROUND,
}


def column_name(x: int) -> str:
    """Return A for 0, Z for 25, AA for 26."""
    rest, letter = divmod(x, 26)
    return (column_name(rest - 1) if rest else "") + chr(ord("A") + letter)


def cell_name(cell: Cell) -> str:
    """Return the name that people see: C4 for (2, 3)."""
    return f"{column_name(cell[0])}{cell[1] + 1}"


class Grid:
    """One of GRIDS at one size, less its absent cells. Get one from `grid_of`, which shares them."""

    __slots__ = (
        "_block", "_hash", "absent", "all_cells", "classic", "height", "name", "off_board", "row_bits", "sevens",
        "steps", "stride", "tops", "width",
    )  # fmt: skip

    def __init__(self, width: int, height: int, name: str, absent: Bitboard) -> None:
        self.width = width
        self.height = height
        self.name = name
        self.absent = absent
        self.classic = name == SQUARE and not absent  # a whole rectangle of squares
        self.steps = _STEPS[name]
        self.stride = max(width + 1, _MIN_STRIDE)
        self.row_bits = self.stride * DIGIT_BITS
        self.all_cells: Bitboard = int(("1" * width).zfill(self.stride) * height, 16) ^ absent
        self.sevens: Counts = self.all_cells * 7
        self.tops: Counts = self.all_cells * 8
        self._hash = hash((width, height, name, absent))
        self._prepare()
        # How many neighbours each cell has fewer than eight.
        self.off_board: Counts = self.all_cells * 9 - (self.count(self.all_cells) & self.all_cells * FULL_DIGIT)

    def _prepare(self) -> None:
        """Work out whatever the methods on neighbours need."""
        self._block = _THREE_ACROSS * (1 | 1 << self.row_bits | 1 << 2 * self.row_bits)

    def __repr__(self) -> str:
        return f"grid_of({self.width}, {self.height}, {self.name!r}, {self.absent:#x})"

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Grid) and self.__reduce__() == other.__reduce__())

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, tuple[int, int, str, Bitboard]]:
        return grid_of, (self.width, self.height, self.name, self.absent)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height and not self.digit(self.absent, cell)

    def without(self, cells: Iterable[Cell]) -> "Grid":
        return grid_of(self.width, self.height, self.name, self.absent | self.bitboard(cells))

    @property
    def cell_count(self) -> int:
        return self.all_cells.bit_count()

    @property
    def middle(self) -> Cell:
        """The cell at half the width and height or, if that is absent, the first of those nearest to it."""
        x, y = self.width // 2, self.height // 2
        if (x, y) in self:
            return x, y
        return min(self.cells(self.all_cells), key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)

    # Neighbours

    def moved(self, cell: Cell, step: Step) -> Cell:
        """Return where a step leads. There may be no cell there."""
        x, y = cell[0] + step[0], cell[1] + step[1]
        if self.name == HEXAGON:
            return x, y + x // 2 - cell[0] // 2
        return (x % self.width, y % self.height) if self.name == WRAPPED else (x, y)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """List them in reading order."""
        return sorted((near for step in self.steps if (near := self.moved(cell, step)) in self), key=self.index)

    @property
    def overlaps(self) -> dict[Step, list[tuple[int, int]]]:
        """Map each offset at which two cells share several neighbours to the pairs of `steps` that lead there."""
        ways: dict[Step, list[tuple[int, int]]] = {}
        for (first, (x, y)), (second, (dx, dy)) in product(enumerate(self.steps), repeat=2):
            ways.setdefault((x + dx, y + dy), []).append((first, second))
        return {offset: pairs for offset, pairs in ways.items() if len(pairs) > 1 and offset != (0, 0)}

    def shifts_for(self, step: Step) -> list[tuple[int, Bitboard]]:
        """List each shift that this step can be, with the cells from which it is that."""
        columns: dict[Step, Bitboard] = {}
        for x in range(self.width):
            to_x, to_y = self.moved((x, 0), step)
            if 0 <= to_x < self.width:
                columns[to_x - x, to_y] = columns.get((to_x - x, to_y), 0) | self.bit((x, 0))
        masks: dict[int, Bitboard] = {}
        for (across, down), row in columns.items():
            for y in range(self.height):
                _, to_y = self.moved((0, y), (0, down))
                if 0 <= to_y < self.height:
                    shift = self.index((across, to_y - y)) * DIGIT_BITS
                    masks[shift] = masks.get(shift, 0) | row << y * self.row_bits
        return list(masks.items())

    def count(self, cells: Bitboard) -> Counts:
        """Count the members among each cell and its neighbours. Digits that are no cell are left holding junk."""
        across = cells * _THREE_ACROSS
        return (across + (across << self.row_bits) + (across >> self.row_bits)) >> DIGIT_BITS

    def spread(self, cells: Bitboard, within: Bitboard | None = None) -> Bitboard:
        """Return `cells` and all their neighbours, or only those that are `within`."""
        across = cells | cells << DIGIT_BITS | cells >> DIGIT_BITS
        around = across | across << self.row_bits | across >> self.row_bits
        return around & (self.all_cells if within is None else within)

    def looking(self, steps: Sequence[Step]) -> Callable[[Counts], list[Counts]]:
        """Return a function that gives, for each step, the digit that lies so far from every cell.

        Beyond the edge, one step finds 0. On squares, two columns across may find a cell of the next row.
        """
        shifts = [self.index(step) * DIGIT_BITS for step in steps]
        return lambda counts: [counts >> shift if shift > 0 else counts << -shift for shift in shifts]

    def around_pair(self, index: int, offset: Step, within: Bitboard) -> tuple[Bitboard, Bitboard]:
        """Spread the cell at `index`, and the later one at an offset from it. This is quicker than `spread`."""
        first = self._block << index * DIGIT_BITS
        second = first << offset[1] * self.row_bits + offset[0] * DIGIT_BITS
        margin = self.row_bits + DIGIT_BITS
        return first >> margin & within, second >> margin & within

    def islands(self, cells: Bitboard) -> list[Bitboard]:
        """Split `cells` into the groups that neighbours join, in reading order."""
        found = []
        while cells:
            island, grown = 0, cells & -cells
            while grown != island:
                island, grown = grown, self.spread(grown, cells)
            cells ^= island
            found.append(island)
        return found

    # Symmetry

    def image(self, cell: Cell, symmetry: str | None) -> Cell:
        """Return the cell that a HALF_TURN or a MIRROR, which swaps left and right, pairs with `cell`."""
        x, y = cell
        if symmetry not in (HALF_TURN, MIRROR):
            return cell
        return self.width - 1 - x, self.height - 1 - y if symmetry == HALF_TURN else y

    def images(self, cells: Bitboard, symmetry: str | None) -> Bitboard:
        """Return the images of all the `cells` at once."""
        if symmetry not in (HALF_TURN, MIRROR):
            return cells
        stride = self.stride
        digits = f"{cells:x}".zfill(stride * self.height)
        if symmetry == MIRROR:
            digits = "".join([digits[end - stride : end] for end in range(len(digits), 0, -stride)])
        # Reversing all the digits is a half-turn, but it brings each row's guard digits to its front.
        return int(digits[::-1], 16) >> (stride - self.width) * DIGIT_BITS

    @property
    def symmetries(self) -> list[str]:
        """Those of HALF_TURN and MIRROR under which the grid looks the same."""
        return [symmetry for symmetry in self._turns if self.images(self.absent, symmetry) == self.absent]

    @property
    def _turns(self) -> tuple[str, ...]:
        """Hexagons' outer columns are level just if the width is odd."""
        return (HALF_TURN, MIRROR) if self.name != HEXAGON else (MIRROR,) if self.width % 2 else (HALF_TURN,)

    def copies(self, rows: Sequence[str]) -> list[tuple[str, ...]]:
        """Return rows of marks, turned and mirrored in every way that keeps neighbours together."""
        found = [tuple(rows)]
        if self.name != HEXAGON:
            found.append(tuple(map("".join, zip(*rows, strict=True))))
        for symmetry in self._turns:
            found += [tuple(row[::-1] for row in (one[::-1] if symmetry == HALF_TURN else one)) for one in found]
        return found

    # Digits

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

    def rows(self, counts: Counts) -> list[str]:
        """Draw a bitboard or counts as rows of hex digits up to E, and ABSENT."""
        size = self.stride * self.height
        digits = f"{counts | self.absent * FULL_DIGIT:x}".replace("f", ABSENT).zfill(size)[::-1]
        return [digits[first : first + self.width] for first in range(0, size, self.stride)]

    def from_rows(self, rows: Iterable[str]) -> Counts:
        """Undo `rows`."""
        return int("".join(row.ljust(self.stride, "0") for row in rows).replace(ABSENT, "0")[::-1], 16)

    def to_bytes(self, counts: Counts) -> bytes:
        """Return the digits two to a byte, the first cell's first, as the compiled core takes them."""
        return counts.to_bytes((self.stride * self.height + 1) // 2, "little")


class _MaskedGrid(Grid):
    """Any grid but squares. A step is not the same shift from every cell, so each shift has a mask of its cells."""

    __slots__ = ("_later",)

    def _prepare(self) -> None:
        masks: dict[int, Bitboard] = {}
        for step in self.steps:
            for shift, mask in self.shifts_for(step):
                masks[shift] = masks.get(shift, 0) | mask
        # Neighbours are mutual, so the shifts to later cells serve both ways.
        self._later = [(shift, mask) for shift, mask in masks.items() if shift > 0]

    def count(self, cells: Bitboard) -> Counts:
        counts = cells
        for shift, mask in self._later:
            counts += (cells >> shift & mask) + ((cells & mask) << shift)
        return counts

    def spread(self, cells: Bitboard, within: Bitboard | None = None) -> Bitboard:
        around = cells
        for shift, mask in self._later:
            around |= cells >> shift & mask | (cells & mask) << shift
        return around & (self.all_cells if within is None else within)

    def looking(self, steps: Sequence[Step]) -> Callable[[Counts], list[Counts]]:
        parts = [(n, shift, mask * FULL_DIGIT) for n, step in enumerate(steps) for shift, mask in self.shifts_for(step)]

        def look(counts: Counts) -> list[Counts]:
            seen = [0] * len(steps)
            for n, shift, mask in parts:
                seen[n] |= (counts >> shift if shift > 0 else counts << -shift) & mask
            return seen

        return look

    def around_pair(self, index: int, offset: Step, within: Bitboard) -> tuple[Bitboard, Bitboard]:
        cell = self.cell_at(index)
        return self.spread(self.bit(cell), within), self.spread(self.bit(self.moved(cell, offset)), within)


def grid_of(width: int, height: int, name: str = SQUARE, absent: Bitboard = 0) -> Grid:
    """This checks nothing. `logic/shape.py` makes grids from what users give."""
    return _shared(width, height, name, absent)


@lru_cache(maxsize=64)
def _shared(width: int, height: int, name: str, absent: Bitboard) -> Grid:
    return (Grid if name == SQUARE else _MaskedGrid)(width, height, name, absent)


@lru_cache(maxsize=1 << 14)
def indexes_around(grid: Grid, index: int) -> tuple[int, ...]:
    """List the digits that hold a cell's neighbours, in the order of the grid's steps."""
    cell = grid.cell_at(index)
    return tuple(grid.index(near) for step in grid.steps if (near := grid.moved(cell, step)) in grid)


def indexes(cells: Bitboard) -> list[int]:
    """List the digits that hold the members, in reading order."""
    digits = f"{cells:x}"
    last = len(digits) - 1
    found = []
    at = digits.rfind("1")
    while at >= 0:
        found.append(last - at)
        at = digits.rfind("1", 0, at)
    return found


def each_cell(cells: Bitboard) -> Iterator[Bitboard]:
    """Yield each member as a set of its own, in reading order."""
    while cells:
        cell = cells & -cells
        cells ^= cell
        yield cell
