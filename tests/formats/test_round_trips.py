import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from packbuilder.formats import puzzlink
from packbuilder.formats.entry import Entry, Reading
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import RequestError
from packbuilder.logic.game import Game
from packbuilder.logic.position import Position
from tests import brute_force
from tests.formats.samples import boards, converted, read, read_one


def through(to, board):
    return read_one(converted(Reading("input", [Entry.of_layout(board.layout, board.start)]), to))


@pytest.mark.parametrize("to", ["tatham", "tatham-link", "board-link", "pack"])
@given(boards(fewest_cells=10))
def test_the_whole_board_comes_back(to, board):
    assert through(to, board).puzzle.board == board


@pytest.mark.parametrize("to", ["mbf", "mbf-hex", "text"])
@given(boards())
def test_the_layout_comes_back(to, board):
    assert through(to, board).puzzle.layout == board.layout


@given(boards())
def test_a_playable_file_brings_back_the_layout_and_an_equal_start(board):
    entry = through("mine", board)
    assert entry.puzzle.layout == board.layout
    assert entry.saved == Game.started(entry.puzzle.board).position() == Game.started(board).position()


@pytest.mark.parametrize("to", ["tatham", "mbf", "mbf-hex", "mine", "text"])
def test_the_largest_board_comes_back(to):
    rng = random.Random(to)
    layout = Layout.from_rows(["".join(rng.choices(".*", k=255)) for _ in range(255)])
    assert read_one(converted(Reading("input", [Entry.of_layout(layout)]), to)).puzzle.layout == layout


@given(st.integers(1, 9), st.integers(1, 9), st.data())
def test_a_position_comes_back_with_its_flags(width, height, data):
    rows = [data.draw(st.text("012345678HHHHF", min_size=width, max_size=width)) for _ in range(height)]
    text = "\n".join([f"{width}x{height}x{data.draw(st.integers(0, width * height))}", *rows, ""])
    assert converted(read(text), "mine").decode() == text


@given(st.integers(1, 30), st.integers(1, 5), st.data())
def test_any_clues_come_back(width, height, data):
    cells = st.sampled_from("?" * 40 + "012345678s")
    rows = ["".join(data.draw(st.lists(cells, min_size=width, max_size=width))) for _ in range(height)]
    assert read_one(puzzlink.write(Position.from_rows(rows))).clues.rows() == rows


@given(boards(longest=4, densities=(0.2, 0.4)))
def test_an_exported_pencil_puzzle_has_only_the_boards_layout_without_the_total(board):
    rows = board.layout.rows()
    mines, safe = brute_force.cells_marked(rows, "*"), brute_force.cells_marked(rows, ".")
    if all(brute_force.touching(mine, safe) for mine in mines):
        clues = through("puzzlink", board).clues
        assert list(brute_force.layouts(clues.rows())) == [set(mines)]
    else:
        with pytest.raises(RequestError, match="no number touches the mine at"):
            through("puzzlink", board)
