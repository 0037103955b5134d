"""Solves draft clues whose layout is known. Nearly all of the chooser's time goes here."""

from collections.abc import Iterator
from typing import NamedTuple

from packbuilder.core import core_in_use, native
from packbuilder.logic.board import Layout
from packbuilder.logic.compiled import call_core, for_core, from_bytes
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import PAIRS, SINGLE, Budget, compare_pairs, enumerate_layouts, play_on_paper
from packbuilder.logic.solver.smallest import UNLIMITED, ClueSearch

_QUICKLY_ENUMERATED = 50  # among so few cells, a second answer is quicker to find than the lack of a small step


class PairPlay(NamedTuple):
    stalls: list[Bitboard]  # the cells undecided just before each round of pairs
    end: Position

    def positions(self) -> Iterator[Position]:
        """Yield the position at each stall."""
        end = self.end
        return (end._replace(mines=end.mines & ~undecided, undecided=undecided) for undecided in self.stalls)


def play_pairs(position: Position, most_clues: int, goal: Bitboard = -1) -> PairPlay:
    """Play single numbers and, with two clues or more, pairs. Stop when stuck, or when the `goal` cells are decided."""
    if core_in_use():
        grid, shown, numbers, _, _, total = position
        cells, deepest = grid.all_cells, min(most_clues, PAIRS)
        rounds, known, mines, _ = native.play_on_paper(for_core(position), grid.to_bytes(goal & cells), deepest, 0)
        end = Position(grid, shown, numbers, from_bytes(mines), cells ^ from_bytes(known), total)
        return PairPlay([cells ^ from_bytes(before) for before, _ in rounds], end)
    stalls = []
    while (position := play_on_paper(position, SINGLE)[0]).undecided & goal:
        if most_clues < 2 or not (found := compare_pairs(position)):
            break
        stalls.append(position.undecided)
        position = position.knowing(found)
    return PairPlay(stalls, position)


def can_decide(goal: Bitboard, position: Position, layout: Layout, most_clues: int) -> bool:
    """Tell whether steps of at most so many clues decide the `goal` cells. The order of steps can't change that."""
    if core_in_use():
        wanted, mines = map(layout.grid.to_bytes, (goal & layout.grid.all_cells, layout.mines))
        return call_core(native.can_decide, for_core(position), wanted, mines, most_clues)
    position = play_pairs(position, most_clues, goal).end
    if most_clues < 2 or not position.undecided & goal:
        return not position.undecided & goal
    answer = Deduction(layout.safe, layout.mines)
    if position.undecided.bit_count() <= _QUICKLY_ENUMERATED:
        answer = enumerate_layouts(position)
        if position.knowing(answer).undecided & goal:
            return False
    while position.undecided & goal:
        search = ClueSearch(position, answer, Budget(UNLIMITED), layout.mines)
        cell = next((cell for cell in search.targets() if next(search.proofs(cell, most_clues), None)), 0)
        if not cell:
            return False
        found = Deduction(cell & layout.safe, cell & layout.mines)
        position = play_pairs(position.knowing(found), most_clues, goal).end
    return True
