"""What `hint` prints: the position with its cells marked and the reasons, or JSON."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

import click

from packbuilder.cli.reports.terminal_board import Marks, Pen, unproven_cells
from packbuilder.logic.explain import Explanation
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.logic.position import Position
from packbuilder.logic.solver import PAIRS, SINGLE
from packbuilder.packs.analysis.fields import advice_fields, by_chance
from packbuilder.packs.analysis.hints import Advice
from packbuilder.wording.labels import GRADE_NEEDS, STAGE_NEEDS
from packbuilder.wording.language import Language
from packbuilder.wording.positions import behind_text, outlook_text, wrong_flags_text
from packbuilder.wording.steps import text_of

_WIDEST_TEXT = 100
_LARGEST_SHOWN_DENOMINATOR = 10**9


def show_hint(advice: Advice, as_json: bool, words: Language) -> None:
    if as_json:
        click.echo(json.dumps(advice_fields(advice, words)))
    else:
        show_paragraphs(advice_text(advice, words))


def show_paragraphs(paragraphs: Iterable[str]) -> None:
    for at, paragraph in enumerate(paragraphs):
        click.echo(f"\n{paragraph}" if at else paragraph)


def advice_text(advice: Advice, words: Language) -> Iterator[str]:
    steps, outlook, pen = advice.hint or (), advice.outlook, Pen(words)
    look = [cell for step in steps for claim in step.claims for cell in claim.look]
    look += [cell for step in steps if step.stage > SINGLE for cell in step.look]
    guess = unproven_cells(advice.position) if outlook else []
    safe = [*advice.safe, *(advice.wrong_flags or [])]
    yield pen.board(advice.position, Marks(look, safe, advice.mines, guess, advice.flags))
    yield pen.legend()
    if wrong := wrong_flags_text(advice.wrong_flags, words):
        yield wrapped(wrong)
    if steps:
        heading = words.say("Stage {stage}: {reasoning}.", **reasoning_of(steps, words))
        yield f"{heading}\n{steps_text(steps, words)}"
        # Translators: a list of cells follows each of these two.
        lists = ((words.say("Safe:"), advice.safe), (words.say("Mines:"), advice.mines))
        yield "\n".join(wrapped(_names(cells), f"{label} ") for label, cells in lists if cells)
    if outlook:
        yield wrapped(outlook_text(outlook, words))
        if outlook.chances and advice.needs_guess:
            chances = _chance_lines(advice.position, outlook.chances, words)
            yield "\n".join([words.say("The chance of a mine:"), *chances])


def reasoning_of(steps: Sequence[Explanation], words: Language) -> dict[str, object]:
    """Return the places of a heading: the deepest stage, and a label for what the largest step takes."""
    stage, clues = max(step.stage for step in steps), max(step.clue_count for step in steps)
    label = GRADE_NEEDS[min(clues, max(GRADE_NEEDS))] if clues > PAIRS else STAGE_NEEDS[stage]
    return {"stage": stage, "reasoning": words.say(label)}


def steps_text(steps: Sequence[Explanation], words: Language) -> str:
    width = len(str(len(steps)))
    labels = [f"  {number:>{width}}. " for number in range(1, len(steps) + 1)] if steps[1:] else ["  "]
    return "\n".join(wrapped(text_of(step, words), label) for step, label in zip(steps, labels, strict=True))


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


def _chance_lines(position: Position, chances: dict[Cell, Fraction], words: Language) -> list[str]:
    behind = position.grid.cells(position.undecided ^ position.boundary)
    groups = [(chance, cells) for chance, cells in by_chance(chances) if chance < 1]
    fractions = [str(chance) if chance.denominator <= _LARGEST_SHOWN_DENOMINATOR else "" for chance, _ in groups]
    width = max(map(len, fractions))
    unseen = behind_text(len(behind), position.grid.name, words)
    return [
        wrapped(
            unseen if cells[5:] and cells == behind else _names(cells),
            f"  {words.percent(min(max(float(chance), 0.0001), 0.9999), 2):>7}  {fraction:<{width}}  ",
        )
        for (chance, cells), fraction in zip(groups, fractions, strict=True)
    ]
