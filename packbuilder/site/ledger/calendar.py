"""Decides every day's puzzles: released and held ones come from the ledger, and the rest follow the config."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.puzzle import Puzzle
from packbuilder.logic.stream import derive_seed
from packbuilder.packs.generate import seeds_to_try
from packbuilder.packs.verify import Proven
from packbuilder.site.config.schedule import OwnBoard
from packbuilder.site.config.settings import Config
from packbuilder.site.config.special_days import add_problems
from packbuilder.site.days import (
    DAY,
    HEAD_START,
    MOST_DAYS,
    MOST_YEARS,
    Days,
    DaySlot,
    StoredDays,
    by_day_slot,
    each_day,
)
from packbuilder.site.ledger.entries import PRINTED, LedgerEntry, as_played, unproven
from packbuilder.site.ledger.fingerprints import Fingerprint, Fingerprints
from packbuilder.site.ledger.orders import DailyOrder, booking_like, describes, drawn_from
from packbuilder.support.pool import Progress, run_jobs
from packbuilder.support.problems import Problems, suggestion

_MOST_REDRAWS = 50


@dataclass(frozen=True)
class Calendar:
    config: Config
    known: StoredDays  # the ledger's
    released: date
    today: date
    printed: Mapping[DaySlot, Fingerprint] = field(default_factory=dict)  # as `Guard.printed` gives them

    def span(self) -> list[date]:
        """Return the days that the config asks for or that are held, refusing a calendar that is too long."""
        first = self.config.first_day or min(self.frozen, default=self.today - HEAD_START)
        last = max([self.today + self.config.days_ahead * DAY, *(day for day, _ in self._staying)])
        ends = [*self.frozen, *((first, last) if first <= last else ())]
        if ends and (max(ends) - min(ends)).days >= MOST_DAYS:
            raise InputError(
                f"{self.config.where('first_day')}: a calendar from {min(ends)} to {max(ends)} is over the limit of "
                f"{MOST_YEARS} years. Check first_day, days_ahead and --today."
            )
        return sorted({*each_day(first, last), *(day for day, _ in self._staying)})

    @cached_property
    def frozen(self) -> StoredDays:
        return {day: puzzles for day, puzzles in self.known.items() if day <= self.released}

    @cached_property
    def held(self) -> dict[DaySlot, LedgerEntry[Puzzle]]:
        """The entries that are kept although their day is not released."""
        ahead = {day: entries for day, entries in self.known.items() if day > self.released}
        return {key: entry for key, entry in by_day_slot(ahead).items() if entry.hold}

    @cached_property
    def _staying(self) -> set[DaySlot]:
        """The puzzles ahead that the site has even if the config orders none there.

        One that was printed and then reissued stays until that is published. It is the only proof of the reissue.
        """
        return {*self.held, *((day, slot) for day, slot in self.printed if slot in self.known.get(day, ()))}

    def keeps(self, day: date, slot: str) -> bool:
        return day in self.frozen or (day, slot) in self.held

    @cached_property
    def days(self) -> list[date]:
        return sorted({*self.frozen, *self.span()})

    def slots(self, day: date) -> list[str]:
        if day in self.frozen:
            return list(self.frozen[day])
        staying = (slot for slot in self.known.get(day, ()) if (day, slot) in self._staying)
        return list(dict.fromkeys([*self.config.schedule, *staying]))

    def check_special_days(self) -> None:
        problems = Problems(str(self.config.path))
        add_problems((one for day, one in self.config.special_days.items() if day not in self.frozen), problems)
        problems.raise_any("The output folder is unchanged.")

    def check_has(self, day: date, slot: str) -> None:
        if day not in self.days:
            ends = f", from {self.days[0]} to {self.days[-1]}" if self.days else ""
            further = " For a later one, raise days_ahead." if day > self.today else ""
            raise InputError(f"{day} is not in the calendar. Name a day that the site has{ends}.{further}")
        if slot not in (slots := self.slots(day)):
            raise InputError(f'{day} has no slot "{slot}". {suggestion(slot, slots)}')

    def prove_far_days(self, jobs: int | None, progress: Progress) -> None:
        """Make the special days that lie beyond the calendar, so that a fault shows now and not on some later night."""
        last = max(self.today + self.config.days_ahead * DAY, self.released)
        far = {day: special for day, special in self.config.special_days.items() if day > last}
        orders = [self.order(day, slot, 0) for day, special in far.items() for slot in special.bookings]
        list(run_jobs(DailyOrder.make, orders, jobs, progress, "Proving special days"))

    def fill(
        self,
        proven: dict[DaySlot, LedgerEntry[Proven]],
        reissues: Collection[DaySlot],
        published: Fingerprints,
        jobs: int | None,
        progress: Progress,
        only: Collection[DaySlot] | None = None,
    ) -> Days:
        """Return all puzzles, or `only` some. Those in `proven` that are kept or still fit their order are reused."""
        keys = [(day, slot) for day in self.days for slot in self.slots(day)] if only is None else only
        orders = [self.order(*key, self.reissues(*key)) for key in keys if key not in reissues and not self.keeps(*key)]
        wanted = self._with_trials(
            order for order in orders if not ((old := proven.get((order.day, order.slot))) and order.gave(old))
        )
        made = zip(wanted, run_jobs(DailyOrder.make, wanted, jobs, progress, "Making boards"), strict=True)
        puzzles = proven | {(order.day, order.slot): puzzle for order, puzzle in made}
        puzzles |= {(day, slot): self._reissued(day, slot, published.get(day, {}).get(slot)) for day, slot in reissues}
        days: Days = {}
        for day, slot in keys:
            days.setdefault(day, {})[slot] = self._completed(day, slot, puzzles[day, slot], (day, slot) in reissues)
        return dict(sorted(days.items()))

    def differences(self) -> list[str]:
        """Return the config's keys that disagree with the released days. `too_late` covers special days."""
        frozen, schedule = self.frozen, self.config.schedule
        drawn = {key: puzzle for key, puzzle in by_day_slot(frozen).items() if drawn_from(puzzle)}
        differs = {
            "seed": not all(one.choice or self._follows_seed(*key, one) for key, one in drawn.items()),
            "schedule": any(puzzles.keys() != schedule.keys() for puzzles in frozen.values())
            or any(
                not (one.special or self._is_special(*key) or self._is_as_booked(*key, one))
                for key, one in drawn.items()
            ),
            "first_day": any(day < (self.config.first_day or day) for day in frozen),
        }
        return [key for key, found in differs.items() if found]

    def too_late(self, days: Days) -> list[DaySlot]:
        """Return the special puzzles that were added to the config after their day was released."""
        return [
            (day, slot)
            for day, special in self.config.special_days.items()
            for slot in (special.bookings if day in self.frozen else ())
            if slot not in days[day] or not self._takes_effect(day, slot, unproven(days[day][slot]))
        ]

    def held_against_config(self) -> list[DaySlot]:
        """Return the held puzzles that the config no longer orders."""
        return [
            (day, slot)
            for (day, slot), entry in self.held.items()
            if slot not in self.config.schedule or not (entry.placed or self._is_as_booked(day, slot, entry))
        ]

    def order(self, day: date, slot: str, reissues: int, is_trial: bool = True) -> DailyOrder:
        in_schedule = slot in self.config.schedule
        booking = self.config.booking(day, slot) if in_schedule else booking_like(self.known[day][slot].puzzle)
        return DailyOrder(day, slot, booking, self._seed(day, slot, reissues), reissues, self.config.path, is_trial)

    def would_make(self, day: date, slot: str, entry: LedgerEntry[Proven]) -> bool:
        """Tell whether the day follows the config, and that orders just this puzzle."""
        is_free = not (self.keeps(day, slot) or entry.hold)
        return is_free and self.order(day, slot, self.reissues(day, slot)).gave(entry)

    def order_of_choice(self, day: date, slot: str, draw: int) -> DailyOrder:
        """Order one of the draws that `pick` offers. Draw 0 is the day's usual puzzle.

        On a day that has the owner's board, they follow the schedule.
        """
        order = self.order(day, slot, 0, is_trial=False)
        if isinstance(order.booking.order, OwnBoard):
            order = replace(order, booking=self.config.schedule[slot].on(day))
        return replace(order, seed=derive_seed(order.seed, "choice", draw)) if draw else order

    def as_picked(self, day: date, slot: str, entry: LedgerEntry[Proven]) -> LedgerEntry[Proven]:
        """Fill in what is stored beside a puzzle that takes the place of the day's."""
        if old := self.known.get(day, {}).get(slot):  # its slot may have left the schedule
            entry = replace(entry, slot_title=old.slot_title, slot_strict=old.slot_strict)
        return replace(self, known={})._completed(day, slot, entry, reissued=False)

    def reissues(self, day: date, slot: str) -> int:
        old = self.known.get(day, {}).get(slot)
        return old.reissues if old else 0

    def _with_trials(self, orders: Iterable[DailyOrder]) -> list[DailyOrder]:
        """Mark the first order of each spec that the ledger has never met. If its search gives up, the build stops.

        Other orders get new seeds, so that one unlucky day stops no nightly job.
        """
        tried, marked = set(), []
        for order in orders:
            marked.append(replace(order, is_trial=order.booking.order not in tried and not self._has_one_like(order)))
            tried.add(order.booking.order)
        return marked

    def _has_one_like(self, order: DailyOrder) -> bool:
        known = (puzzles[order.slot] for puzzles in reversed(self.known.values()) if order.slot in puzzles)
        return any(one.puzzle.recipe and describes(order.booking, one, self.config.path.parent) for one in known)

    def _reissued(self, day: date, slot: str, published: Fingerprint | None) -> LedgerEntry[Proven]:
        """Draw a replacement. If the site shows a reissue that this ledger lacks, try that draw first."""
        old = self.known.get(day, {}).get(slot) or unproven(self.order(day, slot, 0).make())
        first = max(old.reissues + 1, published.reissues if published else 0)
        for count in range(first, first + _MOST_REDRAWS):
            [order] = self._with_trials([self.order(day, slot, count)])
            new = self._completed(day, slot, order.make(), reissued=True)
            if isinstance(order.booking.order, OwnBoard):
                if as_played(new.puzzle.puzzle) == as_played(old.puzzle):
                    raise InputError(f'--reissue: {old.id} is your own board. First change its entry under "days".')
            elif new.layout == old.layout:
                continue
            if published is None or published.allows(Fingerprint.of(unproven(new))):
                return new
        raise RequestError(f"--reissue: every draw for {old.id} gave the same board. Give the slot a larger size.")

    def _completed(self, day: date, slot: str, entry: LedgerEntry[Proven], reissued: bool) -> LedgerEntry[Proven]:
        """Fill in what is stored beside the puzzle. Of a released or held one, only the text from `days` is renewed."""
        old = self.known.get(day, {}).get(slot)
        kept = self.keeps(day, slot)
        if not kept:
            entry = replace(entry, title="", note="", setter="", strict=None)
        elif reissued and old:
            title = "" if old.placed else old.title
            entry = replace(old.with_puzzle(entry.puzzle), reissues=entry.reissues, order=entry.order, salt=entry.salt)
            entry = replace(entry, title=title, setter="", hold="", choice=0, placed=False)
        if reissued or not kept:
            entry = self.config.with_slot(day, slot, entry)
            entry = replace(entry, special=self._is_special(day, slot), setter=self.config.setter_of(day, slot, entry))
        if day in self.config.special_days:
            text = self.special_text(day, slot, unproven(entry))
            entry = replace(entry, **text, key_order=(*entry.key_order, *entry.stored_fields(), *text))
        if entry.secret is None:
            salt = old.secret if old and as_played(old.puzzle) == as_played(entry.puzzle.puzzle) else None
            entry = replace(entry, salt=salt or self._seed(day, slot, entry.reissues))
        if (day, slot) in self.printed and self.printed[day, slot] == Fingerprint.of(unproven(entry)):
            entry = replace(entry, hold=PRINTED)  # an old copy of the ledger has the puzzle, but not its hold
        return entry

    def special_text(self, day: date, slot: str, entry: LedgerEntry[Puzzle]) -> dict[str, Any]:
        """Return what a special day says of the puzzle. A title or setter that was meant for another is left out."""
        special = self.config.special_days[day]
        text: dict[str, Any] = {} if special.note is None else {"note": special.note}
        follows_config = not (self.keeps(day, slot) or entry.choice)
        is_meant = not entry.placed and (follows_config or self._takes_effect(day, slot, entry))
        if slot in special.bookings and is_meant:
            text |= special.billing[slot]
        return text

    def _is_special(self, day: date, slot: str) -> bool:
        """Tell whether `days` asks for another puzzle than the schedule does."""
        if day not in self.config.special_days or slot not in self.config.schedule:
            return False
        return self.config.booking(day, slot).order != self.config.schedule[slot].on(day).order

    def _takes_effect(self, day: date, slot: str, entry: LedgerEntry[Puzzle]) -> bool:
        return not self._is_special(day, slot) or self._is_as_booked(day, slot, entry)

    def _is_as_booked(self, day: date, slot: str, entry: LedgerEntry[Puzzle]) -> bool:
        return describes(self.config.booking(day, slot), entry, self.config.path.parent)

    def _follows_seed(self, day: date, slot: str, entry: LedgerEntry[Puzzle]) -> bool:
        return any(drawn_from(entry) == seed for seed in seeds_to_try(self._seed(day, slot, entry.reissues)))

    def _seed(self, day: date, slot: str, reissues: int) -> str:
        return derive_seed(self.config.seed, str(day), slot, reissues)
