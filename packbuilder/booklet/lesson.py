"""The panel that explains a pattern, at the top of a worksheet or in a chapter's opening."""

from typing import NamedTuple

from packbuilder.booklet.diagram import GREY, StepDiagram, name_room
from packbuilder.booklet.fitted_text import fit_text
from packbuilder.booklet.flow import PageBlock
from packbuilder.logic.patterns import MINE_COUNT, REDUCED
from packbuilder.logic.position import NUMBERS, Position
from packbuilder.logic.puzzle import NO_CLUE
from packbuilder.logic.solver import provable
from packbuilder.render.board import Look
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import Rect, Shape
from packbuilder.wording.language import Language, later
from packbuilder.wording.steps import pattern_name


class _Example(NamedTuple):
    rows: str  # a position, with spaces between its rows
    text: str
    mine_count: int | None = None


_EXAMPLES = {
    "1-1": _Example(
        "???? 11ss",
        later(
            "The 1 at A2 has its mine in A1 or B1. The 1 at B2 touches both of those cells, "
            "so that is its mine too, and C1 is safe."
        ),
    ),
    "1-2": _Example(
        "???? s12s",
        later(
            "The 1 allows only one mine in B1 and C1, so the 2 needs D1. Its other mine is in B1 or C1, "
            "which completes the 1, so A1 is safe."
        ),
    ),
    "1-2-1": _Example(
        "????? s121s",
        later(
            "Each 1 allows only one mine in the two cells that it shares with the 2. So the 2 needs both ends, "
            "B1 and D1. That completes both 1s, and their other cells are safe."
        ),
    ),
    "1-2-2-1": _Example(
        "?????? s1221s",
        later(
            "Each 1 allows only one mine in the two cells that it shares with the 2 beside it. So each 2 needs "
            "its third cell, and those are C1 and D1. That completes all four numbers."
        ),
    ),
    REDUCED: _Example(
        "???? s23s s*ss",
        later(
            "Take the mines that you have found off each number. With the mine at B3, this 2 and 3 act as a 1 and "
            "a 2. The first allows only one more mine in B1 and C1, so the second needs D1, and A1 is safe."
        ),
    ),
    MINE_COUNT: _Example(
        "????? 1???1",
        later(
            "Suppose that two mines are left. Each 1 needs one, and they share no cell. "
            "That uses up both mines, so C1 and C2 are safe."
        ),
        2,
    ),
}


def lesson_diagram(pattern: str, words: Language) -> StepDiagram:
    """The solver finds the marks."""
    rows, text, mine_count = _EXAMPLES[pattern]
    position = Position.from_rows(rows.split(), mine_count)
    found, cells = provable(position), position.grid.cells
    clues = ["".join(mark if mark in NUMBERS else NO_CLUE for mark in row) for row in position.rows()]
    known = cells(position.safe ^ position.shown), cells(position.mines)
    return StepDiagram(clues, words.say(text), cells(position.shown), cells(found.safe), cells(found.mines), *known)


def lesson_block(pattern: str, words: Language, width: float, size: float, least: float, look: Look) -> PageBlock:
    """Set the diagram beside its words in a box, or above them where the box is narrow."""
    diagram, padding = lesson_diagram(pattern, words), size * 0.8
    lattice = diagram.lattice(max(2 * size, least / look.digit_share), least)
    lattice = lattice._replace(cell=min(lattice.cell, (width - 2 * padding - name_room(least)) / lattice.width))
    lattice = lattice._replace(left=lattice.left + padding * 0.6, top=lattice.top + padding * 0.6)
    right, bottom = lattice.left + lattice.span[0], lattice.top + lattice.span[1]
    left, y = (right + 1.6 * padding, padding) if width - right > 18 * size else (padding, bottom + padding)
    shapes: list[Shape] = diagram.draw(lattice, look, least)
    closing = words.say("Every puzzle here has this pattern. A dot is a mine, and a tick is safe.")
    for text, face, type_size in (
        (pattern_name(pattern, words), Face.SANS_BOLD, size * 1.2),  # type: ignore[arg-type]
        (diagram.text, Face.SANS, size),
        (closing, Face.SERIF_ITALIC, max(least, size * 0.9)),
    ):
        fitted = fit_text(text, face, width - left - padding, type_size, type_size)
        shapes += fitted.at(left, y)
        y += fitted.height + size * 0.2
    height = max(bottom + padding, y + padding / 2)
    return PageBlock(height, [Rect(0, 0, width, height, None, GREY, 0.75), *shapes], size * 1.5)
