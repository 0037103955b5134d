from collections.abc import Callable, Iterator

SOURCE_CHECKSUM: int

class OutOfBudget(Exception): ...  # noqa: N818
class OutOfEffort(Exception): ...  # noqa: N818

# Bitboards cross as `Grid.to_bytes` gives them. The known cells are those that are open, flagged or proven safe.
_Grid = object  # from `make_grid`
_Position = tuple[_Grid, bytes, int]  # the grid, `Position.digits`, and the total or -1
_Insight = tuple[bytes, int]  # the cells known before it, and whether it enumerated

def make_grid(
    stride: int, height: int, cells: bytes, moves: tuple[tuple[int, int, bytes], ...], offsets: bytes, slides: bool, /
) -> _Grid:
    """Each move is a side, a distance in digits, and the cells whose neighbour on that side lies so far away."""

def play_game(
    grid: _Grid, mines: bytes, known: bytes, silent: bytes, most_clues: int, total: bool, longest: int, /
) -> tuple[list[_Insight], bytes]:
    """Return the insights, and the known cells at the end."""

def play_on_paper(
    position: _Position, goal: bytes, deepest: int, steps: int, /
) -> tuple[list[_Insight], bytes, bytes, int]:
    """Return the insights, the known cells and the mines at the end, and the steps spent."""

def can_decide(position: _Position, goal: bytes, mines: bytes, most_clues: int, /) -> bool: ...
def generator_1(
    size: tuple[_Grid, int],
    start: tuple[int, int],
    difficulty: tuple[int, int, int],
    opening: tuple[bool, int, int],
    rules: tuple[int, ...],
    effort: tuple[int, int, int, int],
    draws: Iterator[int],
    /,
) -> tuple[bytes, tuple[int, int], int, int, int, int, int]:
    """Return the mines, the start, the rounds of stages 2 and 3, needs_count, the 3BV and the opening."""

def fresh_board(*arguments_of_generator_1: object) -> tuple[bytes | None, tuple[int, int], int]:
    """Return the mines, or None if the scatter is hopeless, and then the start and the effort left."""

def climb(
    board: tuple[_Grid, bytes, tuple[int, int]],
    free: bytes,
    demands: tuple[int, ...],
    limits: tuple[int, bool, int],
    rules: tuple[int, ...],
    effort: tuple[Callable[[int], int], int, int],
    shows_pattern: Callable[[bytes, bytes, int], bool],
    draws: Iterator[int],
    /,
) -> bytes | None:
    """Return the mines that meet the order, or None where the climb gives up."""
