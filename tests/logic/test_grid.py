import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import cell_name, grid_of
from packbuilder.logic.position import Position
from tests.brute_force import cells_marked, touching


def pictures(alphabet):
    def rows(width):
        return st.lists(st.text(alphabet, min_size=width, max_size=width), min_size=1, max_size=6)

    return st.integers(1, 8).flatmap(rows)


@given(pictures(".*"))
def test_numbers_count_the_mines_around_each_safe_cell(rows):
    layout, mines = Layout.from_rows(rows), cells_marked(rows, "*")
    assert layout.rows() == rows
    assert layout.mine_cells == mines
    for cell in cells_marked(rows, "."):
        assert layout.grid.digit(layout.numbers, cell) == len(touching(cell, mines))


@given(pictures(".*"))
def test_spreading_never_wraps_round_an_edge(rows):
    layout, mines = Layout.from_rows(rows), cells_marked(rows, "*")
    near = [cell for cell in cells_marked(rows, ".*") if cell in mines or touching(cell, mines)]
    assert layout.grid.cells(layout.grid.spread(layout.mines)) == near


@given(pictures("012345678?*s"))
def test_a_position_prints_as_it_was_drawn(rows):
    assert Position.from_rows(rows).rows() == rows


def test_cells_have_spreadsheet_names():
    assert [cell_name(cell) for cell in [(2, 3), (25, 0), (26, 0), (254, 254)]] == ["C4", "Z1", "AA1", "IU255"]


def test_a_grid_sent_to_another_process_is_shared_again():
    assert pickle.loads(pickle.dumps(grid_of(30, 16))) is grid_of(30, 16)


@pytest.mark.parametrize(
    ("rows", "start", "words"),
    [
        (["..", "."], (0, 0), "row 2 has 1 cells"),
        ("..*", (0, 0), "a list of rows"),
        ([".x."], (0, 0), "row 1 holds 'x'"),
        (["." * 256], (0, 0), "1 to 255"),
        (["*."], (0, 0), "on a mine"),
        (["*."], (2, 0), "X from 0 to 1"),
    ],
)
def test_a_bad_board_is_refused(rows, start, words):
    with pytest.raises(InputError, match=words):
        Board(Layout.from_rows(rows), start)
