"""The generators. A released one is frozen in a folder of its own, and a recipe names it by number."""

from packbuilder.logic.board import AnyBoard
from packbuilder.logic.game import Game
from packbuilder.logic.generator import v1
from packbuilder.logic.profile import Profile, profile_board
from packbuilder.logic.rating import RatedBoard, prove
from packbuilder.logic.spec import Recipe, as_ordered

__all__ = ["RatedBoard", "make_board", "make_profiled_board"]


def make_board(recipe: Recipe) -> RatedBoard[AnyBoard]:
    """Return the recipe's board with the rating from its proof, or raise RequestError."""
    return v1.make_board(recipe) if recipe.generator == 1 else _find_and_prove(recipe)[0]


def make_profiled_board(recipe: Recipe) -> tuple[RatedBoard[AnyBoard], Profile]:
    """For generators 2 and 3. Also measure the board's profile, and hold it to the order."""
    made, game = _find_and_prove(recipe)
    return made, as_ordered(profile_board(made.board, played=game), recipe.spec)


def _find_and_prove(recipe: Recipe) -> tuple[RatedBoard[AnyBoard], Game]:
    from packbuilder.logic.generator import v2, v3  # slow to load, and most commands need neither

    board = {2: v2.find_board, 3: v3.find_board}[recipe.generator](recipe)
    game, rating = prove(board)
    if rating is None:
        raise AssertionError("a board that needs a guess was taken for a proven one")
    return RatedBoard(board, rating), game
