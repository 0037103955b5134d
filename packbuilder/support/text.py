"""Reads input within a size limit, and decodes text however it was saved."""

import codecs
import sys
from pathlib import Path

from packbuilder.logic.errors import InputError

MEGABYTE = 1024 * 1024
INPUT_LIMIT = MEGABYTE
STANDARD_INPUT = "-"

# The UTF-32 mark begins with the UTF-16 one, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def source_name(path: str | Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def too_large(name: str, limit: int) -> InputError:
    return InputError(f"{name}: larger than the limit of {limit // MEGABYTE} MB. Split it, or check the file name.")


def read_bytes(path: str | Path, limit: int = INPUT_LIMIT) -> bytes:
    """Read a file, or standard input for `-`."""
    name = source_name(path)
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1)
        elif Path(path).stat().st_size > limit:
            raise too_large(name, limit)
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{name}: can't be read ({error.strerror}). Check the path.") from error
    if len(data) > limit:
        raise too_large(name, limit)
    return data


def decode(data: bytes, name: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, without the byte-order mark and with LF line ends."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(f"{name}:{line}: this is not {encoding.upper()} text. Save the file as UTF-8.") from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | Path, limit: int = INPUT_LIMIT) -> str:
    return decode(read_bytes(path, limit), source_name(path))


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside each ASCII character.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) * 4 > min(len(data), 400):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"
