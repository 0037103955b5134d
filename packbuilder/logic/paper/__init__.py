"""Paper puzzles: nothing opens under a pencil, so the printed numbers must decide every cell.

clue   a number that is printed.
"""

from packbuilder.logic.paper.choosing import NEWEST_CHOOSER, ClueRecipe, add_gentle_clues, choose_clues
from packbuilder.logic.paper.proof import Proof, paper_of, prove

__all__ = ["NEWEST_CHOOSER", "ClueRecipe", "Proof", "add_gentle_clues", "choose_clues", "paper_of", "prove"]
