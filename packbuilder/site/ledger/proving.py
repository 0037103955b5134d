"""Proves the ledger's boards again, unless the last build proved exactly these."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from hashlib import sha256

from packbuilder import __version__
from packbuilder.logic.errors import TooHardError
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.rating import rate
from packbuilder.site.days import Days, Month, by_month, puzzles_of
from packbuilder.site.ledger.files import Ledger
from packbuilder.support.pool import Progress, run_jobs


def receipt_for(days: Days) -> str:
    """Return a hash of all that a proof of these days depends on, and of all that it found."""
    digest = sha256(__version__.encode())
    for puzzle in puzzles_of(days):
        layout = puzzle.board.layout
        facts = (puzzle.id, puzzle.start, layout.width, layout.height, hex(layout.mines), puzzle.rating, puzzle.recipe)
        digest.update(ascii(facts).encode())
    return digest.hexdigest()


def proven_days(
    ledger: Ledger, receipts: Collection[str], reissue: tuple[date, str] | None, jobs: int | None, progress: Progress
) -> Days:
    """Return the ledger's days, every puzzle proven and rated, but for the one that is about to be replaced."""
    days = {day: dict(puzzles) for day, puzzles in ledger.days.items()}
    doubted = [month for month in by_month(days).values() if receipt_for(month) not in receipts]
    places = [(day, slot) for month in doubted for day in month for slot in month[day] if (day, slot) != reissue]
    faults = []
    results = run_jobs(_prove, [days[day][slot] for day, slot in places], jobs, progress, "Proving the ledger")
    for (day, slot), result in zip(places, results, strict=True):
        if isinstance(result, str):
            faults.append(f"{ledger.path_of(Month.of(day))}: {days[day][slot].id} {result}.")
        else:
            days[day][slot] = result
    if faults:
        raise ledger.damaged(faults)
    return days


def _prove(puzzle: Puzzle) -> Puzzle | str:
    """Return the puzzle with its rating, or what is wrong with it."""
    layout = puzzle.board.layout
    try:
        rating = rate(puzzle.board)
    except TooHardError:
        return "can't be proven within the solver's budget"
    if rating is None:
        return "needs a guess"
    if puzzle.recipe and puzzle.recipe.spec.size != (layout.width, layout.height, layout.mine_count):
        return f"is not the {puzzle.recipe.spec.size} board that its recipe names"
    # The score is one version's formula; the other fields are facts of the board.
    if puzzle.rating and puzzle.rating._replace(score=rating.score) != rating:
        return "is not the board that its stored rating describes"
    return puzzle if puzzle.rating else replace(puzzle, rating=rating)
