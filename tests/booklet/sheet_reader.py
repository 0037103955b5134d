"""Reads grids back out of pixels, as a person would. It knows nothing of the program's layout code."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from packbuilder.render.fonts import Face

_GLYPH_SIZE = (20, 28)
_SHORTEST_SIDE_MM = 12


class SeenGrid(NamedTuple):
    rows: list[str]  # digits, `*` for a dot and `-` for a blank
    box: tuple[int, int, int, int]
    cell_mm: float


def ink_of(path):
    """Return the picture with 255 for ink, and its pixels to a millimetre."""
    with Image.open(path) as image:
        return image.convert("L").point(lambda grey: 255 * (grey < 128)), image.info["dpi"][0] / 25.4


def read_grids(path):
    """Return the grids of a sheet, in reading order."""
    ink, per_mm = ink_of(path)
    shortest = round(_SHORTEST_SIDE_MM * per_mm)
    pixels, width = ink.tobytes(), ink.width
    boxes = []
    for line in re.finditer(b"\xff" * shortest + b"+", pixels):
        top, left = divmod(line.start(), width)
        if not any(x0 - 2 <= left < x1 and y0 <= top < y1 for x0, y0, x1, y1 in boxes):
            height = pixels[line.start() + 1 :: width].index(0)
            if height >= shortest:
                boxes.append((left, top, left + len(line[0]), top + height))
    # A box of text is not a grid, and is far wider than any.
    return [_read_grid(ink, box, per_mm) for box in boxes if box[2] - box[0] < 5 * (box[3] - box[1])]


def turned_back(rows):
    """Undo a quarter turn to the left."""
    return ["".join(column) for column in zip(*reversed(rows), strict=True)]


def _read_grid(ink, box, per_mm):
    grid = ink.crop(box)
    across, down = _gaps(grid.resize((grid.width, 1), Image.BOX)), _gaps(grid.resize((1, grid.height), Image.BOX))
    rows = ["".join(_read_cell(grid.crop((x0, y0, x1, y1))) for x0, x1 in across) for y0, y1 in down]
    return SeenGrid(rows, box, (down[-1][1] - down[0][1]) / (len(down) - 1) / per_mm)


def _gaps(profile):
    """Return the spaces between the lines that cross the whole grid."""
    lines = re.finditer(b"[\xf0-\xff]+", profile.tobytes())
    return [(before.end() + 1, after.start() - 1) for before, after in pairwise(lines)]


def _read_cell(cell):
    if not cell.getbbox():
        return "-"
    glyph = _normalised(cell)
    return min(_templates(), key=lambda known: ImageStat.Stat(ImageChops.difference(glyph, known[1])).sum[0])[0]


def _normalised(ink):
    return ink.crop(ink.getbbox()).resize(_GLYPH_SIZE, Image.BILINEAR)


@cache
def _templates():
    dot = Image.new("L", (100, 100))
    ImageDraw.Draw(dot).ellipse((10, 10, 90, 90), 255)
    found = [("*", _normalised(dot))]
    for file in (Face.SANS.path, Face.SANS_BOLD.path):
        for digit in "012345678":
            ink = Image.new("L", (100, 130))
            ImageDraw.Draw(ink).text((10, 0), digit, 255, ImageFont.truetype(file, 100))
            found.append((digit, _normalised(ink)))
    return found
