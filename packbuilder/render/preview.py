"""The 1200x630 picture that stands for a puzzle where its link is shared.

It is drawn straight into a palette image, which is far quicker to compress than RGB. Each colour of
text has a ramp of shades in the palette, from its background to itself, which keeps letters smooth.
Hexagons need other shades for their sloping sides, so they are drawn in RGB, and take over the numbers' ramps.
"""

from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

from packbuilder.logic.grid import HEXAGON, Grid
from packbuilder.logic.position import Position
from packbuilder.render.artwork import Artwork
from packbuilder.render.board import Lattice, Look
from packbuilder.render.board_pictures import themed_look
from packbuilder.render.fitted_text import FittedText, fit_text
from packbuilder.render.fonts import Face, FontFile, Typeface
from packbuilder.render.lettering import stencil
from packbuilder.render.png_file import palette_png
from packbuilder.render.shapes import Drawing, Point, Polyline, Rect, Shape, Text

if TYPE_CHECKING:
    from PIL import Image

WIDTH, HEIGHT = 1200, 630
_MARGIN = 60
_RULE = 120  # under the title
_BOARD_TOP, _BOARD_WIDTH, _BOARD_HEIGHT = 164, 700, 418
_LARGEST_CELL = 64
_SMALLEST_RULED_CELL, _SMALLEST_NUMBERED_CELL = 4, 9
_LOGO_WIDTH, _LOGO_HEIGHT, _LOGO_GAP = 320, 72, 24
_NAME_SETTINGS = ((84, 1), (70, 1), (58, 1), (48, 2), (40, 2), (32, 3))  # a size and its most lines, tried in turn
_NAME_MIDDLE = 342
_SMALLEST_SHARE = 0.55  # of a line's size; beyond it the text is cut short
_SHADES = 16
# Each colour of text, and the one that it is drawn on.
_RAMPS = {
    **dict.fromkeys(("ink", "muted", "accent"), "paper"),
    **dict.fromkeys((f"n{number}" for number in range(1, 9)), "cell-open"),
}
_FLAT = ("cell-closed", "cell-line", "cell-open")
_FAINTEST = {name: at * _SHADES for at, name in enumerate(_RAMPS)}
_SOLID = {name: first + _SHADES - 1 for name, first in _FAINTEST.items()}
_SOLID |= {name: len(_RAMPS) * _SHADES + at for at, name in enumerate(_FLAT)}
_BOARD_ENTRIES = range(_FAINTEST["n1"], _SOLID["n8"] + 1)
_FIRST_FREE = max(_SOLID.values()) + 1  # the rest of the palette is the logo's


class Masthead(NamedTuple):
    title: str
    colours: tuple[tuple[str, str], ...]  # "#rrggbb" by the theme's names
    fonts: tuple[FontFile, ...] = ()
    logo: Artwork | None = None
    text_font: FontFile | None = None
    heading_font: FontFile | None = None


class Caption(NamedTuple):
    date: str
    name: str
    size: str
    difficulty: str
    stage: int = 0  # how many pips are filled
    pips: int = 3
    detail: str = ""  # a last line, such as the count of insights


def preview_png(masthead: Masthead, caption: Caption, position: Position, on_paper: bool = False) -> bytes:
    image = _blank_card(masthead).copy()
    lattice = _fitted_board(position.grid)
    _draw_caption(image, caption, int(lattice.left) - _MARGIN - 36, masthead)
    if position.grid.name == HEXAGON:
        _draw_hexagons(image, lattice, position.rows(), dict(masthead.colours), on_paper)
    else:
        _draw_squares(image, lattice, position.rows(), on_paper)
    return palette_png(image)


