"""What any input comes down to, whatever its format."""

from dataclasses import dataclass, field
from typing import Any

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.grid import Bitboard, Cell
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.puzzle import Puzzle

FIRST_ID = "1"


@dataclass(frozen=True, slots=True)
class Entry:
    """One board, paper puzzle or position: what a pack can hold of it, and the rest."""

    puzzle: Puzzle
    saved: Position | None = None  # of a game in progress; flagged cells are undecided in it
    flags: Bitboard = 0
    unnumbered: Bitboard = 0  # clue cells of a paper puzzle that are safe, but show no number

    @classmethod
    def of_layout(cls, layout: Layout, start: Cell | None = None) -> "Entry":
        """Raises InputError for a start that is off the board or on a mine."""
        if start is not None:
            Board(layout, start)
        return cls(Puzzle(FIRST_ID, start=start, layout=layout))

    @property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def clues(self) -> Position | None:
        """A paper puzzle as it is printed."""
        paper = self.puzzle.paper
        return paper.position(self.puzzle.layout).knowing(Deduction(self.unnumbered, 0)) if paper else None


@dataclass(frozen=True, slots=True)
class Reading:
    """All that one input holds."""

    name: str  # of the input, for messages
    entries: list[Entry]
    notes: tuple[str, ...] = ()  # what the user should know about how it was read
    title: str | None = None
    extra: dict[str, Any] = field(default_factory=dict)  # a pack's fields that this version doesn't know
