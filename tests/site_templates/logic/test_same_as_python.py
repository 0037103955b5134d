import json
import random
from typing import get_args

import pytest

from packbuilder.logic.explain import hint, pencil_hint, why
from packbuilder.logic.explain.claims import Claim, Kind
from packbuilder.logic.grid import column_name
from packbuilder.logic.position import Position
from packbuilder.logic.solver import SINGLE, play_on_paper
from packbuilder.wording.claims import sentence_of
from packbuilder.wording.language import ENGLISH
from packbuilder.wording.steps import hint_of
from tests.brute_force import cells_marked, forced, random_position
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
from tests.logic.explain.step_lines import lines_of


def each(page, function, items):
    """Call a function on every item. Text crosses to the browser far faster than objects do."""
    script = f"(items) => JSON.stringify(JSON.parse(items).map({function}))"
    return json.loads(page.evaluate(script, json.dumps(items)))


def indexes(cells, rows):
    return sorted(y * len(rows[0]) + x for x, y in cells)


def as_in_browser(chain, rows):
    if not chain:
        return None

    def cells(part, *names):
        return {name.replace("_s", "S").replace("_m", "M"): indexes(getattr(part, name), rows) for name in names}

    def shown(line):
        marks = cells(line, "look", "cells", "safe", "mines", "trial_safe", "trial_mines")
        return marks | {"text": line.text, "usesTotal": line.uses_total}

    found, hardest = hint_of(chain, ENGLISH), max(reversed(chain), key=lambda step: step.clue_count)
    *earlier, last = (lines_of(step, ENGLISH) for step in chain)
    lines = [line for step in earlier for line in step] + [line for line in last if not line.concludes]
    return {
        "stage": found.stage,
        "clues": found.clues,
        "pattern": hardest.pattern,
        "usesTotal": hardest.uses_total,
        "lines": [shown(line) for line in lines],
        "conclusion": [shown(line) for line in last if line.concludes],
        **cells(hardest, "look"),
        **cells(found, "safe", "mines"),
    }


def small_positions(count):
    rng = random.Random(8)
    positions = (random_position(rng, 9) for _ in range(count))
    return [(rows, rng.choice([total, total, None])) for rows, total in positions]


def test_reference_positions_get_the_stated_cells(logic):
    cases = list(reference_positions())
    answers = each(logic, "([rows, total]) => provable(positionOf(rows, total))", [case[:2] for case in cases])
    assert answers == [{key: indexes(case[key], rows) for key in ("safe", "mines")} for rows, _, case in cases]


def test_provable_cells_match_brute_force(logic):
    positions = small_positions(1000)
    answers = each(logic, "([rows, total]) => provable(positionOf(rows, total))", positions)
    for (rows, total), answer in zip(positions, answers, strict=True):
        assert [answer["safe"], answer["mines"]] == [indexes(cells, rows) for cells in forced(rows, total)], rows


def test_reference_boards_get_the_stated_rating(logic):
    cases = read_cases("boards.jsonl")
    for case, rating in zip(cases, each(logic, "(board) => rate(boardOf(board))", cases), strict=True):
        stated = {"stage": case["stage"], "pairRounds": case["pair_rounds"]}
        assert rating == (case["stage"] and stated | {"enumerationRounds": case["enumeration_rounds"]})


def test_hints_are_the_same_word_for_word(logic):
    rng = random.Random(2)
    positions = [case[:2] for case in reference_positions()] + hard_positions() + small_positions(500)
    positions += [scattered_position(rng) for _ in range(80)]
    answers = each(logic, "([rows, total]) => hint(positionOf(rows, total))", positions)
    for (rows, total), answer in zip(positions, answers, strict=True):
        assert answer == as_in_browser(hint(Position.from_rows(rows, total)), rows), rows
    assert {answer["stage"] for answer in answers if answer} == {1, 2, 3}


@pytest.mark.parametrize("grid", ["square", "knight"])
def test_every_kind_of_claim_has_the_same_sentences(logic, grid):
    asked = [
        (kind, {"count": count, "number": 3, "room": 4, "total": 1200, "found": 6})
        for kind in get_args(Kind)
        for count in (1, 2)
    ]
    script = """([kind, counts, name]) => sentenceOf(
      { kind, counts, look: [0], cells: [1, 2], besides: [3], case: [1, 2] },
      new Grid({ width: 9, height: 1, name }))"""
    claim = Claim("zero", ((0, 0),), False, ((1, 0), (2, 0)), ((3, 0),), {}, (), (), (), (), (1, 2), grid)
    said = [sentence_of(claim._replace(kind=kind, counts=counts), ENGLISH) for kind, counts in asked]
    assert each(logic, script, [(*one, grid) for one in asked]) == said
    assert any("touch" in sentence or "beside" in sentence for sentence in said) == (grid == "square")


