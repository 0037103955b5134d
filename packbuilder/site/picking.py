"""Chooses a day's puzzle, and records it in the ledger. `pick` and the desk both use this."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from packbuilder.formats.entry import Credit, Reading
from packbuilder.formats.recognise import read_input
from packbuilder.formats.set_link import puzzle_mark
from packbuilder.logic.errors import InputError
from packbuilder.logic.puzzle import Puzzle
from packbuilder.packs.entries import select
from packbuilder.packs.verify import Proven
from packbuilder.site.config.settings import read_config
from packbuilder.site.config.text import parse_line
from packbuilder.site.days import DAY, DaySlot, Month, as_stored, by_day_slot, daily_id
from packbuilder.site.ledger.entries import PICKED, LedgerEntry, unproven
from packbuilder.site.ledger.on_demand import DailyPuzzles, Made, Status
from packbuilder.site.ledger.own_board import prove_reading
from packbuilder.support.folder_locks import locked
from packbuilder.support.pool import Progress, no_progress
from packbuilder.support.problems import counted, located

USUAL_CHOICES = 6
MOST_CHOICES = 120
_RISKS = {
    "released": "is released, so readers may have played it. With another puzzle, their games there would start again.",
    "printed": "has gone to press. With another puzzle, the site would not show the one that readers have on paper.",
}


class NeedsReissueError(InputError):
    """The puzzle is released or in print, so the owner must ask for the change a second time."""

    def __init__(self, risk: str) -> None:
        super().__init__(f"{risk} Nothing was changed. To replace it all the same, add --reissue.")
        self.risk = risk


@dataclass(frozen=True)
class Change:
    """What is to become of a day's puzzle. Exactly one of the first four fields must be set."""

    choose: int | None = None
    board: Reading | str | Path | None = None  # the owner's own puzzle, or where to read it
    keep: bool = False
    let_go: bool = False
    board_id: str | None = None
    title: str | None = None
    setter: str | None = None
    reissue: bool = False  # whether a released or printed puzzle may be replaced
    mark: str = ""  # of the puzzle that the owner saw, in case the config has changed since

    def check(self) -> None:
        if sum((self.choose is not None, self.board is not None, self.keep, self.let_go)) != 1:
            raise InputError("say what is to become of the day. Give one of --choose, --board, --keep and --let-go.")
        if self.board_id is not None and self.board is None:
            raise InputError("--id names a puzzle in the file of --board. Add that, or leave it out.")
        if self.let_go and (self.title or self.setter):
            raise InputError("a day that is let go takes its title and setter from site.yaml. Leave them out.")


