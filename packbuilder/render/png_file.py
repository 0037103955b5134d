"""Saves an image as a PNG. Pillow's own writer takes ten times as long, and a site has thousands of previews."""

import struct
from typing import TYPE_CHECKING

from isal import isal_zlib

from packbuilder.formats.signature import png_chunk

if TYPE_CHECKING:
    from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _WITH_PALETTE = 8, 3


def palette_png(image: "Image.Image") -> bytes:
    """The image must be in mode P."""
    # Each row begins with a 0 for "no filter". Padding each with one at its end comes to the same.
    rows = b"\0" + image.tobytes("raw", "P", image.width + 1)[:-1]
    return (
        _SIGNATURE
        + png_chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS, _WITH_PALETTE))
        + png_chunk(b"PLTE", bytes(image.getpalette() or ()))
        + png_chunk(b"IDAT", isal_zlib.compress(rows, 1))
        + png_chunk(b"IEND")
    )
