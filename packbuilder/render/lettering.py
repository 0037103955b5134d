"""Sets text for a preview, taking from the owner's font what ours lack."""

import unicodedata
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from packbuilder.logic.errors import InputError
from packbuilder.render.fonts import Face, drawable, missing_characters

if TYPE_CHECKING:
    from PIL import Image, ImageFont

_SMALLEST_SHARE = 0.55  # of the size asked for; beyond it the text is cut short
BASELINE = 1.1  # from the top of a line's picture, in font sizes
_LINE = 1.45


class FontFile(NamedTuple):
    path: Path
    digest: str = ""  # of an owner's font, which may be replaced while a preview server runs


def own_font(path: Path) -> FontFile:
    """Raise InputError if the file is no font."""
    font = FontFile(path, sha256(path.read_bytes()).hexdigest())
    _characters_in(font)
    return font


def undrawable(text: str, own: FontFile | None) -> list[str]:
    if text.isascii():
        return []
    covered = _characters_in(own) if own else frozenset()
    return [character for character in missing_characters(text, Face.SERIF_BOLD) if character not in covered]


def is_right_to_left(text: str) -> bool:
    """Go by the first letter that has a direction, as HTML's dir="auto" does."""
    kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(kinds, "L") != "L"


def can_shape() -> bool:
    """Tell whether this Pillow joins letters and sets them from right to left."""
    from PIL import features

    return bool(features.check("raqm"))


def wrapped(text: str, face: Face, size: int, room: int, own: FontFile | None = None) -> list[str]:
    """Break text into lines that fit in `room`: at spaces, and inside a word only if it is longer than a line."""
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and line_width(f"{lines[-1]} {word}", face, size, own) > room:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if lines[-1] and line_width(lines[-1] + letter, face, size, own) > room:
                lines.append("")
            lines[-1] += letter
    return lines


def line_width(text: str, face: Face, size: int, own: FontFile | None = None) -> float:
    return _width(_runs(text, face, own), size)


def set_line(text: str, face: Face, size: int, room: int, own: FontFile | None = None) -> "Image.Image":
    """Return the text's coverage in mode L, made smaller and then shorter until it fits in `room`."""
    from PIL import Image, ImageDraw

    runs, used = _runs(text, face, own), size
    while _width(runs, used) > room:
        if used > size * _SMALLEST_SHARE:
            used -= 2
        else:
            text = text[: min(len(text) - 1, int(len(text) * room / _width(runs, used)))].rstrip()
            runs = _runs(text + "\N{HORIZONTAL ELLIPSIS}", face, own)
    image = Image.new("L", (round(_width(runs, used)) + 2, round(size * _LINE)))
    left = 0.0
    # Pillow orders the letters within a run. The runs themselves are ours to order.
    for words, file in reversed(runs) if is_right_to_left(text) else runs:
        ImageDraw.Draw(image).text((left, round(size * BASELINE)), words, 255, _font(file, used), anchor="ls")
        left += _run_width(words, file, used)
    return image


def _runs(text: str, face: Face, own: FontFile | None) -> list[tuple[str, FontFile]]:
    """Split the text by font. Text that needs the owner's font is set in it as far as that goes."""
    if text.isascii():
        return [(text, FontFile(face.path))]
    covered = _characters_in(own) if own and missing_characters(text, face) else frozenset()
    runs = []
    for is_covered, characters in groupby(text, covered.__contains__):
        words = "".join(characters)
        if own and is_covered:
            runs.append((words, own))
        else:
            shown, best = drawable(f"|{words}|", face)  # the bars keep the spaces at its ends
            runs.append((shown[1:-1], FontFile(best.path)))
    return runs


def _width(runs: list[tuple[str, FontFile]], size: int) -> float:
    return sum(_run_width(words, file, size) for words, file in runs)


@lru_cache(256)
def _run_width(words: str, file: FontFile, size: int) -> float:
    return _font(file, size).getlength(words)


@lru_cache(64)
def _font(file: FontFile, size: int) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    # Whether Pillow can shape text depends on the machine. Our fonts don't need it, so they look the same on all.
    return ImageFont.FreeTypeFont(str(file.path), size, layout_engine=None if file.digest else ImageFont.Layout.BASIC)


@lru_cache(4)
def _characters_in(file: FontFile) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    try:
        _font(file, 12)
        return frozenset(map(chr, TTFont(BytesIO(file.path.read_bytes()), fontNumber=0, lazy=True).getBestCmap()))
    except Exception as error:  # a damaged font can make the parser raise nearly anything
        raise InputError(f"{file.path} is not a font that can be read. Use a .ttf or .otf file.") from error