@dataclass(frozen=True)
class Picker:
    """One day and slot. Get it from `picking`."""

    puzzles: DailyPuzzles
    day: date
    slot: str

    def choices(self, count: int) -> list[Proven]:
        return [entry.puzzle for entry in self.puzzles.choices(self.day, self.slot, check_count(count))]

    def make(self, change: Change) -> list[str]:
        """Write the change to the ledger, and return what to tell the owner."""
        change.check()
        change = replace(
            change, title=_checked_line("--title", change.title), setter=_checked_line("--setter", change.setter)
        )
        if change.choose is not None:
            return self._choose(change.choose, change)
        if change.board is not None:
            return self._place(change.board if isinstance(change.board, Reading) else read_input(change.board), change)
        return self._keep(change) if change.keep else self._let_go(change)

    def _choose(self, number: int, change: Change) -> list[str]:
        drawn = self.puzzles.choice(self.day, self.slot, check_count(number))
        _check_seen(drawn.puzzle, change.mark)
        return self._put(LedgerEntry(drawn.puzzle, order=drawn.order, choice=number), change, f"Choice {number}")

    def _place(self, reading: Reading, change: Change) -> list[str]:
        reading = select(reading, change.board_id)
        booking = self.puzzles.calendar.order(self.day, self.slot, 0).booking
        puzzle = prove_reading(reading, self._id, booking.order.kind)
        title, setter = _credit_in(reading, is_alone=change.board_id is None)
        entry = LedgerEntry(puzzle, placed=True)
        change = replace(change, title=change.title or title, setter=change.setter or setter)
        return [*reading.notes, *self._put(entry, change, "Your board")]

    def _keep(self, change: Change) -> list[str]:
        entry = self.puzzles.one(self.day, self.slot)
        _check_seen(entry.puzzle, change.mark)
        if self.puzzles.calendar.keeps(self.day, self.slot) and not (change.title or change.setter):
            return [f"{self._id} is {self._status}, so it is kept already. Nothing was changed."]
        entry = replace(entry, hold=entry.hold or self._hold)
        return self._write(entry, change, f"{self._id} keeps its puzzle.")

    def _let_go(self, change: Change) -> list[str]:
        if self._status == "released":
            raise InputError(f"{self._id} is released, so it can't be let go. To replace it, choose another puzzle.")
        if self._status == "free":
            return [f"{self._id} is not held. Nothing was changed."]
        calendar = self.puzzles.calendar
        usual = calendar.order(self.day, self.slot, self._reissues_after(change), is_trial=False).make()
        done = f"{self._id} is free again, and follows {calendar.config.path.name}."
        return self._write(calendar.as_picked(self.day, self.slot, usual), change, done)

    @property
    def _id(self) -> str:
        return daily_id(self.day, self.slot)

    @property
    def _status(self) -> Status:
        return self.puzzles.status(self.day, self.slot)

    @property
    def _hold(self) -> str:
        return "" if self._status == "released" else PICKED

    def _reissues_after(self, change: Change) -> int:
        """A puzzle that may be public is replaced only on purpose. That is counted, so that builds let it pass."""
        risk = _RISKS.get(self._status)
        if risk and not change.reissue:
            raise NeedsReissueError(f"{self._id} {risk}")
        return self.puzzles.calendar.reissues(self.day, self.slot) + bool(risk)

    def _put(self, entry: LedgerEntry[Proven], change: Change, name: str) -> list[str]:
        entry = replace(entry, reissues=self._reissues_after(change), hold=self._hold)
        entry = self.puzzles.calendar.as_picked(self.day, self.slot, entry)
        return self._write(entry, change, f"{name} is now the puzzle of {self._id}.")

    def _write(self, entry: LedgerEntry[Proven], change: Change, done: str) -> list[str]:
        ledger = self.puzzles.ledger
        self._check_words_will_stay(entry, change)
        entry = replace(entry, title=change.title or entry.title, setter=change.setter or entry.setter)
        is_new, added = not ledger.days, self._days_to_add()
        entries = by_day_slot(as_stored(self.puzzles.on(added))) | {(self.day, self.slot): unproven(entry)}
        months = sorted({Month.of(day) for day, _ in entries})
        if edited := ledger.edited_months().keys() & {near for m in months for near in (m.previous, m, m.next)}:
            raise InputError(
                f"{ledger.path_of(min(edited))} was edited, so nothing was changed. Run `packbuilder build` first."
            )
        ledger.amend(entries)
        notes = [f"{done} It is held, so no edit will change it." if entry.hold else done]
        if others := len(set(added) - {self.day}):
            notes.append(f"The ledger lacked that day, so it also got {counted(others, 'day')} around it.")
        if is_new:
            notes.append("This began a new ledger. If the site is online already, restore its ledger, and pick again.")
        files = ", ".join(str(ledger.path_of(month)) for month in months)
        return [*notes, f"Wrote {files}. Commit {ledger.folder.parent}/, and then build or push."]

    def _check_words_will_stay(self, entry: LedgerEntry[Proven], change: Change) -> None:
        config = self.puzzles.config
        if self.day not in config.special_days:
            return
        special = self.puzzles.calendar.special_text(self.day, self.slot, unproven(entry))
        for key, wanted in (("title", change.title), ("setter", change.setter)):
            if wanted and special.get(key, wanted) != wanted:
                raise InputError(
                    f"{config.path}:{config.booking(self.day, self.slot).line}: this gives {self._id} its {key}, "
                    f"which the next build would put back. Nothing was changed. Change the {key} there, or remove it."
                )

    def _days_to_add(self) -> list[date]:
        """A day is recorded whole, with those before it and the rest of its week, so that they can go to press too.

        Past days are left to a build, which compares them with the running site.
        """
        ledger = self.puzzles.ledger
        if self.day in ledger.days:
            return []
        sunday = self.day + (6 - self.day.weekday()) * DAY
        missing = (day for day in self.puzzles.calendar.days if day <= sunday and day not in ledger.days)
        return [day for day in missing if day > ledger.released or self._status == "released"]


@contextmanager
def picking(
    content: Path,
    key: DaySlot,
    *,
    today: date | None = None,
    jobs: int | None = 1,
    progress: Progress = no_progress,
    on_wait: Callable[[], None] = lambda: None,
    made: Made | None = None,
) -> Iterator[Picker]:
    """Take a turn with the site's builds, and read the config and the ledger as they then are."""
    with locked(content, on_wait):
        puzzles = DailyPuzzles(read_config(content), today, jobs, progress, made)
        puzzles.calendar.check_has(*key)
        yield Picker(puzzles, *key)


def check_count(count: int) -> int:
    if not 1 <= count <= MOST_CHOICES:
        raise InputError(f"choices are numbered from 1 to {MOST_CHOICES}. Use one of those numbers, not {count:,}.")
    return count


def as_pack_entries(choices: Sequence[Proven]) -> list[Puzzle]:
    return [replace(one.puzzle, extra={"choice": number}) for number, one in enumerate(choices, 1)]


def _check_seen(puzzle: Proven, mark: str) -> None:
    if mark and mark != puzzle_mark(puzzle.puzzle):
        raise InputError("the site has changed since that puzzle was shown, so nothing was written. Reload the page.")


def _credit_in(reading: Reading, is_alone: bool) -> tuple[str, str]:
    """Return the title and the setter that a link or a pack names. The title of a pack of many is not one puzzle's."""
    fields = {**reading.extra, "title": reading.title if is_alone else None, **reading.entries[0].puzzle.extra}
    title, setter = Credit.of(fields)
    return _checked_line(f"{reading.name}: its title", title), _checked_line(f"{reading.name}: its setter", setter)


def _checked_line(where: str, text: str | None) -> str:
    with located(where):
        return parse_line(text) if text and text.strip() else ""
