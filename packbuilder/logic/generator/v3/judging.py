"""Judges a draft against an order.

Neither an answer nor the effort charged for it depends on how the solver searches, so the core and Python agree.
"""

from itertools import pairwise
from typing import NamedTuple

from packbuilder.logic.board import Layout
from packbuilder.logic.game import Game
from packbuilder.logic.generator.v2.effort import ClimbEffort
from packbuilder.logic.generator.v2.faults import Demands
from packbuilder.logic.generator.v2.playing import LONGEST_ENUMERATED
from packbuilder.logic.generator.v3.playing import ENUMERATING, Play, Player, Stall, play_game
from packbuilder.logic.grid import Bitboard
from packbuilder.logic.spec import Spec

_USUAL_CLUES = 3  # in one step, where no grade is ordered
_CELLS_A_DEEP_STEP = 8  # each clue of a step beyond pairs costs as much effort as searching so many cells
_PAIRS_ONLY = -1  # a `Player.longest` that every boundary exceeds


class Draft(NamedTuple):
    layout: Layout
    given: Bitboard
    silent: Bitboard = 0


class Judge:
    def __init__(self, spec: Spec, effort: ClimbEffort) -> None:
        self._effort = effort
        self._demands = Demands.of(spec)
        most_clues = spec.grade or spec.stage or _USUAL_CLUES
        self.player = Player(most_clues, not spec.no_total, LONGEST_ENUMERATED if most_clues > 2 else _PAIRS_ONLY)

    def play(self, draft: Draft, player: Player | None = None, known: Bitboard = 0) -> Play:
        """Play from the start, or from `known` cells, as the ordered player unless another is named."""
        layout, player = draft.layout, player or self.player
        play = play_game(layout, known or draft.given, draft.silent, player)
        deep = sum(deep for _, deep in play.stalls) + (bool(play.undecided) and player.longest > 0)
        self._effort.spend_play(len(play.stalls), deep * player.most_clues * _CELLS_A_DEEP_STEP)
        return play

    def rounds(self, draft: Draft, play: Play) -> list[Stall]:
        """List the insights that a rating counts, in a draft that the ordered player has won in `play`."""
        if not self.player.total:
            at, known = 0, draft.given
        elif (at := next((at for at, (_, deep) in enumerate(play.stalls) if deep), -1)) >= 0:
            known = play.stalls[at][0]
        else:
            return play.stalls
        rest = self.play(draft, Player(ENUMERATING, True, LONGEST_ENUMERATED), known).stalls
        return play.stalls[:at] + rest

    def missing_insights(self, rounds: list[Stall]) -> int:
        demands = self._demands
        wanted = max(demands.insights, demands.grade > 1)
        return max(wanted - len(rounds), 0) + max(demands.enumerations - sum(deep for _, deep in rounds), 0)

    def excess_routine(self, draft: Draft, rounds: list[Stall]) -> int:
        """Count the cells by which runs with no insight are too long."""
        layout, longest = draft.layout, self._demands.longest_run
        if longest >= (safe := layout.safe).bit_count():
            return 0
        marks = [Game(layout, draft.given, 0, draft.silent).shown, *(known for known, _ in rounds), safe]
        opened = [(known & safe).bit_count() for known in marks]
        return sum(max(after - before - longest, 0) for before, after in pairwise(opened))

    def missing_depth(self, draft: Draft, play: Play) -> int:
        """Count the grades by which a draft is too easy for a player who is told the total."""
        grade = self._demands.grade
        known = next((known for known, deep in play.stalls if deep), 0)
        if not known:
            return max(grade - 2, 0)
        for size in range(2, grade):
            if not (left := self.play(draft, Player(size, True, LONGEST_ENUMERATED), known).undecided):
                return grade - size
            known = draft.layout.grid.all_cells ^ left
        return 0
