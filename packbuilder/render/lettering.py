"""Sets a line of text for a preview, taking from the owner's font what ours lack."""

from functools import lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from packbuilder.logic.errors import InputError
from packbuilder.render.fonts import Face, drawable, missing_characters

if TYPE_CHECKING:
    from PIL import Image, ImageFont

_SMALLEST_SHARE = 0.55  # of the size asked for; beyond it the text is cut short
BASELINE = 1.1  # from the top of a line's picture, in font sizes
_LINE = 1.45


def characters_in(font: Path) -> frozenset[str]:
    """Return what a font file covers, or raise InputError if it is no font."""
    return _read_font(font, font.stat().st_mtime_ns)


def undrawable(text: str, own_font: Path | None) -> list[str]:
    if text.isascii():
        return []
    covered = characters_in(own_font) if own_font else frozenset()
    return [character for character in missing_characters(text, Face.SERIF_BOLD) if character not in covered]


def set_line(text: str, face: Face, size: int, room: int, own_font: Path | None = None) -> "Image.Image":
    """Return the text's coverage in mode L, made smaller and then shorter until it fits in `room`."""
    from PIL import Image, ImageDraw

    runs, used = _runs(text, face, own_font), size
    while _width(runs, used) > room:
        if used > size * _SMALLEST_SHARE:
            used -= 2
        else:
            text = text[: min(len(text) - 1, int(len(text) * room / _width(runs, used)))].rstrip()
            runs = _runs(text + "\N{HORIZONTAL ELLIPSIS}", face, own_font)
    image = Image.new("L", (round(_width(runs, used)) + 2, round(size * _LINE)))
    left = 0.0
    for words, path in runs:
        font = _font(path, used)
        ImageDraw.Draw(image).text((left, round(size * BASELINE)), words, 255, font, anchor="ls")
        left += font.getlength(words)
    return image


def _runs(text: str, face: Face, own_font: Path | None) -> list[tuple[str, Path]]:
    """Split the text by font. Text that needs the owner's font is set in it as far as that goes."""
    if text.isascii():
        return [(text, face.path)]
    covered = characters_in(own_font) if own_font and missing_characters(text, face) else frozenset()
    runs = []
    for is_covered, characters in groupby(text, covered.__contains__):
        words = "".join(characters)
        if own_font and is_covered:
            runs.append((words, own_font))
        else:
            shown, best = drawable(f"|{words}|", face)  # the bars keep the spaces at its ends
            runs.append((shown[1:-1], best.path))
    return runs


def _width(runs: list[tuple[str, Path]], size: int) -> float:
    return sum(_font(path, size).getlength(words) for words, path in runs)


@lru_cache(64)
def _font(path: Path, size: int) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    # Whether Pillow can shape text depends on the machine. Our fonts don't need it, so they look the same on all.
    ours = any(path == face.path for face in Face)
    return ImageFont.FreeTypeFont(str(path), size, layout_engine=ImageFont.Layout.BASIC if ours else None)


@lru_cache(4)
def _read_font(path: Path, modified: int) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    try:
        _font(path, 12)
        return frozenset(map(chr, TTFont(BytesIO(path.read_bytes()), fontNumber=0, lazy=True).getBestCmap()))
    except Exception as error:  # a damaged font can make the parser raise nearly anything
        raise InputError(f"{path} is not a font that can be read. Use a .ttf or .otf file.") from error