def test_pencil_hints_are_the_same_word_for_word(logic):
    positions = pencil_positions()
    answers = each(logic, "([rows, total]) => pencilHint(positionOf(rows, total))", positions)
    for (rows, total), answer in zip(positions, answers, strict=True):
        assert answer == as_in_browser(pencil_hint(Position.from_rows(rows, total)), rows), (rows, total)
    assert {answer["clues"] for answer in answers} >= {1, 2, 3, 4, 6}


def test_reference_boards_get_the_stated_profile(logic):
    cases = [case for case in read_cases("profiles.jsonl") if "insights" in case["profile"]]
    assert each(logic, "(board) => profile(boardOf(board))", cases) == [case["profile"] for case in cases]
    assert {case["profile"]["grade"] for case in cases} == {1, 2, 3, 4, 5, 6, 7}


def test_a_board_that_needs_a_guess_has_no_profile(logic):
    assert each(logic, "(board) => profile(boardOf(board))", [{"layout": ["*...", "...."], "start": [3, 0]}]) == [None]


def test_each_cell_is_judged_by_the_stage_that_proves_it(logic):
    positions, seen = small_positions(300), set()
    script = """([rows, total]) => {
      const position = positionOf(rows, total);
      const closed = marked(position.cells, CLOSED);
      const verdicts = [false, true].map((isMine) => closed.map((cell) => judge(position, cell, isMine)));
      return [verdicts, routineMoves(position)];
    }"""
    for (rows, total), (verdicts, moves) in zip(positions, each(logic, script, positions), strict=True):
        closed, routine = cells_marked(rows, "?"), play_on_paper(Position.from_rows(rows, total), SINGLE)[0].rows()
        for mark, key, proven, judged in zip("s*", ("safe", "mines"), forced(rows, total), verdicts, strict=True):
            plain = [cell for cell in cells_marked(routine, mark) if cell in closed]
            assert judged == [
                "routine" if cell in plain else "insight" if cell in proven else "guess" for cell in closed
            ]
            assert moves[key] == indexes(plain, rows)
            seen.update(judged)
    assert seen == {"routine", "insight", "guess"}


def test_reasons_for_a_chosen_cell_are_the_same_word_for_word(logic):
    rng = random.Random(9)
    chosen = [
        (rows, total, rng.choice(case["safe"] + case["mines"] + cells_marked(rows, "?")[:1]))
        for rows, total, case in reference_positions()
    ]
    chosen += [(rows, total, cell) for rows, total in SIMPLIFIED_PAIRS for cell in cells_marked(rows, "?")]
    script = "([rows, total, [x, y]]) => why(positionOf(rows, total), y * rows[0].length + x)"
    answers = each(logic, script, chosen)
    assert sum(map(bool, answers)) > len(answers) / 2
    for (rows, total, cell), answer in zip(chosen, answers, strict=True):
        assert answer == as_in_browser(why(Position.from_rows(rows, total), tuple(cell)), rows), rows


@pytest.mark.parametrize(("rows", "total", "grid"), OVERTAKEN_STEPS)
def test_reasons_with_several_deep_steps_are_the_same_word_for_word(logic, rows, total, grid):
    position, closed = Position.from_rows(rows, total, grid), cells_marked(rows, "?")
    asked = [((rows, total, grid), cell) for cell in indexes(closed, rows)]
    answers = each(logic, "([position, cell]) => why(positionOf(...position), cell)", asked)
    assert answers == [as_in_browser(why(position, cell), rows) for cell in closed]


def test_of_equal_hints_the_nearest_is_given(logic):
    script = "(near) => hint(positionOf(['0?????0', '???????'], 1), near).look"
    assert each(logic, script, [1, 5]) == [[0], [6]]


def test_a_position_built_to_be_hard_gets_a_message(logic):
    script = "(rows) => { try { return hint(positionOf(rows, 630)); } catch (e) { return e.message; } }"
    assert "too hard" in each(logic, script, [lattice(41)])[0]
    assert each(logic, "(rows) => judge(positionOf(rows, 630), 0)", [lattice(41)]) == ["unknown"]


def test_columns_have_the_same_names(logic):
    assert each(logic, "(x) => columnName(x)", list(range(255))) == [column_name(x) for x in range(255)]
