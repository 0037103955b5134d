"""The core's solver behind the signatures of Python's, so that the same tests can hold both."""

from packbuilder.core import native
from packbuilder.logic.position import Deduction
from packbuilder.logic.solver import ENUMERATION, PAIRS, Budget
from packbuilder.logic.solver.budget import too_hard


def as_bytes(grid, digits):
    return digits.to_bytes((grid.stride * grid.height + 1) // 2, "little")


def arguments_for(position, deepest=ENUMERATION, steps=10_000):
    grid = position.grid
    digits = position.numbers + position.undecided * 0xA + position.mines * 0xB + (position.safe ^ position.shown) * 0xC
    total = -1 if position.mine_count is None else position.mine_count
    return grid.width, grid.height, as_bytes(grid, digits), total, deepest, steps


def play_on_paper(position, deepest=ENUMERATION, budget=None):
    """Return the end, and the stages of the rounds deeper than stage 1, sorted."""
    budget = budget or Budget()
    try:
        end, pairs, enumerations, steps = native.play_on_paper(*arguments_for(position, deepest, budget.limit))
    except native.OutOfBudget:
        raise too_hard() from None
    budget.charge(steps)
    marks, cells = int.from_bytes(end, "little"), position.grid.all_cells
    stages = [PAIRS] * pairs + [ENUMERATION] * enumerations
    return position._replace(mines=marks & cells, undecided=marks >> 1 & cells), stages


def provable(position, budget=None):
    end, _ = play_on_paper(position, ENUMERATION, budget)
    return Deduction(end.safe ^ position.safe, end.mines ^ position.mines)
