"""What stands around the puzzles on a page: title, heading, rules and page number."""

from typing import NamedTuple

from packbuilder.booklet.fitted_text import FittedText, fit_text
from packbuilder.booklet.page_setup import MARGIN, PageSetup
from packbuilder.render.fonts import Face, missing_characters
from packbuilder.render.shapes import MM, Line, Shape, Text
from packbuilder.support.problems import quoted

RULES = (
    "Find the mines. Each number counts the mines in the 8 cells around it.",
    "Only blank cells hide mines. Use the mine total too. No guess is needed.",
)
ANSWER_NOTE = ("Each dot is a mine. All the other cells are safe.",)

_TITLE_FACE, _HEADING_FACE = Face.SERIF_BOLD, Face.SANS_BOLD
_MOST_LINES = 3
_TITLE_GAP = 8 * MM
_RULE_GAP = 1.2 * MM
_BODY_GAP = 1.5 * MM
_FOOTER_HEIGHT = 5.5 * MM
_FOOTER_SIZE = 9


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Frame(NamedTuple):
    """Puzzles are placed with x counted from the left margin, which moves from page to page."""

    setup: PageSetup
    title: str
    heading: str
    notes: tuple[str, ...]

    def body(self) -> Box:
        top = self._header(0)[1]
        return Box(0, top, self.setup.text_width, self.setup.paper[1] - MARGIN - _FOOTER_HEIGHT - top)

    def draw(self, page_number: int, page_count: int) -> list[Shape]:
        left, footer = self.setup.left_margin(page_number), f"Page {page_number} of {page_count}"
        middle, bottom = left + self.setup.text_width / 2, self.setup.paper[1] - MARGIN - _FOOTER_SIZE / 4
        return [*self._header(left)[0], Text(middle, bottom, footer, _FOOTER_SIZE, align="centre")]

    def warnings(self) -> list[str]:
        found = []
        texts = (("title", self.title, _TITLE_FACE), ("heading", self.heading, _HEADING_FACE))
        for (kind, text, face), fitted in zip(texts, self._title_and_heading(), strict=True):
            if missing := missing_characters(text, face):
                found.append(
                    f'the {kind} {quoted(text)} shows "?" for {quoted("".join(missing))}, which the font has no glyph '
                    "for. Use Latin, Greek or Cyrillic letters."
                )
            if fitted.cut_short:
                found.append(f"the {kind} {quoted(text)} is cut off after {_MOST_LINES} lines. Shorten it.")
        return found

    def _title_and_heading(self) -> tuple[FittedText, FittedText]:
        width = self.setup.text_width
        return fit_text(self.title, _TITLE_FACE, width, 16, 12, _MOST_LINES), fit_heading(self.heading, width)

    def _header(self, left: float) -> tuple[list[Shape], float]:
        """Return the shapes, and the y at which the body may begin."""
        width = self.setup.text_width
        title, heading = self._title_and_heading()
        shapes: list[Shape] = [*title.at(left, MARGIN)]
        y = MARGIN + title.height
        if len(title.lines) == 1 and title.width + _TITLE_GAP + heading.width <= width:
            shapes += heading.at(left + width, MARGIN + title.ascent - heading.ascent, "right")
        else:
            shapes += heading.at(left, y)
            y += heading.height
        size = min((fit_text(note, Face.SANS, width, 10, 7).size for note in self.notes), default=0)
        for note in self.notes:
            fitted = fit_text(note, Face.SANS, width, size, size)
            shapes += fitted.at(left, y)
            y += fitted.height
        y += _RULE_GAP
        return [*shapes, Line(((left, y), (left + width, y)), thickness=0.5)], y + _BODY_GAP


def fit_heading(heading: str, width: float) -> FittedText:
    return fit_text(heading, _HEADING_FACE, width, 12, 10, _MOST_LINES)
