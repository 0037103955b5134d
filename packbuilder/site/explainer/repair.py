"""A repair on a real board, in four pictures. The figures hold the board and the move; the solver plays the rest."""

from typing import Any

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.game import Game
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.site.explainer.board_svg import arrow_layer
from packbuilder.site.explainer.diagrams import Panel, panel, solver_marks
from packbuilder.site.explainer.figures import Figures
from packbuilder.site.explainer.replays import describe_first_click
from packbuilder.wording.language import Language


def repair_panels(figures: Figures, words: Language) -> list[Panel]:
    section: dict[str, Any] = figures.sections["repair"]
    start, source, target = (_cell(section[name]) for name in ("start", "from", "to"))
    layout = Layout.from_rows(section["layout"])
    grid = layout.grid
    game = Game.started(Board(layout, start))
    opening = game.position()
    game.play()
    stuck = game.position()
    moved = Layout(grid, layout.mines ^ grid.bitboard([source, target]))
    repaired = Game(moved, stuck.shown, stuck.mines).position()
    changed = [cell for cell in grid.cells(stuck.shown) if stuck.number(cell) != repaired.number(cell)]
    sticks = words.say("The solver plays on until it is stuck. No closed cell can be proven safe.")
    moves = words.say(
        "The builder, which can see the mines, moves one from {source} to {target}.",
        source=cell_name(source),
        target=cell_name(target),
    )
    goes_on = words.say_count(
        "The move changes the ringed number, and now the solver can go on.",
        "The move changes the ringed numbers, and now the solver can go on.",
        len(changed),
    )
    return [
        panel(opening, {}, words, describe_first_click(start, opening.shown.bit_count(), words)),
        panel(stuck, solver_marks(stuck), words, sticks),
        panel(
            stuck, {"bomb": grid.cells(layout.mines & stuck.undecided)}, words, moves, arrow_layer(grid, source, target)
        ),
        panel(repaired, {"look": changed} | solver_marks(repaired), words, goes_on),
    ]


def _cell(pair: list[int]) -> Cell:
    return pair[0], pair[1]
