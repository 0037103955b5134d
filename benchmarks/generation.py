"""Our whole process, with rating and output, beside Tatham's Mines in C and ms_toollib in Rust."""

import itertools
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.measure import Timing, report, time_packbuilder, time_process, time_tatham
from packbuilder.formats.spec_text import parse_size
from packbuilder.logic.generator import make_board
from packbuilder.logic.spec import Recipe, Spec

_REPEATS = 5
_RACE_REPEATS = 21  # single ratios stray by a fifth on a shared machine
_SEEDS = itertools.count()  # Tatham's draws new boards for each run, so we do too
# The size, how many boards, and how many times as fast as Tatham's we mean to be.
_CLASSIC = (("30x16/99", 1000, 3.0), ("16x16/40", 1500, 3.0), ("9x9/10", 3000, 1.5))
_DENSE = (("9x9/35", 200), ("16x16/99", 30), ("30x16/170", 30), ("30x30/240", 60), ("100x100/2000", 10))
_TOOLLIB = """
import sys, ms_toollib
count, width, height, mines = map(int, sys.argv[1:])
for _ in range(count):
    ms_toollib.laymine_solvable(height, width, mines, height // 2, width // 2)
"""


def main() -> None:
    for size, count, wanted in _CLASSIC:
        _race(size, count, wanted, partial(time_process, [sys.executable, "-c", _TOOLLIB, *_numbers(size, count)]))
        _tail(size, count)
    for size, count in _DENSE:
        _race(size, count, 1.0)
    _scaling()
    seconds = _generate("expert", 40, 1, "--min-enumerations", "5").seconds / 40
    report("Expert with five enumerations, 40 boards", f"{seconds:.2f} s a board", "under 1 s", seconds < 1)
    [start] = _medians(partial(time_packbuilder, "--help"))
    report("--help", f"{start.seconds * 1000:.0f} ms", "under 150 ms", start.seconds < 0.15)


def _numbers(size: str, count: int) -> list[str]:
    return [str(number) for number in (count, *parse_size(size))]


def _generate(size: str, count: int, jobs: int = 1, *more: str) -> Timing:
    return time_packbuilder("generate", "--size", size, "--count", count, "--seed", next(_SEEDS), "--jobs", jobs, *more)


def _medians(*runs: Callable[[], Timing], repeats: int = _REPEATS) -> list[Timing]:
    """The runs take turns, so that a slow minute falls on all of them."""
    rounds = [[run() for run in runs] for _ in range(repeats)]
    return [Timing(*map(median, zip(*timings, strict=True))) for timings in zip(*rounds, strict=True)]


def _race(size: str, count: int, wanted: float, toollib: Callable[[], Timing] | None = None) -> None:
    ours, tatham = _medians(partial(_generate, size, count), partial(time_tatham, count, size), repeats=_RACE_REPEATS)
    ratio = tatham.seconds / ours.seconds
    measured = f"{ours.seconds:.2f} s, {ours.peak_mb:.0f} MB; Tatham's {tatham.seconds:.2f} s: {ratio:.2f}x as fast"
    report(f"{count:,} of {size}", measured, f"{wanted:g}x", ratio >= wanted)
    if toollib:
        seconds = toollib().seconds
        report("  beside ms_toollib", f"{seconds:.2f} s: {seconds / ours.seconds:.2f}x as fast")


def _tail(size: str, count: int) -> None:
    spec, times = Spec(parse_size(size)), []
    for seed in range(count):
        began = time.perf_counter()
        make_board(Recipe(spec, str(seed)))
        times.append(1000 * (time.perf_counter() - began))
    times.sort()
    measured = f"median {median(times):.2f} ms, 99th percentile {times[count * 99 // 100]:.2f}, slowest {times[-1]:.1f}"
    report("  one board, in the process", measured, "none over 50 ms", times[-1] <= 50)


def _scaling() -> None:
    few, many, shared = _medians(*(partial(_generate, "expert", *run) for run in ((1000, 1), (10_000, 1), (10_000, 2))))
    growth, gain = many.seconds / few.seconds, many.seconds / shared.seconds
    report("10,000 Experts beside 1,000", f"{many.seconds:.1f} s, {growth:.1f}x the time", "at most 11x", growth <= 11)
    report("  peak memory", f"{many.peak_mb:.0f} MB", "under 200 MB", many.peak_mb < 200)
    report("  with two jobs", f"{shared.seconds:.1f} s, {gain:.2f}x as fast", "1.7x", gain >= 1.7)
