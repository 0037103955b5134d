import json
import random
from collections import Counter

import pytest

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.errors import TooHardError
from packbuilder.logic.grid import grid_of
from packbuilder.logic.paper.proof import printed
from packbuilder.logic.position import Position
from packbuilder.logic.profile import difficulty_of, profile_board, profile_paper
from packbuilder.logic.puzzle import Paper
from packbuilder.logic.rating import prove, rate
from packbuilder.logic.solver import PAIRS, Budget, play_on_paper
from packbuilder.logic.solver.example import example_mines
from packbuilder.logic.solver.smallest import proved_within, smallest_inferences
from tests import brute_force, brute_grade
from tests.paths import CASES

REFERENCE = [json.loads(line) for line in (CASES / "profiles.jsonl").read_text().splitlines()]


def profile_of(case, budget=None):
    layout = Layout.from_rows(case["layout"])
    if "paper" in case:
        return profile_paper(Paper(tuple(case["paper"]["clues"])).position(layout), budget)
    return profile_board(Board(layout, tuple(case["start"])), budget)


def random_layout(rng, width, height, mine_count):
    grid = grid_of(width, height)
    return Layout(grid, grid.bitboard(rng.sample(grid.cells(grid.all_cells), mine_count)))


def proofs_in(position):
    cells = position.grid.cells
    return {
        frozenset(cells(numbers) + [brute_grade.TOTAL] * total): (set(cells(proves.safe)), set(cells(proves.mines)))
        for numbers, total, proves in smallest_inferences(position)
    }


def test_every_reference_profile_is_matched():
    assert len(REFERENCE) == 140
    for case in REFERENCE:
        assert case["profile"].items() <= profile_of(case)._asdict().items(), case


def test_the_smallest_inferences_are_those_of_brute_force():
    rng = random.Random(1)
    for _ in range(150):
        rows, total = brute_force.random_position(rng, most_undecided=9)
        total = rng.choice([total, None])
        assert proofs_in(Position.from_rows(rows, total)) == brute_grade.smallest_proofs(rows, total), (rows, total)


def test_so_they_are_where_pairs_decide_nothing():
    rng, sizes = random.Random(2), Counter()
    while sizes.total() < 200:
        layout = random_layout(rng, 5, 5, rng.randint(4, 11))
        clues = layout.grid.bitboard(rng.sample(layout.grid.cells(layout.safe), rng.randint(7, 11)))
        position, _ = play_on_paper(printed(layout, clues, rng.random() < 0.7), PAIRS)
        if 5 <= position.undecided.bit_count() <= 11:
            expected = brute_grade.smallest_proofs(position.rows(), position.mine_count)
            assert proofs_in(position) == expected, position
            sizes[next(((len(clues), brute_grade.TOTAL in clues) for clues in expected), None)] += 1
    assert sizes.keys() >= {None, (2, True), (3, False), (3, True), (4, True)}


def test_the_grades_of_small_boards_and_paper_puzzles_are_those_of_brute_force():
    rng, seen = random.Random(3), Counter()
    while seen.total() < 60:
        layout = random_layout(rng, 4, 4, rng.randint(3, 6))
        grid = layout.grid
        if layout.zeros and rng.random() < 0.7:
            given = {"start": rng.choice(grid.cells(layout.zeros))}
            profile = profile_board(Board(layout, given["start"]))
        else:
            given = {"printed": rng.sample(grid.cells(layout.safe), 6)}
            profile = profile_paper(printed(layout, grid.bitboard(given["printed"]), True))
        if profile and seen[kind := (*given, profile.grade)] < 12:
            assert profile.grade == brute_grade.grade(layout.rows(), **given), (layout, given)
            seen[kind] += 1
    assert {grade for _, grade in seen} >= {1, 2, 3}


