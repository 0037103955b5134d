"""Chooser 2: makes a layout and its clues together, to a grade, insights, a pattern, a picture and a symmetry.

This folder is frozen, like generator 2, whose moves and effort it shares. Every rule, constant and
draw in it shapes the puzzles of stored recipes, and the digests in tests/samples/ pin them.
"""

from packbuilder.logic.board import Layout
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.paper.v2.setting import Setter
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream


def make_layout_and_clues(recipe: Recipe, extra_clues: int = 0) -> tuple[Layout, Bitboard]:
    """Return a layout and its printed cells, or raise RequestError. Extra clues keep to the order too."""
    return Setter(recipe.spec, Stream(recipe.seed)).find_puzzle(extra_clues)
