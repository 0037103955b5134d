"""Nothing is published or printed on the core's word alone."""

import pytest

from packbuilder.core import native
from packbuilder.logic.board import Board, Layout
from packbuilder.logic.rating import rate

pytestmark = pytest.mark.usefixtures("compiled")

COIN_TOSS = Board(Layout.from_rows(["*.....", "......", "**....", "......", "......", "......"]), (3, 3))
SITE = """\
title: Test
base_url: https://example.org/
seed: test
first_day: 2027-01-01
days_ahead: 0
schedule:
  main: {order}
"""


@pytest.fixture(autouse=True)
def _faulty_core(monkeypatch):
    """Have each of its generators take a board that needs a guess for a proven one."""
    assert rate(COIN_TOSS) is None
    mines = COIN_TOSS.layout.grid.to_bytes(COIN_TOSS.layout.mines)
    monkeypatch.setattr(native, "generator_1", lambda *_: (mines, COIN_TOSS.start, 0, 0, 0, 4, 29))
    monkeypatch.setattr(native, "climb", lambda *_: mines)


def build(run, folder, order):
    (folder / "site.yaml").write_text(SITE.format(order=order), "utf-8")
    return run("build", "--content", folder, "--output", folder / "output", "--today", "2027-01-01", "--jobs", 1)


def test_a_plain_board_that_python_cannot_prove_is_not_published(run, tmp_path):
    result = build(run, tmp_path, "{size: 6x6/3}")
    assert result.exit_code == 2
    assert "needs a guess" in result.stderr
    assert not list(tmp_path.rglob("*.html"))


def test_a_rich_board_that_python_cannot_prove_is_not_published(run, tmp_path):
    with pytest.raises(AssertionError, match="needs a guess"):
        build(run, tmp_path, "{size: 6x6/3, grade: 2}")
    assert not list(tmp_path.rglob("*.html"))


def test_clues_that_python_cannot_finish_are_not_printed(run, tmp_path, monkeypatch):
    # The core's word is then that no clue is needed, and that the puzzle is as hard as was asked.
    monkeypatch.setattr(native, "can_decide", lambda position, goal, mines, most_clues: most_clues == 3)
    result = run("print", "--size", "6x6/7", "--grade", 3, "--seed", 1, "--jobs", 1, "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "more than one answer" in result.stderr
    assert not list(tmp_path.rglob("*.pdf"))
