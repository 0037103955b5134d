"""Fits text to a width: first in smaller type, and then on more lines."""

from functools import lru_cache
from typing import NamedTuple

from packbuilder.render.fonts import Face, drawable, text_width
from packbuilder.render.shapes import BLACK, Align, Paint, Text

_LEADING = 1.25
_ASCENT = 0.9
_SIZE_STEP = 0.25
_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"


class FittedText(NamedTuple):
    lines: tuple[str, ...]
    face: Face
    size: float
    cut_short: bool = False

    @property
    def width(self) -> float:
        return max((text_width(line, self.face, self.size) for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING

    @property
    def ascent(self) -> float:
        """The way down from the top to the first baseline."""
        return self.size * _ASCENT

    def at(self, x: float, top: float, align: Align = "left", fill: Paint = BLACK) -> list[Text]:
        return [
            Text(x, top + self.ascent + place * self.size * _LEADING, line, self.size, self.face, fill, align)
            for place, line in enumerate(self.lines)
        ]


@lru_cache(maxsize=256)
def fit_text(text: str, face: Face, width: float, largest: float, smallest: float, most_lines: int = 99) -> FittedText:
    text, face = drawable(text, face)
    size = largest
    while size > smallest and text_width(text, face, 1) * size > width:
        size = max(smallest, size - _SIZE_STEP)
    lines: list[str] = []
    while text and len(lines) < most_lines:
        line = _first_line(text, face, width / size)
        if line != text and len(lines) == most_lines - 1:
            lines.append(_first_line(text, face, width / size - text_width(_ELLIPSIS, face, 1)) + _ELLIPSIS)
        else:
            lines.append(line)
        text = text[len(line) :].lstrip()
    return FittedText(tuple(lines), face, size, cut_short=bool(text))


def _first_line(text: str, face: Face, room: float) -> str:
    """Break at a space, or inside a word that is longer than the line. `room` is in font sizes."""
    for length, character in enumerate(text):
        room -= text_width(character, face, 1)
        if room < -1e-9:
            return text[: length + 1].rpartition(" ")[0] or text[: max(length, 1)]
    return text
