"""The one way from what a file claims, a `Puzzle`, to what may be published or printed, a `Proven`.

It solves with the Python solver alone, so a fault in the compiled core can't vouch for its own boards.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import InitVar, dataclass, replace
from hashlib import sha256
from typing import TypeVar

from packbuilder.formats.puzzle_json import stored_profile, stored_rating
from packbuilder.logic.board import Board, Layout, SparseBoard
from packbuilder.logic.errors import InputError, TooHardError
from packbuilder.logic.game import Game
from packbuilder.logic.paper.proof import PaperProof, check_clues, solve_on_paper
from packbuilder.logic.position import Position
from packbuilder.logic.profile import Profile, profile_board, profile_paper
from packbuilder.logic.puzzle import Paper, Puzzle
from packbuilder.logic.rating import Rating, prove
from packbuilder.logic.solver import provable
from packbuilder.logic.spec import Recipe
from packbuilder.packs.differences import Difference, compare_claims, compare_clues
from packbuilder.support.resources import program_digest
from packbuilder.wording.positions import contradiction_named

_SEAL = object()


@dataclass(frozen=True, slots=True)
class _Sealed:
    """What all proven puzzles share: they need no guess and claim nothing false. Only this module can make one."""

    seal: InitVar[object]
    puzzle: Puzzle  # as a pack stores it
    layout: Layout
    stage: int

    def __post_init__(self, seal: object) -> None:
        if seal is not _SEAL:
            raise TypeError("only `verify` makes a Proven")

    @property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def recipe(self) -> Recipe | None:
        return self.puzzle.recipe

    @property
    def profile(self) -> Profile:
        """One that isn't stored is measured now."""
        if stored := self.puzzle.profile:
            return stored
        paper = self.puzzle.paper
        found = profile_paper(paper.position(self.layout)) if paper else profile_board(self.puzzle.board)
        assert found
        return found

    @property
    def graded(self) -> bool:
        """Whether its difficulty is named after its grade. If it was ordered by stage, the stage names it."""
        spec, clue_recipe = self.recipe and self.recipe.spec, self.puzzle.clue_recipe
        if spec and clue_recipe and clue_recipe.get("chooser", 1) == 1 and self.puzzle.start is None:
            return False  # chooser 1's recipes don't record whether a stage was ordered, so take it that one was
        by_stage = spec and not spec.grade and (spec.stage or spec.min_enumerations)
        return not by_stage and self.profile.grade is not None


@dataclass(frozen=True, slots=True)
class ProvenBoard(_Sealed):
    """Is won from its first click."""

    board: Board
    rating: Rating


@dataclass(frozen=True, slots=True)
class ProvenPencil(_Sealed):
    """Its printed clues decide every cell. Its stage and its profile are theirs."""

    paper: Paper


@dataclass(frozen=True, slots=True)
class ProvenSparse(_Sealed):
    """Is won from its given cells, though its silent ones show no number."""

    board: SparseBoard
    rating: Rating


Proven = ProvenBoard | ProvenSparse | ProvenPencil
OneKind = TypeVar("OneKind", bound=_Sealed)


def of_kind(kind: type[OneKind], proven: Proven) -> OneKind:
    """For code that can take only one kind of puzzle."""
    if not isinstance(proven, kind):
        raise InputError(f"it is a {proven.puzzle.kind} puzzle, which can't be used here. Use another kind.")
    return proven


def first_position(proven: Proven) -> Position:
    """Return what the player sees before any move."""
    if isinstance(proven, ProvenPencil):
        return proven.paper.position(proven.layout)
    return Game.started(proven.board).position()


def _seal(puzzle: Puzzle) -> Proven:
    """The puzzle must already hold its layout, and the rating or paper stage from its proof."""
    assert puzzle.layout
    if paper := puzzle.paper:
        assert paper.stage
        return ProvenPencil(_SEAL, puzzle, puzzle.layout, paper.stage, paper)
    assert puzzle.rating
    if isinstance(board := puzzle.board, SparseBoard):
        return ProvenSparse(_SEAL, puzzle, puzzle.layout, puzzle.rating.stage, board, puzzle.rating)
    return ProvenBoard(_SEAL, puzzle, puzzle.layout, puzzle.rating.stage, board, puzzle.rating)


@dataclass(frozen=True, slots=True)
class Verdict:
    """All that solving a puzzle from scratch showed."""

    puzzle: Puzzle  # as given, with false claims corrected or dropped. Wrong clues stay.
    solvable: bool | None  # None where it is too hard to enumerate, which is no answer
    rating: Rating | None = None
    paper_proof: PaperProof | None = None
    profile: Profile | None = None
    stuck: Position | None = None  # where the solver stops, if a guess is needed
    differences: tuple[Difference, ...] = ()
    corrected: Proven | None = None  # if it is solvable, whatever it claimed

    def proven(self, correct: bool = False) -> Proven:
        """Raise an error of ours if it needs a guess, or if a claim is false and is not to be corrected."""
        if self.corrected and (correct or not self.differences):
            return self.corrected
        if self.solvable is None:
            raise TooHardError("it can't be proven within the solver's work limit. Use another puzzle.")
        self.check_clues()
        if self.paper_proof:
            self.paper_proof.answer()
        if self.stuck:
            raise InputError("it needs a guess. `packbuilder check` shows where, and `packbuilder mend` mends it.")
        if not self.solvable:
            raise InputError("it has no start cell. Give it one; `packbuilder check` lists those that need no guess.")
        raise InputError(f"{self.differences[0].sentence}. Correct that, or remove it.")

    def check_clues(self) -> None:
        """Raise InputError if a printed number doesn't match the layout, which can't be corrected."""
        if self.puzzle.paper and self.puzzle.layout:
            check_clues(self.puzzle.paper.position(self.puzzle.layout), self.puzzle.layout)


