from pathlib import Path

import pytest

from packbuilder.formats import tatham
from packbuilder.formats.recognise import read_input
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.rating import rate, three_bv
from tests.formats.samples import EASY, EASY_ID, SMALL, SMALL_ID, converted, read, read_one

FROM_THE_GAME = Path(__file__).parent / "data" / "mines_ids.txt"
LINK = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#"


@pytest.mark.parametrize(
    "text",
    [
        EASY_ID,
        EASY_ID.upper(),
        "9x9:4,4,004000007c00010022080",
        "9x9:4,4,u004000007c00010022087",  # pad bits set
        "9:4,4,mb071b49fbd1cb6a0d5868",
        "9X4Y4:4,4,mb071b49fbd1cb6a0d5868",
        "9x9n40aX1Y2zz:4,4,mb071b49fbd1cb6a0d586f",
        LINK + EASY_ID,
        LINK + "9x9%3A4%2C4%2Cmb071b49fbd1cb6a0d5868",
        f"<{LINK}{EASY_ID}>",
        "9x9: 4, 4, mb071b49fbd1cb6a0d5868",
        '"9x9:4";"4";"mb071b49fbd1cb6a0d5868"',
        "9x9:4\t4\tmb071b49fbd1cb6a0d5868",
    ],
)
def test_every_spelling_of_an_id_gives_the_same_board(text):
    puzzle = read_one(text).puzzle
    assert (puzzle.layout.rows(), puzzle.start) == (EASY, (4, 4))


def test_ids_are_written_masked():
    assert tatham.write_id(Layout.from_rows(EASY), (4, 4)) == EASY_ID
    assert tatham.write_id(Layout.from_rows(SMALL), (1, 0)) == SMALL_ID
    assert converted(read(EASY_ID), "tatham-link").decode() == LINK + EASY_ID + "\n"


def test_a_large_board_is_masked_with_several_digests():
    puzzle = read_one(
        "19x19:17,5,mc8434fc498d5c778409727aa00ec76dbf736f35fe394f601563cbbf3cac2a6a395913cb8e17e004fb691b2c2558"
    ).puzzle
    assert (puzzle.layout.mine_count, three_bv(puzzle.layout)) == (30, 27)


def test_the_games_own_boards_need_no_guess_and_are_written_as_it_writes_them():
    reading = read_input(FROM_THE_GAME)
    assert [entry.id for entry in reading.entries] == [str(number) for number in range(1, 15)]
    assert all(rate(entry.puzzle.board) for entry in reading.entries)
    assert converted(reading, "tatham").decode().splitlines() == FROM_THE_GAME.read_text("utf-8").splitlines()[1:]


@pytest.mark.parametrize("text", ["6x4:m5e7ccb", "6x4:u080809"])
def test_the_start_is_optional(text):
    puzzle = read_one(text).puzzle
    assert (puzzle.layout.rows(), puzzle.start) == (SMALL, None)


@pytest.mark.parametrize(
    "text", ["9x9:r10,u,abcdef", "9x9n10#975656693524649", "9x9n10", "9x9", LINK + "9x9n10%239756", "9x9#1:2", LINK]
)
def test_an_id_with_no_layout_says_how_to_get_one(text):
    with pytest.raises(InputError, match=r"holds no mine layout.*click a square"):
        read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EASY_ID[:-1], "has 21 hex digits, but this has 20"),
        (EASY_ID + "0", "has 21 hex digits, but this has 22"),
        (EASY_ID[:-1] + "g", '"g", which is not a hex digit'),
        ("6x4:4,0,u080809", r"start 4,0 \(E1\) is on a mine"),
        ("6x4:6,0,u080809", "off the 6x4 board"),
        ("6x4:-1,0,u080809", "off the 6x4 board"),
        ("6x4:080809", "the start is missing"),
        ("256x4:0,0,u00", "1 to 255"),
        ("0x4:0,0,u", "1 to 255"),
        pytest.param("9" * 5000 + ":0,0,u00", "1 to 255", id="endless side"),
    ],
)
def test_a_damaged_id_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_bad_line_in_a_list_is_named():
    with pytest.raises(InputError, match=r"^ids\.txt:4: .*hex digits"):
        read(f"My boards\n{EASY_ID}\n\n{SMALL_ID[:-1]}\n", "ids.txt")
    with pytest.raises(InputError, match=r'^ids\.txt:2: "and so on" is not a game ID'):
        read(f"{EASY_ID}\nand so on\n", "ids.txt")


def test_a_damaged_first_line_is_not_passed_over_in_silence():
    assert read(f"x9:4,4,mb07\n{EASY_ID}").notes[0].startswith("input:1: taken for a title")
    assert read(f"Boards for Monday:\n{EASY_ID}\n# {SMALL_ID}").notes == ()


def test_a_board_too_small_for_the_game_is_not_written():
    with pytest.raises(RequestError, match="fewer than 10 cells"):
        tatham.write_id(Layout.from_rows(["...", "...", "..*"]), (0, 0))
