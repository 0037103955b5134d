"""Booklets of Intermediate puzzles, with their keys and PDFs, and a paperback."""

import tempfile
from pathlib import Path

from benchmarks.measure import Timing, report, time_packbuilder

_JOBS = 2
_MOST_SECONDS = 30
_MOST_GROWTH = 11
_MOST_MB = 500
_BOOK_SECONDS, _BOOK_MB = 60, 300
_BOOK = """\
title: Two Hundred Minefields
seed: bench
book: {author: A. Setter, trim: 6x9in}
sections:
  Warm-up: {size: 7x7/9, grade: 1, count: 40}
  Tricky: {size: 8x8/14, grade: 2, count: 60}
  Hard: {size: 9x9/18, grade: 3, count: 60}
  Fiendish: {size: 10x10/22, grade: 4, count: 40}
"""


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
    book = _time_book()
    report("print, a book of 200", f"{book.seconds:.1f} s", f"under {_BOOK_SECONDS} s", book.seconds < _BOOK_SECONDS)
    together = book.peak_mb * (_JOBS + 1)
    measured = f"{book.peak_mb:.0f} MB in the largest process, at most {together:.0f} MB in all"
    report("print, a book of 200, memory", measured, f"under {_BOOK_MB} MB", together < _BOOK_MB)


def _time_book() -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        plan = Path(folder, "plan.yaml")
        plan.write_text(_BOOK, encoding="utf-8")
        return time_packbuilder("print", "--plan", plan, "--jobs", _JOBS, "-o", Path(folder, "book"))


def _time_booklet(count: int) -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        order = ("--size", "intermediate", "--count", count, "--seed", "bench")
        return time_packbuilder("print", *order, "--jobs", _JOBS, "-o", folder)