def test_an_example_fits_the_numbers_and_the_total():
    rng = random.Random(4)
    for _ in range(100):
        rows, total = brute_force.random_position(rng, most_undecided=9)
        position = Position.from_rows(rows, total)
        mines = frozenset(position.grid.cells(example_mines(position, Budget()) | position.mines))
        assert mines in set(brute_force.layouts(rows, total)), position


def test_a_puzzle_that_needs_a_guess_has_no_profile():
    assert profile_board(Board(Layout.from_rows(["...*", "...."]), (0, 0))) is None
    assert profile_paper(Position.from_rows(["?1?"], 1)) is None


def test_a_search_that_is_stopped_gives_a_true_lower_bound_and_no_grade():
    stopped = 0
    for case in REFERENCE:
        for limit in (0, 300):
            profile, true = profile_of(case, Budget(limit)), case["profile"]
            assert profile.grade in (None, true["grade"])
            assert profile.grade_at_least <= true["grade"]
            assert profile.insights == true.get("insights", profile.insights)
            if profile.grade is None:
                assert profile.difficulty is None
                stopped += 1
    assert stopped > 100


def test_the_search_takes_the_steps_that_it_always_has():
    """Where the work limit stops it decides what a stored profile says."""
    budget = Budget()
    for case in REFERENCE:
        profile_of(case, budget)
    assert budget.spent == 211_251


def test_the_game_of_a_proof_gives_the_same_profile():
    for case in (case for case in REFERENCE if "paper" not in case):
        board = Board(Layout.from_rows(case["layout"]), tuple(case["start"]))
        assert case["profile"].items() <= profile_board(board, Budget(), prove(board)[0])._asdict().items(), case


def test_a_stop_keeps_what_was_proven_before_it(monkeypatch):
    """The second hard step is stopped. A first one of over six clues has settled the grade."""
    boards = (Board(Layout.from_rows(case["layout"]), tuple(case["start"])) for case in REFERENCE if "start" in case)
    board = next(board for board in boards if rate(board).enumeration_rounds > 1)
    for size, grade in ((4, None), (7, 7)):
        sizes = iter([size])

        def smallest(position, provable, budget, sizes=sizes):
            if not (found := next(sizes, None)):
                raise TooHardError
            return found, provable

        monkeypatch.setattr("packbuilder.logic.profile._smallest", smallest)
        profile = profile_board(board, Budget())
        assert (profile.grade, profile.grade_at_least, profile.difficulty) == (grade, size, None)


def test_profiles_worked_out_by_hand():
    # One 1-2-1 is one step of two clues. The work is 2 mines and 4 clicks, or on paper 3 blank cells.
    board = Board(Layout.from_rows([".*.*.", ".....", "....."]), (2, 2))
    assert profile_board(board)[:4] == (2, 1, 23, 100 + int(30 * 6**0.5))
    assert profile_paper(Position.from_rows(["???", "121"]))[:4] == (2, 1, None, 100 + int(30 * 3**0.5))
    # A 1 and the total clear the far cell. That round is an enumeration, and an insight too.
    assert profile_paper(Position.from_rows(["?1?1?"], 1))[:4] == (2, 1, None, 100 + int(30 * 3**0.5))


def test_one_step_proves_all_the_cells_that_touch_no_number():
    position = Position.from_rows(["?1????"], 1)
    assert position.grid.cells(proved_within(position, 2, position.grid.bit((0, 0))).safe) == [(3, 0), (4, 0), (5, 0)]


def test_the_search_reports_its_limit():
    with pytest.raises(TooHardError):
        smallest_inferences(Position.from_rows(["???", "121"]), budget=Budget(1))


def test_difficulty_puts_hard_steps_before_routine_work():
    assert difficulty_of([2, 3, 2], 49) == 100 * (1 + 3 + 1) + 200 * 2 + 210
    small, expert = 25, 270
    assert difficulty_of([], small) < difficulty_of([], expert) < difficulty_of([3], small)
    assert difficulty_of([2, 2, 3], expert) < difficulty_of([2, 2, 4], small)
