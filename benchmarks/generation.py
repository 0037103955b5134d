"""Our whole process, with rating and output, beside Tatham's Mines in C and ms_toollib in Rust."""

import itertools
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.measure import Timing, report, time_packbuilder, time_process, time_tatham
from packbuilder.core import absence
from packbuilder.formats.spec_text import parse_size
from packbuilder.logic.generator import make_board
from packbuilder.logic.spec import Recipe, Spec

_REPEATS = 5
_SEEDS = itertools.count()  # Tatham's draws new boards for each run, so we do too
# The size, how many boards, and how many times as fast as Tatham's we mean to be.
_CLASSIC = (("30x16/99", 3000, 10), ("16x16/40", 6000, 8), ("9x9/10", 20_000, 3))
_DENSE = (("30x16/170", 300, 10), ("30x30/240", 1000, 10), ("9x9/35", 1000, 1), ("100x100/2000", 30, 1))
_RICH = ("--grade", "4", "--min-insights", "25")
_RICH_COUNT = 100
_TOOLLIB = """
import sys, ms_toollib
count, width, height, mines = map(int, sys.argv[1:])
for _ in range(count):
    ms_toollib.laymine_solvable(height, width, mines, height // 2, width // 2)
"""

Run = Callable[[], Timing]


def main() -> None:
    if absence:
        sys.exit(f"These targets are for the compiled core, but {absence}.")
    _rich_boards()
    for size, count, wanted in _CLASSIC:
        _race(size, count, wanted)
        _tail(size, count)
    _beside_toollib(*_CLASSIC[-1][:2])
    for size, count, wanted in _DENSE:
        _race(size, count, wanted)
    _scaling()
    seconds = _generate("expert", 40, 1, "--min-enumerations", "5").seconds / 40
    report("Expert with five enumerations, 40 boards", f"{seconds:.3f} s a board", "under 1 s", seconds < 1)
    [start] = map(_middle, _in_turns(partial(time_packbuilder, "--help")))
    report("--help", f"{start.seconds * 1000:.0f} ms", "under 150 ms", start.seconds < 0.15)


def _generate(size: str, count: int, jobs: int = 1, *more: str, pure: bool = False, seed: int | None = None) -> Timing:
    order = ("--size", size, "--count", count, "--seed", next(_SEEDS) if seed is None else seed, "--jobs", jobs)
    return time_packbuilder("generate", *order, *more, pure=pure)


def _in_turns(*runs: Run) -> list[tuple[Timing, ...]]:
    """Return the timings of each run. The runs take turns, so that a slow minute falls on all of them."""
    return list(zip(*([run() for run in runs] for _ in range(_REPEATS)), strict=True))


def _middle(timings: tuple[Timing, ...]) -> Timing:
    return Timing(*map(median, zip(*timings, strict=True)))


def _gain(ours: tuple[Timing, ...], theirs: tuple[Timing, ...]) -> float:
    """Return how many times as fast we were, as the median over the pairs of runs."""
    return median(other.seconds / own.seconds for own, other in zip(ours, theirs, strict=True))


def _rich_boards() -> None:
    rich = partial(_generate, "expert", _RICH_COUNT, 1, *_RICH, seed=0)
    ours, pure = _in_turns(rich, partial(rich, pure=True))
    gain = _gain(ours, pure)
    measured = f"{_middle(ours).seconds:.2f} s; pure Python {_middle(pure).seconds:.2f} s: {gain:.1f}x as fast"
    report(f"{_RICH_COUNT} grade 4 Experts with 25 insights", measured, "5x", gain >= 5)


def _race(size: str, count: int, wanted: float) -> None:
    generate = partial(_generate, size, count)
    ours, tatham, pure = _in_turns(generate, partial(time_tatham, count, size), partial(generate, pure=True))
    own, gain = _middle(ours), _gain(ours, tatham)
    measured = (
        f"{own.seconds:.2f} s, {own.peak_mb:.0f} MB; Tatham's {_middle(tatham).seconds:.2f} s: {gain:.1f}x as fast"
    )
    report(f"{count:,} of {size}", measured, f"{wanted:g}x", gain >= wanted)
    report("  in pure Python", f"{_middle(pure).seconds:.2f} s: {_gain(pure, tatham):.1f}x as fast as Tatham's")


def _beside_toollib(size: str, count: int) -> None:
    command = [sys.executable, "-c", _TOOLLIB, *map(str, (count, *parse_size(size)))]
    ours, toollib = _in_turns(partial(_generate, size, count), partial(time_process, command))
    gain = _gain(ours, toollib)
    report("  beside ms_toollib", f"{_middle(toollib).seconds:.2f} s: {gain:.1f}x as fast", "1x", gain > 1)


def _tail(size: str, count: int) -> None:
    spec, times = Spec(parse_size(size)), []
    for seed in range(count):
        began = time.perf_counter()
        make_board(Recipe(spec, str(seed), 1))
        times.append(1000 * (time.perf_counter() - began))
    times.sort()
    measured = f"median {median(times):.3f} ms, 99th percentile {times[count * 99 // 100]:.2f}, slowest {times[-1]:.1f}"
    report("  one board, in the process", measured, "none over 50 ms", times[-1] <= 50)


def _scaling() -> None:
    runs = (partial(_generate, "expert", *run) for run in ((3000, 1), (30_000, 1), (30_000, 2)))
    few, many, shared = map(_middle, _in_turns(*runs))
    growth, gain, swelling = many.seconds / few.seconds, many.seconds / shared.seconds, many.peak_mb / few.peak_mb
    report("30,000 Experts beside 3,000", f"{many.seconds:.1f} s, {growth:.1f}x the time", "at most 11x", growth <= 11)
    report("  peak memory", f"{many.peak_mb:.0f} MB, {swelling:.1f}x", "under 200 MB", many.peak_mb < 200)
    report("  with two jobs", f"{shared.seconds:.1f} s, {gain:.2f}x as fast")
