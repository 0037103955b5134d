"""Writes a file whole or not at all."""

import os
import stat
from contextlib import suppress
from pathlib import Path

TEMPORARY_SUFFIX = ".packbuilder-tmp"


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace `path`. With `durable`, the data is on the disk before it takes the name."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe, which must not be replaced
        return
    target = path.resolve() if path.is_symlink() else path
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
    except BaseException as error:
        with suppress(OSError):
            temporary.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)
        raise
