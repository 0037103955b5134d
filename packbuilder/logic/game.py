"""A game in progress. It holds the layout, and hands the solver only what is open."""

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.grid import FULL_DIGIT, Bitboard
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import ENUMERATION, PAIRS, Budget, compare_pairs, enumerate_layouts
from packbuilder.logic.solver.single import around_matched


class Game:
    __slots__ = ("_numbers", "_safe", "_zeros", "flagged", "grid", "layout", "mine_count", "shown")

    def __init__(self, layout: Layout, shown: Bitboard = 0, flagged: Bitboard = 0) -> None:
        """Begin with `shown` open and `flagged` proven to be mines."""
        self.layout = layout
        self.grid = layout.grid
        self.mine_count: int | None = layout.mine_count  # set to None to withhold it
        self._safe = layout.safe
        self._numbers = layout.numbers
        self._zeros = layout.zeros
        self.shown = 0
        self.flagged = flagged
        self.open(shown)

    @classmethod
    def started(cls, board: Board) -> "Game":
        """Return the game after its first click."""
        return cls(board.layout, board.layout.grid.bit(board.start))

    @property
    def won(self) -> bool:
        return self.shown == self._safe

    def position(self) -> Position:
        shown = self.shown
        undecided = self.grid.all_cells ^ shown ^ self.flagged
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
        while not self.won:
            grid, shown, numbers, mines, undecided, mine_count = self.position()
            mines |= around_matched(grid, shown, numbers, mines | undecided) & undecided
            safe = around_matched(grid, shown, numbers, mines) & undecided & ~mines
            if not safe and mines.bit_count() == mine_count:
                safe = undecided & ~mines
            self.apply(Deduction(safe, mines))
            if not safe:
                return

    def play_deeper_round(self, deepest: int = ENUMERATION, budget: Budget | None = None) -> int | None:
        """Play one round where stage 1 is exhausted. Return its stage, or None when stuck."""
        position = self.position()
        if deepest >= PAIRS and (found := compare_pairs(position)):
            self.apply(found)
            return PAIRS
        if deepest >= ENUMERATION and (found := enumerate_layouts(position, budget)):
            self.apply(found)
            return ENUMERATION
        return None

    def play(self, deepest: int = ENUMERATION, budget: Budget | None = None) -> list[int]:
        """Play until won or stuck. Return the stage of each round that was deeper than stage 1."""
        stages = []
        self.play_singles()
        while not self.won and (stage := self.play_deeper_round(deepest, budget)):
            stages.append(stage)
            self.play_singles()
        return stages
