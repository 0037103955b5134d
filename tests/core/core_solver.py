"""The core's solver behind the signatures of Python's, so that the same tests can hold both."""

from packbuilder.core import native
from packbuilder.logic.compiled import call_core, for_core, from_bytes
from packbuilder.logic.position import Deduction
from packbuilder.logic.solver import ENUMERATION, PAIRS, Budget


def play_on_paper(position, deepest=ENUMERATION, budget=None):
    """Return the end, and the stages of the rounds deeper than stage 1."""
    grid, budget = position.grid, budget or Budget()
    rounds, known, mines, spent = call_core(
        native.play_on_paper, for_core(position), grid.to_bytes(grid.all_cells), deepest, budget.limit - budget.spent
    )
    budget.charge(spent)
    end = position._replace(mines=from_bytes(mines), undecided=grid.all_cells ^ from_bytes(known))
    return end, [ENUMERATION if enumerated else PAIRS for _, enumerated in rounds]


def provable(position, budget=None):
    end, _ = play_on_paper(position, ENUMERATION, budget)
    return Deduction(end.safe ^ position.safe, end.mines ^ position.mines)
