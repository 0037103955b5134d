"""The packaged fonts. The host's are never used, so a picture is the same on every machine."""

import unicodedata
from enum import Enum
from functools import cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro

# The height of a digit, as a share of the font size. It is what centres a number in a cell.
DIGIT_HEIGHT = 0.64
STAND_IN = "?"


class Face(Enum):
    SANS = "SourceSansPro-Regular"
    SANS_BOLD = "SourceSansPro-Semibold"
    SERIF = "SourceSerifPro-Regular"
    SERIF_BOLD = "SourceSerifPro-Semibold"

    @property
    def path(self) -> Path:
        """The TrueType file. Its licence is LICENSE.txt, in the same folder."""
        package = font_source_sans_pro if "Sans" in self.value else font_source_serif_pro
        return Path(package.font_directory, f"{self.value}.ttf")

    @property
    def pixel_path(self) -> Path:
        """The file for Pillow, which finds wrong widths for double quotes, % and more in the serif TrueType files."""
        return self.path.with_suffix(".otf") if "Serif" in self.value else self.path


_WIDER_FACE = {Face.SERIF: Face.SANS, Face.SERIF_BOLD: Face.SANS_BOLD}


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


def tidied(text: str) -> str:
    """Compose accents, and drop extra spaces and what has no picture of its own, such as soft hyphens."""
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f")
    return " ".join(unicodedata.normalize("NFC", visible).split())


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
    from fontTools.ttLib import TTFont

    with TTFont(face.path, lazy=True) as font:
        metrics, units = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / units for code, glyph in font.getBestCmap().items() if code >= ord(" ")}
