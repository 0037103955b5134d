"""A game in progress. It holds the layout, and hands the solver only what is open."""

from collections.abc import Callable
from typing import NamedTuple

from packbuilder.logic.board import AnyBoard, Layout
from packbuilder.logic.grid import FULL_DIGIT, Bitboard
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import ENUMERATION, PAIRS, Budget, compare_pairs, enumerate_layouts
from packbuilder.logic.solver.enumeration import total_may_matter
from packbuilder.logic.solver.single import around_needy, around_satisfied

# The deepest stage to try: always the same, or chosen for each position that stage 1 leaves.
Depth = int | Callable[[Position], int]


class Insight(NamedTuple):
    stage: int
    opened: int  # how many cells were open just before it


class Game:
    __slots__ = (
        "_numbered", "_numbers", "_safe", "_zeros", "before_enumeration", "before_total", "flagged", "grid", "insights",
        "layout", "mine_count", "opening", "shown", "silent",
    )  # fmt: skip

    def __init__(self, layout: Layout, shown: Bitboard = 0, flagged: Bitboard = 0, silent: Bitboard = 0) -> None:
        """Begin with `shown` open and `flagged` proven to be mines. The `silent` cells open with no number."""
        self.layout = layout
        self.grid = layout.grid
        self.mine_count: int | None = layout.mine_count  # set to None to withhold it
        self.before_total: Position | None = None  # the first position in which the total may have been used
        self.before_enumeration: Position | None = None  # the first position that took stage 3
        self.insights: list[Insight] = []  # the deeper rounds that `play` took
        self._safe = layout.safe
        self.silent = silent
        self._numbered = self._safe ^ silent
        self._numbers = self.grid.count(layout.mines) & self._numbered * FULL_DIGIT
        self._zeros = self._numbered ^ self.grid.nonzero(self._numbers)
        self.shown = 0
        self.flagged = flagged
        self.open(shown)
        self.opening = self.shown  # what was open before any reasoning

    @classmethod
    def started(cls, board: AnyBoard) -> "Game":
        """Return the game after its first click, or with its given cells open."""
        return cls(board.layout, board.given, 0, board.silent)

    @property
    def won(self) -> bool:
        return self.shown == self._safe

    def position(self) -> Position:
        shown = self.shown & self._numbered
        undecided = self.grid.all_cells ^ self.shown ^ self.flagged
        return Position(self.grid, shown, self._numbers & shown * FULL_DIGIT, self.flagged, undecided, self.mine_count)

    def open(self, cells: Bitboard) -> None:
        """Open safe cells, and the neighbours of each 0 among them."""
        if cells & self.layout.mines:
            raise AssertionError("a mine was taken for a safe cell")
        shown = self.shown | cells
        while zeros := cells & self._zeros:
            grown = shown | self.grid.spread(zeros)
            cells, shown = grown ^ shown, grown
        self.shown = shown

    def apply(self, found: Deduction) -> None:
        if found.mines & self._safe:
            raise AssertionError("a safe cell was taken for a mine")
        self.flagged |= found.mines
        self.open(found.safe)

    def play_singles(self) -> None:
        """Play stage 1 rounds until none is left."""
        grid, flagged, silent = self.grid, self.flagged, self.silent
        while (shown := self.shown) != self._safe:
            numbers, closed = self._numbers & shown * FULL_DIGIT, grid.all_cells ^ shown
            numbered = shown & ~silent if silent else shown
            self.flagged = flagged = flagged | around_needy(grid, numbered, numbers, shown, closed)
            safe = around_satisfied(grid, numbered, numbers, flagged, closed ^ flagged)
            if not safe:
                if flagged.bit_count() != self.mine_count:
                    return
                self.before_total = self.before_total or self.position()
                safe = closed ^ flagged
            self.open(safe)

    def play_deeper_round(self, deepest: Depth = ENUMERATION, budget: Budget | None = None) -> int | None:
        """Play one round where stage 1 is exhausted. Return its stage, or None when stuck."""
        position = self.position()
        depth = deepest if isinstance(deepest, int) else deepest(position)
        if depth >= PAIRS and (found := compare_pairs(position)):
            self.apply(found)
            return PAIRS
        if depth >= ENUMERATION and (found := enumerate_layouts(position, budget)):
            if not self.before_total and total_may_matter(position):
                self.before_total = position
            self.before_enumeration = self.before_enumeration or position
            self.apply(found)
            return ENUMERATION
        return None

    def play(self, deepest: Depth = ENUMERATION, budget: Budget | None = None) -> None:
        """Play until won or stuck."""
        self.play_singles()
        while not self.won:
            opened = self.shown.bit_count()
            if not (stage := self.play_deeper_round(deepest, budget)):
                return
            self.insights.append(Insight(stage, opened))
            self.play_singles()

    def back_at(self, position: Position) -> "Game":
        """Return a new game that goes on from one of this game's positions."""
        return Game(self.layout, position.safe, position.mines, self.silent)
