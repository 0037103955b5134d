"""Counts the arrangements of one stretch, where enumeration only asks which exist.

The forward pass of `stretch` is kept as a graph: a layer of states before each group, and an
edge for each number of mines that the group can take. An arrangement is a path through it.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

from packbuilder.logic.solver.budget import Budget
from packbuilder.logic.solver.stretch import LONGEST_REMEMBERED, Group, Route, Stretch, placed, route_through

# A count of arrangements, or the weight of one, for each total of mines.
ByTotal = dict[int, int]

_STEPS_TO_KEEP = 3  # a state kept for the backward pass costs more, so that the budget bounds the memory too
_BITS_PER_STEP = 1024


class _Edge(NamedTuple):
    source: int
    target: int
    mine_count: int


def steps_for(bits: int, other_bits: int = 0) -> int:
    """Return what the budget is charged for adding or multiplying integers of these lengths."""
    return 1 + bits * (1 + 8 * other_bits // _BITS_PER_STEP) // _BITS_PER_STEP


class Tally:
    """The arrangements of a stretch. Unless `counting`, they all have total 0."""

    def __init__(self, route: Route, counting: bool, budget: Budget) -> None:
        self._groups = list(route.groups.values())
        self._counting = counting
        self._budget = budget
        self._edges = _edges_of(route, budget)
        self._ways: list[dict[int, ByTotal]] = [{0: {0: 1}}]  # to reach each state of each layer
        for group, edges in zip(self._groups, self._edges, strict=True):
            self._ways.append(self._advance(len(group), edges))
        self.by_total: ByTotal = self._ways[-1].get(0, {})

    def _advance(self, size: int, edges: list[_Edge]) -> dict[int, ByTotal]:
        before = self._ways[-1]
        after: dict[int, ByTotal] = {}
        for source, target, mine_count in edges:
            choices, more = comb(size, mine_count), mine_count * self._counting
            reached = after.setdefault(target, {})
            for total, ways in before[source].items():
                reached[total + more] = reached.get(total + more, 0) + ways * choices
            self._budget.spend(len(before[source]) * (_STEPS_TO_KEEP + ways.bit_length() // 256))
        return after

    def weighted_mines(self, weights: ByTotal) -> Iterator[tuple[Group, int]]:
        """Yield each group with its mines summed over all arrangements, each weighted by its total."""
        steps = steps_for(max(weights.values()).bit_length(), max(self.by_total.values()).bit_length())
        onward = {0: weights}  # the weight of all the ways to finish from each state
        for group, edges, ways_to in zip(self._groups[::-1], self._edges[::-1], self._ways[-2::-1], strict=True):
            earlier = {state: dict.fromkeys(ways, 0) for state, ways in ways_to.items()}
            mines = 0
            for source, target, mine_count in edges:
                self._budget.charge(len(ways_to[source]) * steps)
                choices, more = comb(len(group), mine_count), mine_count * self._counting
                here, there = earlier[source], onward[target]
                for total, ways in ways_to[source].items():
                    weight = there[total + more] * choices
                    here[total] += weight
                    mines += weight * (ways * mine_count)
            yield group, mines
            onward = earlier


def count_arrangements(stretch: Stretch, counting: bool, budget: Budget) -> ByTotal:
    """Return a tally's `by_total`. Callers share it, so none may change it."""
    if stretch.cells.bit_count() > LONGEST_REMEMBERED:
        return Tally(route_through(stretch), counting, budget).by_total
    by_total, steps = _remembered(stretch, counting)
    budget.charge(steps)
    return by_total


@lru_cache(maxsize=512)
def _remembered(stretch: Stretch, counting: bool) -> tuple[ByTotal, int]:
    """Supposing a number in one cell leaves most stretches as they were. They cost the same steps again."""
    budget = Budget()
    return Tally(route_through(stretch), counting, budget).by_total, budget.spent


def _edges_of(route: Route, budget: Budget) -> list[list[_Edge]]:
    """Return each group's edges, less those that lead to a dead end. The first and last state are 0."""
    overflow = route.overflow
    states = {route.start: 0}
    layers = []
    for touches, group in route.groups.items():
        following: dict[int, int] = {}
        edges = []
        for mine_count in range(len(group) + 1):
            budget.spend(len(states) * _STEPS_TO_KEEP, overflow.bit_length())
            step = touches * placed(mine_count, len(group))
            for state, source in states.items():
                reached = state + step
                if not reached & overflow:
                    edges.append(_Edge(source, following.setdefault(reached, len(following)), mine_count))
        layers.append(edges)
        states = following
    alive = {0}
    for edges in reversed(layers):
        edges[:] = [edge for edge in edges if edge.target in alive]
        alive = {edge.source for edge in edges}
    return layers
