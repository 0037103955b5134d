import random
from fractions import Fraction

import pytest

from packbuilder.logic.explain import outlook, wrong_flags
from packbuilder.logic.position import Position
from packbuilder.wording.language import ENGLISH
from packbuilder.wording.positions import behind_text, outlook_text, wrong_flags_text
from tests.brute_force import cells_marked, forced, layouts, random_position, touching


def outlook_for(picture, total):
    return outlook(Position.from_rows(picture.split(), total))


def test_chances_and_the_safest_cells_match_a_count_of_layouts():
    rng, tosses = random.Random(7), 0
    for rows, total in (random_position(rng, 9) for _ in range(500)):
        safe, mines = forced(rows, total)
        undecided = cells_marked(rows, "?")
        if safe or len(mines) == len(undecided):
            continue
        fitting, found = set(layouts(rows, total)), outlook_for(" ".join(rows), total)
        chances = {cell: Fraction(sum(cell in layout for layout in fitting), len(fitting)) for cell in undecided}
        assert found.chances == chances
        assert set(found.mines) == mines
        assert set(found.safest) == {cell for cell in chances if chances[cell] == min(chances.values())}
        if toss := set(found.fifty_fifty):
            tosses += 1
            assert len({frozenset(layout & toss) for layout in fitting}) == 2
            for layout in fitting:
                assert layout ^ toss in fitting
                for cell in set(undecided) - toss - layout:
                    assert len(touching(cell, layout)) == len(touching(cell, layout ^ toss))
    assert tosses > 5


@pytest.mark.parametrize(
    ("picture", "total", "cells"),
    [("?? 11", 1, "A1 and B1"), ("?? 11", None, "A1 and B1"), ("??1 ??2 12?", 3, "A1, B1, A2 and B2")],
)
def test_a_true_fifty_fifty_is_named(picture, total, cells):
    assert f"{cells} are a true 50/50" in outlook_text(outlook_for(picture, total), ENGLISH)


def test_even_chances_that_another_cell_could_settle_are_no_true_fifty_fifty():
    found = outlook_for("1s?? ???? ????", 2)
    assert found.chances[0, 1] == Fraction(1, 2)
    assert found.fifty_fifty == ()
    assert "50/50" not in outlook_text(found, ENGLISH)
    assert "The chance of a mine there is 1 in 8 (12.5%)" in outlook_text(found, ENGLISH)


def test_without_the_total_no_chances_are_claimed():
    found = outlook_for("1?? ???", None)
    assert (found.chances, found.safest) == ({}, ())
    assert "Without the mine total" in outlook_text(found, ENGLISH)


def test_a_finished_position_needs_no_guess():
    assert outlook_text(outlook_for("?1 11", 1), ENGLISH) == "No safe cell is left to find. A1 must be a mine."


def test_only_provably_wrong_flags_are_pointed_out():
    position = Position.from_rows(["?????", "121s?"], 3)
    wrong = wrong_flags(position, [(0, 0), (1, 0), (4, 1)])
    assert wrong == [(1, 0)]
    assert wrong_flags_text(wrong, ENGLISH) == "The flag on B1 is wrong: that cell is provably safe."
    assert wrong_flags(position, [(0, 0), (4, 1)]) == []


def test_a_knights_number_is_not_said_to_touch_cells():
    assert [behind_text(9, grid, ENGLISH) for grid in ("hexagon", "knight")] == [
        "the 9 cells that touch no number",
        "the 9 cells that no number reaches",
    ]
