"""The clue choosers. A released one is frozen in a folder of its own, and a recipe names it by number."""

from collections.abc import Callable

from packbuilder.logic.board import Layout
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.paper import v1
from packbuilder.logic.paper.clue_recipe import ClueRecipe

_BY_NUMBER: dict[int, Callable[[Layout, ClueRecipe], Bitboard]] = {1: v1.choose_clues}
NEWEST_CHOOSER = max(_BY_NUMBER)


def choose_clues(layout: Layout, recipe: ClueRecipe) -> Bitboard:
    """Return the cells whose numbers are printed. Raises InputError if no choice of them will do."""
    return _BY_NUMBER[recipe.chooser](layout, recipe)