def verify(puzzle: Puzzle, profile: bool = False) -> Verdict:
    """Solve a puzzle from scratch, and compare all that it claims. Recipes are not followed: see `filled_in`.

    Printed clues are solved on paper. A board is played, unless it has clues and claims no rating.
    The profile is measured if one is stored, or if `profile` asks for it.
    Raises InputError if there is nothing to solve, or if clues with no layout contradict each other.
    """
    if puzzle.layout is None and puzzle.paper is None:
        raise InputError("it has no layout. If it has a recipe, run `packbuilder regenerate`.")
    verdict, game = Verdict(puzzle, solvable=False), None
    if puzzle.paper:
        verdict = _solve_clues(verdict, puzzle.paper)
    if puzzle.has_board and (puzzle.paper is None or stored_rating(puzzle)):
        verdict, game = _play_board(verdict)
    measured = _measure(verdict, game) if profile or stored_profile(puzzle) else None
    too_hard = verdict.solvable is None
    puzzle, false = compare_claims(puzzle, verdict.paper_proof, verdict.rating, measured, too_hard)
    verdict = replace(verdict, puzzle=puzzle, profile=measured, differences=(*verdict.differences, *false))
    return replace(verdict, corrected=_seal(_completed(verdict))) if verdict.solvable else verdict


def receipt_for(proven: Iterable[Proven]) -> str:
    """Return a hash with which `redeem` spares a later run the same proofs."""
    return _digest(one.puzzle for one in proven)


def redeem(puzzles: Sequence[Puzzle], receipts: Collection[str]) -> list[Proven] | None:
    """Return the puzzles as proven if this very code gave a receipt for exactly these, in this order."""
    return [_seal(puzzle) for puzzle in puzzles] if _digest(puzzles) in receipts else None


def _digest(puzzles: Iterable[Puzzle]) -> str:
    """Cover all that a proof depends on, the solver's code included, and all that it found."""
    digest = sha256(program_digest().encode())
    for puzzle in puzzles:
        layout = puzzle.layout and (puzzle.layout.grid, hex(puzzle.layout.mines), puzzle.sparse)
        paper = puzzle.paper and (puzzle.paper.clues, puzzle.paper.stage, puzzle.paper.total, stored_rating(puzzle))
        facts = (puzzle.id, puzzle.start, layout, paper, puzzle.recipe, puzzle.rating, stored_profile(puzzle))
        digest.update(ascii(facts).encode())
    return digest.hexdigest()


def _solve_clues(verdict: Verdict, paper: Paper) -> Verdict:
    """The clues are compared with the layout first, as wrong ones may fit no layout at all."""
    layout = verdict.puzzle.layout
    clues = paper.position(layout)
    if layout and clues.grid != layout.grid:
        check_clues(clues, layout)
    if layout and (wrong := compare_clues(clues, layout)):
        return replace(verdict, differences=tuple(wrong))
    try:
        if layout is None:
            with contradiction_named(clues):
                provable(clues)
        proof = solve_on_paper(clues)
    except TooHardError:
        return replace(verdict, solvable=None)
    return replace(verdict, solvable=proof.finished, paper_proof=proof, stuck=None if proof.finished else proof.end)


def _play_board(verdict: Verdict) -> tuple[Verdict, Game | None]:
    """Where the clues have failed already, that answer stands."""
    try:
        game, rating = prove(verdict.puzzle.board)
        solvable, stuck = rating is not None, None if rating else game.position()
    except TooHardError:
        solvable, stuck, rating, game = None, None, None, None
    if verdict.puzzle.paper and not verdict.solvable:
        return replace(verdict, rating=rating), game
    return replace(verdict, solvable=solvable, rating=rating, stuck=stuck), game


def _measure(verdict: Verdict, played: Game | None) -> Profile | None:
    if verdict.puzzle.paper:
        return profile_paper(proof.clues) if (proof := verdict.paper_proof) and proof.finished else None
    return profile_board(verdict.puzzle.board, played=played) if verdict.rating else None


def _completed(verdict: Verdict) -> Puzzle:
    """Add what the proof found and the puzzle left out."""
    puzzle = replace(verdict.puzzle, rating=verdict.rating, profile=verdict.profile)
    if (proof := verdict.paper_proof) and puzzle.paper:
        paper = replace(puzzle.paper, stage=proof.stage, total=proof.end.mine_count is not None)
        return replace(puzzle, layout=proof.answer(), paper=paper)
    return puzzle
