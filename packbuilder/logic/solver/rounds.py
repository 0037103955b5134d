"""Puts the stages together, for positions in which nothing opens."""

from packbuilder.logic.errors import ImpossiblePositionError
from packbuilder.logic.grid import FULL_DIGIT, cell_name
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver.budget import Budget
from packbuilder.logic.solver.enumeration import enumerate_layouts
from packbuilder.logic.solver.pairs import compare_pairs
from packbuilder.logic.solver.single import read_singles

SINGLE, PAIRS, ENUMERATION = STAGES = (1, 2, 3)


def next_round(
    position: Position, deepest: int = ENUMERATION, budget: Budget | None = None
) -> tuple[int, Deduction] | None:
    """Return the cheapest stage that decides any cell, and all that it decides.

    The position must be possible, as any that comes from a layout is; `provable` tests that.
    """
    if found := read_singles(position):
        return SINGLE, found
    if deepest >= PAIRS and (found := compare_pairs(position)):
        return PAIRS, found
    if deepest >= ENUMERATION and (found := enumerate_layouts(position, budget)):
        return ENUMERATION, found
    return None


def play_on_paper(
    position: Position, deepest: int = ENUMERATION, budget: Budget | None = None
) -> tuple[Position, list[int]]:
    """Play rounds on a possible position until none is left. Return the end, and each round's stage."""
    stages = []
    while position.undecided and (played := next_round(position, deepest, budget)):
        stages.append(played[0])
        position = position.knowing(played[1])
    return position, stages


def provable(position: Position, budget: Budget | None = None) -> Deduction:
    """Return every undecided cell that has the same value in all the layouts that fit.

    Raises ImpossiblePositionError if none fits, and TooHardError if the budget runs out.
    """
    known = position
    _check_numbers(known)
    # The cheap stages shorten the stretches that are left to enumerate.
    while cheap := next_round(known, PAIRS):
        known = known.knowing(cheap[1])
        _check_numbers(known)
    known = known.knowing(enumerate_layouts(known, budget))
    return Deduction(known.safe ^ position.safe, known.mines ^ position.mines)


def _check_numbers(position: Position) -> None:
    """Refuse a number that has too many mines or too little room. It would corrupt the counts."""
    grid, shown_digits = position.grid, position.shown * FULL_DIGIT
    fewest = grid.rows(grid.count(position.mines) & shown_digits)
    most = grid.rows(grid.count(position.mines | position.undecided) & shown_digits)
    for y, rows in enumerate(zip(fewest, grid.rows(position.numbers), most, strict=True)):
        for x, (low, number, high) in enumerate(zip(*rows, strict=True)):
            if not low <= number <= high:
                fact = f"must touch {low} mines" if low > number else f"has room for only {high}"
                raise ImpossiblePositionError(
                    f"the {number} at {cell_name((x, y))} {fact}. Check it, the numbers near it and the mine total.",
                    [(x, y)],
                )
