"""The colours and measures that a cover's front, spine and back share."""

from typing import NamedTuple

from packbuilder.booklet.book.design import Design
from packbuilder.booklet.book.printer import THINNEST_LINE, CoverAreas
from packbuilder.render.board import Look
from packbuilder.render.board_pictures import NUMBER_COLOURS
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import INCH, WHITE, Box, Paint

_OPEN, _CLOSED, DARK, YELLOW, RED = "#fffdf6", "#dcd5c5", "#17191c", "#f6c945", "#d0342c"


class Palette(NamedTuple):
    ground: Paint
    ink: Paint
    accent: Paint
    on_accent: Paint


def palette_of(ground: Paint) -> Palette:
    return Palette(ground, WHITE, YELLOW, DARK) if _is_dark(ground) else Palette(ground, DARK, DARK, WHITE)


def _is_dark(paint: Paint) -> bool:
    """Tell whether white gives more contrast on it than black."""
    red, green, blue = ((level / 255) ** 2.2 for level in _levels(paint))
    return bool(0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18)


def _levels(paint: Paint) -> list[int]:
    return list(bytes.fromhex(paint[1:]))


def mixed(paint: Paint, other: Paint, share: float) -> Paint:
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(_levels(paint), _levels(other), strict=True)).hex()


def measure_of(design: Design) -> float:
    """Return the length that type and margins go by: the width, or less if the trim is square or wide."""
    return min(design.book.trim[0], design.book.trim[1] * 0.78)


def margin_of(design: Design) -> float:
    return max(0.4 * INCH, measure_of(design) * 0.085)


def band_of(design: Design, areas: CoverAreas) -> Box:
    """The strip along the top runs right round, so that a fold a little out of place doesn't show."""
    return areas.front._replace(height=0.5 * INCH + 1.35 * band_size(design))


def band_size(design: Design) -> float:
    return max(design.least, measure_of(design) / 30)


def tile_look(palette: Palette, cell: float) -> Look:
    look = Look(_CLOSED, _OPEN, mixed(_CLOSED, DARK, 0.3), palette.accent, (mixed(_OPEN, DARK, 0.6), *NUMBER_COLOURS))
    return look._replace(line_thickness=max(THINNEST_LINE, cell / 36), border_thickness=cell / 8, face=Face.SANS_BLACK)