@lru_cache(1)
def _blank_card(masthead: Masthead) -> "Image.Image":
    from PIL import Image, ImageColor

    colours = {name: ImageColor.getrgb(colour) for name, colour in masthead.colours}
    image = Image.new("P", (WIDTH, HEIGHT), _FAINTEST["ink"])
    palette = [
        back + (front - back) * shade // (_SHADES - 1)
        for name, under in _RAMPS.items()
        for shade in range(_SHADES)
        for front, back in zip(colours[name], colours[under], strict=True)
    ]
    palette += [level for name in _FLAT for level in colours[name]]
    left = _MARGIN
    if masthead.logo:
        logo, logo_palette = _logo_tile(masthead.logo, dict(masthead.colours)["paper"])
        image.paste(logo, (left, _RULE - 14 - (_LOGO_HEIGHT + logo.height) // 2))
        palette += logo_palette
        left += logo.width + _LOGO_GAP
    image.putpalette(palette)
    face = Face.SERIF_BOLD.backed_by(masthead.fonts, masthead.heading_font)
    _write(image, (left, _RULE - 26), masthead.title, face, 52, "ink", WIDTH - _MARGIN - left)
    for top, thickness in ((_RULE, 4), (_RULE + 8, 1)):
        image.paste(_SOLID["ink"], (_MARGIN, top, WIDTH - _MARGIN, top + thickness))
    return image


def _logo_tile(logo: Artwork, paper: str) -> tuple["Image.Image", list[int]]:
    """Return the logo in the free entries of the palette, and the colours for them."""
    from PIL import Image

    width, height = (max(1, round(side)) for side in logo.size_within(_LOGO_WIDTH, _LOGO_HEIGHT))
    free = 256 - _FIRST_FREE
    small = logo.flattened(paper).resize((width, height), Image.Resampling.LANCZOS).quantize(free)
    tile = Image.frombytes("P", small.size, bytes(entry + _FIRST_FREE for entry in small.tobytes()))
    return tile, (small.getpalette() or [])[: 3 * free]


def _draw_caption(image: "Image.Image", caption: Caption, room: int, masthead: Masthead) -> None:
    plain, bold = (face.backed_by(masthead.fonts, masthead.text_font) for face in (Face.SANS, Face.SANS_BOLD))
    lines, face, size, _ = _fitted_name(
        caption.name, Face.SERIF_BOLD.backed_by(masthead.fonts, masthead.heading_font), room
    )
    for at, line in enumerate(lines):
        baseline = _NAME_MIDDLE + round(size * (0.35 + 1.14 * (at - (len(lines) - 1) / 2)))
        _write(image, (_MARGIN, baseline), line, face, size, "ink", room)
    _write(image, (_MARGIN, 268), caption.date, bold, 32, "accent", room)
    _write(image, (_MARGIN, 438), caption.size, plain, 32, "muted", room)
    if caption.stage:
        for pip in range(caption.pips):
            left = _MARGIN + pip * 28
            image.paste(_SOLID["accent" if pip < caption.stage else "cell-closed"], (left, 472, left + 22, 494))
        indent = caption.pips * 28 + 10
        _write(image, (_MARGIN + indent, 494), caption.difficulty, bold, 34, "ink", room - indent)
    if caption.detail:
        _write(image, (_MARGIN, 546), caption.detail, plain, 30, "muted", room)


def _fitted_name(name: str, face: Typeface, room: int) -> FittedText:
    """Use the first setting that neither cuts the name short nor breaks a word, or else the last."""
    for size, most in _NAME_SETTINGS:
        fitted = fit_text(name, face, room, size, size, most)
        if not fitted.cut_short and " ".join(fitted.lines).count(" ") <= name.count(" "):
            break
    return fitted


def _fitted_board(grid: Grid) -> Lattice:
    """Place the board against the right margin."""
    across, down = Lattice.of(grid).span
    cell = int(min(_BOARD_WIDTH // across, _BOARD_HEIGHT // down, _LARGEST_CELL))
    left, top = WIDTH - _MARGIN - 2 - ceil(across * cell), _BOARD_TOP + (_BOARD_HEIGHT - down * cell) // 2
    return Lattice.of(grid, cell, left, top)


def _legible(look: Look, cell: float, border: str) -> Look:
    if cell < _SMALLEST_NUMBERED_CELL:
        look = look._replace(digits=(None,) * 9)
    line = None if cell < _SMALLEST_RULED_CELL else look.line
    return look._replace(digit_share=0.74, line=line, line_thickness=1, border=border, border_thickness=2)


def _draw_squares(image: "Image.Image", lattice: Lattice, rows: list[str], on_paper: bool) -> None:
    for shape in lattice.board(rows, _legible(themed_look(on_paper), lattice.cell, "ink")):
        _paint(image, shape)


def _draw_hexagons(
    image: "Image.Image", lattice: Lattice, rows: list[str], colours: dict[str, str], on_paper: bool
) -> None:
    from packbuilder.render.png import draw_image

    look = _legible(themed_look(on_paper, colours.__getitem__), lattice.cell, colours["ink"])
    (across, down), rim = lattice.span, 2
    shapes = lattice._replace(left=rim, top=rim).board(rows, look)
    drawing = Drawing(across + 2 * rim, down + 2 * rim, shapes, colours["paper"])
    _paste_in_palette(image, draw_image(drawing, oversample=3), (int(lattice.left) - rim, int(lattice.top) - rim))


def _paste_in_palette(image: "Image.Image", board: "Image.Image", corner: tuple[int, int]) -> None:
    """Give the board's commonest colours an entry each, so that flat areas stay exact, and the rest the nearest."""
    from PIL import Image

    # Pillow ignores the last two bits of each level when it looks for the nearest colour.
    commonest: dict[bytes, bytes] = {}
    counted: list[tuple[int, Any]] = [*(board.getcolors(board.width * board.height) or ())]
    for _, colour in sorted(counted, reverse=True):
        if len(commonest) < len(_BOARD_ENTRIES):
            commonest.setdefault(bytes(level & ~3 for level in colour), bytes(colour))
    matcher = Image.new("P", (1, 1))
    matcher.putpalette(b"".join(commonest))
    entries = board.quantize(palette=matcher, dither=Image.Dither.NONE)
    first = _BOARD_ENTRIES.start
    image.paste(entries.point(lambda entry: first + entry), corner)
    palette = bytearray(image.getpalette() or [])
    palette[3 * first : 3 * (first + len(commonest))] = b"".join(commonest.values())
    image.putpalette(palette)


def _paint(image: "Image.Image", shape: Shape) -> None:
    """Draw one of the shapes of a board of squares, whose paints are the theme's names."""
    match shape:
        case Rect(x, y, width, height, str(fill)):
            image.paste(_SOLID[fill], (round(x), round(y), round(x + width), round(y + height)))
        case Rect(x, y, width, height, _, str(stroke), thickness):
            corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)
            _paint(image, Polyline(corners, stroke, thickness))
        case Polyline(points, stroke, thickness):
            for box in _boxes_along(points, round(thickness)):
                image.paste(_SOLID[stroke], box)
        case Text(x, y, digit, size, face, fill):
            shaded, inked, _, top = _shaded(digit, face, round(size), fill)
            image.paste(shaded, (round(x + 0.5 - shaded.width / 2), round(y + 0.5) + top), inked)


@lru_cache(512)  # boards of one size have the same lines
def _boxes_along(points: tuple[Point, ...], pen: int) -> list[tuple[int, int, int, int]]:
    """Cover a line with boxes of whole pixels: one for each level or upright part, and a stair for a slash."""
    boxes = []
    for start, end in pairwise((round(x) - pen // 2, round(y) - pen // 2) for x, y in points):
        (x0, y0), (x1, y1) = sorted((start, end))
        if x0 == x1 or y0 == y1:
            boxes.append((x0, y0, x1 + pen, y1 + pen))
        else:
            boxes += [(x0 + step, y0 - step, x0 + step + pen, y0 - step + pen) for step in range(x1 - x0)]
    return boxes


def _write(
    image: "Image.Image", start: tuple[int, int], text: str, face: Typeface, size: float, colour: str, room: int
) -> None:
    """Write a line whose baseline begins at `start`, made smaller and then shorter until it fits in `room`."""
    fitted = fit_text(text, face, room, size, size * _SMALLEST_SHARE, 1)
    for line in fitted.lines:
        shaded, inked, left, top = _shaded(line, fitted.face, fitted.size, colour)
        image.paste(shaded, (start[0] + left, start[1] + top), inked)


@lru_cache(128)
def _shaded(text: str, face: Typeface, size: float, colour: str) -> tuple["Image.Image", "Image.Image", int, int]:
    """Return a line in the palette's shades, a mask of its ink, and its corner from the start of the baseline."""
    from PIL import Image

    coverage, left, top = stencil(text, face, size)
    shaded = Image.frombytes("P", coverage.size, coverage.tobytes().translate(_ramp(colour)))
    return shaded, coverage.point([0] + [1] * 255, "1"), left, top


@lru_cache(len(_RAMPS))
def _ramp(colour: str) -> bytes:
    """Map how much of a pixel is covered to an entry of the palette."""
    return bytes(_FAINTEST[colour] + level * _SHADES // 256 for level in range(256))
