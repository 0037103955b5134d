"""Signs an exported picture with its digest, by which a later export tells it from the user's, or an edited one."""

import zlib
from hashlib import sha256

_PNG = b"\x89PNG"
_PNG_END = 12  # the length of the chunk that must come last


def signed(picture: bytes) -> bytes:
    """Add a text chunk to a PNG, or a comment to an SVG."""
    text = b"packbuilder " + sha256(picture).hexdigest()[:16].encode()
    if not picture.startswith(_PNG):
        return picture + b"<!-- %s -->\n" % text
    return picture[:-_PNG_END] + png_chunk(b"tEXt", b"Software\0" + text) + picture[-_PNG_END:]


def png_chunk(kind: bytes, data: bytes = b"") -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def signed_kind(data: bytes) -> str | None:
    """Return "png" or "svg" for a picture that is as `signed` left it."""
    kind, start, end = ("png", _PNG, len(data) - _PNG_END) if data.startswith(_PNG) else ("svg", b"", len(data))
    added = len(signed(start)) - len(start)
    return kind if signed(data[: end - added] + data[end:]) == data else None
