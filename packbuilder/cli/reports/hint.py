"""What `hint` prints: the position with its cells marked and the reasons, or JSON."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

import click

from packbuilder.cli.reports.terminal_board import Marks, Pen, unproven_cells
from packbuilder.logic.explain import Step
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.logic.position import Position
from packbuilder.logic.rating import STAGE_REASONING
from packbuilder.packs.analysis.hints import Advice

_WIDEST_TEXT = 100
_LARGEST_SHOWN_DENOMINATOR = 10**9


def show_hint(advice: Advice, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps(advice_fields(advice)))
    else:
        show_paragraphs(advice_text(advice))


def show_paragraphs(paragraphs: Iterable[str]) -> None:
    for at, paragraph in enumerate(paragraphs):
        click.echo(f"\n{paragraph}" if at else paragraph)


def advice_fields(advice: Advice) -> dict[str, Any]:
    hint, outlook = advice.hint, advice.outlook
    fields: dict[str, Any] = {"stage": hint and hint.stage, "safe": advice.safe, "mines": advice.mines}
    fields["steps"] = [step._asdict() for step in hint.steps] if hint else []
    fields["wrong_flags"] = advice.wrong_flags.safe
    if outlook:
        chances = [
            {"cells": cells, "chance": float(chance), "exact": _exact(chance)}
            for chance, cells in _by_chance(outlook.chances)
        ]
        fields |= {"text": outlook.text, "chances": chances}
        fields |= {"safest": outlook.safest, "fifty_fifty": outlook.fifty_fifty}
    return fields


def advice_text(advice: Advice) -> Iterator[str]:
    hint, outlook, pen = advice.hint, advice.outlook, Pen()
    look = [cell for step in hint.steps for cell in step.look] if hint else []
    guess = unproven_cells(advice.position) if outlook else []
    safe = [*advice.safe, *advice.wrong_flags.safe]
    yield pen.board(advice.position, Marks(look, safe, advice.mines, guess, advice.flags))
    yield pen.legend()
    if advice.wrong_flags.text:
        yield wrapped(advice.wrong_flags.text)
    if hint:
        yield f"Stage {hint.stage}: {STAGE_REASONING[hint.stage]}.\n" + steps_text(hint.steps)
        lists = (("Safe", advice.safe), ("Mines", advice.mines))
        yield "\n".join(wrapped(_names(cells), f"{label}: ") for label, cells in lists if cells)
    if outlook:
        yield wrapped(outlook.text)
        if outlook.chances and advice.needs_guess:
            yield "\n".join(["The chance of a mine:", *_chance_lines(advice.position, outlook.chances)])


def steps_text(steps: Sequence[Step]) -> str:
    width = len(str(len(steps)))
    labels = [f"  {number:>{width}}. " for number in range(1, len(steps) + 1)] if steps[1:] else ["  "]
    return "\n".join(wrapped(step.text, label) for step, label in zip(steps, labels, strict=True))


def wrapped(text: str, label: str = "") -> str:
    """Only a terminal gets line breaks, so that a pipe can search whole sentences."""
    width = min(shutil.get_terminal_size().columns - 1, _WIDEST_TEXT) if sys.stdout.isatty() else None
    lines = text.split("\n")
    if width:
        room = max(width - len(label), 20)
        lines = [part for line in lines for part in textwrap.wrap(line, room, break_on_hyphens=False)]
    return label + ("\n" + " " * len(label)).join(lines)


def _names(cells: Iterable[Cell]) -> str:
    return ", ".join(map(cell_name, cells))


def _by_chance(chances: dict[Cell, Fraction]) -> list[tuple[Fraction, list[Cell]]]:
    groups: dict[tuple[int, int], list[Cell]] = {}
    for cell, chance in chances.items():
        groups.setdefault(chance.as_integer_ratio(), []).append(cell)
    return sorted((chances[cells[0]], cells) for cells in groups.values())


def _exact(chance: Fraction) -> str:
    """On a large board the parts have more digits than `str` allows an int."""
    return f"{Decimal(chance.numerator)}/{Decimal(chance.denominator)}"


def _chance_lines(position: Position, chances: dict[Cell, Fraction]) -> list[str]:
    behind = position.grid.cells(position.undecided ^ position.boundary)
    groups = [(chance, cells) for chance, cells in _by_chance(chances) if chance < 1]
    fractions = [str(chance) if chance.denominator <= _LARGEST_SHOWN_DENOMINATOR else "" for chance, _ in groups]
    width = max(map(len, fractions))
    return [
        wrapped(
            f"the {len(cells):,} cells that touch no number" if cells[5:] and cells == behind else _names(cells),
            f"  {min(max(float(chance), 0.0001), 0.9999):7.2%}  {fraction:<{width}}  ",
        )
        for (chance, cells), fraction in zip(groups, fractions, strict=True)
    ]
