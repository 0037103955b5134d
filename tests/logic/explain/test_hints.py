import random

import pytest

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain import deep, hint, pencil_hint, why
from packbuilder.logic.game import Game
from packbuilder.logic.position import Position
from packbuilder.logic.solver import Budget, provable
from packbuilder.wording.language import ENGLISH
from packbuilder.wording.steps import hint_of
from tests.brute_force import cells_marked, forced, on_grid, random_position
from tests.brute_grade import smallest_proofs
from tests.logic.explain.positions import (
    OVERTAKEN_STEPS,
    SIMPLIFIED_PAIRS,
    hard_positions,
    lattice,
    pencil_positions,
    read_cases,
    reference_positions,
    scattered_position,
)
from tests.logic.explain.replay import after, citing, forces, redrawn, replay
from tests.logic.explain.step_lines import lines_of


def steps_for(rows, total=None, budget=None):
    return hint(Position.from_rows(rows, total), budget) or ()


def hint_for(rows, total=None, budget=None):
    steps = steps_for(rows, total, budget)
    return hint_of(steps, ENGLISH) if steps else None


def texts(picture, total=None):
    return [step.text for step in hint_for(picture.split(), total).steps]


@pytest.mark.slow
def test_reference_positions_get_their_stage_by_steps_that_hold():
    for rows, total, case in reference_positions():
        found = hint_for(rows, total)
        assert (found and found.stage) == case["stage"], rows
        if found:
            assert found.safe == found.steps[-1].safe != ()
            assert set(found.safe) <= set(map(tuple, case["safe"]))
            assert set(found.mines) <= set(map(tuple, case["mines"]))
            replay(rows, total, steps_for(rows, total))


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


@pytest.mark.slow
def test_hard_positions_get_a_written_proof_from_numbers_that_are_all_needed():
    rng, kinds = random.Random(2), set()
    for rows, total in hard_positions() + [scattered_position(rng) for _ in range(80)]:
        steps = steps_for(rows, total)
        position = Position.from_rows(rows, total)
        assert bool(steps) == bool(provable(position).safe), (rows, total)
        replay(rows, total, steps)
        kinds.update(claim.kind for step in steps for claim in step.claims)
    assert kinds >= {"suppose_mine", "case_safe", "apart", "total_more", "likewise"}


@pytest.mark.slow
def test_pencil_hints_of_every_size_are_written_out():
    sizes = set()
    for rows, total in pencil_positions():
        [step] = pencil_hint(Position.from_rows(rows, total))
        replay(rows, total, [step])
        sizes.add(step.clue_count)
    assert sizes >= {1, 2, 3, 4, 6}


def fewest_clues_to_a_safe_cell(rows, total):
    most = 0
    while proofs := smallest_proofs(rows, total):
        most = max(most, len(next(iter(proofs))))
        if any(safe for safe, _ in proofs.values()):
            return most
        rows = redrawn(rows, {cell: "*" for _, mines in proofs.values() for cell in mines})
    return None


@pytest.mark.slow
def test_no_way_to_a_safe_cell_takes_fewer_clues_at_a_time():
    rng, sizes = random.Random(11), set()
    small = [(rows, total) for rows, total in hard_positions() if len(cells_marked(rows, "?")) < 14]
    for rows, total in small + [scattered_position(rng, 4) for _ in range(60)]:
        found, fewest = hint_for(rows, total), fewest_clues_to_a_safe_cell(rows, total)
        assert (found is not None) == bool(forced(rows, total)[0]), (rows, total)
        if found:
            # The brute force stops at six clues.
            assert min(found.clues, 7) == (fewest or 7), (rows, total)
            sizes.add(found.clues)
    assert sizes >= {1, 2, 3, 4}


@pytest.mark.slow
def test_the_largest_hint_on_the_way_through_a_board_is_its_grade():
    cases = [case for case in read_cases("profiles.jsonl") if "start" in case and len(case["layout"]) < 16]
    for case in cases:
        game, most = Game.started(Board(Layout.from_rows(case["layout"]), tuple(case["start"]))), 1
        while not game.won:
            steps = hint(game.position())
            most = max(most, *(step.clue_count for step in steps))
            game.open(game.grid.bitboard(steps[-1].safe))
        assert min(most, 7) == case["profile"]["grade"], case
    assert {case["profile"]["grade"] for case in cases} >= {1, 2, 3, 4, 5}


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
            found = why(Position.from_rows(rows, total), cell)
            assert (found is not None) == (cell in safe | mines)
            if found:
                assert cell in (found[-1].safe if cell in safe else found[-1].mines)
                replay(rows, total, found)


