"""Spots 1-2-1 and 1-2-2-1: numbers in a line, with the closed cells of each 2 along one side."""

from packbuilder.logic.explain.squeeze import Squeeze
from packbuilder.logic.explain.view import View


def pattern_of(view: View, pair: Squeeze) -> list[int]:
    """Return the line of numbers that begins with this pair, or nothing."""
    if len(pair.numbers) != 2 or pair.mines:
        return []
    one, two = pair.others[0], pair.centre
    along, stride = two - one, view.position.grid.stride
    wall = view.quota(two).cells
    if abs(along) not in (1, stride) or len(wall) != 3 or view.quota(one).need != 1:
        return []
    side = wall[1] - two
    line = [one]
    for at in range(two, two + 3 * along, along):
        if at not in view.partners(at - along):
            break
        line.append(at)
        quota = view.quota(at)
        if quota.need == 1 and at != two:
            return sorted(line)
        if quota.need != 2 or quota.cells != [at + side - abs(along), at + side, at + side + abs(along)]:
            break
    return []
