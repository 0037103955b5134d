import random

import pytest

from packbuilder import hint
from packbuilder.logic.errors import ImpossiblePositionError
from packbuilder.logic.position import Position
from tests.brute_force import cells_marked, forced, random_position
from tests.logic.explain.replay import citing, named_cells, redrawn


def refusal(rows, total=None):
    with pytest.raises(ImpossiblePositionError) as caught:
        hint(Position.from_rows(rows, total))
    return caught.value


def spoiled(rng):
    """Return a position with one number, or the total, off by one."""
    rows, total = random_position(rng, 10)
    numbers = cells_marked(rows, "1234567")
    if not numbers or rng.random() < 0.3:
        return rows, abs(total + rng.choice([-2, -1, 1, 2]))
    x, y = rng.choice(numbers)
    return redrawn(rows, {(x, y): str(int(rows[y][x]) + rng.choice([-1, 1]))}), total


def test_the_named_numbers_contradict_each_other_and_none_can_be_dropped():
    rng, sizes = random.Random(6), set()
    for rows, total in (spoiled(rng) for _ in range(400)):
        if forced(rows, total) is not None:
            continue
        error = refusal(rows, total)
        blamed = total if "mine total" in str(error) else None
        assert forced(citing(rows, error.numbers), blamed) is None
        assert (blamed is None) == (forced(rows) is None)
        assert set(error.numbers) <= set(named_cells(str(error)))
        for dropped in error.numbers:
            assert forced(citing(rows, set(error.numbers) - {dropped}), blamed) is not None
        sizes.add(len(error.numbers))
    assert sizes >= {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("picture", "total", "message"),
    [
        (
            "??? 131",
            None,
            "the 1 at A2 and the 3 at B2 contradict each other. The 3 at B2 has only 3 cells left for its mines, "
            "so A1, B1 and C1 are mines. The 1 at A2 would touch too many mines: A1 and B1. "
            "Check those numbers and the cells that they count.",
        ),
        (
            "2? ?4",
            2,
            "the 4 at B2 can't be right. The 4 at B2 still needs 4 mines, but has room for only 2. "
            "Check that number and the cells that it counts.",
        ),
        (
            "1??? ???1",
            1,
            "the 1 at A1 and the 1 at D2 can't be right with a mine total of 1. The mine total is 1. The 1 at A1 needs "
            "1 mine among B1, A2 and B2. The 1 at D2 needs 1 mine among C1, D1 and C2. These groups share no cell, so "
            "that makes 2 mines. But only 1 mine is left. Check the total and the numbers.",
        ),
    ],
)
def test_a_refusal_gives_the_place_the_cause_and_the_fix(picture, total, message):
    assert str(refusal(picture.split(), total)) == message


def test_numbers_that_read_like_a_pattern_are_narrowed_down_too():
    error = refusal(["s?????", "?0?210", "?00?0s"])
    assert forced(citing(["s?????", "?0?210", "?00?0s"], error.numbers)) is None


def test_a_contradiction_is_found_behind_an_easy_move():
    assert refusal(["0?????", "???131"]).numbers == ((3, 1), (4, 1))


def test_two_numbers_are_singled_out_on_the_largest_board():
    rows = ["".join("1" if x % 4 == y % 4 == 1 else "?" for x in range(255)) for y in range(255)]
    assert refusal(redrawn(rows, {(202, 101): "6"})).numbers == ((201, 101), (202, 101))


def test_a_clashing_pair_on_the_last_row_is_named():
    assert refusal(["0001??", "1101??", "?2111?", "?1????"], 4).numbers == ((1, 2), (1, 3))
