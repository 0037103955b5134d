"""A picture described once, which `png` and `pdf` both draw.

Lengths are points (1/72 inch) from the top left, so at 72 dpi they are pixels. Colours are
"#rrggbb". A stroke is centred on its outline. Later shapes cover earlier ones, but in a PDF
nothing covers text.
"""

from typing import Literal, NamedTuple

from packbuilder.render.fonts import DIGIT_HEIGHT, Face

INCH = 72.0
MM = INCH / 25.4
BLACK = "#000000"
WHITE = "#ffffff"

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
# How much of a text's width lies left of its x.
ALIGN_SHARES: dict[Align, float] = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 1.0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 1.0


class Line(NamedTuple):
    """Runs through two or more points."""

    points: tuple[Point, ...]
    stroke: str = BLACK
    thickness: float = 1.0


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: str = BLACK


class Text(NamedTuple):
    """One line, with `y` on its baseline. Pass users' text through `fonts.drawable` first."""

    x: float
    y: float
    text: str
    size: float
    face: Face = Face.SANS
    fill: str = BLACK
    align: Align = "left"


Shape = Rect | Circle | Line | Polygon | Text


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    background: str = WHITE


def centred(x: float, y: float, text: str, size: float, face: Face = Face.SANS, fill: str = BLACK) -> Text:
    """Return digits or capitals with their middle at (x, y)."""
    return Text(x, y + size * DIGIT_HEIGHT / 2, text, size, face, fill, "centre")
