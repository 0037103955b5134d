"""Generator 3: other grids, shapes and sparse puzzles.

This folder is frozen. Every rule, constant and draw in it shapes the boards of stored recipes, and the
digests in tests/samples/ pin them. Another rule is another generator number. Outside itself it uses
generators 1 and 2, which are frozen too, and only such facts as which cells some clues prove.
"""

from packbuilder.logic.board import AnyBoard
from packbuilder.logic.generator import v1
from packbuilder.logic.generator.v2.climbing import Climber
from packbuilder.logic.generator.v3.hexagons import HexagonClimber
from packbuilder.logic.generator.v3.sparse import SparseSetter
from packbuilder.logic.grid import HEXAGON
from packbuilder.logic.keys import KEYS
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream


def find_board(recipe: Recipe) -> AnyBoard:
    spec, stream = recipe.spec, Stream(recipe.seed)
    if spec.kind == "sparse":
        return SparseSetter(spec, stream).find_board()
    if any(KEYS[name].generator == 2 for name in spec.asked):
        return (HexagonClimber if spec.grid == HEXAGON else Climber)(spec, stream).find_board()
    spec.check_for_screen()
    return v1.make_board(recipe).board
