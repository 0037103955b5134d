"""Runs the search in the compiled core, with this folder's constants and the same stream of draws."""

from typing import Any

from packbuilder.core import native
from packbuilder.logic.board import Board, Layout
from packbuilder.logic.compiled import call_core, core_grid, from_bytes
from packbuilder.logic.generator.advice import gave_up
from packbuilder.logic.generator.v1 import board_maker, effort, repair, search
from packbuilder.logic.rating import RatedBoard, Rating
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE
from packbuilder.logic.spec import RANDOM_START, Spec
from packbuilder.logic.stream import Stream

_DRAWN_START = (-1, -1)


def search_in_core(spec: Spec, stream: Stream) -> RatedBoard[Board]:
    try:
        mines, start, pairs, enumerations, needs_count, three_bv, opening = call_core(
            native.generator_1, *_arguments(spec, stream, effort.Effort(spec))
        )
    except native.OutOfEffort:
        raise gave_up(spec) from None
    layout = Layout(spec.geometry, from_bytes(mines))
    stage = ENUMERATION if enumerations else PAIRS if pairs else SINGLE
    return RatedBoard(
        Board(layout, start), Rating.scored(stage, pairs, enumerations, bool(needs_count), three_bv, opening)
    )


def fresh_board_in_core(spec: Spec, stream: Stream, budget: effort.Effort) -> tuple[Board | None, int]:
    """Do as `BoardMaker.fresh_board` does. Return too the effort to pay, which is more than is left if it ran out."""
    try:
        mines, start, left = call_core(native.fresh_board, *_arguments(spec, stream, budget))
    except native.OutOfEffort:
        return None, budget.left + 1
    return None if mines is None else Board(Layout(spec.geometry, from_bytes(mines)), start), budget.left - left


def _arguments(spec: Spec, stream: Stream, budget: effort.Effort) -> tuple[Any, ...]:
    grid = spec.geometry
    # No board has more rounds or open cells than cells, so larger wishes are all alike. C's integers can't hold them.
    cells = grid.width * grid.height
    fewest, most = spec.opening or (0, cells)
    rules = (
        search.FRESH_BOARDS,
        search.PATIENCE,
        board_maker.LONGEST_ENUMERATED,
        board_maker.FAIR_SOLVES,
        board_maker.SOLVES_PER_SCATTER,
        board_maker.MOVES_FOR_OPENING,
        repair.BOUNDARY_PER_MOVE,
        repair.UNDECIDED_PER_TRY,
        repair.MOST_TRIES,
    )
    return (
        (core_grid(grid), spec.size.mine_count),
        _DRAWN_START if spec.start == RANDOM_START else spec.start or grid.middle,
        (spec.stage or 0, min(spec.min_enumerations, cells), spec.easy_start),
        (spec.opening is not None, max(fewest, 0), min(most, cells)),
        rules,
        (budget.left, budget.per_solve, budget.per_round, effort.PER_BOUNDARY_CELL),
        stream.draws,
    )
