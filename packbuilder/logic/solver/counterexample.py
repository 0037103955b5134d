"""Tests whether some clues prove a cell, by changing that cell in a layout and trying to make the clues true again.

This runs thousands of times in one position, so it leaves out the rest of the board, to work on short integers.
Each undecided cell gets one bit, and each number beside one gets a counter of six bits, both in reading order.
"""

from packbuilder.logic.grid import DIGIT_BITS, Bitboard, each_cell, indexes, indexes_around
from packbuilder.logic.position import Position
from packbuilder.logic.solver.budget import BITS_A_STEP, Budget

Cells = int  # a bit for each member
Counters = int  # for each number, _RIGHT plus how many mines too many it touches
Numbers = int  # the top bit of each member's counter

_COUNTER_BITS = 6
_TOP = 0b100000
_RIGHT = 8  # so that no counter falls below 0
_STEPS_A_TRY = 4
_AS_BITS = str.maketrans("12", "01", "0")


class Counterexamples:
    """Finds layouts that are close to an example, but differ from it in one cell."""

    def __init__(self, position: Position, example: Bitboard, budget: Budget) -> None:
        """`example` has undecided cells that, as mines, fit the position."""
        self._grid, self._undecided, self._budget = position.grid, position.undecided, budget
        self.steps_a_try = _STEPS_A_TRY * (1 + position.grid.all_cells.bit_length() // BITS_A_STEP)
        self._cells, self._numbers = indexes(position.undecided), indexes(position.boundary_numbers)
        self._cell_rank = {index: rank for rank, index in enumerate(self._cells)}
        self._number_rank = {index: rank for rank, index in enumerate(self._numbers)}
        self._all_cells: Cells = (1 << len(self._cells)) - 1
        self._example = self._packed(example)
        self._behind = self._all_cells ^ self._packed(position.boundary)
        ones = ((1 << len(self._numbers) * _COUNTER_BITS) - 1) // ((1 << _COUNTER_BITS) - 1)  # 1 in each counter
        self.all_numbers: Numbers = ones * _TOP
        self._all_right: Counters = ones * _RIGHT
        # XOR with `_all_right` leaves 0 in the counters that are right. Adding this then sets the others' top bits.
        self._fill = ones * (_TOP - 1)
        # These fill as the search goes. On a large board it reaches few cells, and whole tables would be huge.
        self._touches: dict[Cells, Counters] = {}
        self._needs: dict[Numbers, tuple[Cells, int]] = {}

    def bit_of(self, cell: Bitboard) -> Cells:
        return 1 << self._cell_rank[cell.bit_length() // DIGIT_BITS]

    def on_board(self, numbers: Numbers) -> Bitboard:
        return sum(1 << self._index_of(number) * DIGIT_BITS for number in each_cell(numbers))

    def find(self, cell: Cells, chosen: Numbers, total: bool) -> Numbers | None:
        """Change `cell`, keeping the chosen clues true. Return the numbers that break, or None if there is no way."""
        mines = self._example ^ cell
        touches = self._touches.get(cell) or self._touched_by(cell)
        counters = self._all_right + touches if cell & mines else self._all_right - touches
        if total:
            found = self._satisfy_with_total(mines, counters, cell, chosen)
        else:
            found = self._satisfy(mines, counters, self._all_cells ^ cell, chosen, None)
        return None if found is None else (found[1] ^ self._all_right) + self._fill & self.all_numbers

    def _satisfy_with_total(
        self, mines: Cells, counters: Counters, cell: Cells, chosen: Numbers
    ) -> tuple[Cells, Counters] | None:
        """Satisfy the numbers so that the cells outside them can make up the total, and then let those do so."""
        inside = cell
        for number in each_cell(chosen):
            inside |= self._need_of(number)[0]
        outside, left = self._all_cells ^ inside, self._example.bit_count()
        found = self._satisfy(mines, counters, inside ^ cell, chosen, (inside, left - outside.bit_count(), left))
        if found is None:
            return None
        mines, counters = found
        while excess := mines.bit_count() - left:
            options = outside & (mines if excess > 0 else ~mines)
            unseen = options & self._behind  # changing one of these breaks no number
            changed, counters = self._least_harmful(mines, counters, unseen & -unseen or options)
            mines ^= changed
        return mines, counters

    def _satisfy(
        self, mines: Cells, counters: Counters, free: Cells, chosen: Numbers, limits: tuple[Cells, int, int] | None
    ) -> tuple[Cells, Counters] | None:
        """Change `free` cells, by backtracking, until the numbers are true. `limits` bounds the mines in some cells."""
        self._budget.charge(self.steps_a_try)
        if broken := (counters ^ self._all_right) + self._fill & chosen:
            # Mend first the number that has the fewest cells to spare.
            least_slack = None
            while broken:
                number = broken & -broken
                broken ^= number
                around, need = self._needs.get(number) or self._need_of(number)
                held = around & mines
                excess = held.bit_count() - need
                helpful = free & (held if excess > 0 else around ^ held)
                slack = helpful.bit_count() - abs(excess)
                if slack < 0:
                    return None
                if least_slack is None or slack < least_slack:
                    options, least_slack = helpful, slack
        elif limits is None or limits[1] <= (count := (mines & limits[0]).bit_count()) <= limits[2]:
            return mines, counters
        else:
            options = free & (mines if count > limits[2] else ~mines)
        while options:
            cell, after = self._least_harmful(mines, counters, options)
            if found := self._satisfy(mines ^ cell, after, free ^ cell, chosen, limits):
                return found
            # Cells that touch the same chosen numbers would fail in the same way.
            alike = options
            if options != cell:
                for number in each_cell(chosen):
                    around = self._need_of(number)[0]
                    alike &= around if cell & around else ~around
            options ^= alike
            free ^= alike
        return None

    def _least_harmful(self, mines: Cells, counters: Counters, options: Cells) -> tuple[Cells, Counters]:
        """Choose the change that leaves the fewest numbers broken, which keeps the branching low.

        Return the cell, and the counters after its change.
        """
        fewest = None
        while options:
            cell = options & -options
            options ^= cell
            touches = self._touches.get(cell) or self._touched_by(cell)
            after = counters - touches if cell & mines else counters + touches
            if fewest is None and not options:
                return cell, after  # there is no choice
            harm = ((after ^ self._all_right) + self._fill & self.all_numbers).bit_count()
            if fewest is None or harm < fewest:
                best, fewest = (cell, after), harm
        return best

    def _touched_by(self, cell: Cells) -> Counters:
        """Return what a mine in `cell` adds to the counters."""
        touches = 0
        for index in indexes_around(self._grid, self._cells[cell.bit_length() - 1]):
            if index in self._number_rank:
                touches |= 1 << self._number_rank[index] * _COUNTER_BITS
        self._touches[cell] = touches
        return touches

    def _need_of(self, number: Numbers) -> tuple[Cells, int]:
        """Return the undecided cells around a number, and how many mines it needs among them."""
        if number not in self._needs:
            around = 0
            for index in indexes_around(self._grid, self._index_of(number)):
                if index in self._cell_rank:
                    around |= 1 << self._cell_rank[index]
            self._needs[number] = around, (around & self._example).bit_count()
        return self._needs[number]

    def _index_of(self, number: Numbers) -> int:
        return self._numbers[number.bit_length() // _COUNTER_BITS - 1]

    def _packed(self, cells: Bitboard) -> Cells:
        """The sum has a hex digit for each cell: 2 for a member, 1 for another undecided cell, and 0 for the rest."""
        return int("0" + f"{self._undecided + cells:x}".translate(_AS_BITS), 2)
