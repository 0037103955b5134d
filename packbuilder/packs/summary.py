"""A pack in a few lines."""

from collections import Counter

from packbuilder.logic.puzzle import Pack
from packbuilder.support.plurals import counted


def summarise(pack: Pack) -> str:
    """Give the boards by stage and the spread of their scores."""
    ratings = [puzzle.rating for puzzle in pack.puzzles if puzzle.rating]
    stages = sorted(Counter(rating.stage for rating in ratings).items())
    scores = sorted(rating.score for rating in ratings)
    by_stage = ", ".join(f"{count:,} at stage {stage}" for stage, count in stages)
    lines = [
        f"Made {counted(len(ratings), 'proven board')}: {by_stage}.",
        f"Scores: lowest {scores[0]}, median {scores[len(scores) // 2]}, highest {scores[-1]}.",
    ]
    if (different := len({puzzle.layout for puzzle in pack.puzzles})) < len(pack.puzzles):
        lines.append(f"Warning: boards repeat, as only {different:,} different ones turned up. Use a larger board.")
    return "\n".join(lines)
