"""Writes a file whole or not at all."""

import errno
import os
import re
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

TEMPORARY_SUFFIX = ".packbuilder-tmp"
RESERVED_BY_WINDOWS = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")  # no file there can have such a name
_FILE_IN_USE = (5, 32, 33)  # Windows' codes for access denied, a sharing violation and a lock violation
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)


def check_permission(path: Path) -> None:
    """Refuse a read-only file, which renaming would replace, or a read-only folder to write or make it in."""
    target = path.resolve() if path.is_file() else path.absolute()
    nearest = next(one for one in (target, *target.parents) if one.exists())
    for needed in (nearest, nearest.parent) if nearest.is_file() else (nearest,):
        if not os.access(needed, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def write_atomically(path: Path, data: bytes | Path, *, durable: bool = True) -> None:
    """Replace `path` with bytes, or a copy of a file. With `durable`, it is on the disk before it is named."""
    try:
        if not os.path.exists(path):
            _replace(path, data, durable)
        elif path.is_file():
            _replace(path, data, durable, stat.S_IMODE(path.stat().st_mode))
        else:
            with path.open("wb") as file:  # a device or a pipe, which must not be replaced
                _fill(file, data)
    except OSError as error:
        error.filename = str(path)
        raise


def with_retries(change: Callable[[], object]) -> None:
    """Rename or remove a file. Windows refuses while a virus scanner or an indexer has it open, so wait a little."""
    for seconds in _RETRY_SECONDS:
        try:
            change()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _FILE_IN_USE:
                raise
        time.sleep(seconds)
    change()


def _replace(path: Path, data: bytes | Path, durable: bool, mode: int | None = None) -> None:
    # Paths are plain text here, as pathlib would double the time that a site's thousands of files take.
    target = os.path.realpath(path) if os.path.islink(path) else os.fspath(path)
    temporary = os.path.join(os.path.dirname(target), f".{os.getpid()}{TEMPORARY_SUFFIX}")
    try:
        with open(temporary, "wb") as file:
            _fill(file, data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if mode is not None:
            os.chmod(temporary, mode)
        with_retries(lambda: os.replace(temporary, target))
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def _fill(file: BinaryIO, data: bytes | Path) -> None:
    if isinstance(data, Path):
        with data.open("rb") as source:
            shutil.copyfileobj(source, file)
    else:
        file.write(data)
