"""The owner's logo: a small file for the masthead, and pixels for previews and sheets."""

from pathlib import Path
from typing import NamedTuple

from packbuilder.render.artwork import Artwork, read_artwork

_SHOWN_HEIGHT = 40  # CSS pixels, at most
_PIXELS_TO_EACH = 3  # on the sharpest phones
_LARGEST_SVG = 30_000  # bytes; every page loads the logo, so a larger one is published as pixels


class Logo(NamedTuple):
    artwork: Artwork
    name: str  # among the assets
    data: bytes
    width: int
    height: int


def read_logo(path: Path) -> Logo:
    artwork = read_artwork(path)
    width = max(1, round(_SHOWN_HEIGHT * artwork.width / artwork.height))
    if path.suffix.lower() == ".svg" and path.stat().st_size <= _LARGEST_SVG:
        data = path.read_bytes()
        # A browser draws an SVG only with its namespace, and scales it only by its viewBox.
        if data.startswith(b"<") and b"xmlns=" in data and b"viewBox" in data and b"<image" not in data:
            return Logo(artwork, "logo.svg", data, width, _SHOWN_HEIGHT)
    small = read_artwork(path, min(600, _PIXELS_TO_EACH * max(width, _SHOWN_HEIGHT)))
    return Logo(artwork, "logo.png", small.png, width, _SHOWN_HEIGHT)
