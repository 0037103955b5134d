"""Seeded comparisons of the core with Python. test_build.py runs this file again under the sanitizers."""

import random
from collections import Counter
from contextlib import suppress
from itertools import product
from unittest import mock

import pytest

from packbuilder.core import TURNED_OFF
from packbuilder.logic import solver
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError, RequestError, TooHardError
from packbuilder.logic.generator import v2, v3
from packbuilder.logic.generator.v1 import effort
from packbuilder.logic.generator.v1.compiled import search_in_core
from packbuilder.logic.generator.v1.search import search
from packbuilder.logic.generator.v2 import effort as climb_effort
from packbuilder.logic.generator.v2.climbing import Climber
from packbuilder.logic.generator.v2.effort import ClimbEffort
from packbuilder.logic.grid import GRIDS, grid_of
from packbuilder.logic.paper.proof import printed
from packbuilder.logic.paper.v2 import make_layout_and_clues
from packbuilder.logic.paper.v2.solving import can_decide, play_pairs
from packbuilder.logic.patterns.finding import PATTERNS
from packbuilder.logic.shape import SHAPES as OUTLINES
from packbuilder.logic.shape import shaped_grid
from packbuilder.logic.solver.example import example_mines
from packbuilder.logic.spec import Recipe, Size, Spec
from packbuilder.logic.stream import Stream
from tests.core import core_solver

pytestmark = pytest.mark.usefixtures("compiled")

SMALL = [(width, height) for width in range(1, 13) for height in range(1, 13)]
EXTREME = [(1, 255), (255, 1), (2, 255), (255, 2), (3, 254), (255, 4), (64, 63), (255, 255)]


