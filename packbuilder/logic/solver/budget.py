"""The limit on the solver's work. It may abort a solve, but never steers one."""

from packbuilder.logic.errors import TooHardError

DEFAULT_STEPS = 12_000_000
MOST_STATES = 300_000  # held at once, which bounds the memory


class Budget:
    """Counts enumeration steps: one for each partial arrangement that is extended."""

    __slots__ = ("limit", "spent")

    def __init__(self, limit: int = DEFAULT_STEPS) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, states: int) -> None:
        self.spent += states
        if self.spent > self.limit or states > MOST_STATES:
            raise TooHardError(
                "this position is too hard to enumerate within the solver's work limit, "
                "so it is not known whether it needs a guess. Open more cells, or use a smaller board."
            )
