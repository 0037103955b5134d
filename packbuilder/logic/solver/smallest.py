"""Finds the fewest clues that prove a cell, by implicit hitting sets.

Take any layout that fits the position, and give one cell its other value. A set of clues proves
that cell just if no further changes can satisfy them all. Where some can, the changed layout is a
counterexample, and any proof must add one of the numbers that it breaks. Those are few and close
by, so the search branches on them. The results are facts of the position, whichever layout it took.

The steps that it charges do depend on the order of its tries. They decide which stored profiles have no grade, and
where mending stops, so that order may not change.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from packbuilder.logic.grid import FULL_DIGIT, Bitboard, each_cell, indexes
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver.budget import Budget
from packbuilder.logic.solver.counterexample import Cells, Counterexamples, Numbers
from packbuilder.logic.solver.enumeration import enumerate_layouts
from packbuilder.logic.solver.example import example_mines
from packbuilder.logic.solver.rounds import provable
from packbuilder.logic.solver.stretch import stretches

MOST_CLUES = 6
# Generators limit the size of a position, and not the steps, so that no recipe depends on the search's order.
UNLIMITED = 1 << 62


class Inference(NamedTuple):
    """Some clues, and all that they prove with no others."""

    numbers: Bitboard
    total: bool
    proves: Deduction

    @property
    def size(self) -> int:
        return self.numbers.bit_count() + self.total


def smallest_inferences(position: Position, most: int = MOST_CLUES, budget: Budget | None = None) -> list[Inference]:
    """List every set of clues that proves a cell and has the least size, or none if that is over `most`.

    Those without the total come first, and then they go by their numbers in reading order.
    Raises ImpossiblePositionError if no layout fits, and TooHardError if the budget runs out.
    """
    budget = budget or Budget()
    if not (found := provable(position, budget)):
        return []
    search = ClueSearch(position, found, budget)
    for size in range(1, min(most, MOST_CLUES) + 1):
        if proofs := {proof for cell in search.targets() for proof in search.proofs(cell, size)}:
            ordered = sorted(proofs, key=lambda proof: (proof[1], indexes(proof[0])))
            return [Inference(numbers, total, search.proved_by(numbers, total)) for numbers, total in ordered]
    return []


def proved_within(position: Position, size: int, example: Bitboard) -> Deduction:
    """Return all that `size` clues at a time prove, in a position that the `example` mines fit.

    This is for generators, which meet the same stretches again and again.
    """
    if size >= _fewest_with_total(position):
        return ClueSearch(position, enumerate_layouts(position), Budget(UNLIMITED), example).proved_with(size)
    cells = 0
    for grid, stretch_cells, numbers, needs in stretches(position):
        # Moved to the top row, a stretch has smaller integers. Only a classic grid is the same in every row.
        extent = stretch_cells | numbers
        shift = ((extent & -extent).bit_length() - 1) // grid.row_bits * grid.row_bits if grid.classic else 0
        alone = Position(grid, numbers >> shift, needs >> shift, 0, stretch_cells >> shift, None)
        cells |= _proved_in_stretch(alone, size) << shift
    return Deduction(cells & ~example, cells & example)


@lru_cache(maxsize=4096)
def _proved_in_stretch(alone: Position, size: int) -> Bitboard:
    search = _search_in_stretch(alone)
    return sum(search.proved_with(size)) if search else 0


@lru_cache(maxsize=64)
def _search_in_stretch(alone: Position) -> "ClueSearch | None":
    """The counterexamples to one size serve the next."""
    found = enumerate_layouts(alone)
    return ClueSearch(alone, found, Budget(UNLIMITED)) if found else None


def _fewest_with_total(position: Position) -> int:
    """The total adds nothing until the numbers with it could hold all the mines left, or all the safe cells."""
    fewest = MOST_CLUES + 1
    if (left := position.mines_left) is None:
        return fewest
    mines = position.needs()
    safe = (position.grid.count(position.undecided) & position.shown * FULL_DIGIT) - mines
    for lacking, wanted in ((mines, left), (safe, position.undecided.bit_count() - left)):
        if wanted <= 8 * MOST_CLUES:
            held = accumulate(map(int, sorted(f"{lacking:x}", reverse=True)[:MOST_CLUES]), initial=0)
            fewest = min(fewest, next((size for size, most in enumerate(held, 1) if most >= wanted), fewest))
    return fewest


class ClueSearch:
    """The search in one position."""

    def __init__(self, position: Position, wanted: Deduction, budget: Budget, example: Bitboard | None = None) -> None:
        """Look for proofs of the `wanted` cells. An `example` of mines that fit the position saves finding one."""
        self._position, self._budget = position, budget
        self._wanted = (wanted.safe | wanted.mines) & position.undecided
        if example is None:
            rest = position.knowing(wanted)
            example = wanted.mines | example_mines(rest, budget)
        self._example = example & position.undecided
        self._behind = position.undecided ^ position.boundary
        self._counterexamples = Counterexamples(position, self._example, budget)
        # For a cell, with the total or without: the numbers broken by each counterexample so far.
        self._broken: dict[tuple[Cells, bool], list[Numbers]] = {}
        self._total_from = _fewest_with_total(position)

    def targets(self) -> Iterator[Bitboard]:
        """Yield the wanted cells. One stands for all that no number touches, as any proof treats them alike."""
        behind = self._wanted & self._behind
        return each_cell(self._wanted ^ behind | behind & -behind)

    def proved_with(self, size: int) -> Deduction:
        """Return all the wanted cells that `size` clues can prove."""
        cells = 0
        for cell in self.targets():
            if next(self.proofs(cell, size), None):
                cells |= self._wanted & self._behind if cell & self._behind else cell
        return Deduction(cells & ~self._example, cells & self._example)

    def proved_by(self, numbers: Bitboard, total: bool) -> Deduction:
        position = self._position.showing_only(numbers)
        return enumerate_layouts(position if total else position.without_total(), self._budget)

    def proofs(self, cell: Bitboard, size: int) -> Iterator[tuple[Bitboard, bool]]:
        """Yield proofs of at most `size` clues, as their numbers and whether they use the total.

        Every proof that has no clue to spare is among them.
        """
        counterexamples = self._counterexamples
        bit = counterexamples.bit_of(cell)
        for total in (False, True) if size >= self._total_from else (False,):
            known = self._broken.setdefault((bit, total), [])
            if self._proves(bit, total, known, 0):
                yield 0, total
            elif room := size - total:
                for numbers in self._extend(bit, total, known, 0, counterexamples.all_numbers, room):
                    yield counterexamples.on_board(numbers), total

    def _proves(self, cell: Cells, total: bool, known: list[Numbers], chosen: Numbers) -> bool:
        """Try the `known` counterexamples, and add a new one if the chosen numbers rule out all of those."""
        self._budget.charge(self._counterexamples.steps_a_try + len(known) // 8)
        for broken in known:
            if not broken & chosen:
                return False
        if (found := self._counterexamples.find(cell, chosen, total)) is not None:
            known.append(found)
        return found is None

    def _extend(
        self, cell: Cells, total: bool, known: list[Numbers], chosen: Numbers, allowed: Numbers, room: int
    ) -> Iterator[Numbers]:
        """Yield the proofs that add 1 to `room` of the `allowed` numbers to those `chosen`, which are no proof yet."""
        unmet = [broken & allowed for broken in known if not broken & chosen]
        unmet.sort(key=int.bit_count)
        # Counterexamples that share no number each need one of their own.
        taken = apart = 0
        for broken in unmet:
            if not broken & taken:
                taken |= broken
                apart += 1
        if apart > room:
            return
        for number in each_cell(unmet[0]):
            allowed ^= number
            if self._proves(cell, total, known, chosen | number):
                yield chosen | number
            elif room > 1:
                yield from self._extend(cell, total, known, chosen | number, allowed, room - 1)
