"""Writes a file whole or not at all."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

TEMPORARY_SUFFIX = ".packbuilder-tmp"


def check_permission(path: Path) -> None:
    """Refuse a read-only file, which renaming would replace, or a read-only folder to write or make it in."""
    target = path.resolve() if path.is_file() else path.absolute()
    nearest = next(place for place in (target, *target.parents) if place.exists())
    for place in (nearest, nearest.parent) if nearest.is_file() else (nearest,):
        if not os.access(place, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace `path`. With `durable`, the data is on the disk before it takes the name."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe, which must not be replaced
        else:
            _replace(path.resolve() if path.is_symlink() else path, data, durable)
    except OSError as error:
        error.filename = str(path)
        raise


def _replace(target: Path, data: bytes, durable: bool) -> None:
    temporary = target.with_name(f".{os.getpid()}{TEMPORARY_SUFFIX}")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        temporary.replace(target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
