from collections.abc import Iterator

SOURCE_CHECKSUM: int

class OutOfBudget(Exception): ...  # noqa: N818
class OutOfEffort(Exception): ...  # noqa: N818

# Bitboards cross as `Grid.to_bytes` gives them. The known cells are those that are open, flagged or proven safe.
_Position = tuple[int, int, bytes, int]  # the width, the height, `Position.digits`, and the total or -1
_Insight = tuple[bytes, bytes, bool]  # the cells known before it, those that it decided, and whether it enumerated

def play_on_paper(
    position: _Position, goal: bytes, deepest: int, steps: int, /
) -> tuple[list[_Insight], bytes, bytes, int]:
    """Return the insights, the known cells and the mines at the end, and the steps spent."""

def can_decide(position: _Position, goal: bytes, mines: bytes, most_clues: int, /) -> bool: ...
def generator_1(
    size: tuple[int, int, int],
    start: tuple[int, int],
    difficulty: tuple[int, int, int],
    opening: tuple[bool, int, int],
    rules: tuple[int, ...],
    effort: tuple[int, int, int, int],
    words: Iterator[int],
    /,
) -> tuple[bytes, tuple[int, int], int, int, int, int, int]:
    """Return the mines, the start, the rounds of stages 2 and 3, needs_count, the 3BV and the opening."""

def play_insights(
    width: int, height: int, mines: bytes, known: bytes, limits: tuple[int, bool, int], longest_enumerated: int, /
) -> tuple[list[_Insight], bytes, int]:
    """Return the insights, the known cells at the end, and the enumerated cells."""

def follow(
    width: int,
    height: int,
    mines: bytes,
    known: bytes,
    goal: bytes,
    most_clues: int,
    total: bool,
    longest_enumerated: int,
    /,
) -> tuple[int, bytes, int]:
    """Return the size, the known cells at the end, and the searched cells."""
