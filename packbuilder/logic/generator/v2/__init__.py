"""Generator 2: hill climbing towards a grade, insights, a routine, a pattern and a picture.

This folder is frozen. Every rule, constant and draw in it shapes the boards of stored recipes,
and the digests in tests/samples/ pin them. Another rule is another generator number. Outside
itself it uses generator 1, which is frozen too, and only such facts as which cells some clues prove.
"""

from packbuilder.logic.board import AnyBoard
from packbuilder.logic.generator.v2.climbing import Climber
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream


def find_board(recipe: Recipe) -> AnyBoard:
    return Climber(recipe.spec, Stream(recipe.seed)).find_board()
