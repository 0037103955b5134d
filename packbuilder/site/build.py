"""The build: config, ledger, boards, pages. Nothing is written until all of them are known to be sound."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from packbuilder.formats.set_link import parse_set_id
from packbuilder.logic.errors import InputError
from packbuilder.packs.verify import Proven
from packbuilder.site import days as dates
from packbuilder.site.config.schedule import parse_daily_id
from packbuilder.site.config.settings import Config, read_config
from packbuilder.site.days import DAY, Days, DaySlot, Month, StoredDays, as_stored, daily_id, puzzles_of
from packbuilder.site.ledger.calendar import Calendar
from packbuilder.site.ledger.entries import LedgerEntry
from packbuilder.site.ledger.files import Ledger
from packbuilder.site.ledger.fingerprints import RECORD_NAME, Record, record_bytes
from packbuilder.site.ledger.guard import Guard, how_to_start_afresh
from packbuilder.site.ledger.live import LiveSite
from packbuilder.site.ledger.proving import proven_entries, receipts_for
from packbuilder.site.ledger.set_files import SetFiles
from packbuilder.site.notes import config_notes, host_notes, ledger_notes, special_day_notes, stock_note
from packbuilder.site.sets.keeping import SetKeeper
from packbuilder.site.upload import Upload, check_apart
from packbuilder.site.website import Website
from packbuilder.support.folder_locks import taking_turns
from packbuilder.support.pool import Progress, no_progress
from packbuilder.support.problems import counted, located, quoted


@dataclass(frozen=True)
class BuildOptions:
    content: Path
    output: Path
    today: date | None = None  # None is today in UTC
    jobs: int | None = None
    draft: bool = False
    reissues: Collection[DaySlot] = ()
    set_reissues: Collection[str] = ()
    live: str | bool | None = None  # the running site's address, True for base_url, False for none
    release_ahead: bool = False  # whether `today` may lie after tomorrow
    accepted: Collection[Month] = ()  # whose boards are to be used although they fail their sum


@dataclass(frozen=True)
class Built:
    config: Config
    days: Days
    written: int
    removed: int
    notes: list[str]
    reissued: list[str]  # as --reissue names them

    @property
    def summary(self) -> str:
        return f"{counted(len(puzzles_of(self.days)), 'puzzle')} for {counted(len(self.days), 'day')}"


def parse_reissues(texts: Collection[str]) -> tuple[list[DaySlot], list[str]]:
    """Return the daily puzzles and the sets that --reissue names."""
    with located("--reissue"):
        for text in texts:
            if not set(text) & set("/\\"):
                raise InputError(f"{quoted(text)} names no puzzle or set. Write DATE/SLOT or sets/NAME.")
        dailies = {parse_daily_id(text) for text in texts if not parse_set_id(text)}
    return sorted(dailies), list(filter(None, map(parse_set_id, texts)))


def build_site(
    options: BuildOptions, progress: Progress = no_progress, on_wait: Callable[[], None] = lambda: None
) -> Built:
    check_apart(options.content, options.output)
    with taking_turns(options.content, options.output, on_wait):
        return _Build(options, progress).run()


class _Build:
    def __init__(self, options: BuildOptions, progress: Progress) -> None:
        """Read all input, so that a mistake in it is reported before the long work."""
        self.options, self.progress = options, progress
        self.config = read_config(options.content)
        self.today = options.today or dates.utc_today()
        self.upload = Upload(options.output, self.config.seed)
        self.website = Website(self.config, self.upload, options.jobs, progress)
        self.afresh = how_to_start_afresh(options.content, options.output)
        # A draft that looks ahead releases nothing, so it shows those days as a real build would make them now.
        latest = dates.utc_today() if options.draft else max(self.today, dates.utc_today())
        self.ledger = Ledger(options.content, latest, self.afresh)
        self.calendar = Calendar(self.config, self.ledger.days, self.ledger.released, self.today)
        self._check_today()
        self.calendar.check_special_days()
        with located("--reissue"):
            for key in options.reissues:
                self.calendar.check_has(*key)
        set_files = SetFiles(options.content)
        self.live = LiveSite.chosen(options.live, self.config, options.draft)
        self.guard = Guard(self.ledger, options.output, self.upload.folder.receipts, self.live)
        self.calendar = replace(self.calendar, printed=self.guard.printed())
        self.sets = SetKeeper(set_files, self.guard, options.set_reissues, options.draft)

    def run(self) -> Built:
        options, calendar, guard = self.options, self.calendar, self.guard
        proven = self._proven_puzzles()
        calendar.prove_far_days(options.jobs, self.progress)
        days = calendar.fill(proven, options.reissues, guard.published, options.jobs, self.progress)
        stored = as_stored(days)
        record = Record.of(stored, self.ledger.released)
        guard.check_records(record.days)
        notes = guard.check_checksums(stored, options.accepted, options.draft) + guard.notes()
        notes += ledger_notes(self.ledger, calendar, options.reissues, options.draft, self.afresh, guard.saw_site)
        notes += special_day_notes(calendar, days) + config_notes(self.config)
        notes += self.website.gather(days, self.today, self.sets)
        self._add_record(record)
        notes += self.upload.warnings() + host_notes(self.upload.names, days, self.config.picture_days)
        self.upload.check()
        # The ledger goes first: a board that reached the output is always in it.
        if not options.draft:
            self._save_ledger(stored)
        self.website.write()
        removed = self.upload.finish([*receipts_for(days), *self._own_checksums(), *self.website.receipts])
        notes.append(stock_note(calendar, days, options.draft, self.afresh))
        reissued = [*(daily_id(*key) for key in options.reissues), *self.sets.reissued]
        return Built(self.config, days, self.upload.written, removed, notes, reissued)

    def _check_today(self) -> None:
        """A mistyped date must not release days for good. A site that has not begun can still start afresh."""
        real, span = dates.utc_today(), self.calendar.span()
        has_begun = min([*self.ledger.days, *span], default=date.max) <= real
        if has_begun and self.today > real + DAY and not (self.options.draft or self.options.release_ahead):
            raise InputError(
                f"--today: {self.today} is {counted((self.today - real).days, 'day')} after the real date, {real}, and "
                f"would release every day up to {self.today + DAY} for good. Nothing was changed. Correct the date. "
                "To look ahead, add `--draft`. To release those days, add `--release-ahead`."
            )

    def _add_record(self, new: Record) -> None:
        """A draft leaves the last real build's record in the output, for the next real one to compare with."""
        sets = self.sets.fingerprints()
        if not self.options.draft:
            self.upload.add(RECORD_NAME, record_bytes(replace(new, sets=sets or None)))
        elif old := self.guard.local_record:
            # With no list of sets, the next build would take the draft's for published ones.
            self.upload.add(RECORD_NAME, record_bytes(replace(old, sets=old.sets or {}) if sets else old))

    def _save_ledger(self, days: StoredDays) -> None:
        changed = days != self.ledger.days
        self.ledger.save(days, self.options.reissues)
        self.sets.save()
        self.website.feed_id.save(changed)
        if self.live and self.guard.saw_site:
            self.live.mark_as_online()

    def _own_checksums(self) -> list[str]:
        """Return the checksums of the months that the output's record was made from, which a draft can't add to."""
        known = self.upload.folder.receipts
        return [checksum for checksum in self.ledger.checksums() if not self.options.draft or checksum in known]

    def _proven_puzzles(self) -> dict[DaySlot, LedgerEntry[Proven]]:
        """Return the ledger's puzzles. Days ahead in a file that was edited are made again."""
        options, ledger = self.options, self.ledger
        proven = proven_entries(ledger, self.upload.folder.receipts, options.reissues, options.jobs, self.progress)
        if edited := ledger.edited_months():
            proven = {key: one for key, one in proven.items() if ledger.keeps(*key) or Month.of(key[0]) not in edited}
        return proven
