"""The specs of a ramp's levels, which pass evenly through its points.

A plan gives the same levels in every version, so these rules may not change. A sample pins them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, pairwise
from math import floor
from typing import Any, NamedTuple

from packbuilder.logic.errors import InputError
from packbuilder.logic.patterns import MINE_COUNT
from packbuilder.logic.solver import ENUMERATION, SINGLE
from packbuilder.logic.spec import Size, Spec

_NO_ROUTINE_LIMIT = 100
_EASING = Fraction(1, 12)  # the share of a ramp over which a new grade catches up
_SAFE_CELLS_AN_INSIGHT = 6  # more insights than that are slow to find


def _check_points(points: Sequence[Spec], count: int) -> None:
    if len(points) < 2:
        raise InputError("a ramp needs at least two points. List its easiest kind of level, and then its hardest.")
    if count < len(points):
        raise InputError(f"{count} levels can't pass through {len(points)} points. Give the section a larger count.")
    for name in ("grade", "stage"):
        named = [value for point in points if (value := getattr(point, name))]
        if named != sorted(named):
            raise InputError(f"the {name} falls along this ramp, but its difficulty must not. List the easiest first.")


class Level(NamedTuple):
    spec: Spec
    fewest_insights: int  # of the points on either side; it may have so few where its own would make a leap


@lru_cache(maxsize=8)
def levels_of(points: tuple[Spec, ...], count: int) -> tuple[Level, ...]:
    """Raise InputError if the points make no ramp, or if no puzzle could match some level between them."""
    _check_points(points, count)
    levels = []
    for (first, low), (last, high) in pairwise(zip(point_levels(len(points), count), points, strict=True)):
        levels.append(Level(low, low.min_insights or 0))
        fewest = min(low.min_insights or 0, high.min_insights or 0)
        for level in range(first + 1, last):
            try:
                levels.append(Level(_spec_between(low, high, Fraction(level - first, last - first)), fewest))
            except InputError as error:
                raise InputError(f"level {level + 1}, between {low.size} and {high.size}: {error}") from error
    return tuple(_eased([*levels, Level(points[-1], points[-1].min_insights or 0)]))


def point_levels(point_count: int, count: int) -> list[int]:
    """Return the levels, from 0 and evenly spaced, whose specs are the points themselves."""
    return [_between(0, count - 1, Fraction(at, point_count - 1)) for at in range(point_count)]


def steepened(specs: Sequence[Spec], insights: int) -> list[Spec]:
    """Ask the levels above grade 1 for more and more, up to so many `insights`. Their orders name only the least."""
    deep = [at for at, spec in enumerate(specs) if SINGLE not in (spec.grade, spec.stage)]
    steeper = list(specs)
    for rank, at in enumerate(deep):
        spec = specs[at]
        most = min(insights, spec.size.safe_count // _SAFE_CELLS_AN_INSIGHT)
        steeper[at] = replace(spec, min_insights=max(spec.min_insights or 0, most * (rank + 1) // len(deep)) or None)
    return steeper


def _eased(levels: list[Level]) -> Iterator[Level]:
    """A new grade is a jump in itself, so its first levels ask for fewer insights, and then catch up."""
    length = len(levels) * _EASING
    for grade, run in groupby(levels, lambda level: level.spec.grade):
        for since, (spec, fewest) in enumerate(run):
            insights = spec.min_insights
            if insights and grade != levels[0].spec.grade and since < length:
                insights = _between(max(fewest, 1), insights, since / length)
            yield Level(replace(spec, min_insights=insights), fewest)


def _between(low: int | Fraction, high: int | Fraction, share: Fraction) -> int:
    """Round exactly, so that every machine agrees."""
    return floor(low + (high - low) * share + Fraction(1, 2))


def _size_between(low: Size, high: Size, share: Fraction) -> Size:
    """The mines follow the area and not the sides, or the middle of a long ramp would be far denser than its ends."""
    area = (low.width + (high.width - low.width) * share) * (low.height + (high.height - low.height) * share)
    growth = high.width * high.height - low.width * low.height
    grown = min(max((area - low.width * low.height) / growth, Fraction(0)), Fraction(1)) if growth else share
    width, height = _between(low.width, high.width, share), _between(low.height, high.height, share)
    return Size(width, height, _between(low.mine_count, high.mine_count, grown))


def _spec_between(low: Spec, high: Spec, share: Fraction) -> Spec:
    """Numbers pass through the values between the two points. All else is as at the nearer one."""
    nearer = low if 2 * share < 1 else high
    values: dict[str, Any] = {field.name: getattr(nearer, field.name) for field in fields(Spec)}
    values["size"] = _size_between(low.size, high.size, share)
    for name in ("grade", "stage", "min_enumerations", "easy_start"):
        if None not in (ends := (getattr(low, name), getattr(high, name))):
            values[name] = _between(*ends, share)
    values["min_insights"] = _between(low.min_insights or 0, high.min_insights or 0, share) or None
    if low.max_routine or high.max_routine:
        values["max_routine"] = _between(
            low.max_routine or _NO_ROUTINE_LIMIT, high.max_routine or _NO_ROUTINE_LIMIT, share
        )
    if low.opening and high.opening:
        values["opening"] = _pair_between(low.opening, high.opening, share)
    if isinstance(nearer.start, tuple):
        first, last = (point.start if isinstance(point.start, tuple) else point.size.centre for point in (low, high))
        values["start"] = _pair_between(first, last, share)
    return Spec(**_without_clashes(values))


def _pair_between(low: tuple[int, int], high: tuple[int, int], share: Fraction) -> tuple[int, int]:
    return _between(low[0], high[0], share), _between(low[1], high[1], share)


def _without_clashes(values: dict[str, Any]) -> dict[str, Any]:
    """A level that is still at a low grade can't have what a later point asks for."""
    stage = min(values["grade"], ENUMERATION) if values["grade"] else values["stage"]
    if values["grade"]:
        values["stage"] = None
    if stage == SINGLE:
        values |= {"min_insights": None, "pattern": None}
    if stage not in (None, ENUMERATION):
        values |= {"min_enumerations": 0, "pattern": None if values["pattern"] == MINE_COUNT else values["pattern"]}
    return values
