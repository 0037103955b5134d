"""The limit on the solver's work. It may stop a solve, but never changes what the solve finds."""

from packbuilder.logic.errors import TooHardError

DEFAULT_STEPS = 12_000_000
MOST_STATES = 600_000  # held at once, which bounds the memory
BITS_A_STEP = 2_500  # a longer integer takes more time and memory, so it counts as several


class Budget:
    """Counts enumeration steps: one for each way in which a partial arrangement is extended."""

    __slots__ = ("limit", "spent")

    def __init__(self, limit: int = DEFAULT_STEPS) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, states: int, state_bits: int = 0) -> None:
        """Pay for states that are about to be held at once."""
        steps = states * (1 + state_bits // BITS_A_STEP)
        self.spent += steps
        if self.spent > self.limit or steps > MOST_STATES:
            raise too_hard()

    def charge(self, steps: int) -> None:
        """Pay for work that holds no memory."""
        self.spent += steps
        if self.spent > self.limit:
            raise too_hard()


def too_hard() -> TooHardError:
    return TooHardError(
        "this position is too hard to enumerate within the solver's work limit, "
        "so it is not known whether it needs a guess. Open more cells, or use a smaller board."
    )
