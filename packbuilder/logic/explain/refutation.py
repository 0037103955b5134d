"""Shows why a supposition fails: a chain of consequences that ends in a clash or in two cases."""

from typing import NamedTuple

from packbuilder.logic.explain.comparison import Comparison, comparisons
from packbuilder.logic.explain.view import TOTAL, Facts, View
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE, STAGES

MOST_SPLITS = 15  # nobody follows an argument with more
_MOST_PIVOTS = 12
_SPLIT_LENGTH = 3


class Refutation(NamedTuple):
    supposed: Facts
    links: list[Comparison]  # each keeps only the conclusions that are used later; the last may be the clash
    cases: list["Refutation"]  # two, where the links don't end in a clash
    premises: set[int]  # the cells settled beforehand that it relies on

    @property
    def numbers(self) -> set[int]:
        return {at for link in self.links for at in link.numbers}.union(*(case.numbers for case in self.cases))

    @property
    def splits(self) -> int:
        return bool(self.cases) + sum(case.splits for case in self.cases)

    @property
    def length(self) -> int:
        """Say roughly how many sentences it takes."""
        own = sum(len(link.numbers) for link in self.links)
        return own + sum(case.length + _SPLIT_LENGTH for case in self.cases)


def refute(view: View, supposed: Facts, splits: int, start: list[int] | None = None) -> Refutation | None:
    """Refute `supposed` with at most so many splits into cases, looking first at the numbers in `start`."""
    end, trail = _follow(view.knowing(supposed), start or view.numbers_at(supposed))
    if trail and trail[-1].clash:
        return _trimmed(supposed, trail, [])
    cases = _split(end, splits) if splits else None
    return _trimmed(supposed, trail, cases) if cases else None


def _follow(view: View, changed: list[int]) -> tuple[View, list[Comparison]]:
    """Draw consequences, always the simplest first, until a clash or until there are none."""
    trail: list[Comparison] = []
    waiting = {stage: dict.fromkeys(changed) for stage in STAGES}
    while link := _next_link(view, waiting):
        trail.append(link)
        if link.clash:
            break
        view = view.knowing(link.decides)
        for numbers in waiting.values():
            numbers.update(dict.fromkeys(view.numbers_at(link.decides)))
    return view, trail


def _next_link(view: View, waiting: dict[int, dict[int, None]]) -> Comparison | None:
    """Look at the numbers whose cells have changed, and cross off those that show nothing."""
    singles = list(comparisons(view, [*waiting[SINGLE], *view.total], SINGLE))
    waiting[SINGLE] = {link.centre: None for link in singles if link.centre != TOTAL}
    if singles:
        return next((link for link in singles if link.clash), singles[0])
    for stage in (PAIRS, ENUMERATION):
        centres = sorted({at for number in waiting[stage] for at in (number, *view.partners(number))})
        found = list(comparisons(view, centres + view.total if stage == ENUMERATION else centres, stage))
        waiting[stage] = {link.centre: None for link in found if link.centre != TOTAL}
        if found:
            return min(found, key=lambda link: (not link.clash, len(link.others)))
    return None


def _split(view: View, splits: int) -> list[Refutation] | None:
    """Refute both values of one cell. Prefer a cell for which chains alone do that."""
    options = []
    for cell in _pivots(view):
        cases = [refute(view, {cell: is_mine}, 0) for is_mine in (True, False)]
        options.append((cases.count(None), sum(case.length for case in cases if case), cell, cases))
    if not options:
        return None
    _, _, cell, chains = min(options, key=lambda option: option[:2])
    splits -= 1
    done = []
    for is_mine, chain in zip((True, False), chains, strict=True):
        case = chain or refute(view, {cell: is_mine}, splits)
        if case is None:
            return None
        splits -= case.splits
        done.append(case)
    return done


def _pivots(view: View) -> list[int]:
    """List the cells worth splitting on: those that touch the most numbers."""
    touches = {cell: len(view.numbers_at([cell])) for cell in view.constraint(TOTAL).cells}
    return sorted(filter(touches.get, touches), key=lambda cell: -touches[cell])[:_MOST_PIVOTS]


def _trimmed(supposed: Facts, trail: list[Comparison], cases: list[Refutation]) -> Refutation:
    """Keep the links that the ending relies on."""
    needed = {cell for case in cases for cell in case.premises}
    links = []
    for link in reversed(trail):
        used = {cell: is_mine for cell, is_mine in link.decides.items() if cell in needed}
        if used or link.clash:
            links.append(link._replace(decides=used))
            needed = needed.difference(used).union(link.premises)
    return Refutation(supposed, links[::-1], cases, needed.difference(supposed))
