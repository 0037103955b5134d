"""Diagrams of positions. No mark is typed in: the solver works them all out."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from packbuilder.logic.errors import InputError
from packbuilder.logic.explain import paper_walkthrough
from packbuilder.logic.grid import Bitboard, Cell, cell_name
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import play_on_paper, provable
from packbuilder.render.svg import element
from packbuilder.site.explainer.board_svg import (
    board_svg,
    describe_marks,
    describe_position,
    marks_layer,
    position_layer,
    swatch_svg,
)
from packbuilder.wording.claims import names
from packbuilder.wording.language import Language, later
from packbuilder.wording.steps import text_of

_MOST_WAYS = 4
_ENOUGH_TEXT = 450  # characters of the solver's reasoning; the rest is more of the same
_LEGEND = (
    (later("Closed"), later("Nothing is known yet."), "?", None),
    (later("Look here"), later("A number that the reasoning uses."), "2", "look"),
    (later("Safe to open"), later("Proven to hold no mine."), "?", "safe"),
    (later("Must be a mine"), later("Proven by this step."), "?", "mine"),
    (later("Flagged"), later("A mine that was found earlier."), "*", None),
    (later("Can only be guessed"), later("The numbers allow either."), "?", "guess"),
)


class Panel(NamedTuple):
    """One picture of a board."""

    svg: Markup
    position: Position
    marks: dict[str, list[Cell]]
    caption: str = ""


class Question(NamedTuple):
    """A cell that the reader can mark."""

    cell: Cell
    name: str
    answer: str  # "safe", "mine", or "" if it can't be decided


class Diagram(NamedTuple):
    board: Panel
    ways: list[Panel]


class Exercise(NamedTuple):
    board: Panel  # its ticks and crosses are in a layer of their own, which the page can hide
    ways: list[Panel]
    questions: list[Question]
    stage: int
    answer: str
    sentences: list[str]  # the solver's reasoning, as hints word it


class LegendEntry(NamedTuple):
    svg: Markup
    name: str
    meaning: str


def legend(words: Language) -> list[LegendEntry]:
    return [
        LegendEntry(
            Markup(swatch_svg(Position.from_rows([cell]), {mark: [(0, 0)]} if mark else {})),
            words.say(name),
            words.say(meaning),
        )
        for name, meaning, cell, mark in _LEGEND
    ]


def panel(
    position: Position, marks: dict[str, list[Cell]], words: Language, caption: str = "", overlay: str = ""
) -> Panel:
    description = f"{describe_position(position, words)} {describe_marks(marks, words)}".strip()
    svg = board_svg(position.grid, description, position_layer(position), marks_layer(position.grid, marks), overlay)
    return Panel(Markup(svg), position, marks, caption)


def solver_marks(position: Position) -> dict[str, list[Cell]]:
    """Mark what is provable. If no safe cell is, the rest of the boundary can only be guessed."""
    found, cells = provable(position), position.grid.cells
    guessed = 0 if found.safe else position.boundary & ~found.mines
    return {"safe": cells(found.safe), "mine": cells(found.mines), "guess": cells(guessed)}


def diagram(position: Position, look: Bitboard, show_ways: bool, words: Language) -> Diagram:
    marks = {"look": position.grid.cells(look)} | solver_marks(position)
    return Diagram(panel(position, marks, words), _ways(position, look, words) if show_ways else [])


def exercise(position: Position, look: Bitboard, show_ways: bool, words: Language) -> Exercise:
    """Ask what the numbers in `look` decide, with the total if the position has one."""
    provable(position)  # refuses an impossible position, even where the numbers in `look` agree
    grid, focused = position.grid, position.showing_only(look)
    found = provable(focused)
    if not found:
        raise InputError("these numbers decide no cell, so there is nothing to try. Look at others, or show a diagram.")
    rings, answer = {"look": grid.cells(look)}, {"safe": grid.cells(found.safe), "mine": grid.cells(found.mines)}
    board = panel(position, rings, words, overlay=element("g", marks_layer(grid, answer), class_="answer"))
    answers = {cell: kind for kind, cells in answer.items() for cell in cells}
    asked = grid.cells(focused.boundary | found.safe | found.mines)
    steps = (text_of(step, words) for played in paper_walkthrough(focused) for step in played.steps)
    return Exercise(
        board._replace(marks=rings | answer),
        _ways(position, look, words) if show_ways else [],
        [Question(cell, cell_name(cell), answers.get(cell, "")) for cell in asked],
        max(play_on_paper(focused)[1]),
        describe_marks(answer, words),
        _opening_of(steps, words),
    )


def _opening_of(steps: Iterable[str], words: Language) -> list[str]:
    told: list[str] = []
    for step in steps:
        if sum(map(len, told)) > _ENOUGH_TEXT:
            return [*told, words.say("The other cells follow by reasoning of the same kind.")]
        told += step.split("\n")
    return told


def _ways(position: Position, look: Bitboard, words: Language) -> list[Panel]:
    """Draw every way to satisfy the numbers in `look`, whatever the total."""
    ways = list(islice(_arrangements(position.showing_only(look).without_total()), _MOST_WAYS + 1))
    if len(ways) > _MOST_WAYS:
        raise InputError(f'more than {_MOST_WAYS} ways fit these numbers, too many to draw. Remove "ways".')
    panels = []
    for mines in sorted(ways, key=int.bit_count):
        cells = position.grid.cells(mines ^ position.mines)
        caption = words.say_count("Mine at {cells}", "Mines at {cells}", len(cells), cells=names(cells, words))
        panels.append(panel(position, {"bomb": cells}, words, caption if cells else words.say("No more mines")))
    return panels


def _arrangements(position: Position) -> Iterator[Bitboard]:
    position = position.knowing(provable(position))
    if first := position.boundary & -position.boundary:
        yield from _arrangements(position.knowing(Deduction(0, first)))
        yield from _arrangements(position.knowing(Deduction(first, 0)))
    else:
        yield position.mines
