"""Reads input within a size limit, and decodes text however it was saved."""

import codecs
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from packbuilder.logic.errors import InputError

MEGABYTE = 1024 * 1024
INPUT_LIMIT = MEGABYTE
STANDARD_INPUT = "-"
FIRST_BYTES = 4096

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


def read_bytes(path: str | Path, limit: int | Callable[[bytes], int] = INPUT_LIMIT) -> bytes:
    """Read a file, or standard input for `-`. A function as `limit` chooses it from the first bytes."""
    name = source_name(path)
    if path == STANDARD_INPUT and sys.stdin is None:
        raise InputError(f"{name}: it is closed. Name a file.")
    try:
        size = 0 if path == STANDARD_INPUT else Path(path).stat().st_size
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb") as file:
            data = file.read(FIRST_BYTES)
            most = limit(data) if callable(limit) else limit
            # A short read was the whole input. Reading a terminal again would wait for a second Ctrl-D.
            if size <= most and len(data) == FIRST_BYTES:
                data += file.read(max(most + 1 - len(data), 0))
    except OSError as error:
        raise InputError(f"{name}: can't be read ({error.strerror}). Check the path.") from error
    if max(size, len(data)) > most:
        raise too_large(name, most)
    return data


def decode_loosely(data: bytes) -> str:
    """Like `decode`, with U+FFFD for bytes that are not text. For input in which only ASCII counts."""
    return _tidy(data.decode(_encoding_of(data), "replace"))


def decode(data: bytes, name: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, without the byte-order mark and with LF line ends."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(f"{name}:{line}: this is not {encoding.upper()} text. Save the file as UTF-8.") from error
    return _tidy(text)


def read_text(path: str | Path, limit: int = INPUT_LIMIT) -> str:
    return decode(read_bytes(path, limit), source_name(path))


def decode_argument(typed: str) -> str:
    """Read a command's argument alike in every locale. An ASCII one hands over other letters' bytes as escapes."""
    return typed.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")


def _tidy(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside each ASCII character.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) * 4 > min(len(data), 400):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"
