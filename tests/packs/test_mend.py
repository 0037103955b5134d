import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from packbuilder.formats.entry import Entry, Reading
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.grid import each_cell
from packbuilder.logic.mending import Draft
from packbuilder.packs.mend import mend_all
from packbuilder.packs.verify import verify
from tests import brute_grade
from tests.brute_force import wins_without_a_guess
from tests.formats.samples import EASY_ID, SMALL, SMALL_ID, any_puzzles, read

HEART = ("?##?##?", "#..#..#", "#.....#", "?#...#?", "??#.#??", "???#???")


def mended(source, **options):
    [one] = mend_all(read(source) if isinstance(source, str) else Reading("input", [Entry(source)]), **options)
    return one


def one_change_away(puzzle):
    """Every puzzle with one mine more or less, or one more number, whether or not that can help."""
    draft = Draft.of(puzzle)
    yield from (draft.flipped(cell).puzzle("1") for cell in each_cell(draft.layout.grid.all_cells ^ draft.given))
    yield from (draft.showing(cell).puzzle("1") for cell in each_cell(draft.showable))


def test_a_true_fifty_fifty_gets_one_change_and_keeps_its_start():
    one = mended(SMALL_ID)
    assert (len(one.changes), one.puzzle.start) == (1, (1, 0))
    assert wins_without_a_guess(one.puzzle.layout.rows(), (1, 0))


@settings(max_examples=25)
@given(any_puzzles(sides=st.integers(5, 7)))
def test_any_puzzle_is_mended_the_same_way_each_time_and_its_changes_are_all_listed(puzzle):
    one = mended(puzzle)
    after = one.puzzle
    assert verify(after).proven().puzzle == after
    assert (after.kind, after.layout.grid, after.start) == (puzzle.kind, puzzle.layout.grid, puzzle.start)
    listed = {action: {c.cell for c in one.changes if c.action == action} for action in ("add", "remove", "show")}
    before, now = set(puzzle.layout.mine_cells), set(after.layout.mine_cells)
    assert (listed["add"], listed["remove"]) == (now - before, before - now)
    was, is_now = Draft.of(puzzle), Draft.of(after)
    assert is_now.given & was.given == was.given
    assert set(after.layout.grid.cells(is_now.given ^ was.given)) <= listed["show"]
    assert bool(one.changes) != verify(puzzle).solvable
    assert mended(puzzle) == one


@pytest.mark.slow
@settings(max_examples=50)
@given(any_puzzles(sides=st.integers(5, 6)))
def test_where_one_change_will_do_it_makes_one_and_a_number_if_it_can(puzzle):
    changes = mended(puzzle).changes
    enough = [other for other in one_change_away(puzzle) if verify(other).solvable] if changes else []
    by_a_number = any(other.layout == puzzle.layout for other in enough)
    assert (len(changes) == 1) == bool(enough)
    assert ([change.action for change in changes] == ["show"]) == by_a_number


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_it_goes_on_to_the_grade(grade):
    puzzle = mended(SMALL_ID, grade=grade).puzzle
    assert puzzle.profile.grade == brute_grade.grade(puzzle.layout.rows(), start=(1, 0)) == grade


@settings(max_examples=12)
@given(any_puzzles(sides=st.just(7)), st.integers(1, 3))
def test_every_kind_gets_its_grade(puzzle, grade):
    assert verify(mended(puzzle, grade=grade).puzzle, profile=True).profile.grade == grade


def test_a_kept_picture_stays():
    rows = ["." * 11] * 2 + [f"..{row}..".replace("?", ".").replace("#", "*") for row in HEART] + ["." * 11] * 2
    rows[1], rows[8] = ".*.*...*.*.", "*.*.*.*.*.*"
    one = mended(Entry.of_layout(Layout.from_rows(rows), (0, 9)).puzzle, keep=HEART)
    assert one.changes
    for y, row in enumerate(HEART, 2):
        assert all(
            mark in ("?", now)
            for mark, now in zip(row, one.puzzle.layout.rows()[y][2:9].replace("*", "#"), strict=True)
        )


def test_keeping_every_cell_leaves_no_way():
    with pytest.raises(RequestError, match="outside the kept cells"):
        mended(SMALL_ID, keep=tuple(row.replace("*", "#") for row in SMALL))


def test_a_picture_that_differs_from_the_board_is_refused():
    with pytest.raises(InputError, match="a mine at A1, where the puzzle has none"):
        mended(SMALL_ID, keep=("#?????", *["??????"] * 3))


def test_a_sound_puzzle_is_left_as_it_is():
    one = mended(EASY_ID)
    assert (one.changes, one.puzzle.board) == ([], read(EASY_ID).entries[0].puzzle.board)


def test_clues_with_several_answers_keep_their_numbers_and_get_more():
    source = "mines/5/5/g2m1m13g0j"
    before, after = ("".join(puzzle.paper.clues) for puzzle in (read(source).entries[0].puzzle, mended(source).puzzle))
    assert all(old in ("-", new) for old, new in zip(before, after, strict=True))
    assert after.count("-") < before.count("-")


def test_a_layout_with_no_start_and_no_opening_gets_a_start():
    one = mended("*.*.\n.*.*\n*.*.")
    assert wins_without_a_guess(one.puzzle.layout.rows(), one.puzzle.start)
    assert "now starts at" in one.notes[0]


def test_an_island_that_no_number_touches_is_decided():
    layout = Layout.from_rows(["..._.*", "..._*.", "*.._.."])
    assert verify(mended(Entry.of_layout(layout, (2, 0)).puzzle).puzzle).solvable
