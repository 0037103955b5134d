"""Names a comparison as players know it. logic/patterns/finding.py decides what counts as a line of digits."""

from typing import Literal, cast

from packbuilder.logic.explain.comparison import Comparison
from packbuilder.logic.explain.view import TOTAL, View
from packbuilder.logic.grid import indexes
from packbuilder.logic.patterns.finding import Sighting, sighting_at

# "reduced" is one of the four named after its digits, once known mines are taken off. "pair" is any other two numbers.
Pattern = Literal[
    "single", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduced", "pair", "mine-count", "three-clues", "supposing"
]
_REACH = range(-4, 5)  # from any number of the longest line to all the cells that the line touches


def pattern_of(view: View, found: Comparison) -> Pattern:
    if not found.others:
        return "single"
    if found.centre == TOTAL:
        return "mine-count"
    if len(found.others) > 1:
        return "three-clues"
    sighting = _sighting(view, found)
    return cast(Pattern, sighting.name) if sighting else "pair"


def line_of(view: View, pair: Comparison) -> list[int]:
    """Return the numbers of the 1-2-1 or 1-2-2-1 that begins with this pair."""
    may_be = len(pair.numbers) == 2 and sorted(view.constraint(at).need for at in pair.numbers) == [1, 2]
    sighting = _sighting(view, pair) if may_be else None
    if not sighting or len(sighting.numbers) == 2:
        return []
    return indexes(view.position.grid.bitboard(sighting.numbers))


def _sighting(view: View, pair: Comparison) -> Sighting | None:
    stride = view.position.grid.stride
    if pair.centre == TOTAL or abs(pair.centre - pair.others[0]) not in (1, stride):
        return None
    # A large board has too many facts to copy for every pair, and only those beside the line count.
    near = (pair.centre + down * stride + across for down in _REACH for across in _REACH)
    facts = {cell: view.facts[cell] for cell in near if cell in view.facts}
    one, other = view.cells(pair.numbers)
    return sighting_at(view.position.knowing(view.deduction(facts)), (one, other))
