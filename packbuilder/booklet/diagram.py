"""Small pictures of one step each, with its words below: the worked example and worked solutions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from packbuilder.booklet.fitted_text import FittedText, fit_text
from packbuilder.booklet.flow import PageBlock
from packbuilder.logic.grid import Cell
from packbuilder.render.board import Lattice, Look
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import BLACK, MM, Shape

GREY = "#808080"  # of what was found before; dark enough to survive a photocopier
COLUMN_GAP = 5 * MM
_SHADE = "#e3e3e3"  # behind what this step finds


class StepDiagram(NamedTuple):
    clues: Sequence[str]
    text: str
    look: Sequence[Cell] = ()  # the numbers that the step uses
    safe: Sequence[Cell] = ()  # what it finds
    mines: Sequence[Cell] = ()
    known_safe: Sequence[Cell] = ()  # what was found before it
    known_mines: Sequence[Cell] = ()
    window: tuple[Cell, Cell] | None = None  # the first and last cell, if only a part of the grid is shown
    shaded: bool = True  # whether what it finds stands out

    def lattice(self, cell: float, name_size: float) -> Lattice:
        """Place the grid so that it and its coordinates begin at (0, 0)."""
        (left, top), (right, bottom) = self.window or ((0, 0), (len(self.clues[0]) - 1, len(self.clues) - 1))
        room = name_room(name_size)
        return Lattice(room, room, cell, right - left + 1, bottom - top + 1, corner=(left, top))

    def draw(self, lattice: Lattice, look: Look, name_size: float) -> list[Shape]:
        found = [cell for cell in (*self.safe, *self.mines) if self.shaded and lattice.shows(cell)]
        whole = self.window is None
        return [
            *(lattice.patch(cell, cell, _SHADE) for cell in found),
            *lattice.board(self.clues, look if whole else look._replace(border=None)),
            *([] if whole else self._edges(lattice, look)),
            *lattice.names(name_size, look),
            *lattice.marks("safe", self.known_safe, GREY),
            *lattice.marks("dot", self.known_mines, GREY),
            *lattice.marks("safe", self.safe),
            *lattice.marks("dot", self.mines),
            *lattice.marks("look", self.look),
        ]

    def _edges(self, lattice: Lattice, look: Look) -> list[Shape]:
        """Only the grid's own edges are heavy, so that a cut doesn't pass for one."""
        (x, y), last = lattice.corner, (len(self.clues[0]), len(self.clues))
        real = (y == 0, x + lattice.width == last[0], y + lattice.height == last[1], x == 0)
        return [
            side._replace(stroke=BLACK, thickness=look.border_thickness)
            if is_real
            else side._replace(stroke=GREY, thickness=look.line_thickness)
            for side, is_real in zip(lattice.sides(), real, strict=True)
        ]


class DiagramStyle(NamedTuple):
    columns: int
    largest_cell: float
    text_size: float
    name_size: float
    look: Look
    face: Face = Face.SANS

    def column_width(self, width: float) -> float:
        return (width + COLUMN_GAP) / self.columns - COLUMN_GAP

    def text_of(self, diagram: StepDiagram, width: float) -> FittedText:
        return fit_text(diagram.text, self.face, self.column_width(width), self.text_size, self.text_size)


def name_room(name_size: float) -> float:
    return name_size * 1.45


def diagram_rows(diagrams: Sequence[StepDiagram], style: DiagramStyle, width: float) -> Iterator[PageBlock]:
    """Set the diagrams side by side, with their texts beginning level below them."""
    column, room = style.column_width(width), name_room(style.name_size)
    for first in range(0, len(diagrams), style.columns):
        row = diagrams[first : first + style.columns]
        units = [diagram.lattice(1, style.name_size) for diagram in row]
        lattices = [unit._replace(cell=min(style.largest_cell, (column - room - 1) / unit.width)) for unit in units]
        top = room + max(lattice.span[1] for lattice in lattices) + style.text_size * 0.6
        texts = [style.text_of(diagram, width) for diagram in row]
        shapes: list[Shape] = []
        for at, (diagram, lattice, text) in enumerate(zip(row, lattices, texts, strict=True)):
            left = at * (column + COLUMN_GAP)
            shapes += diagram.draw(lattice._replace(left=left + room), style.look, style.name_size)
            shapes += text.at(left, top)
        yield PageBlock(top + max(text.height for text in texts), shapes, style.text_size * 1.1)
