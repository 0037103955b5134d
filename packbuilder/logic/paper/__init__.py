"""Paper puzzles: nothing opens under a pencil, so the printed numbers must decide every cell.

A chooser picks those numbers. A released one is frozen in a folder of its own, and a recipe names it by number.
Chooser 1 takes any layout. Chooser 2 moves mines as it chooses, so it makes the layout too.
"""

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
from packbuilder.logic.paper.v1 import add_gentle_clues, choose_clues
from packbuilder.logic.paper.v2 import make_layout_and_clues

NEWEST_CHOOSER = 2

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
