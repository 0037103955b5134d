import json
import random

from packbuilder.logic.explain import hint, why
from packbuilder.logic.grid import column_name
from packbuilder.logic.position import Position
from packbuilder.support.sentences import load_sentences
from tests.brute_force import cells_marked, forced, random_position
from tests.explain.positions import (
    SIMPLIFIED_PAIRS,
    hard_positions,
    read_cases,
    reference_positions,
    scattered_position,
)


def each(page, function, items):
    """Call a function on every item. Text crosses to the browser far faster than objects do."""
    script = f"(items) => JSON.stringify(JSON.parse(items).map({function}))"
    return json.loads(page.evaluate(script, json.dumps(items)))


def indexes(cells, rows):
    return sorted(y * len(rows[0]) + x for x, y in cells)


def as_in_browser(found, rows):
    def decided(part):
        return {"stage": part.stage, "safe": indexes(part.safe, rows), "mines": indexes(part.mines, rows)}

    def step(part):
        return decided(part) | {"look": indexes(part.look, rows), "usesTotal": part.uses_total, "text": part.text}

    return found and decided(found) | {"steps": [step(part) for part in found.steps]}


def small_positions(count):
    rng = random.Random(8)
    positions = (random_position(rng, 9) for _ in range(count))
    return [(rows, total) for rows, total in positions if not cells_marked(rows, "*s")]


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
    script = """({layout, start: [x, y]}) => {
      const mines = Uint8Array.from(layout.join(""), (mark) => mark === "*");
      return rate({width: layout[0].length, height: layout.length, mines, start: y * layout[0].length + x});
    }"""
    for case, rating in zip(cases, each(logic, script, cases), strict=True):
        stated = {"stage": case["stage"], "pairRounds": case["pair_rounds"]}
        assert rating == (case["stage"] and stated | {"enumerationRounds": case["enumeration_rounds"]})


def test_hints_are_the_same_word_for_word(logic):
    rng = random.Random(2)
    positions = [case[:2] for case in reference_positions()] + hard_positions() + small_positions(500)
    positions += [scattered_position(rng) for _ in range(80)]
    answers = each(logic, "([rows, total]) => hint(positionOf(rows, total), sentences)", positions)
    for (rows, total), answer in zip(positions, answers, strict=True):
        assert answer == as_in_browser(hint(Position.from_rows(rows, total), load_sentences()), rows), rows


def test_reasons_for_a_chosen_cell_are_the_same_word_for_word(logic):
    rng = random.Random(9)
    chosen = [
        (rows, total, rng.choice(case["safe"] + case["mines"] + cells_marked(rows, "?")[:1]))
        for rows, total, case in reference_positions()
    ]
    chosen += [(rows, total, cell) for rows, total in SIMPLIFIED_PAIRS for cell in cells_marked(rows, "?")]
    script = "([rows, total, [x, y]]) => why(positionOf(rows, total), y * rows[0].length + x, sentences)"
    for (rows, total, cell), answer in zip(chosen, each(logic, script, chosen), strict=True):
        assert answer == as_in_browser(why(Position.from_rows(rows, total), tuple(cell), load_sentences()), rows), rows


def test_of_equal_hints_the_nearest_is_given(logic):
    script = "(near) => hint(positionOf(['0?????0', '???????'], 1), sentences, near).steps[0].look"
    assert each(logic, script, [1, 5]) == [[0], [6]]


def test_a_position_built_to_be_hard_gets_a_message(logic):
    rows = ["".join("4" if x % 2 and y % 2 else "?" for x in range(41)) for y in range(41)]
    script = "(rows) => { try { return hint(positionOf(rows, 630), sentences); } catch (e) { return e.message; } }"
    assert "too hard" in each(logic, script, [rows])[0]


def test_columns_have_the_same_names(logic):
    assert each(logic, "(x) => columnName(x)", list(range(255))) == [column_name(x) for x in range(255)]
