"""Previews are saved by a writer of our own, so their files are read more strictly here than a viewer would."""

import zlib
from io import BytesIO

import pytest
from PIL import Image

from packbuilder.logic.position import Position
from packbuilder.render.artwork import Artwork, png_of
from packbuilder.render.png_file import palette_png
from packbuilder.render.preview import Caption, Masthead, preview_png

NAMES = ("paper", "ink", "muted", "accent", "cell-closed", "cell-line", "cell-open", *(f"n{n}" for n in range(1, 9)))


def strictly_read(data):
    Image.open(BytesIO(data)).verify()  # the checksum of each chunk
    image = Image.open(BytesIO(data))
    rows = zlib.decompress(data[data.index(b"IDAT") + 4 : -16])
    assert len(rows) == (image.width + 1) * image.height
    assert image.getextrema()[1] < len(image.getpalette()) // 3 <= 256
    return image


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (255, 300)])
def test_every_pixel_and_colour_comes_back(size):
    image = Image.frombytes("P", size, bytes(at * 7 % 251 + 1 for at in range(size[0] * size[1])))
    image.putpalette(bytes(range(256)) * 3)
    read = strictly_read(palette_png(image))
    assert (read.size, read.tobytes(), read.getpalette()) == (size, image.tobytes(), image.getpalette())


@pytest.mark.parametrize("grid", ["square", "hexagon"])
def test_a_logo_of_many_colours_takes_none_from_the_theme(grid):
    colours = {name: (at * 17, 255 - at * 13, at * 101 % 256) for at, name in enumerate(NAMES)}
    fade = Image.linear_gradient("L")
    logo = Artwork(png_of(Image.merge("RGB", [fade, fade.rotate(90), Image.radial_gradient("L")])), *fade.size)
    masthead = Masthead("Mines", tuple((name, f"#{bytes(rgb).hex()}") for name, rgb in colours.items()), logo=logo)
    caption, position = Caption("1 May", "Quick", "3x2", "Easy", 1), Position.from_rows(["12?", "???"], None, grid)
    image = strictly_read(preview_png(masthead, caption, position)).convert("RGB")
    shown = {colour for _, colour in image.getcolors()}
    assert {colours[name] for name in (*NAMES[:5], "cell-open", "n1", "n2")} <= shown
    assert len(image.crop((60, 34, 132, 106)).getcolors()) > 50
