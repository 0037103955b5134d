"""The packaged fonts. The host's are never used, so a picture is the same on every machine."""

import re
import unicodedata
from enum import Enum
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fontTools.ttLib import TTFont

FOLDER = Path(__file__).with_name("typefaces")  # with their licence, LICENSE.txt
# The height of a digit, as a share of the font size. It is what centres a number in a cell.
DIGIT_HEIGHT = 0.64
STAND_IN = "?"


class Face(Enum):
    SANS = "SourceSans3-Regular"
    SANS_BOLD = "SourceSans3-Semibold"
    SANS_BLACK = "SourceSans3-Black"
    SERIF = "SourceSerif4-Regular"
    SERIF_BOLD = "SourceSerif4-Semibold"
    SERIF_ITALIC = "SourceSerif4-It"

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.value}.ttf"


# The sans serif faces have more letters.
_WIDER_FACE = {Face.SERIF: Face.SANS, Face.SERIF_BOLD: Face.SANS_BOLD, Face.SERIF_ITALIC: Face.SANS}


def missing_characters(text: str, face: Face) -> list[str]:
    """List, once each, the characters that `drawable` has to replace."""
    text, face = _with_best_face(text, face)
    return _lacking(text, face)


def drawable(text: str, face: Face) -> tuple[str, Face]:
    """Return users' text on one line with STAND_IN for missing glyphs, and the face that draws it best."""
    text, face = _with_best_face(text, face)
    return text.translate(dict.fromkeys(map(ord, _lacking(text, face)), STAND_IN)), face


def text_width(text: str, face: Face, size: float) -> float:
    """Measure text that `drawable` returned, in the unit of `size`."""
    advances = _advances(face)
    return sum(advances[character] for character in text) * size


def outline(text: str, face: Face, size: float, x: float = 0) -> str:
    """Return text that `drawable` returned as an SVG path, with its baseline beginning at (x, 0)."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    font = _font_file(face)
    glyphs, names, scale = font.getGlyphSet(), font.getBestCmap(), size / font["head"].unitsPerEm
    pen = SVGPathPen(glyphs, lambda length: f"{round(length, 2):g}")
    for character in text:
        glyphs[names[ord(character)]].draw(TransformPen(pen, (scale, 0, 0, -scale, x, 0)))
        x += text_width(character, face, size)
    return str(pen.getCommands())


def tidied(text: str) -> str:
    """Compose accents, and drop extra spaces and what has no picture of its own, such as soft hyphens.

    No-break spaces stay, as French needs them before its colons and question marks.
    """
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f")
    return re.sub(r"[^\S\xa0\u202f]+", " ", unicodedata.normalize("NFC", visible)).strip()


def _with_best_face(text: str, face: Face) -> tuple[str, Face]:
    text = tidied(text)
    wider = _WIDER_FACE.get(face)
    lacking = len(_lacking(text, face))
    return text, wider if wider and lacking and len(_lacking(text, wider)) < lacking else face


def _lacking(text: str, face: Face) -> list[str]:
    advances = _advances(face)
    return [character for character in dict.fromkeys(text) if character not in advances]


@cache
def _advances(face: Face) -> dict[str, float]:
    """Map each character that the face has to its width, as a share of the font size."""
    font = _font_file(face)
    metrics, units = font["hmtx"], font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / units for code, glyph in font.getBestCmap().items() if code >= ord(" ")}


@cache
def _font_file(face: Face) -> "TTFont":
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(face.path.read_bytes()), lazy=True)
