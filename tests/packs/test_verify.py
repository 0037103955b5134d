"""What a file claims becomes a `Proven` only through `verify`."""

import pickle
from dataclasses import replace

import pytest

from packbuilder import InputError, Layout, Paper, Puzzle, Recipe, Size, Spec, rate
from packbuilder.packs.verify import Proven, receipt_for, redeem, verify
from tests.formats.samples import EASY, SMALL

BOARD = Puzzle("a", start=(4, 4), layout=Layout.from_rows(EASY))
RATED = replace(BOARD, rating=rate(BOARD.board))
CLUES = Puzzle("b", paper=Paper(("-100",)))


def test_a_proven_board_has_its_rating_and_no_clues():
    proven = verify(BOARD).proven()
    assert (proven.puzzle, proven.board, proven.stage) == (RATED, BOARD.board, RATED.rating.stage)
    with pytest.raises(InputError, match="not proven on paper"):
        _ = proven.paper


def test_proven_clues_have_their_answer_and_stage():
    proven = verify(CLUES).proven()
    assert (proven.layout.rows(), proven.paper) == (["*..."], Paper(("-100",), 1, total=False))


def test_clues_prove_nothing_about_the_board_under_them():
    clues = tuple(row.replace("?", "-") for row in ["?1", "11", "00"])
    puzzle = Puzzle("c", start=(0, 2), layout=Layout.from_rows(["*.", "..", ".."]), paper=Paper(clues))
    assert rate(puzzle.board) is None
    with pytest.raises(InputError, match="not proven from a first click"):
        _ = verify(puzzle).proven().board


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
        (replace(BOARD, extra={"rating": {"3bv": 1}}), "3bv"),
        (replace(RATED, recipe=Recipe(Spec(Size(9, 9, 11)), "a")), "recipe"),
        (replace(CLUES, paper=Paper(("-100",), 3)), "paper stage"),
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
        Proven(BOARD, object())
    with pytest.raises((TypeError, ValueError), match="seal"):
        replace(proven, puzzle=CLUES)
    assert pickle.loads(pickle.dumps(proven)) == proven


def test_a_receipt_stands_for_the_very_same_puzzles_only():
    proven = [verify(BOARD).proven(), verify(CLUES).proven()]
    board, clues = (one.puzzle for one in proven)
    receipts = [receipt_for(proven)]
    assert redeem([board, clues], receipts) == proven
    assert redeem([replace(board, start=(0, 0)), clues], receipts) is None
    assert redeem([replace(board, rating=board.rating._replace(score=1)), clues], receipts) is None
    assert redeem([board, replace(clues, paper=replace(clues.paper, clues=("---0",)))], receipts) is None
