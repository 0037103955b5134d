"""The effort of generators 2 and 3 and of chooser 2, which decides when they give up.

It counts plays, rounds and cells, never seconds or the solver's steps, so a recipe that works on
one machine works on all. The weights only roughly follow the time taken.
"""

from packbuilder.logic.generator.advice import gave_up
from packbuilder.logic.generator.pace import Pace
from packbuilder.logic.generator.v1.effort import Effort
from packbuilder.logic.spec import Spec

LIMIT = 300_000_000
CELLS_A_ROUND = 8  # searching so many cells costs as much as playing a round


class ClimbEffort(Effort):
    __slots__ = ("_pace", "_wanted")

    def __init__(self, spec: Spec, wanted: str) -> None:
        super().__init__(spec)
        self._pace, self._wanted = Pace(LIMIT), wanted
        self.left = self._pace.limit

    def spend_play(self, rounds: int, searched_cells: int) -> None:
        """Pay for a play with so many deeper rounds, and so many cells enumerated or searched for small steps."""
        self._spend((rounds + 1) * self.per_round + searched_cells * self.per_round // CELLS_A_ROUND)

    def pay(self, amount: int) -> int:
        """Spend what the core has run up. Return how much more it may before there is anything to report or refuse."""
        self._spend(amount)
        return self.left - self._pace.report_below

    def _spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < self._pace.report_below:  # which is never below 0
            if self.left < 0:
                raise gave_up(self._spec, self._wanted)
            self._pace.report(self.left)
