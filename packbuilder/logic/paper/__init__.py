"""Paper puzzles: nothing opens under a pencil, so the printed numbers must decide every cell.

clue   a number that is printed.
"""

from packbuilder.logic.paper.choosers import NEWEST_CHOOSER, choose_clues, make_layout_and_clues
from packbuilder.logic.paper.clue_recipe import ClueRecipe
from packbuilder.logic.paper.completing import complete_clues
from packbuilder.logic.paper.proof import (
    PaperProof,
    PaperRating,
    check_clues,
    paper_of,
    prove,
    solve_on_paper,
    wrong_clues,
)
from packbuilder.logic.paper.v1 import add_gentle_clues

__all__ = [
    "NEWEST_CHOOSER",
    "ClueRecipe",
    "PaperProof",
    "PaperRating",
    "add_gentle_clues",
    "check_clues",
    "choose_clues",
    "complete_clues",
    "make_layout_and_clues",
    "paper_of",
    "prove",
    "solve_on_paper",
    "wrong_clues",
]
