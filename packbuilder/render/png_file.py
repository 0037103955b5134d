"""Saves an image as a PNG. Pillow's own writer takes ten times as long, and a site has thousands of previews."""

import struct
from typing import TYPE_CHECKING

from isal import isal_zlib

if TYPE_CHECKING:
    from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _WITH_PALETTE = 8, 3


def palette_png(image: "Image.Image") -> bytes:
    """The image must be in mode P."""
    # Each row begins with a 0 for "no filter". Padding each with one at its end comes to the same.
    rows = b"\0" + image.tobytes("raw", "P", image.width + 1)[:-1]
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", *image.size, _BITS, _WITH_PALETTE),
        b"PLTE" + bytes(image.getpalette() or ()),
        b"IDAT" + isal_zlib.compress(rows, 1),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk)) for chunk in chunks
    )
