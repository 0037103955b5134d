"""Generator 1: scatter, repair, prove from scratch, and search where the order is rare.

Every rule, constant and draw in this package shapes the boards of stored recipes, so none
may change. Another rule is another generator number.
"""

from packbuilder.logic.generator.search import search
from packbuilder.logic.generator.workshop import Proven
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream

__all__ = ["Proven", "make_board"]


def make_board(recipe: Recipe) -> Proven:
    """Return the recipe's board with the rating from its proof, or raise RequestError."""
    return search(recipe.spec, Stream(recipe.seed))
