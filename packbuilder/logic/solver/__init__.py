"""The three stages. Each takes a position, and has no path to the layout."""

from packbuilder.logic.solver.budget import Budget
from packbuilder.logic.solver.enumeration import enumerate_layouts
from packbuilder.logic.solver.pairs import compare_pairs
from packbuilder.logic.solver.rounds import ENUMERATION, PAIRS, SINGLE, STAGES, next_round, play_on_paper, provable
from packbuilder.logic.solver.single import read_singles

__all__ = [
    "ENUMERATION",
    "PAIRS",
    "SINGLE",
    "STAGES",
    "Budget",
    "compare_pairs",
    "enumerate_layouts",
    "next_round",
    "play_on_paper",
    "provable",
    "read_singles",
]
