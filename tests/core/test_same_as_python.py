"""Seeded comparisons of the core with Python. test_build.py runs this file again under the sanitizers."""

import random
from collections import Counter

import pytest

from packbuilder.logic import solver
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError, RequestError, TooHardError
from packbuilder.logic.generator.v1 import effort
from packbuilder.logic.generator.v1.compiled import search_in_core
from packbuilder.logic.generator.v1.search import search
from packbuilder.logic.grid import grid_of
from packbuilder.logic.paper.proof import printed
from packbuilder.logic.spec import Size, Spec
from packbuilder.logic.stream import Stream
from tests.core import core_solver

pytestmark = pytest.mark.usefixtures("compiled")

SMALL = [(width, height) for width in range(1, 13) for height in range(1, 13)]
EXTREME = [(1, 255), (255, 1), (2, 255), (255, 2), (3, 254), (255, 4), (64, 63), (255, 255)]


def with_every_side(part):
    """Return a quarter of some shapes that have every width and every height from 1 to 255."""
    sides = range(1, 256)
    return list(zip(sides, random.Random(0).sample(sides, len(sides)), strict=True))[part::4]


SHAPES = [
    pytest.param(SMALL * 3, id="small"),
    pytest.param(EXTREME, id="extreme"),
    *(pytest.param(with_every_side(part), id=f"every side {part}", marks=pytest.mark.slow) for part in range(4)),
]


def random_spec(rng, width, height):
    cells = width * height
    while True:
        fewest = rng.randint(1, min(cells, 40))
        options = {
            "stage": rng.randint(1, 3),
            "min_enumerations": rng.randint(1, 2),
            "opening": (fewest, fewest + rng.randint(0, 30)),
            "start": rng.choice(["random", (rng.randrange(width), rng.randrange(height))]),
            "easy_start": rng.randint(1, 90),
        }
        density = rng.uniform(0, 0.45 if cells < 1000 else 0.2)
        try:
            return Spec(
                Size(width, height, int(cells * density)), **{k: v for k, v in options.items() if rng.random() < 0.25}
            )
        except InputError:
            continue


def searched(way, spec, seed):
    """Return the board or the refusal, and the next draw, which shows how many were used."""
    stream = Stream(seed)
    try:
        result = way(spec, stream)
    except RequestError as error:
        result = str(error)
    return result, stream.below(2**32)


@pytest.mark.parametrize("shapes", SHAPES)
def test_generator_1_gives_the_same_board_or_refusal(shapes, monkeypatch):
    rng, kinds = random.Random(len(shapes)), Counter()
    for seed, (width, height) in enumerate(shapes):
        monkeypatch.setattr(effort, "LIMIT", 100_000 + 200 * width * height)
        spec = random_spec(rng, width, height)
        expected = searched(search, spec, str(seed))
        assert searched(search_in_core, spec, str(seed)) == expected, (spec, seed)
        kinds[isinstance(expected[0], str)] += 1
    assert len(kinds) == 2, "both boards and refusals should turn up"


@pytest.mark.parametrize("options", [{"min_enumerations": 10**30}, {"opening": (-(10**30), 10**30)}])
def test_wishes_too_large_for_c_are_treated_alike(options, monkeypatch):
    monkeypatch.setattr(effort, "LIMIT", 1_000_000)
    spec = Spec(Size(9, 9, 12), **options)
    assert searched(search_in_core, spec, "large") == searched(search, spec, "large")


def random_position(rng, width, height):
    grid = grid_of(width, height)
    cells = grid.cells(grid.all_cells)
    layout = Layout(grid, grid.bitboard(rng.sample(cells, int(len(cells) * rng.uniform(0.05, 0.4)))))
    # Python's enumeration of a whole large board would take long, so the numbers keep to a part of it.
    left, top, share = rng.randrange(width) - 12, rng.randrange(height) - 12, rng.uniform(0.2, 0.8)
    clues = [(x, y) for x, y in cells if 0 <= x - left < 25 and 0 <= y - top < 25 and rng.random() < share]
    return printed(layout, grid.bitboard(clues) & layout.safe, total=rng.random() < 0.7)


def played(play_on_paper, position, deepest):
    budget = solver.Budget(30_000)
    try:
        end, stages = play_on_paper(position, deepest, budget)
    except TooHardError:
        return "too hard"
    return end, [stage for stage in stages if stage > 1], budget.spent


@pytest.mark.parametrize("shapes", SHAPES)
def test_the_solver_takes_the_same_rounds_and_spends_the_same_budget(shapes):
    rng, enumerated = random.Random(len(shapes)), 0
    for width, height in shapes:
        position = random_position(rng, width, height)
        for deepest in solver.STAGES:
            expected = played(solver.play_on_paper, position, deepest)
            assert played(core_solver.play_on_paper, position, deepest) == expected, position
        enumerated += expected != "too hard" and 3 in expected[1]
    assert enumerated or shapes is EXTREME
