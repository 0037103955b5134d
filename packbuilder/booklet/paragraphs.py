"""Breaks running text into lines, each a block for a page."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from packbuilder.booklet.flow import PageBlock
from packbuilder.render.fonts import Face, drawable, text_width
from packbuilder.render.shapes import ALIGN_SHARES, BLACK, Align, Paint, Text

LEADING = 1.38
_STUB = 4  # font sizes; a last line shorter than this looks stranded


class Span(NamedTuple):
    """Text in one face. A line feed in it ends the line."""

    text: str
    face: Face = Face.SERIF


def set_lines(
    spans: Sequence[Span],
    size: float,
    width: float,
    align: Align = "left",
    indent: float = 0,
    leading: float = LEADING,
    fill: Paint = BLACK,
) -> list[PageBlock]:
    """Return a block for each line. No page ends after the first, or begins with the last."""
    blocks, lines = [], _even_lines(tuple(spans), (width - indent) / size, align == "centre")
    for at, line in enumerate(lines):
        x, baseline = indent + (width - indent) * ALIGN_SHARES[align], size * (leading / 2 + 0.3)
        shapes = [Text(x, baseline, line[0].text, size, line[0].face, fill, align)] if len(line) == 1 else []
        x -= _width(line) * size * ALIGN_SHARES[align]
        for text, face in line if len(line) > 1 else ():
            shapes.append(Text(x, baseline, text, size, face, fill))
            x += text_width(text, face, size)
        blocks.append(PageBlock(size * leading, shapes, keep=at in (0, len(lines) - 2) and at < len(lines) - 1))
    return with_gap(blocks, size * 0.6)


def with_gap(blocks: list[PageBlock], gap: float) -> list[PageBlock]:
    return [block._replace(gap=gap) for block in blocks[:1]] + blocks[1:]


def kept(blocks: list[PageBlock]) -> list[PageBlock]:
    """Keep the blocks on one page, and with what follows them."""
    return [block._replace(keep=True) for block in blocks]


@lru_cache(256)  # a book is set many times over to find what fits
def _even_lines(spans: tuple[Span, ...], room: float, is_centred: bool) -> list[list[Span]]:
    """Narrow the lines while that adds none: until they are even if centred, and else until the last is no stub."""
    words = list(_words(spans))
    widest = max((_width(_joined(word)) for word in words if word), default=0)
    lines, least = list(_break_lines(words, room)), max(widest, room * (0.5 if is_centred else 0.85))
    while len(lines) > 1 and (is_centred or _width(lines[-1]) < _STUB) and (room := room * 0.97) > least:
        if len(narrower := list(_break_lines(words, room))) > len(lines):
            break
        lines = narrower
    return lines


def _break_lines(words: list[list[Span] | None], room: float) -> Iterator[list[Span]]:
    """Fill each line greedily. `room` is in font sizes."""
    line: list[Span] = []
    for word in words:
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
        for letter in (Span(character, face) for text, face in word for character in text):
            if line and letter.text != " " and _width([*line, letter]) > room:
                yield _joined(line)
                line = []
            line.append(letter)
    if line:
        yield _joined(line)


def _words(spans: Sequence[Span]) -> Iterator[list[Span] | None]:
    """Yield each word with the space after it, and None for a line feed. A word may change its face."""
    word: list[Span] = []
    for span in spans:
        for piece in re.findall(r"\n|[ \t]+|[^ \t\n]+", span.text):
            if not piece.isspace() or piece in "\xa0\u202f":
                text, face = drawable(f"|{piece}|", span.face)  # the bars keep no-break spaces at its ends
                word.append(Span(text[1:-1], face))
                continue
            if word:
                yield [*word, Span(" ", word[-1].face)]
            if piece == "\n":
                yield None
            word = []
    if word:
        yield word


def _joined(pieces: list[Span]) -> list[Span]:
    """Join neighbours in one face, and drop the space at the end."""
    spans: list[Span] = []
    for text, face in pieces[:-1] if pieces and pieces[-1].text == " " else pieces:
        if spans and spans[-1].face == face:
            spans[-1] = Span(spans[-1].text + text, face)
        else:
            spans.append(Span(text, face))
    return spans


def _width(line: list[Span]) -> float:
    return sum(text_width(text, face, 1) for text, face in line)
