"""Lets a caller watch a long search, or cut it short. Neither changes what a search finds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_QUIET_PERCENT = 10  # a search that has spent no more is not worth reporting

_watcher: ContextVar[Callable[[int], None] | None] = ContextVar("watcher", default=None)
_haste = ContextVar("haste", default=1)


@contextmanager
def watching(watcher: Callable[[int], None]) -> Iterator[None]:
    """Tell `watcher` what percentage of its effort a long search has spent."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def hurrying(haste: int) -> Iterator[None]:
    """Divide the effort of each search by `haste`. A search that still succeeds gives its usual result."""
    token = _haste.set(haste)
    try:
        yield
    finally:
        _haste.reset(token)


class Pace:
    """Reports the progress of one search, whose usual effort is `limit`."""

    def __init__(self, limit: int) -> None:
        self.limit = limit // _haste.get()
        self.report_below = self._left_after(_QUIET_PERCENT)  # with more effort left, there is nothing new to tell

    def _left_after(self, percent: int) -> int:
        return self.limit * (100 - percent) // 100

    def report(self, left: int) -> None:
        spent = 100 - 100 * left // self.limit
        self.report_below = self._left_after(spent)
        if watcher := _watcher.get():
            watcher(spent)
