"""Stage 3: a cell has the same value in every layout that fits the numbers and the total.

Each stretch is enumerated by itself. The total then ties the stretches to each other and to
the cells behind the boundary. This is complete: where it decides nothing, nothing can.
"""

from packbuilder.logic.errors import ImpossiblePositionError
from packbuilder.logic.grid import DIGIT_BITS, Bitboard, cell_name
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver.budget import Budget
from packbuilder.logic.solver.stretch import Route, Stretch, route_through, stretches

# What was seen of a route's groups, two bits for each.
Seen = int
_SEEN_SAFE, _SEEN_MINE, _SEEN_BOTH = 0b01, 0b10, 0b11
_MOST_NAMED = 8


def enumerate_layouts(position: Position, budget: Budget | None = None) -> Deduction:
    """Return every provable cell, in a position where each number by itself can be satisfied."""
    budget = budget or Budget()
    parts = list(stretches(position))
    behind = position.undecided & ~position.boundary
    left = position.mines_left
    routes = [route_through(stretch) for stretch in parts]
    counting = left is not None and not position.boundary.bit_count() < left < behind.bit_count()
    outcomes = [_outcomes(stretch, route, counting, budget) for stretch, route in zip(parts, routes, strict=True)]
    safe = mines = 0
    if left is not None and counting:
        outcomes, (safe, mines) = _fit_total(outcomes, behind, left)
    for route, by_total in zip(routes, outcomes, strict=True):
        seen = 0
        for more in by_total.values():
            seen |= more
        found = _decided(route, seen)
        safe |= found.safe
        mines |= found.mines
    return Deduction(safe, mines)


def _outcomes(stretch: Stretch, route: Route, counting: bool, budget: Budget) -> dict[int, Seen]:
    """Return what the groups can hold, for each total of mines (all as total 0 unless `counting`).

    Arrangements that reach the same state can go on in the same ways, so they merge.
    """
    overflow = route.overflow
    total_shift = overflow.bit_length()
    states = {route.start: 0}
    for place, group in enumerate(route.groups):
        size = len(group.cells)
        following: dict[int, Seen] = {}
        for mine_count in range(size + 1):
            budget.spend(len(states))
            step = group.step(mine_count) + (mine_count * counting << total_shift)
            mark = (_SEEN_SAFE if not mine_count else _SEEN_MINE if mine_count == size else _SEEN_BOTH) << 2 * place
            for state, seen in states.items():
                reached = state + step
                if not reached & overflow:
                    following[reached] = following.get(reached, mark) | mark | seen
        states = following
    if not states:
        numbers = stretch.grid.cells(stretch.numbers)
        names = ", ".join(map(cell_name, numbers[:_MOST_NAMED])) + (" and others" if numbers[_MOST_NAMED:] else "")
        raise ImpossiblePositionError(f"the numbers at {names} contradict each other. Check them.", numbers)
    return {state >> total_shift: seen for state, seen in states.items()}


def _decided(route: Route, seen: Seen) -> Deduction:
    safe = mines = 0
    for group in route.groups:
        if seen & _SEEN_BOTH != _SEEN_BOTH:
            cells = sum(1 << cell * DIGIT_BITS for cell in group.cells)
            if seen & _SEEN_MINE:
                mines |= cells
            else:
                safe |= cells
        seen >>= 2
    return Deduction(safe, mines)


def _fit_total(outcomes: list[dict[int, Seen]], behind: Bitboard, left: int) -> tuple[list[dict[int, Seen]], Deduction]:
    """Keep the totals that can add up to the mines left, and decide the cells behind the boundary.

    A set of totals is an integer here, with bit n for n mines.
    """
    so_far = [1]
    for by_total in outcomes:
        reached = 0
        for total in by_total:
            reached |= so_far[-1] << total
        so_far.append(reached)
    fewest = left - behind.bit_count()
    wanted = so_far.pop() & (1 << left + 1) - (1 << max(fewest, 0)) if left >= 0 else 0
    if not wanted:
        raise ImpossiblePositionError("no layout fits both the numbers and the mine total. Check the total.")
    found = Deduction(behind if wanted == 1 << left else 0, behind if wanted.bit_length() - 1 == fewest else 0)
    kept = []
    for by_total in reversed(outcomes):
        before = so_far.pop()
        kept.append({total: seen for total, seen in by_total.items() if before << total & wanted})
        earlier = 0
        for total in by_total:
            earlier |= wanted >> total
        wanted = earlier
    return kept[::-1], found
