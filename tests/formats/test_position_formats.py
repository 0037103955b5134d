"""`.mine` files and puzz.link puzzles: what a player sees."""

import pytest

from packbuilder.formats import puzzlink
from packbuilder.logic.errors import InputError
from packbuilder.logic.position import Position
from tests.formats.samples import PENCIL, PENCIL_ANSWER, SMALL, SMALL_ID, SMALL_POSITION, converted, read, read_one

SEEN = ["0001??", "1101??", "?211??", "??????"]
PLAYABLE = "6x4x4\n0001?H\n1101HH\n?211HH\nHH?HH?\n"


def test_a_position_holds_no_layout():
    entry = read_one(SMALL_POSITION)
    assert (entry.saved, entry.puzzle.layout) == (Position.from_rows(SEEN, 4), None)


@pytest.mark.parametrize("text", [PLAYABLE, "6x4x4\n0001mh\n1101hh\nM211hh\nhhmhhm\nMSG:hello\nSeed = 12\n"])
def test_marks_on_every_mine_are_a_layout_but_stay_closed_in_the_position(text):
    entry = read_one(text)
    assert (entry.puzzle.layout.rows(), entry.saved.rows()) == (SMALL, SEEN)
    assert read(text).notes == ()


def test_a_start_is_inferred_only_where_one_click_opens_just_what_is_open():
    assert read_one(PLAYABLE).puzzle.start == (0, 0)
    assert read_one(PLAYABLE.replace("?211HH", "?2111H")).puzzle.start is None


@pytest.mark.parametrize("text", ["6x4x4\n0001FH\n1101HH\nF211HH\nHHHHFF", "6x4x5\n0001FH\n1101HH\nF211HH\nHHFHHF"])
def test_flags_that_disagree_with_a_number_or_the_total_are_no_layout(text):
    entry = read_one(text)
    assert (entry.puzzle.layout, entry.saved.rows(), entry.flags.bit_count()) == (None, SEEN, 4)


def test_a_board_is_written_playable_or_without_its_mines():
    assert converted(read(SMALL_ID), "mine").decode() == PLAYABLE
    assert converted(read(SMALL_ID), "mine-position").decode() == SMALL_POSITION


def test_a_row_beyond_the_height_is_pointed_out():
    assert read(SMALL_POSITION + "HHHHHH\n", "a.mine").notes[0].startswith("a.mine:6: ignored")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SMALL_POSITION[:-7], "a.mine:4: the file ends after 3 of its 4 rows"),
        (SMALL_POSITION[:-3], "a.mine:5: this row has 4 cells"),
        ("6x4x4\n", "ends after 0 of its 4 rows"),
        (SMALL_POSITION.replace("H211", "H291"), 'a.mine:4: cell 3 of this row is "9"'),
        (SMALL_POSITION.replace("x4\n", "x25\n"), "a.mine:1: 25 mines don't fit in 24 cells"),
        ("300x300x5\nHH", "1 to 255"),
    ],
)
def test_a_damaged_position_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text, "a.mine")


@pytest.mark.parametrize(
    "link",
    [
        PENCIL,
        "mines/5/5/g2m13l13g0",
        "http://pzv.jp/p.html?mines_edit/5/5/g2m13l13g0j/",
        "https://puzz.link/p?type=player&mines_play/5/5/g2m13l13g0j",
    ],
)
def test_a_pencil_puzzle_has_clues_and_no_total(link):
    assert read_one(link).clues == Position.from_rows(["?2???", "????1", "3????", "??13?", "0????"])


def test_a_pencil_puzzle_is_solved_when_its_layout_is_wanted():
    assert converted(read(PENCIL), "text").decode().split() == PENCIL_ANSWER


def test_blank_runs_cross_row_ends_and_are_at_most_twenty_long():
    assert puzzlink.write(Position.from_rows(SEEN)) == "https://puzz.link/p?mines/6/4/0001h1101i211n"
    assert puzzlink.write(Position.from_rows(["?" * 45 + "s"])).endswith("/46/1/zzk.")


def test_a_dot_is_a_safe_cell_with_no_number():
    assert read_one("mines/3/1/.1").clues.rows() == ["s1?"]
    assert converted(read("mines/3/1/.1"), "puzzlink").decode().endswith("mines/3/1/.1g\n")
    assert read_one(converted(read("mines/3/1/.1"), "pack")).clues.rows() == ["01?"]


def test_an_empty_body_is_a_blank_grid():
    assert read_one("mines/2/2/").clues == read_one("mines/2/2").clues == Position.from_rows(["??", "??"])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("mines/5/5/g9", 'character 2 of the clues, "9", stands for a number over 8'),
        ("mines/5/5/-10", "over 8"),
        ("mines/5/5/g!g", "not part of the format"),
        ("mines/5/5/zl", "cover 26 cells"),
        ("mines/v:/5/5/g", "variant rules"),
        ("mines/5", "no size"),
        ("mines/999/5/g", "1 to 255"),
    ],
)
def test_a_damaged_pencil_puzzle_is_refused(link, message):
    with pytest.raises(InputError, match=message):
        read(link)
