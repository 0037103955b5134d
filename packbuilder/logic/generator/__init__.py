"""Makes boards to order. Only a board that passed the final proof gets out."""

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.errors import RequestError
from packbuilder.logic.game import Game
from packbuilder.logic.grid import grid_of
from packbuilder.logic.rating import Rating, rate
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream

__all__ = ["make_board"]


def make_board(recipe: Recipe) -> tuple[Board, Rating]:
    """Return the recipe's board with the rating from its proof, or raise RequestError."""
    spec, stream = recipe.spec, Stream(recipe.seed)
    grid = grid_of(spec.size.width, spec.size.height)
    start = spec.start or spec.size.centre
    if start == "random":
        start = stream.choice(grid.cells(grid.all_cells))
    free = grid.cells(grid.all_cells ^ grid.spread(grid.bit(start)))
    for _ in range(5000):
        board = Board(Layout(grid, grid.bitboard(stream.sample(free, spec.size.mine_count))), start)
        game = Game.started(board)
        for _ in range(50):
            game.play(spec.stage or 3)
            position, mines = game.position(), game.layout.mines
            sources, targets = grid.cells(position.boundary & mines), grid.cells(position.undecided & ~mines)
            if game.won or not sources:
                break
            mines ^= grid.bit(stream.choice(sources)) | grid.bit(stream.choice(targets))
            game = Game(Layout(grid, mines), game.shown, game.flagged)
        board = Board(game.layout, start)
        rating = rate(board)
        if rating and spec.stage in (None, rating.stage) and rating.enumeration_rounds >= spec.min_enumerations:
            return board, rating
    raise RequestError(f"found no {spec.size} board that needs no guess. Use fewer mines.")
