"""Generator 2: hill climbing towards a grade, insights, a routine, a pattern and a picture.

This folder is frozen. Every rule, constant and draw in it shapes the boards of stored recipes,
and the digests in tests/samples/ pin them. Another rule is another generator number. Outside
itself it uses generator 1, which is frozen too, and only such facts as which cells some clues prove.
"""

from packbuilder.logic.board import AnyBoard
from packbuilder.logic.generator.v2.climbing import Climber
from packbuilder.logic.rating import RatedBoard, rate
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream


def make_board(recipe: Recipe) -> RatedBoard[AnyBoard]:
    return rated(Climber(recipe.spec, Stream(recipe.seed)).find_board())


def rated(board: AnyBoard) -> RatedBoard[AnyBoard]:
    """Have Python's solver prove what a climb found."""
    rating = rate(board)
    if rating is None:
        raise AssertionError("a board that needs a guess was taken for a proven one")
    return RatedBoard(board, rating)
