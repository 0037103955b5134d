"""Moves mines where the solver is stuck, until it can play to the end."""

from packbuilder.logic.board import Layout
from packbuilder.logic.game import Depth, Game
from packbuilder.logic.generator.v1.draws import MineMove, draw_move, moved
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.position import Position
from packbuilder.logic.stream import Stream

BOUNDARY_PER_MOVE = 60  # a long boundary is stuck in many places, so it gets several moves at once
UNDECIDED_PER_TRY = 3
MOST_TRIES = 200


def repair(game: Game, allowed: Bitboard, depth: Depth, stream: Stream, *, outward: bool = False) -> Layout:
    """Return a layout that is worth solving from scratch, with mines only on `allowed`.

    It is not proven: a move changes numbers that earlier reasoning may have used. Where moves
    don't help, it backtracks to an earlier stuck position, twice as far each time. With none left it
    moves one mine and returns: to any allowed cell or, if `outward`, to one that is still undecided.
    """
    stuck_at: list[Position] = []
    tries = back = 0
    while not game.won:
        position = game.position()
        if not stuck_at or stuck_at[-1].undecided != position.undecided:
            stuck_at.append(position)
            tries = 0
        tries += 1
        patience = min(position.undecided.bit_count() // UNDECIDED_PER_TRY, MOST_TRIES)
        if tries <= patience and (move := choose_move(game, stream)):
            game = after_move(game, move)
            for _ in range(position.boundary.bit_count() // BOUNDARY_PER_MOVE):
                if move := choose_move(game, stream):
                    game = after_move(game, move)
        else:
            back = 2 * back + 1
            del stuck_at[-back:]
            if not stuck_at:
                return _leave_dead_end(game, allowed, position.undecided & allowed if outward else allowed, stream)
            earlier = stuck_at[-1]
            layout = _leave_dead_end(game, earlier.undecided, earlier.undecided, stream)
            game = Game(layout, earlier.shown, earlier.mines)
            tries = 0
        game.play(depth)
    return game.layout


def choose_move(game: Game, stream: Stream) -> MineMove | None:
    """Take a random boundary mine to a random undecided cell.

    Preferring any target, such as the cells far behind, would let players learn where mines hide.
    """
    position = game.position()
    return draw_move(game.layout, position.boundary, position.undecided, stream)


def after_move(game: Game, move: MineMove) -> Game:
    return Game(moved(game.layout, move), game.shown, game.flagged)


def _leave_dead_end(game: Game, free: Bitboard, targets: Bitboard, stream: Stream) -> Layout:
    """Move a mine away from where the game is stuck. `free` are an earlier position's undecided cells."""
    position, layout = game.position(), game.layout
    # If no number touches the undecided cells, move one of the proven mines around them.
    wall = game.grid.spread(position.undecided) & position.mines
    for sources in (position.boundary, wall, free):
        if move := draw_move(layout, sources & free, targets, stream):
            return moved(layout, move)
    return layout
