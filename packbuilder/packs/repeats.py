"""Tells whether a new puzzle repeats one that a pack already has."""

from collections.abc import Collection, Hashable

from packbuilder.logic.board import Layout
from packbuilder.logic.puzzle import Puzzle


class Seen:
    """The puzzles so far. No layout may come twice, and after generator 1 not even turned or mirrored.

    A picture may fix the whole layout, so its puzzles need differ only in their start or their clues.
    """

    def __init__(self, avoid: Collection[Layout], with_copies: bool) -> None:
        """Without `with_copies`, as for a pack of generator 1 alone, the time that turning layouts takes is saved."""
        self._with_copies = with_copies
        self._avoided = frozenset(avoid)
        self._layouts: set[Layout | None] = set(avoid)
        self._played: set[Hashable] = set()
        self.shapes: set[Hashable] = {layout.canonical_rows() for layout in avoid} if with_copies else set()
        self._reserved: set[Hashable] = set()  # the shapes of the puzzles that allow no copy

    def __contains__(self, puzzle: Puzzle) -> bool:
        if puzzle.recipe and puzzle.recipe.spec.picture:
            return puzzle.layout in self._avoided or _as_played(puzzle) in self._played
        if puzzle.layout in self._layouts:
            return True
        return self._with_copies and shape_of(puzzle) in (self.shapes if allows_no_copy(puzzle) else self._reserved)

    def add(self, puzzle: Puzzle) -> None:
        self._layouts.add(puzzle.layout)
        if self._with_copies:
            shape = shape_of(puzzle)
            self._played.add(_as_played(puzzle))
            self.shapes.add(shape)
            if allows_no_copy(puzzle):
                self._reserved.add(shape)


def shape_of(puzzle: Puzzle) -> Hashable:
    """Return what all the turned and mirrored copies of its layout share."""
    return puzzle.layout and puzzle.layout.canonical_rows()


def allows_no_copy(puzzle: Puzzle) -> bool:
    return bool(puzzle.recipe and puzzle.recipe.generator > 1)


def _as_played(puzzle: Puzzle) -> Hashable:
    return puzzle.layout, puzzle.start, puzzle.sparse, puzzle.paper and puzzle.paper.clues
