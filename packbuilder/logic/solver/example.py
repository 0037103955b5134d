"""Finds one layout that fits a position. It is any such layout, and says nothing about the true one."""

from packbuilder.logic.grid import DIGIT_BITS, Bitboard, indexes
from packbuilder.logic.position import Position
from packbuilder.logic.solver.budget import Budget
from packbuilder.logic.solver.enumeration import total_may_matter
from packbuilder.logic.solver.stretch import Stretch, placed, route_through, stretches


def example_mines(position: Position, budget: Budget) -> Bitboard:
    """Return undecided cells that, as mines, satisfy every number and any total. The position must be possible."""
    counting = total_may_matter(position)
    by_total = {0: 0}
    for stretch in stretches(position):
        examples = _examples(stretch, counting, budget)
        budget.charge(len(by_total) * len(examples))
        by_total = {
            total + more: mines | added for total, mines in by_total.items() for more, added in examples.items()
        }
    if (left := position.mines_left) is None:
        return by_total[0]
    mines = by_total[max(total for total in by_total if total <= left)]
    return mines | _first_cells(position.undecided ^ position.boundary, left - mines.bit_count())


def _examples(stretch: Stretch, counting: bool, budget: Budget) -> dict[int, Bitboard]:
    """Return one arrangement for each number of mines in the stretch, or unless `counting` just one, under 0."""
    groups, start, overflow = route_through(stretch)
    total_shift = overflow.bit_length()
    states = {start: 0}
    for touches, group in groups.items():
        budget.spend(len(states) * (len(group) + 1), total_shift + stretch.cells.bit_length())
        following = {}
        added = 0
        for count in range(len(group) + 1):
            step = touches * placed(count, len(group)) + (count * counting << total_shift)
            if count:
                added |= 1 << group[count - 1] * DIGIT_BITS
            for state, mines in states.items():
                if not state + step & overflow:
                    following[state + step] = mines | added
        states = following
    return {state >> total_shift: mines for state, mines in states.items()}


def _first_cells(cells: Bitboard, count: int) -> Bitboard:
    return cells & (2 << indexes(cells)[count - 1] * DIGIT_BITS) - 1 if count else 0
