"""Booklets of Intermediate puzzles, with their keys and PDFs."""

import tempfile

from benchmarks.measure import Timing, report, time_packbuilder

_JOBS = 2
_MOST_SECONDS = 30
_MOST_GROWTH = 11
_MOST_MB = 500


def main() -> None:
    small = _time_booklet(100)
    seconds = small.seconds
    report("print, 100 Intermediate", f"{seconds:.1f} s", f"under {_MOST_SECONDS} s", seconds < _MOST_SECONDS)
    large = _time_booklet(1000)
    growth = large.seconds / seconds
    measured = f"{large.seconds:.1f} s, {growth:.1f}x the time of 100"
    report("print, 1,000 Intermediate", measured, f"at most {_MOST_GROWTH}x", growth <= _MOST_GROWTH)
    # Only the largest process is measured, so this bounds the parent and its workers together.
    together = large.peak_mb * (_JOBS + 1)
    measured = f"{large.peak_mb:.0f} MB in the largest process, at most {together:.0f} MB in all"
    report("print, 1,000 Intermediate, memory", measured, f"under {_MOST_MB} MB", together < _MOST_MB)


def _time_booklet(count: int) -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        order = ("--size", "intermediate", "--count", count, "--seed", "bench")
        return time_packbuilder("print", *order, "--jobs", _JOBS, "-o", folder)
