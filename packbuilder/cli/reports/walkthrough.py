"""What `hint --walkthrough` prints: each round with its picture, and how the game ends."""

import json
from typing import Any

import click

from packbuilder.cli.reports.hint import advice_fields, advice_text, show_paragraphs, steps_text, wrapped
from packbuilder.cli.reports.terminal_board import Marks, Pen
from packbuilder.logic.explain import Round
from packbuilder.logic.position import Position
from packbuilder.logic.rating import STAGE_NAMES, STAGE_REASONING
from packbuilder.logic.solver import SINGLE
from packbuilder.packs.analysis.hints import Walkthrough, advise_on
from packbuilder.support.plurals import counted

_OPEN_THEM = "That is all that these numbers prove. Open the safe cells, and ask again with the numbers that they show."


def show_walkthrough(walkthrough: Walkthrough, as_json: bool) -> bool:
    """Print each round as soon as it is known. Tell whether the end needs a guess."""
    first = end = walkthrough.first
    rounds: list[dict[str, Any]] = []
    pen = Pen()
    if walkthrough.wrong_flags.text and not as_json:
        click.echo(wrapped(walkthrough.wrong_flags.text) + "\n")
    for number, played in enumerate(walkthrough.rounds, 1):
        rounds.append({"stage": played.stage, "steps": [step._asdict() for step in played.steps]})
        end = played.after
        if not as_json:
            click.echo(_round_text(pen, number, played))
    solvable = None if walkthrough.blind and end.undecided and end.safe != first.safe else not end.undecided
    stage = max((played["stage"] for played in rounds), default=SINGLE if solvable else None)
    if as_json:
        click.echo(
            json.dumps(
                _fields(first, end, solvable, stage) | {"wrong_flags": walkthrough.wrong_flags.safe, "rounds": rounds}
            )
        )
    elif solvable is False:
        show_paragraphs(["This is as far as reasoning goes.", *advice_text(advise_on(end, []))])
    else:
        ending = _solved(len(rounds), stage or SINGLE) if solvable else _OPEN_THEM
        show_paragraphs([pen.board(end, Marks()), wrapped(ending)])
    return solvable is False


def _round_text(pen: Pen, number: int, played: Round) -> str:
    steps = played.steps
    look = [cell for step in steps for cell in step.look]
    safe, mines = [cell for step in steps for cell in step.safe], [cell for step in steps for cell in step.mines]
    heading = f"Round {number}, stage {played.stage}: {STAGE_REASONING[played.stage]}."
    picture = pen.board(played.before, Marks(look, safe, mines))
    return "\n\n".join(filter(None, [heading, picture, pen.legend(), steps_text(steps)])) + "\n"


def _solved(round_count: int, stage: int) -> str:
    return (
        f"Solved with no guess in {counted(round_count, 'round')}. "
        f"The deepest reasoning was stage {stage} ({STAGE_NAMES[stage]}): {STAGE_REASONING[stage]}."
    )


def _fields(first: Position, end: Position, solvable: bool | None, stage: int | None) -> dict[str, Any]:
    grid = first.grid
    fields: dict[str, Any] = {"solvable": solvable, "stage": stage}
    fields |= {"safe": grid.cells(end.safe ^ first.safe), "mines": grid.cells(end.mines ^ first.mines)}
    return fields | ({"stuck": advice_fields(advise_on(end, []))} if solvable is False else {})
