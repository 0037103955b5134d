"""What `check` prints: a table for people, or JSON for scripts."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from packbuilder.cli.reports.terminal_board import Marks, Pen, unproven_cells
from packbuilder.formats.puzzle_json import rating_to_json
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.logic.openings import Opening
from packbuilder.logic.position import Position
from packbuilder.logic.rating import STAGE_NAMES
from packbuilder.packs.checking import Verdict
from packbuilder.support.plurals import counted
from packbuilder.support.problems import quoted

_ANSWERS = {True: "no guess", False: "needs a guess", None: "too hard to enumerate"}
_HEADS = ("id", "size", "start", "verdict", "stage", "pairs", "enumerations", "needs count", "3BV", "opening", "score")
_MOST_DETAILED = 5


def as_json(verdicts: list[Verdict]) -> str:
    return "[\n  " + ",\n  ".join(json.dumps(_fields(verdict)) for verdict in verdicts) + "\n]"


def as_text(verdicts: list[Verdict]) -> str:
    parts = [table(_HEADS, [_row(verdict) for verdict in verdicts])]
    detailed = [verdict for verdict in verdicts if verdict.stuck or verdict.openings is not None]
    for verdict in detailed[:_MOST_DETAILED]:
        parts += _details(verdict, f"{_name(verdict)}: " if verdicts[1:] else "")
    if detailed[_MOST_DETAILED:]:
        parts.append(f"To see the other {len(detailed) - _MOST_DETAILED:,} in detail, check each with --id.")
    return "\n\n".join([*parts, "\n".join([*differences(verdicts), _summary(verdicts)])])


def differences(verdicts: list[Verdict]) -> list[str]:
    return [f"{_name(verdict)}: {difference}." for verdict in verdicts for difference in verdict.differences]


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in (heads, *rows))


def _fields(verdict: Verdict) -> dict[str, Any]:
    paper = verdict.paper._asdict() if verdict.paper else None
    rating = rating_to_json(verdict.rating) if verdict.rating else paper
    fields: dict[str, Any] = {"id": verdict.id, "solvable": verdict.solvable}
    fields["rating"] = rating if verdict.solvable else None
    if paper:
        fields["paper"] = paper
    if verdict.openings is not None:
        fields |= {"start": verdict.start, "openings": [opening._asdict() for opening in verdict.openings]}
    if verdict.differences:
        fields["differences"] = verdict.differences
    return fields


def _name(verdict: Verdict) -> str:
    return f"Puzzle {quoted(verdict.id)}"


def _start(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]} ({cell_name(cell)})"


def _row(verdict: Verdict) -> list[str]:
    answer = _ANSWERS[verdict.solvable]
    if verdict.differences and (verdict.solvable or verdict.stuck is None):
        answer = "differs"
    start = _start(verdict.start) if verdict.start else "paper" if verdict.paper else "-"
    row = [quoted(verdict.id)[1:-1], verdict.size, start, answer]
    if verdict.solvable and (rated := verdict.rating or verdict.paper):
        also = f", on paper {verdict.paper.stage}" if verdict.rating and verdict.paper else ""
        row += [
            f"{rated.stage} {STAGE_NAMES[rated.stage]}{also}",
            str(rated.pair_rounds),
            str(rated.enumeration_rounds),
        ]
        row.append("yes" if rated.needs_count else "no")
    if rating := verdict.rating:
        row += map(str, (rating.three_bv, rating.opening, rating.score))
    return row + ["-"] * (len(_HEADS) - len(row))


def _details(verdict: Verdict, prefix: str) -> Iterator[str]:
    if verdict.openings is not None:
        yield prefix + _openings(verdict.openings)
    if verdict.stuck:
        origin = f"From {cell_name(verdict.start)}, the" if verdict.start else "The"
        yield f"{prefix}{origin} solver stops here, with {_left(verdict.stuck)}:"
        pen = Pen()
        yield pen.board(verdict.stuck, Marks(guess=unproven_cells(verdict.stuck)))
        yield pen.legend()


def _left(stuck: Position) -> str:
    mines = "" if stuck.mines_left is None else f" and {counted(stuck.mines_left, 'mine')} left"
    return f"{stuck.undecided.bit_count():,} cells undecided{mines}"


def _openings(openings: Sequence[Opening]) -> str:
    if not openings:
        return "No start is given, and the board has no opening: no cell is a 0. Try a cell with --start X,Y."
    winning = sum(opening.solvable is True for opening in openings)
    rows = [[_start(opening.start), str(opening.size), _ANSWERS[opening.solvable]] for opening in openings]
    return (
        f"No start is given, so each opening was tried: {winning:,} of {len(openings):,} "
        f"{'needs' if winning == 1 else 'need'} no guess. To rate one, add --start X,Y.\n\n"
        + table(("start", "cells", "verdict"), rows)
    )


def _summary(verdicts: list[Verdict]) -> str:
    counts = {
        "proven": sum(verdict.passed for verdict in verdicts),
        "in need of a guess": sum(v.solvable is False and bool(v.stuck or not v.differences) for v in verdicts),
        "different from what is stored": sum(bool(verdict.differences) for verdict in verdicts),
        "too hard to enumerate": sum(verdict.solvable is None for verdict in verdicts),
    }
    found = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
    return f"Checked {counted(len(verdicts), 'puzzle')}: {found}."
