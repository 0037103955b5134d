"""Generator 2 and chooser 2 give what they gave when they were released. `make test-slow` runs every digest.

A digest covers the puzzle, the stream's next draw and the effort that was left, so it pins the budget too.
"""

import json
from hashlib import sha256

import pytest

from packbuilder.formats.spec_text import spec_from_values
from packbuilder.logic.generator import make_board
from packbuilder.logic.generator import v2 as generator_2
from packbuilder.logic.generator.v2 import climbing, effort, faults, moves, playing
from packbuilder.logic.paper import v2 as chooser_2
from packbuilder.logic.paper.v2 import draft, make_layout_and_clues, setting, solving
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream
from tests.logic.digests.recipes import constants_in, keeping
from tests.paths import SAMPLES

RECORD = SAMPLES / "1.1" / "digests-2.json"

# For each constant: a value close to its own, and the place of an order and a seed whose digest that value changes.
NUDGES = {
    (climbing, "PATIENCE"): (601, 12, 3),
    (climbing, "PATIENCE_FOR_DEPTH"): (3_001, 39, 33),
    (climbing, "_MOST_CLUES"): (5, 17, 1),
    (climbing, "_STARTS_OUTSIDE_PICTURE"): (2, 40, 6),
    (effort, "LIMIT"): (300_000_001, 6, 4),
    (effort, "CELLS_A_ROUND"): (9, 13, 4),
    (faults, "MISSING_INSIGHT"): (9, 7, 1),
    (faults, "MISSING_DEPTH"): (25, 41, 4),
    (faults, "ZERO"): (3, 7, 3),
    (moves, "ONE_FAR_MOVE_IN"): (5, 6, 4),
    (playing, "LONGEST_ENUMERATED"): (101, 42, 13),
    (draft, "_MOST_TIED_NUMBERS"): (64, 43, 2),
    (draft, "_MOST_COUNTED_CELLS"): (41, 44, 1),
    (draft, "_USUAL_CLUES"): (4, 29, 1),
    (draft, "_MISSING_PATTERN"): (2, 45, 1),
    (setting, "_PATIENCE"): (201, 32, 4),
    (setting, "_PATIENCE_FOR_INSIGHTS"): (1_501, 38, 1),
    (setting, "_MOST_DEEP_DROPS"): (41, 37, 1),
}
# This chooses which of two ways finds the same answer.
SHAPE_NO_PUZZLE = {(solving, "_QUICKLY_ENUMERATED")}


def recorded():
    return json.loads(RECORD.read_text("utf-8"))


def digest(order, seed):
    recipe, streams, efforts = Recipe(spec_from_values(order), str(seed), 2), [], []
    with keeping(Stream, streams), keeping(effort.ClimbEffort, efforts):
        if order.get("paper"):
            layout, clues = make_layout_and_clues(recipe, order.get("extra_clues", 0))
            made = [layout.rows(), layout.grid.rows(clues)]
        else:
            board, rating = make_board(recipe)
            made = [board.layout.rows(), board.start, rating]
    return sha256(json.dumps([made, streams[0].below(2**32), efforts[0].left]).encode()).hexdigest()[:8]


def digests_of(order):
    return dict(enumerate(order["digests"].split(), order.get("first_seed", 0)))


def changed(orders, seeds):
    cases = ((order, *case) for order in orders for case in list(digests_of(order).items())[seeds])
    return [(order, seed) for order, seed, expected in cases if digest(order, seed) != expected]


def test_the_first_digest_of_each_quick_order_is_unchanged(both_ways):
    assert changed([order for order in recorded() if not order.get("slow")], slice(1)) == []


@pytest.mark.slow
def test_every_digest_is_unchanged(both_ways):
    assert changed(recorded(), slice(None)) == []


def test_every_constant_has_a_nudge():
    assert constants_in(generator_2, chooser_2) - SHAPE_NO_PUZZLE == set(NUDGES)


@pytest.mark.parametrize(("module", "constant"), NUDGES, ids=[name for _, name in NUDGES])
def test_a_small_change_to_any_constant_changes_a_digest(module, constant, monkeypatch, compiled):
    value, place, seed = NUDGES[module, constant]
    monkeypatch.setattr(module, constant, value)
    if hasattr(climbing, constant):  # which imports some by name, to hand them to the core
        monkeypatch.setattr(climbing, constant, value)
    order = recorded()[place]
    assert digest(order, seed) != digests_of(order)[seed]
