"""What `generate` says of the pack that it made."""

from collections import Counter

from packbuilder.logic.puzzle import Pack
from packbuilder.support.problems import counted


def summarise(pack: Pack) -> str:
    """Give the boards by stage and by grade, the spread of their figures, and any warnings."""
    ratings = [puzzle.rating for puzzle in pack.puzzles if puzzle.rating]
    stages = sorted(Counter(rating.stage for rating in ratings).items())
    scores = sorted(rating.score for rating in ratings)
    by_stage = ", ".join(f"{count:,} at stage {stage}" for stage, count in stages)
    lines = [
        f"Made {counted(len(ratings), 'proven board')}: {by_stage}.",
        f"Scores: lowest {scores[0]}, median {scores[len(scores) // 2]}, highest {scores[-1]}.",
    ]
    if profiles := [puzzle.profile for puzzle in pack.puzzles if puzzle.profile]:
        grades = sorted(Counter(profile.grade_at_least for profile in profiles).items())
        insights = sorted(profile.insights for profile in profiles)[len(profiles) // 2]
        routine = sorted(profile.routine or 0 for profile in profiles)[len(profiles) // 2]
        by_grade = ", ".join(f"{count:,} at grade {grade}" for grade, count in grades)
        lines.append(f"Profiles: {by_grade}; a median of {counted(insights, 'insight')} and {routine}% routine.")
        if ranks := sorted(profile.difficulty for profile in profiles if profile.difficulty is not None):
            lines.append(f"Difficulty: lowest {ranks[0]}, median {ranks[len(ranks) // 2]}, highest {ranks[-1]}.")
    if (different := len({puzzle.layout for puzzle in pack.puzzles})) < len(pack.puzzles):
        lines.append(f"Warning: boards repeat, as only {different:,} different ones turned up. Use a larger board.")
    if won := sum(puzzle.won_by_first_click for puzzle in pack.puzzles):
        lines.append(f"Warning: the first click wins {counted(won, 'board')}. Use more mines, or limit --opening.")
    return "\n".join(lines)