def with_every_side(part):
    """Return a quarter of some shapes that have every width and every height from 1 to 255. Few are large."""
    rng = random.Random(part)
    shapes = [(side, rng.randint(1, min(255, 3_000 // side))) for side in range(1 + part, 256, 4)]
    return shapes + [shape[::-1] for shape in shapes] + [(rng.randint(60, 255), rng.randint(60, 255)) for _ in range(2)]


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


def random_clues(rng, width, height, reach=25, grid=None):
    grid = grid or grid_of(width, height)
    cells = grid.cells(grid.all_cells)
    layout = Layout(grid, grid.bitboard(rng.sample(cells, int(len(cells) * rng.uniform(0.05, 0.4)))))
    # Python's enumeration of a whole large board would take long, so the numbers keep to a part of it.
    left, top, share = rng.randrange(width) - reach // 2, rng.randrange(height) - reach // 2, rng.uniform(0.2, 0.8)
    clues = [(x, y) for x, y in cells if 0 <= x - left < reach and 0 <= y - top < reach and rng.random() < share]
    return layout, printed(layout, grid.bitboard(clues) & layout.safe, total=rng.random() < 0.7)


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
        _, position = random_clues(rng, width, height)
        for deepest in solver.STAGES:
            expected = played(solver.play_on_paper, position, deepest)
            assert played(core_solver.play_on_paper, position, deepest) == expected, position
        enumerated += expected != "too hard" and 3 in expected[1]
    assert enumerated or shapes is EXTREME


def the_same_both_ways(function, *arguments):
    """Return the result or the refusal, having checked that Python's is the core's."""

    def outcome():
        try:
            return function(*arguments)
        except (InputError, RequestError) as error:
            return str(error)

    in_core = outcome()
    with mock.patch("packbuilder.core.absence", TURNED_OFF):
        assert outcome() == in_core, arguments
    return in_core


@pytest.mark.slow
def test_small_steps_decide_the_same_cells_on_paper():
    rng, least_sizes = random.Random(4), Counter()
    for width, height in SMALL * 3 + EXTREME[:-1]:
        layout, position = random_clues(rng, width, height, reach=7)
        stuck = the_same_both_ways(play_pairs, position, 2).end
        the_same_both_ways(
            play_pairs, position, rng.randint(1, 3), layout.grid.spread(position.shown & -position.shown)
        )
        provable = sum(solver.provable(stuck))
        for goal in (provable, provable & -provable, stuck.undecided & -stuck.undecided):
            enough = [size for size in range(1, 7) if the_same_both_ways(can_decide, goal, position, layout, size)]
            least_sizes[min(enough, default=None)] += 1
    assert set(least_sizes) >= {None, 1, 2, 3, 4, 5}, least_sizes


def test_the_layout_that_guides_the_search_for_small_steps_cannot_change_its_answer():
    rng, other_layouts = random.Random(5), 0
    for width, height in SMALL:
        layout, position = random_clues(rng, width, height)
        blind = Layout(layout.grid, position.mines | example_mines(position, solver.Budget()))
        other_layouts += blind != layout
        provable = sum(solver.provable(position))
        for goal, size in product((provable, position.undecided), range(2, 6)):
            assert can_decide(goal, position, blind, size) == can_decide(goal, position, layout, size), position
    assert other_layouts > len(SMALL) // 2


def random_rich_spec(rng, width, height, on_paper):
    options = {"min_insights": rng.randint(1, 8), "no_total": True, "pattern": rng.choice(PATTERNS)}
    if on_paper:
        options["symmetry"] = rng.choice(["half-turn", "mirror"])
    else:
        options |= {"max_routine": rng.randint(20, 80), "easy_start": rng.randint(1, 40), "start": "random"}
    size = Size(width, height, int(width * height * rng.uniform(0.12, 0.26 if width * height < 1000 else 0.16)))
    return Spec(size, grade=rng.randint(1, 6), **{key: value for key, value in options.items() if rng.random() < 0.3})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "shapes", "limit"),
    [
        (v2.find_board, SMALL[::3] + EXTREME[:-2], 600_000),
        (make_layout_and_clues, SMALL[::7] + EXTREME[:2], 1_000_000),
        pytest.param(
            v2.find_board,
            SMALL[::5] + EXTREME + with_every_side(0)[::16] + [(30, 16)] * 6,
            4_000_000,
            marks=pytest.mark.slow,
        ),
        pytest.param(make_layout_and_clues, SMALL[::5] + EXTREME[:6], 4_000_000, marks=pytest.mark.slow),
    ],
    ids=["boards", "paper", "many boards", "much paper"],
)
def test_generator_2_and_chooser_2_give_the_same_puzzle_or_refusal(make, shapes, limit, monkeypatch):
    monkeypatch.setattr(climb_effort, "LIMIT", limit)
    rng, kinds = random.Random(len(shapes)), Counter()
    for seed, shape in enumerate(shapes):
        with suppress(InputError):
            recipe = Recipe(random_rich_spec(rng, *shape, on_paper=make is make_layout_and_clues), str(seed))
            kinds[isinstance(the_same_both_ways(make, recipe), str)] += 1
    assert len(kinds) == 2, "both puzzles and refusals should turn up"


def costs_of(recipe):
    """List the effort spent so far after each play of a climb. A difference would otherwise show only in a refusal."""
    costs, spend, plain_board = [], ClimbEffort._spend, Climber._plain_board

    def note(self, amount):
        if amount:
            costs.append(climb_effort.LIMIT - self.left + amount)
        spend(self, amount)

    def pay_with_no_credit(self, amount):
        note(self, amount)
        return 0

    def unlisted_plain_board(self):  # the core pays for one all at once
        before = len(costs)
        try:
            return plain_board(self)
        finally:
            del costs[before:]

    with (
        mock.patch.multiple(ClimbEffort, _spend=note, pay=pay_with_no_credit),
        mock.patch.object(Climber, "_plain_board", unlisted_plain_board),
        suppress(RequestError),
    ):
        v3.find_board(recipe)
    return costs


@pytest.mark.parametrize(
    "options",
    [{"min_insights": 9}, {"max_routine": 25, "no_total": True}, {"pattern": "1-2-2-1"}, {"opening": (9, 12)}],
    ids=str,
)
def test_a_climb_is_refused_just_when_its_effort_is_one_short(options, monkeypatch):
    """The core copies the end of a game that it has played before, and pays for many plays at once."""
    recipe = Recipe(Spec(Size(12, 9, 22), grade=3, **options), "to the last")
    needed = the_same_both_ways(costs_of, recipe)[-1]
    monkeypatch.setattr(climb_effort, "LIMIT", needed)
    v2.find_board(recipe)
    for limit in (needed - 1, 1):
        monkeypatch.setattr(climb_effort, "LIMIT", limit)
        with pytest.raises(RequestError):
            v2.find_board(recipe)


def test_a_climb_that_may_not_need_the_total_costs_the_same_effort(monkeypatch):
    """The core follows a hard step a second time, with the total, only where that could go another way."""
    monkeypatch.setattr(climb_effort, "LIMIT", 600_000)
    for seed in range(12):
        spec = Spec(Size(7, 6, 9), grade=4, no_total=True, start=(0, 0))
        assert the_same_both_ways(costs_of, Recipe(spec, str(seed)))


def test_a_search_with_more_counterexamples_than_the_core_remembers_ends_the_same(monkeypatch):
    monkeypatch.setattr(climb_effort, "LIMIT", 600_000)
    spec = Spec(Size(8, 8, 15), grid="knight", grade=6, no_total=True, start=(0, 0))
    assert the_same_both_ways(costs_of, Recipe(spec, "12"))


@pytest.mark.parametrize("name", GRIDS)
def test_the_solver_is_the_same_on_every_grid(name):
    rng, enumerated = random.Random(name), 0
    for width, height in [*SMALL[52::2], (255, 5), (5, 255)]:
        if min(width, height) >= 5:
            grid = shaped_grid(width, height, name, rng.choice([None, None, *OUTLINES]))
            _, position = random_clues(rng, width, height, grid=grid)
            for deepest in solver.STAGES:
                expected = played(solver.play_on_paper, position, deepest)
                assert played(core_solver.play_on_paper, position, deepest) == expected, position
            enumerated += expected != "too hard" and 3 in expected[1]
    assert enumerated


@pytest.mark.slow
@pytest.mark.parametrize("count", [6, pytest.param(40, id="many", marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", ["screen", "sparse", "pencil"])
@pytest.mark.parametrize("name", GRIDS)
def test_every_grid_and_kind_gives_the_same_puzzle_or_refusal(name, kind, count, monkeypatch):
    monkeypatch.setattr(climb_effort, "LIMIT", 1_500_000)
    monkeypatch.setattr(effort, "LIMIT", 1_500_000)
    rng, made = random.Random(name + kind), 0
    for seed in range(count):
        sides, shape = (rng.randint(5, 10), rng.randint(5, 10)), rng.choice([None, None, *OUTLINES])
        mine_count = int(shaped_grid(*sides, name, shape).cell_count * (0.33 if kind == "sparse" else 0.2))
        options = {"grade": rng.randint(2, 4), "min_insights": rng.randint(1, 4), "no_total": True}
        options |= {"max_routine": 50} if kind != "pencil" else {}
        options |= {"start": "random", "easy_start": 10} if kind == "screen" else {}
        chosen = {key: value for key, value in options.items() if rng.random() < 0.4}
        recipe = Recipe(Spec(Size(*sides, mine_count), grid=name, shape=shape, kind=kind, **chosen), str(seed))
        result = the_same_both_ways(make_layout_and_clues if kind == "pencil" else v3.find_board, recipe)
        made += not isinstance(result, str)
    assert made
