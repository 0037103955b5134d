"""Generator 2 and chooser 2 give what they gave when they were released. `make test-slow` runs every digest.

A digest covers the puzzle, the stream's next draw and the effort that was left, so it pins the budget too.
"""

import json
from hashlib import sha256
from pathlib import Path
from unittest import mock

import pytest

from packbuilder.formats.spec_text import spec_from_values
from packbuilder.logic.generator import make_board
from packbuilder.logic.generator.v2.effort import ClimbEffort
from packbuilder.logic.paper import make_layout_and_clues
from packbuilder.logic.spec import Recipe
from packbuilder.logic.stream import Stream

RECORD = Path(__file__).parents[1] / "samples" / "1.1" / "digests-2.json"


def recorded():
    return json.loads(RECORD.read_text("utf-8"))


def keeping(kind, made):
    begin = kind.__init__

    def watched(self, *arguments):
        begin(self, *arguments)
        made.append(self)

    return mock.patch.object(kind, "__init__", watched)


def digest(order, seed):
    recipe, streams, efforts = Recipe(spec_from_values(order), str(seed), 2), [], []
    with keeping(Stream, streams), keeping(ClimbEffort, efforts):
        if order.get("paper"):
            layout, clues = make_layout_and_clues(recipe, order.get("extra_clues", 0))
            made = [layout.rows(), layout.grid.rows(clues)]
        else:
            board, rating = make_board(recipe)
            made = [board.layout.rows(), board.start, rating]
    return sha256(json.dumps([made, streams[0].below(2**32), efforts[0].left]).encode()).hexdigest()[:8]


def changed(orders, seeds):
    pairs = (
        (order, seed, expected) for order in orders for seed, expected in enumerate(order["digests"].split()[seeds])
    )
    return [(order, seed) for order, seed, expected in pairs if digest(order, seed) != expected]


def test_the_first_digest_of_each_quick_order_is_unchanged(both_ways):
    assert changed([order for order in recorded() if not order.get("slow")], slice(1)) == []


@pytest.mark.slow
def test_every_digest_is_unchanged(both_ways):
    assert changed(recorded(), slice(None)) == []
