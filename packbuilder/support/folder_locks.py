"""Makes builds that share a content or an output folder take turns. No lock outlives its process."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path


@contextmanager
def taking_turns(content: Path, output: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Hold both folders. The locks leave nothing in them, so there is nothing to commit or upload."""
    with ExitStack() as held:
        if not _lock_folder(content, held, on_wait):
            _lock_name(content, held, on_wait)
        _lock_name(output, held, on_wait)  # it may not exist yet
        yield


def _lock_folder(folder: Path, held: ExitStack, on_wait: Callable[[], None]) -> bool:
    """Lock the folder itself where the system can, which holds across users and temporary folders."""
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        handle = os.open(folder, os.O_RDONLY)
        held.callback(os.close, handle)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            on_wait()
            fcntl.flock(handle, fcntl.LOCK_EX)
    except OSError:
        return False
    return True


def _lock_name(folder: Path, held: ExitStack, on_wait: Callable[[], None]) -> None:
    from filelock import FileLock, Timeout

    owner = os.getuid() if hasattr(os, "getuid") else ""
    name = sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:24]
    lock = FileLock(Path(tempfile.gettempdir(), f"packbuilder-{owner}-{name}.lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        on_wait()
        lock.acquire()
    held.callback(lock.release)
