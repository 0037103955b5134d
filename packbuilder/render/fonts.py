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
ASCENT, DESCENT = 0.88, 0.24  # how far ink reaches from the baseline, accents on capitals included
STAND_IN = "?"
_KERNED_FROM = 22  # points; in smaller type uneven gaps don't show
_PAIR_LOOKUP = 2
_MOST_KERNING = 0.08  # PDF readers take a larger shift for a space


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
    shifts = sum(shift for _, shift in kerned(text, face, size)) if size >= _KERNED_FROM else 0
    return (sum(advances[character] for character in text) + shifts) * size


def kerned(text: str, face: Face, size: float) -> list[tuple[str, float]]:
    """Split large text where a pair such as "Tw" is kerned. Each piece has the shift after it, in font sizes."""
    pieces, start = [], 0
    for end in range(1, len(text)) if size >= _KERNED_FROM else ():
        if shift := _kerning(text[end - 1], text[end], face):
            pieces.append((text[start:end], shift))
            start = end
    return [*pieces, (text[start:], 0)]


def outline(text: str, face: Face, size: float, x: float = 0) -> str:
    """Return text that `drawable` returned as an SVG path, with its baseline beginning at (x, 0)."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    font = _font_file(face)
    glyphs, names, scale = font.getGlyphSet(), font.getBestCmap(), size / font["head"].unitsPerEm
    pen = SVGPathPen(glyphs, lambda length: f"{round(length, 2):g}")
    for piece, shift in kerned(text, face, size):
        for character in piece:
            glyphs[names[ord(character)]].draw(TransformPen(pen, (scale, 0, 0, -scale, x, 0)))
            x += text_width(character, face, size)
        x += shift * size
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
def _kerning(left: str, right: str, face: Face) -> float:
    """Look the pair up in the font's GPOS table, among its pairs of glyphs and of classes."""
    font = _font_file(face)
    first, second = (font.getBestCmap()[ord(character)] for character in (left, right))
    table = font["GPOS"].table
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "kern")
    for subtable in (part for at in feature.LookupListIndex for part in table.LookupList.Lookup[at].SubTable):
        pairs = getattr(subtable, "ExtSubTable", subtable)
        if pairs.LookupType != _PAIR_LOOKUP or first not in pairs.Coverage.glyphs:
            continue
        if pairs.Format == 1:
            records = pairs.PairSet[pairs.Coverage.glyphs.index(first)].PairValueRecord
            record = next((one for one in records if one.SecondGlyph == second), None)
        else:
            row = pairs.Class1Record[pairs.ClassDef1.classDefs.get(first, 0)]
            record = row.Class2Record[pairs.ClassDef2.classDefs.get(second, 0)]
        if record:
            shift: float = getattr(record.Value1, "XAdvance", 0) / font["head"].unitsPerEm
            return max(-_MOST_KERNING, min(0, shift))  # never wider, so text that fits unkerned still fits
    return 0


@cache
def _font_file(face: Face) -> "TTFont":
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(face.path.read_bytes()), lazy=True)
