"""What a board must be like, and the recipe that makes one such board again."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import Cell
from packbuilder.logic.shape import check_sides, check_start
from packbuilder.logic.solver import ENUMERATION, STAGES

GENERATORS = (1,)
NEWEST_GENERATOR = GENERATORS[-1]
RANDOM_START: Literal["random"] = "random"
MOST_EASY_START = 90


class Size(NamedTuple):
    width: int
    height: int
    mine_count: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}/{self.mine_count}"

    @property
    def centre(self) -> Cell:
        return self.width // 2, self.height // 2

    @property
    def safe_count(self) -> int:
        return self.width * self.height - self.mine_count

    def cleared_at(self, start: Cell) -> int:
        """Count the start and its neighbours."""
        across = min(start[0] + 2, self.width) - max(start[0] - 1, 0)
        down = min(start[1] + 2, self.height) - max(start[1] - 1, 0)
        return across * down


CLASSIC_SIZES = {"beginner": Size(9, 9, 10), "intermediate": Size(16, 16, 40), "expert": Size(30, 16, 99)}


@dataclass(frozen=True, slots=True)
class Spec:
    """Making one raises InputError if no board could match it."""

    size: Size
    stage: int | None = None  # exact; None allows any
    min_enumerations: int = 0
    opening: tuple[int, int] | None = None  # the fewest and most cells that the first click opens
    start: Cell | Literal["random"] | None = None  # None is the centre
    easy_start: int = 0  # the percentage of safe cells that stage 1 alone must open

    def __post_init__(self) -> None:
        size = self.size
        check_sides(size.width, size.height)
        start = self.start if isinstance(self.start, tuple) else size.centre
        check_start(start, size.width, size.height)
        cleared = size.cleared_at(start)
        if size.mine_count < 0 or size.safe_count < cleared:
            raise InputError(
                f"{size} has too {'few' if size.mine_count < 0 else 'many'} mines: with the start and its neighbours "
                f"clear, 0 to {size.width * size.height - cleared} fit. Use fewer mines or a larger board."
            )
        # On a strip two cells wide, no number can tell a cell from the one beside it.
        if 2 in (size.width, size.height) and 1 not in (size.width, size.height) and size.mine_count % 2:
            raise InputError(
                f"{size} always needs a guess: on a board two cells across, mines must stand side by side. "
                "Use an even number of mines."
            )
        self._check_difficulty()
        if self.opening:
            self._check_opening(*self.opening, size.cleared_at((0, 0)) if self.start == RANDOM_START else cleared)

    def _check_difficulty(self) -> None:
        if self.stage is not None and self.stage not in STAGES:
            raise InputError(f"there is no stage {self.stage}. Use 1, 2 or 3.")
        if self.min_enumerations < 0:
            raise InputError(f"{self.min_enumerations} enumerations is fewer than none. Use 0 or more.")
        if self.min_enumerations and self.stage not in (None, ENUMERATION):
            raise InputError(
                f"a stage {self.stage} board has no enumeration rounds. Use stage 3, or ask for no enumerations."
            )
        if not 0 <= self.easy_start <= MOST_EASY_START:
            raise InputError(f"an easy start of {self.easy_start}% is out of range. Use 0 to {MOST_EASY_START}.")

    def _check_opening(self, fewest: int, most: int, cleared: int) -> None:
        if fewest > most:
            raise InputError(f"the opening {fewest}-{most} runs backwards. Use {most}-{fewest}.")
        if most < cleared or fewest > self.size.safe_count:
            raise InputError(
                f"no opening on {self.size} has {fewest} to {most} cells. "
                f"Use a range within {cleared}-{self.size.safe_count}."
            )


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that shapes one board. It gives the same board on every machine, for ever."""

    spec: Spec
    seed: str
    generator: int = NEWEST_GENERATOR

    def __post_init__(self) -> None:
        check_generator(self.generator)


def check_generator(number: int) -> None:
    if number not in GENERATORS:
        raise InputError(
            f"this version has no generator {number}; its newest is {NEWEST_GENERATOR}. "
            "Use that, or upgrade packbuilder."
        )
