"""A picture described once, which `png`, `pdf` and `svg` all draw.

Lengths are points (1/72 inch) from the top left, so at 72 dpi they are pixels. A stroke is centred
on its outline. Later shapes cover earlier ones, but in a PDF nothing covers text.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from packbuilder.render.fonts import DIGIT_HEIGHT, Face

INCH = 72.0
MM = INCH / 25.4
BLACK = "#000000"
WHITE = "#ffffff"

# "#rrggbb". Shapes for a web page may name CSS classes instead, which then set colour, thickness and type.
Paint = str
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
# How much of a text's width lies left of its x.
ALIGN_SHARES: dict[Align, float] = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: Paint | None = None
    stroke: Paint | None = None
    thickness: float = 1.0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: Paint | None = None
    stroke: Paint | None = None
    thickness: float = 1.0


class Line(NamedTuple):
    """Runs through two or more points."""

    points: tuple[Point, ...]
    stroke: Paint = BLACK
    thickness: float = 1.0


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: Paint = BLACK


class Text(NamedTuple):
    """One line, with `y` on its baseline. Pass users' text through `fonts.drawable` first."""

    x: float
    y: float
    text: str
    size: float
    face: Face = Face.SANS
    fill: Paint = BLACK
    align: Align = "left"
    downward: bool = False  # turned to the right about (x, y), as on a book's spine


class Bitmap(NamedTuple):
    """An owner's picture, stretched over a box."""

    x: float
    y: float
    width: float
    height: float
    png: bytes  # with no transparency


Shape = Rect | Circle | Line | Polygon | Text | Bitmap


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    background: Paint = WHITE


def centred(x: float, y: float, text: str, size: float, face: Face = Face.SANS, fill: Paint = BLACK) -> Text:
    """Return digits or capitals with their middle at (x, y)."""
    return Text(x, y + size * DIGIT_HEIGHT / 2, text, size, face, fill, "centre")


def moved(shapes: Iterable[Shape], across: float, down: float) -> list[Shape]:
    return [
        shape._replace(points=tuple((x + across, y + down) for x, y in shape.points))
        if isinstance(shape, Line | Polygon)
        else shape._replace(x=shape.x + across, y=shape.y + down)
        for shape in shapes
    ]
