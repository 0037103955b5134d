"""Wrong arguments, failed allocations and Ctrl-C all end in an exception, with the core's memory freed."""

import itertools
import random
import signal
import tracemalloc
from collections import Counter
from contextlib import suppress

import pytest

from packbuilder.core import native
from packbuilder.logic.board import Layout
from packbuilder.logic.compiled import core_grid, for_core
from packbuilder.logic.grid import grid_of
from packbuilder.logic.paper.proof import printed
from packbuilder.logic.position import Position
from packbuilder.logic.stream import Stream

pytestmark = pytest.mark.usefixtures("compiled")

RULES = (30, 500, 100, 100, 2000, 2000, 60, 3, 200)
NUMBERS = [-(2**63), -(2**31), -2, -1, 0, 1, 2, 3, 4, 9, 100, 255, 256, 65025, 65026, 2**31 - 1, 2**31, 2**70]
JUNK = [None, "text", b"", b"\xff" * 7, 1.5, (), (1, 2), [1] * 9, {}, object()]


def lattice(side, mine_count=None):
    rows = ["?" * side if y % 2 == 0 else "?3" * (side // 2) + "?" for y in range(side)]
    return Position.from_rows(rows, mine_count)


def generator_arguments(min_enumerations=1, effort=200_000, draws=None):
    draws = draws or Stream("entry points").draws
    size = core_grid(grid_of(9, 9)), 16
    return size, (4, 4), (0, min_enumerations, 10), (True, 9, 60), RULES, (effort, 2000, 500, 200), draws


def arguments_for(position, steps=10_000):
    return for_core(position), position.grid.to_bytes(position.undecided), 3, steps


LAYOUT = Layout.from_rows(["....*.", "..*...", "*...*.", "...*..", "*.....", "..*..*"])
GRID = LAYOUT.grid
CLUES = printed(LAYOUT, GRID.bitboard([(1, 1), (3, 1), (1, 3), (4, 4), (5, 2), (2, 4)]), total=True)
MINES, EVERY_CELL = map(GRID.to_bytes, (LAYOUT.mines, GRID.all_cells))
ALONG_A_ROW = ((3, -1, b"\x10\x11\x00"), (4, 1, b"\x11\x01\x00"))
SEARCHES = ("fresh_board", "generator_1", "climb")  # whose last argument is the draws


def climb_arguments(insights=2, patience=40, draws=None):
    free = GRID.to_bytes(GRID.all_cells ^ GRID.spread(GRID.bit((0, 0))))
    demands, rules = (1, 20, 20, insights, 3, 0, True), (patience, patience, 4, 100, 8, 24, 2)
    draws = draws or Stream("entry points").draws
    effort = abs, 500, 8  # each payment earns as much credit again
    return (core_grid(GRID), MINES, (0, 0)), free, demands, (3, True, 0), rules, effort, lambda *_: True, draws


GOOD_ARGUMENTS = {
    "can_decide": lambda: (for_core(CLUES), EVERY_CELL, MINES, 4),
    "climb": climb_arguments,
    "fresh_board": generator_arguments,
    "generator_1": generator_arguments,
    "make_grid": lambda: (5, 1, b"\x11\x11\x00", ALONG_A_ROW, bytes([1, 1, *[0] * 62]), True),
    "play_game": lambda: (core_grid(GRID), MINES, GRID.to_bytes(CLUES.shown), GRID.to_bytes(1), 4, True, 100),
    "play_on_paper": lambda: arguments_for(lattice(5, 9)),
}


def test_every_entry_point_is_tried_here():
    assert set(GOOD_ARGUMENTS) == {name for name in dir(native) if name.islower() and not name.startswith("_")}


def spoiled(value, rng):
    if rng.random() < 0.1:
        return rng.choice(JUNK)
    if isinstance(value, tuple) and value:
        place = rng.randrange(len(value))
        return (*value[:place], spoiled(value[place], rng), *value[place + 1 :])
    if isinstance(value, bytes) and value:
        place = rng.randrange(len(value))
        return rng.choice([value[1:], value * 2, *[value[:place] + rng.randbytes(1) + value[place + 1 :]] * 6])
    return rng.choice(NUMBERS if isinstance(value, int) else [iter(JUNK), iter(NUMBERS), iter([7] * 20)])


@pytest.mark.parametrize("rounds", [1_500, pytest.param(20_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", GOOD_ARGUMENTS)
def test_wrong_sizes_and_types_raise_exceptions(name, rounds):
    rng, endings = random.Random(name), Counter()
    for _ in range(rounds):
        arguments = GOOD_ARGUMENTS[name]()
        if name in SEARCHES:  # a search ends with its draws, even if its effort is spoiled
            arguments = (*arguments[:-1], itertools.islice(arguments[-1], 300))
        for _ in range(rng.randint(1, 2)):
            arguments = spoiled(arguments, rng)
        try:
            getattr(native, name)(*arguments)
            endings["a result"] += 1
        except (TypeError, ValueError, OverflowError, native.OutOfBudget, native.OutOfEffort) as error:
            endings[type(error)] += 1
    assert {"a result", TypeError, ValueError} <= set(endings)


@pytest.mark.parametrize("name", GOOD_ARGUMENTS)
def test_each_allocation_that_fails_is_a_memory_error(name):
    testcapi = pytest.importorskip("_testcapi")
    function, failures = getattr(native, name), 0
    draws = list(itertools.islice(Stream("entry points").draws, 5_000))
    expected = function(*GOOD_ARGUMENTS[name]())
    for allocation in range(100):
        arguments = GOOD_ARGUMENTS[name]()
        if name in SEARCHES:
            arguments = (*arguments[:-1], iter(draws))
        try:
            testcapi.set_nomemory(allocation, allocation + 1)
            result = function(*arguments)
        except MemoryError:
            result, failures = expected, failures + 1
        finally:
            testcapi.remove_mem_hooks()
        assert result == expected or name == "make_grid"  # whose results are never equal
    assert failures > 5


def test_memory_is_bounded_and_all_given_back():
    arguments = arguments_for(lattice(255), steps=10**12)
    tracemalloc.start()
    try:
        with suppress(native.OutOfBudget):
            native.play_on_paper(*arguments)
        with suppress(native.OutOfEffort):
            native.generator_1(*generator_arguments(min_enumerations=50, effort=10**7))
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 50_000
    assert 1_000_000 < peak < 300_000_000


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs an interval timer")
@pytest.mark.parametrize("name", ["generator_1", "climb", "play_on_paper"])
def test_ctrl_c_stops_work_that_would_go_on(name):
    # These draws run no Python code, in which the interpreter would notice the signal by itself.
    draws = itertools.cycle(list(itertools.islice(Stream("long").draws, 1_001)))
    arguments = {
        "generator_1": generator_arguments(min_enumerations=50, effort=10**11, draws=draws),
        "climb": climb_arguments(insights=36, patience=65_000, draws=draws),
        "play_on_paper": arguments_for(lattice(255), steps=10**12),
    }[name]
    ended_by_itself = []

    def work():
        try:
            getattr(native, name)(*arguments)
        except KeyboardInterrupt as stop:
            # Had the core ended first, its own exception would be this one's context.
            ended_by_itself.append(stop.__context__)

    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.002)
        work()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)
    assert ended_by_itself == [None]
