"""The records that packs hold."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from packbuilder.logic.board import AnyBoard, Board, Layout, SparseBoard
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import ABSENT, SQUARE, Cell
from packbuilder.logic.keys import Kind
from packbuilder.logic.position import UNDECIDED, Position
from packbuilder.logic.profile import Profile
from packbuilder.logic.rating import Rating
from packbuilder.logic.spec import Recipe

NO_CLUE = "-"


@dataclass(frozen=True, slots=True)
class Paper:
    """The printed numbers of a paper puzzle."""

    clues: tuple[str, ...]  # rows of numbers, with NO_CLUE where none is printed
    stage: int | None = None
    recipe: dict[str, Any] | None = None  # how the clues were chosen
    total: bool = True  # whether the solver may use the mine total
    grid: str = SQUARE

    def position(self, layout: Layout | None) -> Position:
        mine_count = layout.mine_count if layout and self.total else None
        return Position.from_rows([row.replace(NO_CLUE, UNDECIDED) for row in self.clues], mine_count, self.grid)


class Fragments(NamedTuple):
    """The parts of a puzzle that a file gives incompletely. They are claims too, and a whole part outranks them."""

    rating: dict[str, int] | None = None  # by the keys of the file
    profile: dict[str, int | None] | None = None
    paper: Paper | None = None  # with no clues, which its recipe can make


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One entry of a pack, as a file claims it. It has at least a layout, a recipe or paper clues.

    Only `packs.verify` turns it into a proven puzzle, which has one type for each kind.
    """

    id: str
    recipe: Recipe | None = None
    start: Cell | None = None
    layout: Layout | None = None
    rating: Rating | None = None
    paper: Paper | None = None
    extra: dict[str, Any] = field(default_factory=dict)  # the user's own fields, and a later version's
    profile: Profile | None = None  # of the printed clues if it has them, or else of the board
    sparse: tuple[str, ...] | None = None  # rows that mark the given and the silent cells
    fragments: Fragments = field(default=Fragments(), repr=False)

    @classmethod
    def of(cls, board: AnyBoard, puzzle_id: str, **parts: Any) -> "Puzzle":
        if isinstance(board, SparseBoard):
            return cls(puzzle_id, layout=board.layout, sparse=tuple(board.rows()), **parts)
        return cls(puzzle_id, start=board.start, layout=board.layout, **parts)

    @property
    def kind(self) -> Kind:
        """Printed clues, or the recipe for them, make a pencil puzzle, even of a board that has a start."""
        if self.paper or self.clue_recipe is not None:
            return "pencil"
        ordered = self.recipe.spec.kind if self.recipe and self.start is None else "screen"
        return "sparse" if self.sparse else ordered

    @property
    def grid(self) -> str:
        if self.layout:
            return self.layout.grid.name
        return self.paper.grid if self.paper else self.recipe.spec.grid if self.recipe else SQUARE

    @property
    def novelty(self) -> str | None:
        """Name what a classic puzzle lacks: another grid, an absent cell, or sparse marks. None for a classic one."""
        if self.grid != SQUARE:
            return f"the {self.grid} grid"
        if (self.layout and self.layout.grid.absent) or (self.paper and ABSENT in "".join(self.paper.clues)):
            return "a shape"
        return "a sparse puzzle" if self.sparse else None

    @property
    def has_board(self) -> bool:
        return bool(self.layout and (self.start or self.sparse))

    @property
    def clue_recipe(self) -> dict[str, Any] | None:
        paper = self.paper or self.fragments.paper
        return paper.recipe if paper else None

    @property
    def board(self) -> AnyBoard:
        if self.layout is None:
            raise InputError(f"puzzle {self.id} has no layout. If it has a recipe, run `packbuilder regenerate`.")
        if self.sparse:
            return SparseBoard.from_rows(self.layout, self.sparse)
        if self.start is None:
            raise InputError(f"puzzle {self.id} has no start cell. Give it one.")
        return Board(self.layout, self.start)

    @property
    def won_by_first_click(self) -> bool:
        """Whether its rating says that the first click opens every safe cell."""
        return bool(self.rating and self.layout and self.rating.opening == self.layout.safe.bit_count())


@dataclass(frozen=True, slots=True)
class Pack:
    puzzles: list[Puzzle]
    title: str | None = None
    extra: dict[str, Any] = field(default_factory=dict)
