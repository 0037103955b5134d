"""The generator's budget, which decides when it gives up.

It counts solves, rounds and enumerated cells, never seconds or the solver's steps, so a recipe
that works on one machine works on all. The weights only roughly follow the time taken.
"""

from packbuilder.logic.errors import RequestError
from packbuilder.logic.solver import ENUMERATION
from packbuilder.logic.spec import Spec

LIMIT = 500_000_000
_OVERHEAD_CELLS = 500  # small boards cost more than their area
PER_BOUNDARY_CELL = 200
_ROUNDS_PER_SOLVE = 3
_SIDES_PER_EXTRA_ROUND = 12  # a solve costs one more round for this many cells of width and height
_USUAL_DENSITY = 0.21


class Effort:
    __slots__ = ("_spec", "left", "per_round", "per_solve")

    def __init__(self, spec: Spec) -> None:
        width, height, _ = spec.size
        self._spec = spec
        self.left = LIMIT
        self.per_round = (width + 1) * height + _OVERHEAD_CELLS
        self.per_solve = self.per_round * (_ROUNDS_PER_SOLVE + (width + height) // _SIDES_PER_EXTRA_ROUND)

    def spend_solve(self) -> None:
        self._spend(self.per_solve)

    def spend_round(self, enumerated_cells: int = 0) -> None:
        self._spend(self.per_round + enumerated_cells * PER_BOUNDARY_CELL)

    def _spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise gave_up(self._spec)


def gave_up(spec: Spec) -> RequestError:
    return RequestError(
        f"gave up looking for such a {spec.size} board that needs no guess. "
        f"Relax the order: {'; or '.join(_advice(spec))}."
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
