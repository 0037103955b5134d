"""MBF, board links and text grids: a layout and little else."""

import pytest

from packbuilder.formats import board_link, mbf
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError, RequestError
from tests.formats.samples import EASY, SMALL, read, read_one

SMALL_HEX = "06 04 00 04 04 00 00 02 02 03 05 03"
SMALL_MBF = bytes.fromhex(SMALL_HEX)


@pytest.mark.parametrize(
    "data",
    [
        SMALL_MBF,
        bytes.fromhex("06 04 00 04 00 02 02 03 04 00 05 03"),  # column by column
        SMALL_HEX,
        SMALL_HEX.replace(" ", ""),
        SMALL_HEX.replace(" ", "\n"),
        "?b=64&m=1040i",
        "?m=1040I&c=123&b=0604",
        "https://llamasweeper.com/#/game/zini-explorer?b=64&amp;m=1040i",
        "\n".join(SMALL),
    ],
)
def test_each_gives_the_layout_and_no_start(data):
    puzzle = read_one(data).puzzle
    assert (puzzle.layout.rows(), puzzle.start) == (SMALL, None)


def test_mbf_is_written_in_reading_order():
    assert mbf.write(Layout.from_rows(SMALL)) == SMALL_MBF


def test_mbf_bytes_are_unsigned():
    layout = Layout.from_rows(["*" * 150 + "." * 50, "*" * 200])
    assert mbf.write(layout)[:4] == bytes([200, 2, 1, 94])
    assert read_one(mbf.write(layout)).puzzle.layout == layout


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (SMALL_MBF[:-1], "4 mines has 12 bytes, but this has 11. It is cut off"),
        (SMALL_MBF + b"\0\0", "but this has 14"),
        (SMALL_MBF[:2], "begins with 4 bytes"),
        (SMALL_MBF[:-2] + b"\6\0", "byte 10: the mine at 6,0 is off the 6x4 board"),
        (SMALL_MBF[:-2] + b"\4\0", "byte 10: the mine at 4,0 is listed twice"),
        (b"\0\4\0\0", "0x4 is outside the limits"),
        (b"2\n\0\2*\n*", "cut off"),  # these bytes hold a line that is a row of a grid
        (SMALL_HEX[:-1], "half a byte"),
        (SMALL_HEX[:-1] + "g", '"g" is not a hex digit'),
    ],
)
@pytest.mark.parametrize("name", ["board.mbf", "standard input"])
def test_damaged_mbf_is_refused(data, message, name):
    with pytest.raises(InputError, match=message):
        read(data, name)


@pytest.mark.parametrize(
    ("code", "sides"), [("1", (9, 9)), ("2", (16, 16)), ("3", (30, 16)), ("1208", (12, 8)), ("005100", (5, 100))]
)
def test_a_links_size_is_written_so_that_it_splits_in_half(code, sides):
    layout = Layout.from_rows(["." * sides[0]] * sides[1])
    link = board_link.write(layout, None)
    assert f"?b={code}&" in link
    assert read_one(link).puzzle.layout == layout


def test_a_link_of_ours_carries_its_start():
    puzzle = read_one("https://example.org/play/?b=1&m=0100003s000g08g80&start=4%2C3").puzzle
    assert (puzzle.layout.rows(), puzzle.start) == (EASY, (4, 3))


def test_a_size_of_three_digits_has_a_one_digit_width():
    layout = read_one("?b=812&m=" + "0" * 20).puzzle.layout
    assert (layout.width, layout.height) == (8, 12)


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("?b=64", "no m="),
        ("?b=64&m=1040", "4 characters, but a 6x4 board needs 5"),
        ("?b=64&m=1040w", 'holds "w"'),
        ("?b=7&m=0", "not a size"),
        ("?b=101101&m=0", "1 to 100"),
        ("?b=64&m=1040i&start=4,0", "on a mine"),
    ],
)
def test_a_damaged_link_is_refused(link, message):
    with pytest.raises(InputError, match=message):
        read(link)


def test_a_board_too_wide_for_a_link_is_not_written():
    with pytest.raises(RequestError, match="up to 100"):
        board_link.write(Layout.from_rows(["." * 101]), None)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["....*.", ".....", "*....."], "grid:2: this row has 5 cells, but the board is 6 wide"),
        (["....*", "......", "*....."], "grid:1: this row has 5 cells"),
        (["..x.*.", "......", "*....."], 'grid:1: cell 3 of this row is "x"'),
        (["xxxx*.", "......", "*....."], 'grid:1: cell 1 of this row is "x"'),
        (["..x.*", "......", "*....."], 'grid:1: cell 3 of this row is "x"'),
        (["....*.", "......", "Board 2", "*....."], "grid:3: cell 1"),
        (["0000", "1110", ".*.."], 'grid:1: cell 1 of this row is "0"'),
        (["Some prose"] * 20 + ["..."], 'grid:1: cell 1 of this row is "S"'),
        (["." * 256], "1 to 255"),
    ],
)
def test_a_mistyped_row_is_refused_and_never_taken_for_a_title(rows, message):
    with pytest.raises(InputError, match=message):
        read("\n".join(rows), "grid")


def test_a_gap_that_may_part_two_boards_is_pointed_out():
    reading = read("..*\n...\n\n*..\n...", "grid")
    assert reading.entries[0].puzzle.layout.height == 4
    assert reading.notes[0].startswith("grid:4: read as part of the board above")
    assert read("..*\n\n...\n\n*..").notes == ()
