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
from packbuilder.site.pages.own_files import read_pages, static_files
from packbuilder.site.pages.pictures import Pictures
from packbuilder.site.pages.print_page import load_print_page
from packbuilder.site.pages.rendering import Pages
from packbuilder.site.pages.views import views_of
from packbuilder.site.theme import Theme
from packbuilder.site.upload import Upload, check_apart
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
        self.theme = Theme(self.config)
        self.own_pages = read_pages(options.content)
        self.booklet = load_print_page(options.content, self.config.seed)
        self.upload = Upload(options.output, self.config.seed)
        self.ledger = Ledger(options.content, max(self.today, dates.utc_today()))

    def run(self) -> Built:
        calendar = self._proven_calendar()
        days = calendar.fill(self.options.spare, self.options.jobs, self.progress)
        if self.options.reissue:
            days = calendar.reissued(days, *self.options.reissue)
        notes = ledger_notes(self.ledger, calendar, days, self.options.draft) + config_notes(self.config)
        pictures = self._gather(days)
        notes += self.theme.warnings() + pictures.warnings() + self.upload.warnings()
        notes += self.booklet.warnings if self.booklet else []
        self.upload.check()
        # The ledger goes first: a board that reached the output is always on record.
        if not self.options.draft:
            self.ledger.save(days, self.options.reissue)
        self.upload.write(pictures.draw(self.upload.begin(), self.options.jobs, self.progress))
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

    def _gather(self, days: Days) -> Pictures:
        """Hand every file to the upload, but for the pictures, which can't fail and are drawn later."""
        upload, views = self.upload, views_of(days)
        booklet = self.booklet.context if self.booklet else None
        pages = Pages(self.config, self.theme, views, self.today, self.own_pages, booklet)
        for name, source in static_files(self.options.content):
            upload.add_own(source, name, source.read_bytes())
        for page in self.own_pages:
            upload.add_own(page.source, *pages.own_page(page))
        for name, data in self.theme.assets.items():
            upload.add(name, data)
        for name, data in pages.ours(days):
            upload.add(name, data)
        self._gather_booklet(days)
        pictures = Pictures(self.config, self.theme.colours, views)
        for name, key in pictures.keys.items():
            upload.expect(name, key)
        return pictures

    def _gather_booklet(self, days: Days) -> None:
        """Draw the booklet if its plan is new, or if its answer key would give a daily puzzle away."""
        booklet, upload = self.booklet, self.upload
        if booklet is None:
            return
        dailies = {puzzle.board.layout for puzzle in puzzles_of(days)}
        drawn = all(upload.folder.is_current(name, booklet.key) for name in booklet.files)
        if drawn and dailies.isdisjoint(booklet.layouts(self.options.output)):
            for name in booklet.files:
                upload.expect(name, booklet.key)
        else:
            for name, data in booklet.draw(dailies, self.options.jobs, self.progress):
                upload.add(name, data, booklet.key)
