"""A book's margins and type, and how a paragraph or a page is set in them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from packbuilder.booklet.book.printer import THINNEST_LINE, least_type
from packbuilder.booklet.figure import FigureStyle
from packbuilder.booklet.fitted_text import fit_text
from packbuilder.booklet.flow import Block
from packbuilder.logic.book import Book
from packbuilder.render.board import Look
from packbuilder.render.fonts import Face, drawable, text_width
from packbuilder.render.shapes import ALIGN_SHARES, BLACK, INCH, MM, Align, Box, Line, Paint, Shape, Text
from packbuilder.wording.language import Language

LEADING = 1.38
_STUB = 4  # font sizes
RULE = "#8c8c8c"
# Grey inner lines let the digits and the pencil stand out, though no line may be thin.
GRID = Look(line="#707070", line_thickness=THINNEST_LINE, border_thickness=1.75)


class Run(NamedTuple):
    """Text in one face. A line feed in it ends the line."""

    text: str
    face: Face = Face.SERIF


class Design(NamedTuple):
    book: Book
    title: str
    words: Language
    binding: float  # the printer's least inside margin, for the number of pages

    @property
    def least(self) -> float:
        return least_type(self.book)

    @property
    def text_size(self) -> float:
        return max(self.least, 12 if self.book.trim[0] > 7 * INCH else 10.5)

    @property
    def small_size(self) -> float:
        return max(self.least, self.text_size - 2)

    @property
    def heading_size(self) -> float:
        return self.text_size * 1.25

    @property
    def display_size(self) -> float:
        return max(self.book.trim[0] / 18, self.text_size * 1.75)

    @property
    def outer(self) -> float:
        return min(max(0.09 * self.book.trim[0], 0.4 * INCH), 0.65 * INCH)

    @property
    def inner(self) -> float:
        return self.binding + 0.6 * self.outer

    @property
    def body(self) -> Box:
        """What lies between the running head and the page number, with x counted from the left margin."""
        (width, height), top = self.book.trim, self.outer + 2.9 * self.small_size
        return Box(0, top, width - self.inner - self.outer, height - self.outer - 2.2 * self.small_size - top)

    @property
    def puzzle_style(self) -> FigureStyle:
        least_cell = max(4 * MM, self.least / GRID.digit_share)
        comfortable = 10 * MM if self.book.large_print else 8 * MM
        name_size = self.least if self.book.coordinates else 0
        look = GRID if self.book.large_print else GRID._replace(names="#555555")
        return FigureStyle(False, look, self.text_size, self.least, name_size, 0, least_cell, comfortable, True)

    @property
    def answer_style(self) -> FigureStyle:
        look = GRID._replace(face=Face.SANS, digit_share=0.76, border_thickness=1.25)
        least_cell = max(3.7 * MM, self.least / look.digit_share)
        return FigureStyle(True, look, self.small_size, self.least, 0, 0, least_cell, least_cell, True)

    def left_margin(self, page_number: int) -> float:
        """An odd page lies on the right, so it is bound on its left."""
        return self.inner if page_number % 2 else self.outer

    def running_head(self, text: str, page_number: int) -> list[Shape]:
        width, size = self.body.width, self.small_size
        fitted = fit_text(text, Face.SERIF_ITALIC, width, size, size, most_lines=1)
        words = fitted.at(width, self.outer, "right") if page_number % 2 else fitted.at(0, self.outer)
        return [*words, self.rule(self.outer + 1.45 * size)]

    def folio(self, page_number: int) -> Text:
        x, baseline = self.body.width * (page_number % 2), self.book.trim[1] - self.outer
        align: Align = "right" if page_number % 2 else "left"
        return Text(x, baseline, str(page_number), self.small_size, Face.SANS_BOLD, align=align)

    def rule(self, y: float = 0) -> Line:
        return Line(((0, y), (self.body.width, y)), RULE, THINNEST_LINE)

    def paragraph(self, text: str, face: Face = Face.SERIF, size: float = 0, align: Align = "left") -> list[Block]:
        return set_lines([Run(text, face)], size or self.text_size, self.body.width, align)

    def heading(self, text: str) -> list[Block]:
        lines = kept(self.paragraph(text, Face.SANS_BOLD, self.heading_size))
        return with_gap(lines, self.text_size * 1.4)

    def page_title(self, text: str) -> list[Block]:
        """Open a page that has no running head."""
        lines = kept(set_lines([Run(text, Face.SERIF_BOLD)], self.display_size, self.body.width, leading=1.2))
        return [*with_gap(lines, self.display_size), Block(self.text_size * 1.1, [self.rule(2)], keep=True)]


def set_lines(
    runs: Sequence[Run],
    size: float,
    width: float,
    align: Align = "left",
    indent: float = 0,
    leading: float = LEADING,
    fill: Paint = BLACK,
) -> list[Block]:
    """Return a block for each line. No page ends after the first, or begins with the last."""
    blocks, lines = [], _even_lines(runs, (width - indent) / size, align == "centre")
    for at, line in enumerate(lines):
        x, baseline = indent + (width - indent) * ALIGN_SHARES[align], size * (leading / 2 + 0.3)
        shapes = [Text(x, baseline, line[0].text, size, line[0].face, fill, align)] if len(line) == 1 else []
        x -= _width(line) * size * ALIGN_SHARES[align]
        for text, face in line if len(line) > 1 else ():
            shapes.append(Text(x, baseline, text, size, face, fill))
            x += text_width(text, face, size)
        blocks.append(Block(size * leading, shapes, keep=at in (0, len(lines) - 2) and at < len(lines) - 1))
    return with_gap(blocks, size * 0.6)


def with_gap(blocks: list[Block], gap: float) -> list[Block]:
    return [block._replace(gap=gap) for block in blocks[:1]] + blocks[1:]


def kept(blocks: list[Block]) -> list[Block]:
    """Keep the blocks on one page, and with what follows them."""
    return [block._replace(keep=True) for block in blocks]


def _even_lines(runs: Sequence[Run], room: float, is_centred: bool) -> list[list[Run]]:
    """Narrow the lines while that adds none: until they are even if centred, and else until the last is no stub."""
    lines, least = list(_break_lines(runs, room)), room * (0.5 if is_centred else 0.85)
    least = max(least, _widest_word(runs))
    while len(lines) > 1 and (is_centred or _width(lines[-1]) < _STUB) and (room := room * 0.97) > least:
        if len(narrower := list(_break_lines(runs, room))) > len(lines):
            break
        lines = narrower
    return lines


def _break_lines(runs: Sequence[Run], room: float) -> Iterator[list[Run]]:
    """Fill each line greedily. `room` is in font sizes."""
    line: list[Run] = []
    for word in _words(runs):
        if word is None:
            yield _joined(line)
            line = []
            continue
        if line and _width(_joined(line + word)) > room:
            yield _joined(line)
            line = []
        if _width(_joined(word)) <= room:
            line += word
            continue
        for letter in (Run(character, face) for text, face in word for character in text):
            if line and letter.text != " " and _width([*line, letter]) > room:
                yield _joined(line)
                line = []
            line.append(letter)
    if line:
        yield _joined(line)


def _words(runs: Sequence[Run]) -> Iterator[list[Run] | None]:
    """Yield each word with the space after it, and None for a line feed. A word may change its face."""
    word: list[Run] = []
    for run in runs:
        for piece in re.findall(r"\n|[ \t]+|[^ \t\n]+", run.text):
            if not piece.isspace() or piece in "\xa0\u202f":
                text, face = drawable(f"|{piece}|", run.face)  # the bars keep no-break spaces at its ends
                word.append(Run(text[1:-1], face))
                continue
            if word:
                yield [*word, Run(" ", word[-1].face)]
            if piece == "\n":
                yield None
            word = []
    if word:
        yield word


def _joined(pieces: list[Run]) -> list[Run]:
    """Join neighbours in one face, and drop the space at the end."""
    runs: list[Run] = []
    for text, face in pieces[:-1] if pieces and pieces[-1].text == " " else pieces:
        if runs and runs[-1].face == face:
            runs[-1] = Run(runs[-1].text + text, face)
        else:
            runs.append(Run(text, face))
    return runs


def _width(line: list[Run]) -> float:
    return sum(text_width(text, face, 1) for text, face in line)


def _widest_word(runs: Sequence[Run]) -> float:
    return max((_width(_joined(word)) for word in _words(runs) if word), default=0)