def test_a_pair_that_another_pair_has_simplified_is_told_as_single_numbers():
    for rows, total in SIMPLIFIED_PAIRS:
        safe, mines = forced(rows, total)
        assert safe | mines
        for cell in safe | mines:
            found = why(Position.from_rows(rows, total), cell)
            assert cell in found[-1].safe + found[-1].mines
            replay(rows, total, found)


@pytest.mark.parametrize(("rows", "total", "grid"), OVERTAKEN_STEPS)
def test_a_deep_step_is_argued_from_all_that_the_steps_before_it_show(rows, total, grid):
    position = Position.from_rows(rows, total, grid)
    found = provable(position)
    chains = [hint(position), *(why(position, cell) for cell in position.grid.cells(found.safe | found.mines))]
    assert any(step.stage == 3 for chain in chains for step in chain[:-1])
    with on_grid(grid, rows):
        for chain in chains:
            replay(rows, total, chain)


def test_a_mine_is_proven_before_it_is_relied_on():
    assert texts("1?? 11? ss?") == [
        "The 1 at A1 has only 1 cell left for its mine, so B1 is a mine.",
        "The 1 at B2 already has its mine at B1. So C1, C2 and C3 are safe.",
    ]


def test_a_pair_is_told_in_a_players_words():
    assert texts("???? s12s") == [
        "The 2 at C2 needs 2 mines among B1, C1 and D1. The 1 at B2 allows only 1 mine in B1 and C1. "
        "The 2 at C2 must get the rest elsewhere, so D1 is a mine. "
        "That leaves 1 mine for B1 and C1. That completes the 1 at B2, so A1 is safe."
    ]


@pytest.mark.parametrize(
    ("picture", "opening"),
    [
        ("??? 121", "A2, B2 and C2 form the pattern 1-2-1"),
        ("?1 ?2 ?1", "B1, B2 and B3 form the pattern 1-2-1"),
        ("1221 ????", "A1, B1, C1 and D1 form the pattern 1-2-2-1"),
        ("?s ?1 ?2 ?2 ?1 ?s", "B2, B3, B4 and B5 form the pattern 1-2-2-1"),
        ("??? 232 s*s", "With their known mines taken off, A2, B2 and C2 form the pattern 1-2-1"),
    ],
)
def test_patterns_are_named(picture, opening):
    assert texts(picture)[0].startswith(opening)


@pytest.mark.parametrize(
    ("picture", "total", "pattern"),
    [
        ("0?", None, "single"),
        ("??? 11s", None, "1-1"),
        ("???? s12s", None, "1-2"),
        ("??? 121", None, "1-2-1"),
        ("???? 1221", None, "1-2-2-1"),
        ("??? 22s *ss", None, "reduced"),
        ("??? 22s ??s", None, "pair"),
        ("1?? ???", 1, "mine-count"),
        ("s?s?s 1?2?1 ss?ss", None, "three-clues"),
    ],
)
def test_a_step_knows_its_pattern(picture, total, pattern):
    assert steps_for(picture.split(), total)[0].pattern == pattern


def test_a_pair_is_reduced_by_a_plain_mine_that_the_words_can_leave_out():
    [step] = steps_for(["???", "22s", "?ss", "1ss"])
    assert (step.pattern, step.safe) == ("reduced", ((2, 0),))


def test_the_conclusion_stands_apart_from_the_reasons():
    positions = hard_positions() + [case[:2] for case in reference_positions()][:60]
    last_steps = [step for rows, total in positions for step in steps_for(rows, total)[-1:]]
    assert len(last_steps) > 50
    for step in last_steps:
        first, *_, last = lines = lines_of(step, ENGLISH)
        assert (first.concludes, last.concludes) == (False, True)
        assert not any(line.safe or line.mines for line in lines if not line.concludes)


@pytest.mark.parametrize("picture", ["????? s121s sss?s", "?????? s1222s", "????? s12ss sss1?"])
def test_numbers_that_only_resemble_a_pattern_are_not_named(picture):
    assert not any("1-2-" in step.text for step in hint_for(picture.split()).steps)


def test_the_total_is_brought_in_only_where_it_matters():
    assert hint_for(["1??", "???"]) is None
    assert texts("1?? ???", 1) == [
        "The mine total is 1. The 1 at A1 needs 1 mine among B1, A2 and B2. "
        "That uses up the mine total. So C1 and C2 are safe."
    ]


def test_a_count_first_shows_the_mines_that_it_relies_on():
    rows, total, _ = next(item for item in reference_positions() if item[1] == 99 and hint_uses_total(*item))
    first, *rest = hint_for(rows, total).steps
    assert len(first.mines) > 80
    assert len(rest) < 5
    assert first.text.startswith(f"The {len(first.mines)} marked cells are mines")
    shown = sum(len(step.mines) for step in (first, *rest[:-1]))
    assert f"The mine total is 99: with {shown} placed, {99 - shown} mine" in rest[-1].text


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
