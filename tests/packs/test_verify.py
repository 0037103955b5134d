"""What a file claims becomes a `Proven` only through `verify`."""

import pickle
from dataclasses import replace

import pytest

from packbuilder import (
    ImpossiblePositionError,
    InputError,
    Layout,
    Paper,
    Puzzle,
    Recipe,
    Size,
    Spec,
    TooHardError,
    rate,
)
from packbuilder.logic.profile import profile_board
from packbuilder.logic.puzzle import Fragments
from packbuilder.packs.verify import ProvenBoard, ProvenPencil, of_kind, receipt_for, redeem, verify
from tests.formats.samples import EASY, SMALL

BOARD = Puzzle("a", start=(4, 4), layout=Layout.from_rows(EASY))
RATED = replace(BOARD, rating=rate(BOARD.board))
CLUES = Puzzle("b", paper=Paper(("-100",)))


def test_a_proven_board_has_its_rating_and_no_clues():
    proven = verify(BOARD).proven()
    assert (proven.puzzle, proven.board, proven.stage) == (RATED, BOARD.board, RATED.rating.stage)
    with pytest.raises(InputError, match="a screen puzzle"):
        of_kind(ProvenPencil, proven)


def test_proven_clues_have_their_answer_and_stage():
    proven = verify(CLUES).proven()
    assert (proven.layout.rows(), proven.paper) == (["*..."], Paper(("-100",), 1, total=False))


def test_clues_prove_nothing_about_the_board_under_them():
    clues = tuple(row.replace("?", "-") for row in ["?1", "11", "00"])
    puzzle = Puzzle("c", start=(0, 2), layout=Layout.from_rows(["*.", "..", ".."]), paper=Paper(clues))
    assert rate(puzzle.board) is None
    with pytest.raises(InputError, match="a pencil puzzle"):
        of_kind(ProvenBoard, verify(puzzle).proven())


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (Puzzle("x", start=(1, 0), layout=Layout.from_rows(SMALL)), "needs a guess"),
        (replace(BOARD, start=None), "no start cell"),
        (Puzzle("x", paper=Paper(("-1", "-1"))), "more than one answer"),
        (replace(CLUES, layout=Layout.from_rows(["...*"])), "doesn't match the layout"),
        (Puzzle("x", Recipe(Spec(Size(9, 9, 10)), "a")), "no layout"),
    ],
)
def test_no_correction_proves_an_unsound_puzzle(puzzle, words):
    with pytest.raises(InputError, match=words):
        verify(puzzle).proven(correct=True)


@pytest.mark.parametrize(
    ("puzzle", "field"),
    [
        (replace(RATED, rating=RATED.rating._replace(score=1)), "score"),
        (replace(BOARD, fragments=Fragments(rating={"3bv": 1})), "3bv"),
        (replace(RATED, recipe=Recipe(Spec(Size(9, 9, 11)), "a")), "recipe"),
        (replace(CLUES, paper=Paper(("-100",), 3)), "paper stage"),
        (replace(CLUES, recipe=Recipe(Spec(Size(9, 9, 11)), "a")), "recipe"),
        (replace(CLUES, start=(0, 0)), "start"),
        (replace(CLUES, start=(9, 0)), "start"),
    ],
)
def test_a_false_claim_is_refused_or_corrected(puzzle, field):
    verdict = verify(puzzle)
    assert [difference.field for difference in verdict.differences] == [field]
    with pytest.raises(InputError, match=field):
        verdict.proven()
    assert verify(verdict.proven(correct=True).puzzle).differences == ()


def test_a_proven_puzzle_cannot_be_made_or_altered_elsewhere_but_can_go_to_another_process():
    proven = verify(BOARD).proven()
    with pytest.raises(TypeError, match="only `verify`"):
        ProvenBoard(object(), BOARD, BOARD.layout, 1, BOARD.board, RATED.rating)
    with pytest.raises((TypeError, ValueError), match="seal"):
        replace(proven, puzzle=CLUES)
    assert pickle.loads(pickle.dumps(proven)) == proven


def test_a_receipt_stands_for_the_very_same_puzzles_and_version_only(monkeypatch):
    proven = [verify(BOARD, profile=True).proven(), verify(CLUES).proven()]
    board, clues = (one.puzzle for one in proven)
    receipts = [receipt_for(proven)]
    assert redeem([board, clues], receipts) == proven
    for change in (
        {"start": (0, 0)},
        {"layout": Layout.from_rows(EASY[::-1])},
        {"rating": board.rating._replace(score=1)},
        {"profile": board.profile._replace(grade=6)},
        {"recipe": Recipe(Spec(Size(9, 9, 11)), "a")},
    ):
        assert redeem([replace(board, **change), clues], receipts) is None, change
    for change in ({"clues": ("---0",)}, {"stage": 3}, {"total": True}):
        assert redeem([board, replace(clues, paper=replace(clues.paper, **change))], receipts) is None, change
    monkeypatch.setattr("packbuilder.packs.verify.program_digest", lambda: "a mended solver")
    assert redeem([board, clues], receipts) is None


@pytest.mark.parametrize(("solver", "puzzle"), [("prove", RATED), ("solve_on_paper", CLUES)])
def test_too_hard_is_neither_proven_nor_a_guess_nor_a_false_claim(solver, puzzle, monkeypatch):
    def stop(*_):
        raise TooHardError

    monkeypatch.setattr(f"packbuilder.packs.verify.{solver}", stop)
    verdict = verify(replace(puzzle, fragments=Fragments(profile={"grade": 1})))
    assert (verdict.solvable, verdict.differences) == (None, ())
    with pytest.raises(TooHardError):
        verdict.proven(correct=True)


def test_a_sound_board_does_not_make_up_for_clues_with_two_answers():
    assert verify(replace(RATED, paper=Paper(("-" * 9,) * 9))).solvable is False


def test_clues_that_contradict_each_other_are_refused():
    with pytest.raises(ImpossiblePositionError):
        verify(Puzzle("x", paper=Paper(("1-0",))))


def test_a_profile_is_a_false_claim_on_a_board_that_needs_a_guess():
    puzzle = Puzzle("x", start=(1, 0), layout=Layout.from_rows(SMALL), fragments=Fragments(profile={"grade": 1}))
    assert [difference.field for difference in verify(puzzle).differences] == ["profile"]


def test_a_safe_start_beside_clues_is_kept():
    assert verify(replace(CLUES, start=(3, 0))).proven().puzzle.start == (3, 0)


def test_a_sparse_puzzle_of_nothing_but_mines_is_refused():
    with pytest.raises(InputError, match="every cell is a mine"):
        verify(Puzzle("x", layout=Layout.from_rows(["**"]), sparse=("..",)), profile=True)


def test_a_profile_is_measured_once_whoever_asks():
    measured = profile_board(BOARD.board)
    assert verify(BOARD, profile=True).profile is measured
    assert verify(BOARD).proven().profile is measured


def test_a_recipe_cannot_give_a_board_a_grade_that_it_lacks():
    ordered = [replace(BOARD, recipe=Recipe(Spec(Size(9, 9, 10), grade=grade), "a")) for grade in (1, 5)]
    assert [verify(puzzle).proven().profile.grade for puzzle in ordered] == [1, 1]
