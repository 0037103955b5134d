"""Generator 2 and chooser 2 in pure Python: how long they take to meet an order, or to refuse it."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import packbuilder.core
from benchmarks.measure import report, time_tatham
from packbuilder.formats.spec_text import parse_size
from packbuilder.logic.errors import RequestError
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.spec import HALF_TURN, Recipe, Spec
from packbuilder.packs.generate import make_puzzle
from packbuilder.packs.paper import make_paper_puzzle

Maker = Callable[[str, Recipe], Puzzle]

_PUZZLES = 40
# Size, grade, insights and routine, and the seconds of a simple climb that plays each try from the first click.
_BOARDS = (
    ("9x9/16", 3, 8, None, 0.03),
    ("9x9/16", 4, 8, None, 0.14),
    ("16x16/45", 3, 12, 20, 0.07),
    ("16x16/48", 4, 16, 20, 0.5),
    ("16x16/48", 5, 16, 20, 2.1),
    ("expert", 3, 20, 15, 0.3),
    ("expert", 4, 25, 15, 0.4),
    ("expert", 5, 25, 15, 0.9),
)
# Size and grade, and the seconds that it takes to scatter afresh until the grade turns up.
_PAPER = (("8x8/14", 2, 0.01), ("8x8/14", 3, 0.3), ("8x8/14", 4, 1.6))
_BOOK_SIZES = ("7x7/9", "9x9/16", "12x12/28", "16x16/50")


def main() -> None:
    absence, packbuilder.core.absence = packbuilder.core.absence, packbuilder.core.TURNED_OFF
    try:
        _boards()
        _paper()
        _refusals()
    finally:
        packbuilder.core.absence = absence


def _seconds_each(make: Maker, spec: Spec, count: int = _PUZZLES) -> float:
    """Return the mean CPU time, with the last proof and profile."""
    began = time.process_time()
    for seed in range(count):
        make("", Recipe(spec, str(seed)))
    return (time.process_time() - began) / count


def _boards() -> None:
    for size, grade, insights, routine, target in _BOARDS:
        spec = Spec(parse_size(size), grade=grade, min_insights=insights, max_routine=routine)
        seconds = _seconds_each(make_puzzle, spec)
        report(f"{size}, grade {grade}, {insights} insights", f"{seconds:.3f} s", f"{target} s", seconds < target)
        if (size, grade) == ("expert", 4):
            cost = seconds / (time_tatham(500, "30x16/99").seconds / 500)
            report("  in plain Experts of Tatham's", f"{cost:.0f}", "under 250", cost < 250)


def _paper() -> None:
    symmetric = partial(Spec, no_total=True, symmetry=HALF_TURN)
    for size, grade, target in _PAPER:
        seconds = _seconds_each(make_paper_puzzle, symmetric(parse_size(size), grade=grade))
        report(f"symmetric paper {size}, grade {grade}", f"{seconds:.3f} s", f"{target} s", seconds < target)
    specs = [symmetric(parse_size(size), grade=grade) for size in _BOOK_SIZES for grade in (1, 2, 3, 4)]
    seconds = 13 * sum(_seconds_each(make_paper_puzzle, spec, 13) for spec in specs)
    report(f"a book of {13 * len(specs)}, grades 1 to 4", f"{seconds:.1f} s", "under 60 s", seconds < 60)


def _refusals() -> None:
    hopeless: tuple[tuple[Maker, Spec], ...] = (
        (make_puzzle, Spec(parse_size("9x9/16"), min_insights=40)),
        (make_puzzle, Spec(parse_size("expert"), grade=5, max_routine=1)),
        (make_paper_puzzle, Spec(parse_size("12x12/28"), grade=4, min_insights=60)),
    )
    for make, spec in hopeless:
        began = time.process_time()
        with suppress(RequestError):
            make("", Recipe(spec, "0"))
        seconds = time.process_time() - began
        report(f"giving up on {spec.size}", f"{seconds:.1f} s", "about 15 s", seconds < 18)
