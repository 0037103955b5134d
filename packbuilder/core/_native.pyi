from collections.abc import Iterator

SOURCE_CHECKSUM: int

class OutOfBudget(Exception): ...  # noqa: N818
class OutOfEffort(Exception): ...  # noqa: N818

def play_on_paper(
    width: int, height: int, digits: bytes, mine_count: int, deepest: int, steps: int, /
) -> tuple[bytes, int, int, int]:
    """Return the end, with 1 for a mine and 2 for an undecided cell; the rounds of stages 2 and 3; the steps spent."""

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
