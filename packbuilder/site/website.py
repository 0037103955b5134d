"""Everything that a visitor gets, gathered for the upload. The build decides which days there are."""

from datetime import date

from packbuilder.site.config.settings import Config
from packbuilder.site.days import Days, puzzles_of
from packbuilder.site.pages.feed_id import FeedId
from packbuilder.site.pages.own_files import read_pages, static_files
from packbuilder.site.pages.pictures import Pictures
from packbuilder.site.pages.print_page import load_print_page
from packbuilder.site.pages.rendering import SitePages
from packbuilder.site.pages.views import views_of
from packbuilder.site.theme import Theme
from packbuilder.site.upload import Upload
from packbuilder.support.pool import Progress


class Website:
    """Call `gather`, which writes nothing, and then `write`."""

    def __init__(self, config: Config, upload: Upload, served: bool, jobs: int | None, progress: Progress) -> None:
        """Read all of the owner's files, so that a mistake in them is reported before the long work."""
        self._config, self._upload, self._jobs, self._progress = config, upload, jobs, progress
        self._content = config.path.parent
        self._served = served
        self.feed_id = FeedId(self._content, upload.folder.root, config.base_url)
        self._theme = Theme(config)
        self._own_pages = read_pages(self._content)
        self._booklet = load_print_page(self._content, config.seed)

    def gather(self, days: Days, today: date) -> list[str]:
        """Hand every file to the upload, but for the pictures, which can't fail. Return notes for the owner."""
        upload, views = self._upload, views_of(days)
        booklet = self._booklet.context if self._booklet else None
        pages = SitePages(self._config, self._theme, views, today, self._own_pages, booklet)
        for name, source in static_files(self._content):
            upload.add_own(source, name, source.read_bytes())
        for page in self._own_pages:
            upload.add_own(page.source, *pages.own_page(page))
        for name, data in self._theme.assets.items():
            upload.add(name, data)
        for name, data in pages.ours(days):
            upload.add(name, data)
        self._gather_booklet(days)
        self._pictures = Pictures(self._config, self._theme.colours, views)
        for name, key in self._pictures.keys.items():
            upload.expect(name, key)
        return self._theme.warnings() + self._pictures.warnings() + (self._booklet.warnings if self._booklet else [])

    def write(self) -> None:
        """Draw and write the pictures. The upload's `finish` writes the rest."""
        self._upload.write(self._pictures.draw(self._upload.begin(), self._jobs, self._progress))

    def _gather_booklet(self, days: Days) -> None:
        """Draw the booklet if its plan is new, or if its answer key would give a daily puzzle away."""
        booklet, upload = self._booklet, self._upload
        if booklet is None:
            return
        dailies = {puzzle.board.layout for puzzle in puzzles_of(days)}
        drawn = all(upload.folder.is_current(name, booklet.key) for name in booklet.files)
        if drawn and dailies.isdisjoint(booklet.layouts(upload.folder.root)):
            for name in booklet.files:
                upload.expect(name, booklet.key)
        else:
            for name, data in booklet.draw(dailies, self._jobs, self._progress):
                upload.add(name, data, booklet.key)
