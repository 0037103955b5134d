"""Decides every day's puzzles: released days come from the ledger, and the others follow the config."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.spec import Recipe, Size, Spec
from packbuilder.logic.stream import derive_seed
from packbuilder.packs.generate import make_puzzle
from packbuilder.site.config.settings import Config
from packbuilder.site.days import DAY, HEAD_START, MOST_DAYS, MOST_YEARS, WEEKDAYS, Days, daily_id, each_day
from packbuilder.support.pool import Progress, run_jobs
from packbuilder.support.problems import located, suggestion

# How often a puzzle was reissued. It is part of the seed, so later builds draw the same board.
REISSUE_KEY = "reissue"
_MOST_REDRAWS = 50


class _Order(NamedTuple):
    day: date
    slot: str
    recipe: Recipe
    reissues: int
    source: str  # the place that asked for it


@dataclass(frozen=True)
class Calendar:
    config: Config
    known: Days  # the ledger's
    released: date
    today: date

    def span(self) -> list[date]:
        """Return the days that the config asks for, refusing a calendar that is too long."""
        first = self.config.first_day or min(self.known, default=self.today - HEAD_START)
        last = self.today + self.config.days_ahead * DAY
        ends = [*self.frozen(), *((first, last) if first <= last else ())]
        if ends and (max(ends) - min(ends)).days >= MOST_DAYS:
            raise InputError(
                f"{self.config.place('first_day')}: a calendar from {min(ends)} to {max(ends)} is over the limit of "
                f"{MOST_YEARS} years. Check first_day, days_ahead and --today."
            )
        return each_day(first, last)

    def frozen(self) -> Days:
        return {day: puzzles for day, puzzles in self.known.items() if day <= self.released}

    def fill(self, spare: Days, jobs: int | None, progress: Progress) -> Days:
        """Return all days. `spare` holds proven puzzles, which serve where their recipe is the one wanted."""
        days = self.frozen()
        orders = [self._order(day, slot) for day in self.span() if day not in days for slot in self.config.schedule]
        ready = [self._ready(order, spare) for order in orders]
        wanted = [order for order, puzzle in zip(orders, ready, strict=True) if puzzle is None]
        made = iter(list(run_jobs(_make, wanted, jobs, progress, "Making boards")))
        for order, puzzle in zip(orders, ready, strict=True):
            days.setdefault(order.day, {})[order.slot] = puzzle or next(made)
        return dict(sorted(days.items()))

    def check_reissue(self, day: date, slot: str) -> None:
        slots = self.frozen().get(day) or (self.config.schedule if day in self.span() else None)
        if slots is None:
            raise InputError(f"--reissue: {day} is not in the calendar. Name a day that the site has.")
        if slot not in slots:
            raise InputError(f'--reissue: {day} has no slot "{slot}". {suggestion(slot, slots)}')

    def reissued(self, days: Days, day: date, slot: str) -> Days:
        """Return `days` with a new draw in one place: to today's schedule, or else like the old puzzle."""
        old = days[day][slot]
        spec = self.config.schedule[slot].spec_on(day) if slot in self.config.schedule else _spec_like(old)
        for count in range(_reissues(old) + 1, _reissues(old) + _MOST_REDRAWS):
            puzzle = _make(_Order(day, slot, Recipe(spec, self._seed(day, slot, count)), count, "--reissue"))
            if puzzle.layout != old.layout:
                return days | {day: days[day] | {slot: puzzle}}
        raise RequestError(f"--reissue: every draw for {old.id} gave the same board. Give the slot a larger size.")

    def differences(self) -> list[str]:
        """Name what the config says otherwise than the released days show."""
        frozen, schedule = self.frozen(), self.config.schedule
        drawn = [(day, slot, puzzle) for day, puzzles in frozen.items() for slot, puzzle in puzzles.items()]
        recipes = [(day, slot, puzzle.recipe, _reissues(puzzle)) for day, slot, puzzle in drawn if puzzle.recipe]
        differs = {
            "seed": any(recipe.seed != self._seed(day, slot, count) for day, slot, recipe, count in recipes),
            "schedule": any(puzzles.keys() != schedule.keys() for puzzles in frozen.values())
            or any(recipe.spec != schedule[slot].spec_on(day) for day, slot, recipe, _ in recipes),
            "first_day": any(day < (self.config.first_day or day) for day in frozen),
        }
        return [key for key, found in differs.items() if found]

    def _seed(self, day: date, slot: str, reissues: int) -> str:
        return derive_seed(self.config.seed, str(day), slot, reissues)

    def _order(self, day: date, name: str) -> _Order:
        slot, old = self.config.schedule[name], self.known.get(day, {}).get(name)
        count = _reissues(old) if old else 0
        recipe = Recipe(slot.spec_on(day), self._seed(day, name, count))
        return _Order(day, name, recipe, count, f"{self.config.path}:{slot.line}")

    def _ready(self, order: _Order, spare: Days) -> Puzzle | None:
        found = (days.get(order.day, {}).get(order.slot) for days in (self.known, spare))
        return next((puzzle for puzzle in found if puzzle and puzzle.recipe == order.recipe), None)


def _make(order: _Order) -> Puzzle:
    name = daily_id(order.day, order.slot)
    with located(f"{order.source}: {name}, a {WEEKDAYS[order.day.weekday()]}"):
        puzzle = make_puzzle(name, order.recipe)
    return replace(puzzle, extra={REISSUE_KEY: order.reissues}) if order.reissues else puzzle


def _reissues(puzzle: Puzzle) -> int:
    count = puzzle.extra.get(REISSUE_KEY)
    return count if isinstance(count, int) else 0


def _spec_like(puzzle: Puzzle) -> Spec:
    if puzzle.recipe:
        return puzzle.recipe.spec
    layout = puzzle.board.layout
    size = Size(layout.width, layout.height, layout.mine_count)
    return Spec(size, puzzle.rating.stage if puzzle.rating else None, start=puzzle.start)
