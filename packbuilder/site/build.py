"""The build: config, ledger, boards, pages. Nothing is written until all of them are known to be sound."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from packbuilder.site import days as dates
from packbuilder.site.config.settings import Config, read_config
from packbuilder.site.days import Days, by_month, puzzles_of
from packbuilder.site.ledger.calendar import Calendar
from packbuilder.site.ledger.files import Ledger
from packbuilder.site.ledger.proving import proven_days, receipt_for
from packbuilder.site.locks import taking_turns
from packbuilder.site.notes import config_notes, ledger_notes, stock_note
from packbuilder.site.upload import Upload, check_apart
from packbuilder.site.website import Website
from packbuilder.support.plurals import counted
from packbuilder.support.pool import Progress, no_progress


@dataclass(frozen=True)
class BuildOptions:
    content: Path
    output: Path
    today: date | None = None  # None is today in UTC
    jobs: int | None = None
    draft: bool = False
    reissue: tuple[date, str] | None = None
    spare: Days = field(default_factory=dict)  # the days of an earlier draft, to save making them again
    served: bool = False  # for `serve`: with a page that previews the embed, and no service worker


@dataclass(frozen=True)
class Built:
    config: Config
    days: Days
    written: int
    removed: int
    notes: list[str]

    @property
    def summary(self) -> str:
        return f"{counted(len(puzzles_of(self.days)), 'puzzle')} for {counted(len(self.days), 'day')}"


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
        self.website = Website(self.config, self.upload, options.served, options.jobs, progress)
        self.ledger = Ledger(options.content, max(self.today, dates.utc_today()))

    def run(self) -> Built:
        calendar = self._proven_calendar()
        days = calendar.fill(self.options.spare, self.options.jobs, self.progress)
        if self.options.reissue:
            days = calendar.reissued(days, *self.options.reissue)
        notes = ledger_notes(self.ledger, calendar, days, self.options.draft) + config_notes(self.config)
        notes += self.website.gather(days, self.today) + self.upload.warnings()
        self.upload.check()
        # The ledger goes first: a board that reached the output is always on record.
        if not self.options.draft:
            changed = days != self.ledger.days
            self.ledger.save(days, self.options.reissue)
            self.website.feed_id.save(changed)
        self.website.write()
        removed = self.upload.finish([receipt_for(month) for month in by_month(days).values()])
        return Built(self.config, days, self.upload.written, removed, [*notes, stock_note(days, self.today)])

    def _proven_calendar(self) -> Calendar:
        options, ledger = self.options, self.ledger
        unproven = Calendar(self.config, ledger.days, ledger.released, self.today)
        unproven.span()
        if options.reissue:
            unproven.check_reissue(*options.reissue)
        known = proven_days(ledger, self.upload.folder.receipts, options.reissue, options.jobs, self.progress)
        return Calendar(self.config, known, ledger.released, self.today)
