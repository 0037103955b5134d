"""Names a comparison as players know it."""

from typing import Literal

from packbuilder.logic.explain.comparison import Comparison
from packbuilder.logic.explain.view import TOTAL, View

# "reduced" is one of the four named after its digits, once known mines are taken off. "pair" is any other two numbers.
Pattern = Literal[
    "single", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduced", "pair", "mine-count", "three-clues", "supposing"
]
_BY_NEEDS: dict[tuple[int, ...], Pattern] = {(1, 1): "1-1", (1, 2): "1-2", (1, 1, 2): "1-2-1", (1, 1, 2, 2): "1-2-2-1"}


def pattern_of(view: View, found: Comparison) -> Pattern:
    if not found.others:
        return "single"
    if found.centre == TOTAL:
        return "mine-count"
    if len(found.others) > 1:
        return "three-clues"
    numbers = line_of(view, found) or found.numbers
    pattern = _BY_NEEDS.get(tuple(sorted(view.constraint(at).need for at in numbers)), "pair")
    return "reduced" if pattern != "pair" and any(map(view.mines, numbers)) else pattern


def line_of(view: View, pair: Comparison) -> list[int]:
    """Return the 1-2-1 or 1-2-2-1 that begins with this pair, with the closed cells of each 2 along one side."""
    if len(pair.numbers) != 2 or pair.mines:
        return []
    one, two = pair.others[0], pair.centre
    along, stride = two - one, view.position.grid.stride
    wall = view.constraint(two).cells
    if abs(along) not in (1, stride) or len(wall) != 3 or view.constraint(one).need != 1:
        return []
    side = wall[1] - two
    line = [one]
    for at in range(two, two + 3 * along, along):
        if at not in view.partners(at - along):
            break
        line.append(at)
        constraint = view.constraint(at)
        if constraint.need == 1 and at != two:
            return sorted(line)
        if constraint.need != 2 or constraint.cells != [at + side - abs(along), at + side, at + side + abs(along)]:
            break
    return []
