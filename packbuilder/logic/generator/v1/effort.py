"""The generator's budget, which decides when it gives up.

It counts solves, rounds and enumerated cells, never seconds or the solver's steps, so a recipe
that works on one machine works on all. The weights only roughly follow the time taken.
"""

from packbuilder.logic.errors import RequestError
from packbuilder.logic.solver import ENUMERATION
from packbuilder.logic.spec import Spec

LIMIT = 500_000_000
_OVERHEAD_CELLS = 500  # small boards cost more than their area
_PER_BOUNDARY_CELL = 200
_USUAL_DENSITY = 0.21


class Effort:
    __slots__ = ("_left", "_round", "_solve", "_spec")

    def __init__(self, spec: Spec) -> None:
        width, height, _ = spec.size
        self._spec = spec
        self._left = LIMIT
        self._round = (width + 1) * height + _OVERHEAD_CELLS
        self._solve = self._round * (3 + (width + height) // 12)

    def spend_solve(self) -> None:
        self._spend(self._solve)

    def spend_round(self, enumerated_cells: int = 0) -> None:
        self._spend(self._round + enumerated_cells * _PER_BOUNDARY_CELL)

    def _spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise RequestError(
                f"gave up looking for such a {self._spec.size} board that needs no guess. "
                f"Relax the order: {'; or '.join(_advice(self._spec))}."
            )


def _advice(spec: Spec) -> list[str]:
    width, height, mine_count = spec.size
    dense = mine_count > _USUAL_DENSITY * width * height
    wants_depth = spec.min_enumerations or spec.stage not in (None, 1)
    choices = [
        (spec.min_enumerations, f"ask for fewer than {spec.min_enumerations} enumerations"),
        (spec.stage and not (spec.stage == ENUMERATION and spec.min_enumerations), "allow any stage"),
        (spec.opening, "widen the range of the opening"),
        (spec.easy_start, "ask for a shorter easy start"),
        (dense, "use fewer mines"),
        (wants_depth and not dense, "use more mines or a larger board"),
    ]
    return [advice for applies, advice in choices if applies] or ["use fewer mines or a squarer board"]
