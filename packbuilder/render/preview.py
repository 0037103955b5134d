"""The 1200x630 picture that stands for a puzzle where its link is shared.

It is drawn straight into a palette image, which is far quicker to compress than RGB. Each colour of
text has a ramp of shades in the palette, from its background to itself, which keeps letters smooth.
"""

import re
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from packbuilder.logic.position import Position
from packbuilder.render.fonts import DIGIT_HEIGHT, Face
from packbuilder.render.lettering import BASELINE, FontFile, set_line

if TYPE_CHECKING:
    from PIL import Image

WIDTH, HEIGHT = 1200, 630
_MARGIN = 60
_RULE = 120  # under the title
_BOARD_TOP, _BOARD_WIDTH, _BOARD_HEIGHT = 164, 700, 418
_LARGEST_CELL = 64
_SMALLEST_RULED_CELL, _SMALLEST_NUMBERED_CELL = 4, 9
_SHADES = 16
# Each colour, and the one that it is drawn on.
_RAMPS = {
    **dict.fromkeys(("ink", "muted", "accent", "cell-closed", "cell-line"), "paper"),
    **dict.fromkeys(("cell-open", *(f"n{number}" for number in range(1, 9))), "cell-open"),
}
_FAINTEST = {name: at * _SHADES for at, name in enumerate(_RAMPS)}
_SOLID = {name: first + _SHADES - 1 for name, first in _FAINTEST.items()}


class Style(NamedTuple):
    title: str
    colours: tuple[tuple[str, str], ...]  # "#rrggbb" by the theme's names
    font: FontFile | None


class Caption(NamedTuple):
    date: str
    name: str
    size: str
    difficulty: str
    stage: int = 0


def preview_png(style: Style, caption: Caption, position: Position) -> bytes:
    image = _masthead(style).copy()
    left = _draw_board(image, position.rows())
    _draw_caption(image, caption, left - _MARGIN - 36, style.font)
    file = BytesIO()
    image.save(file, "PNG", compress_level=4)
    return file.getvalue()


@lru_cache(1)
def _masthead(style: Style) -> "Image.Image":
    from PIL import Image, ImageColor

    colours = {name: ImageColor.getrgb(colour) for name, colour in style.colours}
    image = Image.new("P", (WIDTH, HEIGHT), _FAINTEST["ink"])
    image.putpalette(
        [
            back + (front - back) * shade // (_SHADES - 1)
            for name, under in _RAMPS.items()
            for shade in range(_SHADES)
            for front, back in zip(colours[name], colours[under], strict=True)
        ]
    )
    _write(image, (_MARGIN, _RULE - 26), style.title, Face.SERIF_BOLD, 52, "ink", WIDTH - 2 * _MARGIN, style.font)
    for top, thickness in ((_RULE, 4), (_RULE + 8, 1)):
        image.paste(_SOLID["ink"], (_MARGIN, top, WIDTH - _MARGIN, top + thickness))
    return image


def _draw_caption(image: "Image.Image", caption: Caption, room: int, font: FontFile | None) -> None:
    _write(image, (_MARGIN, 268), caption.date, Face.SANS_BOLD, 32, "accent", room)
    _write(image, (_MARGIN, 372), caption.name, Face.SERIF_BOLD, 84, "ink", room, font)
    _write(image, (_MARGIN, 438), caption.size, Face.SANS, 32, "muted", room)
    if caption.stage:
        for pip in range(3):
            left = _MARGIN + pip * 28
            image.paste(_SOLID["accent" if pip < caption.stage else "cell-closed"], (left, 472, left + 22, 494))
        _write(image, (_MARGIN + 94, 494), caption.difficulty, Face.SANS_BOLD, 34, "ink", room)


def _draw_board(image: "Image.Image", rows: list[str]) -> int:
    """Draw the board against the right margin, and return its left edge."""
    across, down = len(rows[0]), len(rows)
    cell = min(_BOARD_WIDTH // across, _BOARD_HEIGHT // down, _LARGEST_CELL)
    left, top = WIDTH - _MARGIN - 2 - across * cell, _BOARD_TOP + (_BOARD_HEIGHT - down * cell) // 2
    right, bottom = left + across * cell, top + down * cell
    image.paste(_SOLID["ink"], (left - 2, top - 2, right + 2, bottom + 2))
    image.paste(_SOLID["cell-closed"], (left, top, right, bottom))
    for y, row in zip(range(top, bottom, cell), rows, strict=True):
        for run in re.finditer("[0-8]+", row):
            image.paste(_SOLID["cell-open"], (left + run.start() * cell, y, left + run.end() * cell, y + cell))
        for number in re.finditer("[1-8]", row) if cell >= _SMALLEST_NUMBERED_CELL else ():
            image.paste(_number_tile(number[0], cell), (left + number.start() * cell, y))
    if cell >= _SMALLEST_RULED_CELL:
        for x in range(left + cell, right, cell):
            image.paste(_SOLID["cell-line"], (x, top, x + 1, bottom))
        for y in range(top + cell, bottom, cell):
            image.paste(_SOLID["cell-line"], (left, y, right, y + 1))
    return left


@lru_cache(64)
def _number_tile(digit: str, cell: int) -> "Image.Image":
    from PIL import Image

    size = round(cell * 0.74)
    glyph = _shaded(digit, Face.SANS_BOLD, size, f"n{digit}", 2 * cell, None)
    tile = Image.new("P", (cell, cell), _SOLID["cell-open"])
    baseline = round((cell + 1 + size * DIGIT_HEIGHT) / 2)
    tile.paste(glyph, ((cell + 3 - glyph.width) // 2, baseline - round(size * BASELINE)))
    return tile


def _write(
    image: "Image.Image",
    start: tuple[int, int],
    text: str,
    face: Face,
    size: int,
    colour: str,
    room: int,
    font: FontFile | None = None,
) -> None:
    """Write a line whose baseline begins at `start`. It covers what is behind it, so lines must not overlap."""
    image.paste(_shaded(text, face, size, colour, room, font), (start[0], start[1] - round(size * BASELINE)))


@lru_cache(64)
def _shaded(text: str, face: Face, size: int, colour: str, room: int, font: FontFile | None) -> "Image.Image":
    from PIL import Image

    coverage = set_line(text, face, size, room, font)
    return Image.frombytes("P", coverage.size, coverage.tobytes().translate(_ramp(colour)))


@lru_cache(len(_RAMPS))
def _ramp(colour: str) -> bytes:
    """Map how much of a pixel is covered to a place in the palette."""
    return bytes(_FAINTEST[colour] + level * _SHADES // 256 for level in range(256))
