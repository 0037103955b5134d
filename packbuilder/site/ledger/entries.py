"""A daily puzzle as the ledger stores it: what of it is promised, and the fields that a pack's puzzle lacks."""

from dataclasses import replace

from packbuilder.logic.puzzle import Puzzle
from packbuilder.packs.verify import Proven

REISSUE_KEY = "reissue"  # how often it was reissued. It is part of the seed, so later builds draw the same board.
ORDER_KEY = "order"  # what a pencil puzzle was made to, since its recipe is that of the draw that worked
SPECIAL_KEY = "special"  # true if it follows an entry in `days`, and not the schedule
SALT_KEY = "salt"  # the key of its fingerprint, if it has no recipe


def is_pencil(puzzle: Puzzle) -> bool:
    return puzzle.paper is not None and puzzle.start is None


def as_played(puzzle: Puzzle) -> tuple[str, ...]:
    """Spell out all that must not change once a puzzle is released. Stored sums and fingerprints depend on this."""
    assert puzzle.layout
    if puzzle.start is not None:
        return (puzzle.id, "{},{}".format(*puzzle.start), *puzzle.layout.rows())
    assert puzzle.paper
    return (puzzle.id, "total" if puzzle.paper.total else "no-total", *puzzle.layout.rows(), *puzzle.paper.clues)


def reissues_of(puzzle: Puzzle) -> int:
    count = puzzle.extra.get(REISSUE_KEY)
    return count if isinstance(count, int) else 0


def salt_of(puzzle: Puzzle) -> str | None:
    """Return a secret that stays with the puzzle, whatever becomes of the site's seed."""
    salt = puzzle.recipe.seed if puzzle.recipe else puzzle.extra.get(SALT_KEY)
    return salt if isinstance(salt, str) else None


def for_download(proven: Proven) -> Puzzle:
    """Drop the fields that no proof covers. The salt stays, so that a download can stand in for a lost month."""
    return replace(proven.puzzle, extra={SALT_KEY: proven.extra[SALT_KEY]} if SALT_KEY in proven.extra else {})
