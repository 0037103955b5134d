"""Draws the recorded games. Each move is a layer, so stepping through a game only shows and hides layers."""

from typing import Any, NamedTuple

from markupsafe import Markup

from packbuilder.logic.grid import cell_name
from packbuilder.logic.position import Position
from packbuilder.render.svg import element
from packbuilder.site.explainer.board_svg import board_svg, marks_layer, position_layer
from packbuilder.site.explainer.figures import Figures
from packbuilder.support.plurals import counted

_REASONING = {1: "Single numbers", 2: "Pairs of numbers", 3: "Enumeration"}


class Replay(NamedTuple):
    player: str
    svg: Markup
    result: str
    moves: list[str]


def replays(figures: Figures) -> list[Replay]:
    return [_replay(game) for game in figures.sections["replays"]["games"]]


def _replay(game: dict[str, Any]) -> Replay:
    layers, marks, sentences = [], [], []
    before = None
    for number, move in enumerate(game["moves"]):
        position = Position.from_rows(move["position"])
        layers.append(element("g", position_layer(position, before), data_move=number))
        fatal = not game["won"] and move is game["moves"][-1]
        if move["kind"] == "guess":
            cells = [(move["cell"][0], move["cell"][1])]
            layer = marks_layer(position.grid, {"guessed": cells, "bomb": cells * fatal})
            marks.append(element("g", layer, data_move=number))
        sentences.append(_describe(move, before, position, fatal))
        before = position
    guesses = sum(move["kind"] == "guess" for move in game["moves"])
    result = f"{'Won' if game['won'] else 'Lost'} after {guesses} guess{'es' * (guesses != 1)}"
    player = game["player"].title()
    description = f"The board of the player {player}. The list after it has the moves."
    return Replay(player, Markup(board_svg(position.grid, description, "".join(layers), *marks)), result, sentences)


def _describe(move: dict[str, Any], before: Position | None, after: Position, fatal: bool) -> str:
    opened = after.shown.bit_count() - (before.shown.bit_count() if before else 0)
    flagged = after.mines.bit_count() - (before.mines.bit_count() if before else 0)
    if move["kind"] == "start":
        return f"The first click, at {cell_name(move['cell'])}, opens {counted(opened, 'cell')}."
    if move["kind"] == "guess":
        guess, outcome = f"A guess at {cell_name(move['cell'])}", "a mine" if fatal else "safe"
        if move["risk"] in (0, 1):
            return f"{guess}. It is {outcome}, as deeper reasoning would have proven."
        return f"{guess}, where the chance of a mine is {move['risk']:.1%}. It is {outcome}."
    changes = ((opened, "cell", "opened"), (flagged, "mine", "flagged"))
    done = [f"{counted(count, noun)} {verb}" for count, noun, verb in changes if count]
    return f"{_REASONING[move['stage']]}: {' and '.join(done)}."
