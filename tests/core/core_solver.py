"""The core's solver behind the signatures of Python's, so that the same tests can hold both."""

from packbuilder.logic.compiled import play_in_core
from packbuilder.logic.position import Deduction
from packbuilder.logic.solver import ENUMERATION, Budget


def play_on_paper(position, deepest=ENUMERATION, budget=None):
    """Return the end, and the stages of the rounds deeper than stage 1."""
    rounds, end = play_in_core(position, deepest, budget or Budget())
    return end, [stage for stage, _ in rounds]


def provable(position, budget=None):
    end, _ = play_on_paper(position, ENUMERATION, budget)
    return Deduction(end.safe ^ position.safe, end.mines ^ position.mines)
