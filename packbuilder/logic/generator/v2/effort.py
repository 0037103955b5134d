"""The budget of generator 2 and chooser 2, and what to relax when it runs out.

It counts plays, rounds and cells, never seconds or the solver's steps, so a recipe that works on
one machine works on all. The weights only roughly follow the time taken.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from packbuilder.logic.errors import RequestError
from packbuilder.logic.generator.v1.effort import Effort
from packbuilder.logic.spec import NO_SYMMETRY, Spec

LIMIT = 300_000_000
BOARD, PAPER = "board that needs no guess", "paper puzzle"  # what a search is for
_SPARSE, _DENSE = 0.17, 0.25  # shares of mines; rich boards are easiest to find between them
_CELLS_A_ROUND = 8  # searching so many cells costs as much as playing a round
_QUIET_PERCENT = 10  # a search that has spent no more is not worth reporting

_watcher: ContextVar[Callable[[int], None] | None] = ContextVar("watcher", default=None)
_haste = ContextVar("haste", default=1)


@contextmanager
def watching(watcher: Callable[[int], None]) -> Iterator[None]:
    """Tell `watcher` what percentage of its budget a long search has spent. That changes no result."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def hurrying(haste: int) -> Iterator[None]:
    """Give searches only one part in `haste` of their budget. What they do find, the whole budget finds too."""
    token = _haste.set(haste)
    try:
        yield
    finally:
        _haste.reset(token)


class ClimbEffort(Effort):
    __slots__ = ("_kind", "_limit", "_reported")

    def __init__(self, spec: Spec, kind: str) -> None:
        super().__init__(spec)
        self.left = self._limit = LIMIT // _haste.get()
        self._kind = kind
        self._reported = _QUIET_PERCENT

    def spend_play(self, rounds: int, searched_cells: int) -> None:
        """Pay for a play with so many deeper rounds, and so many cells enumerated or searched for small steps."""
        self._spend((rounds + 1) * self.per_round + searched_cells * self.per_round // _CELLS_A_ROUND)

    def _spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise RequestError(
                f"gave up looking for such a {self._spec.size} {self._kind}. "
                f"Relax the order: {'; or '.join(_advice(self._spec, self._kind == BOARD))}."
            )
        if (spent := 100 - 100 * self.left // self._limit) > self._reported and (watcher := _watcher.get()):
            self._reported = spent
            watcher(spent)


def _advice(spec: Spec, on_screen: bool) -> list[str]:
    width, height, mine_count = spec.size
    density = mine_count / (width * height)
    deep = spec.min_insights or spec.pattern or spec.min_enumerations or (spec.grade or spec.stage or 1) > 1
    # An opening in the middle of a small board leaves only a thin ring, which has little room for hard steps.
    cramped = deep and width * height < 100 and spec.start is None and not spec.picture
    choices = [
        (spec.picture, "free more of the picture's cells with ?, or give it a wider margin"),
        (spec.min_insights, f"ask for fewer than {spec.min_insights} insights"),
        (spec.max_routine, f"allow a routine of more than {spec.max_routine}%"),
        (spec.min_enumerations, f"ask for fewer than {spec.min_enumerations} enumerations"),
        ((spec.grade or 0) > 2, f"use a grade below {spec.grade}"),
        (
            spec.grade in (1, 2) and (spec.picture or spec.max_routine or density > _DENSE),
            f"use a grade above {spec.grade}",
        ),
        (spec.stage, "allow any stage"),
        (spec.pattern, f"do without the {spec.pattern} pattern"),
        (spec.symmetry not in (None, NO_SYMMETRY), "do without symmetry"),
        (spec.no_total, "allow the mine total"),
        (on_screen and cramped, "start in a corner, such as 0,0"),
        (spec.opening, "widen the range of the opening"),
        (spec.easy_start, "ask for a shorter easy start"),
        (density > _DENSE, "use fewer mines"),
        (deep and density < _SPARSE, "use more mines"),
        (deep and width * height < 400, "use a larger board"),
        (width * height > 2_500, "use a smaller board"),
    ]
    return [advice for applies, advice in choices if applies] or ["use another size"]
