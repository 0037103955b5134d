import random

import pytest

from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain import deep, hint, why
from packbuilder.logic.position import Position
from packbuilder.logic.solver import Budget
from packbuilder.support.sentences import load_sentences
from tests.brute_force import cells_marked, forced, random_position
from tests.explain.positions import SIMPLIFIED_PAIRS, hard_positions, reference_positions, scattered_position
from tests.explain.replay import after, citing, forces, replay

SENTENCES = load_sentences()


def hint_for(rows, total=None, budget=None):
    return hint(Position.from_rows(rows, total), SENTENCES, budget)


def texts(picture, total=None):
    return [step.text for step in hint_for(picture.split(), total).steps]


def test_reference_positions_get_their_stage_by_steps_that_hold():
    for rows, total, case in reference_positions():
        found = hint_for(rows, total)
        assert (found and found.stage) == case["stage"], rows
        if found:
            assert found.safe == found.steps[-1].safe != ()
            assert set(found.safe) <= set(map(tuple, case["safe"]))
            assert set(found.mines) <= set(map(tuple, case["mines"]))
            replay(rows, total, found.steps)


def test_the_cited_numbers_alone_force_the_stated_cells_in_every_layout():
    rng, stages = random.Random(1), set()
    for _ in range(500):
        rows, total = random_position(rng, 10)
        total = rng.choice([total, total, None])
        found = hint_for(rows, total)
        assert (found is not None) == bool(forced(rows, total)[0]), rows
        for step in found.steps if found else ():
            safe, mines = forced(citing(rows, step.look), total if step.uses_total else None)
            assert set(step.safe) <= safe
            assert set(step.mines) <= mines
            rows = after(rows, step)
            stages.add(step.stage)
    assert stages == {1, 2, 3}


def test_hard_positions_get_a_written_proof_from_numbers_that_are_all_needed():
    rng, told = random.Random(2), ""
    for rows, total in hard_positions() + [scattered_position(rng) for _ in range(80)]:
        if found := hint_for(rows, total):
            replay(rows, total, found.steps)
            told += found.steps[-1].text
    for kind in ("Suppose", "Case 2", "Now count", "don't overlap", "mine total matters", "The same goes"):
        assert kind in told


def test_no_step_of_a_cheap_hint_can_be_left_out():
    checked = 0
    for rows, total, case in reference_positions():
        steps = hint_for(rows, total).steps if case["stage"] in (1, 2) else ()
        for dropped in steps[:-1]:
            known, holds = rows, True
            for step in (step for step in steps if step != dropped):
                holds &= forces(citing(known, step.look), total if step.uses_total else None, step)
                known = after(known, step)
            assert not holds, (rows, dropped)
            checked += 1
    assert checked > 50


def test_why_explains_just_the_provable_cells():
    rng = random.Random(3)
    for _ in range(120):
        rows, total = random_position(rng, 9)
        safe, mines = forced(rows, total)
        for cell in cells_marked(rows, "?"):
            found = why(Position.from_rows(rows, total), cell, SENTENCES)
            assert (found is not None) == (cell in safe | mines)
            if found:
                assert cell in (found.safe if cell in safe else found.mines)
                replay(rows, total, found.steps)


def test_a_pair_that_another_pair_has_simplified_is_told_as_single_numbers():
    for rows, total in SIMPLIFIED_PAIRS:
        for cell in cells_marked(rows, "?"):
            if found := why(Position.from_rows(rows, total), cell, SENTENCES):
                replay(rows, total, found.steps)


def test_a_mine_is_proven_before_it_is_relied_on():
    assert texts("1?? 11? ss?") == [
        "The 1 at A1 needs one mine, with only one cell left, so B1 is a mine.",
        "The 1 at B2 already has its mine at B1, so C1, C2 and C3 are safe.",
    ]


def test_a_pair_is_told_in_a_players_words():
    assert texts("???? s12s") == [
        "The 2 at C2 needs two mines among B1, C1 and D1. The 1 at B2 allows only one in B1 and C1, so D1 is a mine. "
        "That leaves one mine for B1 and C1, which completes the 1 at B2, so A1 is safe."
    ]


@pytest.mark.parametrize(
    ("picture", "opening"),
    [
        ("??? 121", "A2 to C2 read 1-2-1"),
        ("?1 ?2 ?1", "B1 to B3 read 1-2-1"),
        ("1221 ????", "A1 to D1 read 1-2-2-1"),
        ("?s ?1 ?2 ?2 ?1 ?s", "B2 to B5 read 1-2-2-1"),
        ("??? 232 s*s", "With their known mines taken off, A2 to C2 read 1-2-1"),
    ],
)
def test_patterns_are_named(picture, opening):
    assert texts(picture)[0].startswith(opening)


@pytest.mark.parametrize("picture", ["????? s121s sss?s", "?????? s1222s", "????? s12ss sss1?"])
def test_numbers_that_only_resemble_a_pattern_are_not_named(picture):
    assert not any("1-2-" in step.text for step in hint_for(picture.split()).steps)


def test_the_total_is_brought_in_only_where_it_matters():
    assert hint_for(["1??", "???"]) is None
    assert texts("1?? ???", 1) == [
        "The mine total matters here: the board has one mine. The 1 at A1 needs one mine among B1, A2 and B2. "
        "That is the only mine left, so C1 and C2 are safe."
    ]


def test_many_plain_mines_are_one_step():
    rows, total, _ = next(item for item in reference_positions() if item[1] == 99 and hint_uses_total(*item))
    first, *rest = hint_for(rows, total).steps
    assert len(first.mines) > 80
    assert len(rest) < 5
    assert len(first.text) < 250


def hint_uses_total(rows, total, case):
    return case["stage"] == 3 and hint_for(rows, total).steps[-1].uses_total


def test_a_proof_with_too_many_cases_says_so_and_still_holds(monkeypatch):
    def last_step(rows, total):
        found = hint_for(rows, total)
        return found and found.steps[-1]

    rng = random.Random(2)
    positions = (scattered_position(rng) for _ in range(200))
    rows, total = next(item for item in positions if (step := last_step(*item)) and "Case 1" in step.text)
    monkeypatch.setattr(deep, "MOST_SPLITS", 0)
    step = last_step(rows, total)
    assert "too many cases to write out" in step.text
    assert forces(rows, total, step)


def lattice(side):
    return ["".join("4" if x % 2 and y % 2 else "?" for x in range(side)) for y in range(side)]


def test_a_hard_position_ends_at_the_budget():
    with pytest.raises(TooHardError):
        hint_for(lattice(41), 630, Budget(100_000))


def test_a_hard_position_does_not_hide_an_easy_move():
    rows = lattice(41)
    rows[1] = "?0" + rows[1][2:]
    assert hint_for(rows, 630, Budget(200_000)).steps[0].look == ((1, 1),)


def test_any_budget_gives_a_true_hint_or_an_error():
    rows, total, case = next(item for item in reference_positions() if hint_uses_total(*item))
    outcomes = set()
    for limit in range(200, 20_000, 250):
        try:
            found = hint_for(rows, total, Budget(limit))
        except TooHardError:
            outcomes.add("error")
        else:
            assert set(found.safe) <= set(map(tuple, case["safe"]))
            outcomes.add("bare" if "too many cases" in found.steps[-1].text else "proof")
    assert outcomes == {"error", "bare", "proof"}
