"""A sheet with its puzzles placed. It needs only their sizes, so it can be planned before they are made."""

from collections.abc import Mapping
from typing import NamedTuple

from packbuilder.booklet.figure import Lattice, Printable, Style, draw_figure
from packbuilder.booklet.frame import Frame, fit_heading
from packbuilder.render.shapes import Drawing


class Item(NamedTuple):
    """All that the layout knows of a puzzle."""

    number: int
    section: str
    width: int
    height: int


class Sheet(NamedTuple):
    frame: Frame
    style: Style
    lattices: dict[int, Lattice]  # by puzzle number
    headings: tuple[tuple[float, str], ...] = ()  # between the figures, each with the y of its top

    def draw(self, proven: Mapping[int, Printable], page_number: int, page_count: int) -> Drawing:
        setup = self.frame.setup
        margin = setup.left_margin(page_number)
        shapes = self.frame.draw(page_number, page_count)
        for top, heading in self.headings:
            shapes += fit_heading(heading, setup.text_width).at(margin, top)
        for number, lattice in self.lattices.items():
            shapes += draw_figure(proven[number], lattice._replace(left=lattice.left + margin), self.style)
        return Drawing(*setup.paper, shapes)
