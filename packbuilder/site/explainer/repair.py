"""A repair on a real board, in four pictures. The figures hold the board and the move; the solver plays the rest."""

from typing import Any

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.game import Game
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.site.explainer.board_svg import arrow_layer
from packbuilder.site.explainer.diagrams import Panel, panel, solver_marks
from packbuilder.site.explainer.figures import Figures


def repair_panels(figures: Figures) -> list[Panel]:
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
    return [
        panel(opening, {}, f"The first click, at {cell_name(start)}, opens {opening.shown.bit_count()} cells."),
        panel(stuck, solver_marks(stuck), "The solver plays on until it is stuck. No closed cell can be proven safe."),
        panel(
            stuck,
            {"bomb": grid.cells(layout.mines & stuck.undecided)},
            f"The builder, which can see the mines, moves one from {cell_name(source)} to {cell_name(target)}.",
            arrow_layer(grid, source, target),
        ),
        panel(
            repaired,
            {"look": changed} | solver_marks(repaired),
            f"The move changes the ringed number{'s' * (len(changed) > 1)}, and now the solver can go on.",
        ),
    ]


def _cell(pair: list[int]) -> Cell:
    return pair[0], pair[1]
