"""The recipe that chooses one layout's clues again."""

from dataclasses import dataclass

from packbuilder.logic.solver import ENUMERATION


@dataclass(frozen=True, slots=True)
class ClueRecipe:
    """All that shapes the clues of one layout."""

    seed: str
    stage: int = ENUMERATION  # the deepest that the puzzle may need
    total: bool = True  # whether it may rely on the mine total
    same_stage_clues: int = 0  # dropped clues to put back, but only those that leave the stage as it is
    gentle_clues: int = 0  # dropped clues to put back after those, first where single numbers get stuck
    chooser: int = 1
