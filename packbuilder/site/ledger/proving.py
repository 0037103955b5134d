"""Proves the ledger's puzzles again, unless the last build proved exactly these."""

from collections.abc import Collection

from packbuilder.formats.puzzle_json import RATING_KEYS
from packbuilder.logic.puzzle import Puzzle
from packbuilder.packs.verify import Proven, receipt_for, redeem, verify
from packbuilder.site.days import Days, Month, Place, by_month, places_of, puzzles_of
from packbuilder.site.ledger.files import Ledger
from packbuilder.support.pool import Progress, run_jobs

# The score and the difficulty are one version's formulas, so they are corrected.
# Any other false claim tells of another board.
_FORMULAS = ("score", "profile")


def receipts_for(days: Days) -> list[str]:
    return [receipt_for(puzzles_of(month)) for month in by_month(days).values()]


def proven_places(
    ledger: Ledger, receipts: Collection[str], skipped: Collection[Place], jobs: int | None, progress: Progress
) -> dict[Place, Proven]:
    """Return the ledger's puzzles, proven. Those in `skipped` are about to be replaced, and may be left out."""
    proven: dict[Place, Proven] = {}
    doubted: dict[Place, Puzzle] = {}
    for claims in map(places_of, by_month(ledger.days).values()):
        if redeemed := redeem(list(claims.values()), receipts):
            proven.update(zip(claims, redeemed, strict=True))
        else:
            doubted |= {place: puzzle for place, puzzle in claims.items() if place not in skipped}
    faults = []
    results = run_jobs(prove_entry, list(doubted.values()), jobs, progress, "Proving the ledger")
    for (place, puzzle), result in zip(doubted.items(), results, strict=True):
        if isinstance(result, str):
            faults.append(f"{ledger.path_of(Month.of(place[0]))}: {puzzle.id} {result}.")
        else:
            proven[place] = result
    if faults:
        raise ledger.damaged(faults)
    return proven


def prove_entry(puzzle: Puzzle) -> Proven | str:
    """Return the puzzle proven, or what is wrong with it."""
    verdict = verify(puzzle)
    false = [difference for difference in verdict.differences if difference.field not in _FORMULAS]
    if verdict.solvable is None:
        return "can't be proven within the solver's budget"
    if verdict.stuck:
        return "needs a guess"
    if not false:
        return verdict.proven(correct=True)
    worst = next((difference for difference in false if difference.field not in RATING_KEYS), None)
    if worst:
        return f"contradicts its own entry: {worst.sentence}"
    return f"is not the board that its stored rating describes: {false[0].sentence}"
