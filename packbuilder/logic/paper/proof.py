"""Solves a paper puzzle from what is printed, and from nothing else."""

from typing import NamedTuple

from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import FULL_DIGIT, Bitboard, cell_name
from packbuilder.logic.position import UNDECIDED, Position
from packbuilder.logic.puzzle import NO_CLUE, Paper
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE, Budget, play_on_paper, provable


class Proof(NamedTuple):
    answer: Layout
    stage: int
    effort: int  # orders the puzzles of one stage


def printed(layout: Layout, clues: Bitboard, total: bool) -> Position:
    """Return what a solver sees when only the numbers in `clues` are printed."""
    grid, mine_count = layout.grid, layout.mine_count if total else None
    return Position(grid, clues, layout.numbers & clues * FULL_DIGIT, 0, grid.all_cells ^ clues, mine_count)


def paper_of(layout: Layout, clues: Bitboard, total: bool) -> Paper:
    """Return the puzzle with the stage from its proof."""
    rows = tuple(row.replace(UNDECIDED, NO_CLUE) for row in printed(layout, clues, total).rows())
    return Paper(rows, prove(Paper(rows, total=total), layout).stage, total=total)


def prove(paper: Paper, layout: Layout | None) -> Proof:
    """Raise InputError unless the clues have exactly one answer, which is `layout` if that is known."""
    position = paper.position(layout)
    if layout:
        _check_clues(position, layout)
    else:
        provable(position)  # refuses clues that contradict each other
    stuck, stages = play_on_paper(position, PAIRS)
    end, deeper = play_on_paper(stuck, ENUMERATION, Budget())
    if end.undecided:
        cell = cell_name(end.grid.cells(end.undecided)[0])
        raise InputError(f"its clues allow more than one answer: they don't decide {cell}. Add a clue near it.")
    answer = Layout(end.grid, end.mines)
    if layout and answer != layout:
        raise AssertionError("the solver proved another layout")
    effort = len(stages) + 10 * stages.count(PAIRS) + 5 * stuck.undecided.bit_count()
    return Proof(answer, max(stages + deeper, default=SINGLE), effort)


def _check_clues(position: Position, layout: Layout) -> None:
    grid = position.grid
    if grid != layout.grid:
        raise InputError("its clues and its layout differ in size. Correct one of them.")
    differing = position.numbers ^ layout.numbers & position.shown * FULL_DIGIT
    if differing or position.shown & layout.mines:
        cell = next(c for c in grid.cells(position.shown) if grid.digit(differing | layout.mines, c))
        raise InputError(f"the clue at {cell_name(cell)} doesn't match the layout. Correct one of them.")
