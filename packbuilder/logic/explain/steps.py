"""One argument, as the data that hints and diagrams show."""

from collections.abc import Iterable
from typing import NamedTuple

from packbuilder.logic.explain.deep import Argument, Indirect
from packbuilder.logic.explain.phrases import Sentences, prose
from packbuilder.logic.explain.view import TOTAL, Facts, View, those
from packbuilder.logic.explain.wording import Wording
from packbuilder.logic.grid import Cell


class Step(NamedTuple):
    """The numbers in `look`, with the earlier steps and perhaps the total, force these cells."""

    stage: int
    look: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    uses_total: bool
    text: str


def make_step(view: View, stage: int, numbers: Iterable[int], decides: Facts, parts: list[str]) -> Step:
    cited = set(numbers)
    safe, mines = view.cells(those(decides, False)), view.cells(those(decides, True))
    return Step(stage, view.cells(cited - {TOTAL}), safe, mines, TOTAL in cited, prose(parts))


def step_of(argument: Argument, view: View, sentences: Sentences) -> Step:
    words = Wording(view, sentences)
    parts = _indirect(argument, words) if isinstance(argument, Indirect) else words.squeeze(argument)
    if TOTAL in argument.numbers and len(argument.numbers) > 1:
        parts = [words.total(), *parts]
    return make_step(view, argument.stage, argument.numbers, argument.decides, parts)


def _indirect(argument: Indirect, words: Wording) -> list[str]:
    target, refutation = argument.target, argument.refutation
    is_mine = argument.decides[target]
    opposite, verdict = words.verdict({target: not is_mine}), words.verdict({target: is_mine})
    if refutation is None:
        numbers = words.names(set(argument.numbers) - {TOTAL})
        parts = [words.say("unwritten", numbers=numbers, so=verdict)]
    else:
        ending = "\n" + words.say("every_case", so=verdict) if refutation.cases else words.say("therefore", so=verdict)
        parts = [words.say("suppose", fact=opposite), *words.refutation(refutation), ending]
    twins = words.names(set(argument.decides) - {target})
    return [*parts, words.say("likewise", cells=twins)] if twins else parts
