"""Everything that a visitor gets, gathered for the upload. The build decides which days there are."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache, partial
from hashlib import sha256
from typing import Any

from packbuilder.site.config.settings import Config
from packbuilder.site.days import Days
from packbuilder.site.explainer import explainer_context, explainer_digest
from packbuilder.site.lessons import lessons_section
from packbuilder.site.pages.daily_sections import archive_section, front_section, puzzles_section, slots_section
from packbuilder.site.pages.feed_id import FeedId
from packbuilder.site.pages.links import dead_link_notes
from packbuilder.site.pages.offline import LIST_NAME, WORKER_NAME, offline_files, retiring_worker
from packbuilder.site.pages.own_files import OwnFiles
from packbuilder.site.pages.own_pages import OwnPage, read_pages
from packbuilder.site.pages.pictures import Pictures
from packbuilder.site.pages.print_page import BOOKLET_PACK, PrintPage, load_print_page
from packbuilder.site.pages.rendering import Renderer
from packbuilder.site.pages.sections import CostlyContext, File, Page, SiteSection
from packbuilder.site.pages.theme import Theme
from packbuilder.site.pages.views import Views, views_of, with_old_pictures_dropped
from packbuilder.site.sets.keeping import SetKeeper
from packbuilder.site.sets.pages import Sets
from packbuilder.site.sets.proving import ProvenSet
from packbuilder.site.upload import Rendering, Upload
from packbuilder.support.pool import Progress, no_progress


class Website:
    """Call `gather`, which writes nothing, and then `write`."""

    def __init__(
        self, config: Config, upload: Upload, jobs: int | None, progress: Progress, served: bool = False
    ) -> None:
        """Read all of the owner's files, so that a mistake in them is reported before the long work.

        A site that is `served` has a page that previews the embed, opens its days ahead, and has no service worker.
        """
        self._config, self._upload, self._jobs, self._progress = config, upload, jobs, progress
        self._content = config.path.parent
        self._served = served
        self.feed_id = FeedId(self._content, config.base_url)
        self._own_files = OwnFiles(self._content)
        for source in self._own_files.in_theme:
            upload.refuse_seed(source, source)
        self._theme = Theme(config, self._own_files)
        self.assets = self._theme.assets
        self._own_pages = read_pages(self._own_files.pages)
        self._links = [*self._theme.assets.links, *(link for page in self._own_pages for link in page.links)]
        logo = self._theme.assets.logo.artwork if self._theme.assets.logo else None
        self._booklet = load_print_page(self._content, config.seed, config.language, logo, config.font)
        self._sets = Sets(config, upload)
        self.receipts: list[str] = []  # for the upload to keep, so that the next build can spare work

    def gather(self, days: Days, today: date, keeper: SetKeeper | None, first_day: date | None = None) -> list[str]:
        """Hand every file to the upload, but for the pictures, which can't fail. Return notes for the owner.

        `serve` gathers a part of the site: some of the days from `first_day` on, and with no `keeper`, no set.
        """
        config, theme, upload = self._config, self._theme, self._upload
        views = with_old_pictures_dropped(views_of(days, config, first_day), today, config.picture_days)
        own = [self._claim(page) for page in self._own_pages]
        for name, source in self._own_files.to_copy({link.target for link in self._links}):
            upload.claim_for_owner(source, name)
            upload.add_own(name, source)
        if keeper:
            self.receipts += self._sets.prove(self._booklet, days, today, keeper, self._jobs, self._progress)
        if self._booklet and self._sets.booklet:
            self._booklet = self._booklet.holding(self._sets.booklet.puzzles)
            self._gather_booklet(self._booklet, self._sets.booklet)
        sections = self._sections(days, views, today)
        offline = config.offline and not (self._served or upload.taken_by(WORKER_NAME) or upload.taken_by(LIST_NAME))
        renderer = self._renderer(views, sections, offline)
        self._site = renderer.site
        for page in own:
            upload.add_own(page.name, renderer.page(page).render())
        self._add_pages(renderer, sections, own, today)
        for name, data in self._other_files(renderer, sections, own):
            upload.add(name, data)
        self._pictures = Pictures(
            config, theme.assets, views, (one for section in sections for one in section.previews)
        )
        for name, key in self._pictures.keys.items():
            upload.expect(name, key)
        for name, data in offline_files(sections, views, today, theme, upload) if offline else self._no_worker():
            upload.add(name, data)
        return self._notes()

    def write(self) -> None:
        """Draw and write the pictures. The upload's `finish` writes the rest."""
        self._upload.write(self._pictures.draw(self._upload.begin(), self._jobs, self._progress))

    def picture(self, name: str) -> bytes | None:
        """Draw one picture, if the site has it."""
        return dict(self._pictures.draw([name], 1, no_progress)).get(name)

    def render(self, template: str, context: Mapping[str, Any]) -> bytes:
        """Render a page that looks like the site, but is no part of it."""
        return self._theme.render(template, {"site": self._site, **context})

    def _sections(self, days: Days, views: Views, today: date) -> list[SiteSection]:
        """List the site's sections, in the masthead's order."""
        words = self._config.language
        offer = self._booklet and {"booklet": self._booklet.context(words), "online": self._sets.booklet_path}
        booklet = [Page("print/", "print.html", offer, lasting=True)] if offer else []
        article = CostlyContext(explainer_digest(self._content), partial(explainer_context, self._content, words))
        explainer = Page("how-it-works/", "how-it-works.html", article, offline=True, lasting=True)
        editor = [Page("make/", "make.html", lasting=True)] if self._config.editor else []
        no_network = Page("offline/", "offline.html", in_sitemap=False, offline=True, lasting=True)
        return [
            front_section(views, today, words),
            archive_section(days, views, today, self._config),
            SiteSection([Page("play/", "play.html", offline=True, lasting=True)], words.say("Free play")),
            # Translators: this names the page on which visitors make their own puzzles.
            SiteSection(editor, words.say("Make") if editor else ""),
            self._sets.section(),
            lessons_section(words),
            # Translators: this names the page of puzzles to print.
            SiteSection(booklet, words.say("Print") if booklet else ""),
            SiteSection([explainer], words.say("How it works")),
            puzzles_section(views, today),
            slots_section(views, today, with_preview=self._served),
            SiteSection([no_network] if self._config.offline else []),
        ]

    def _claim(self, own: OwnPage) -> Page:
        page = Page(own.path, "page.html", {"page": own})
        self._upload.claim_for_owner(own.source, page.name)
        return page

    def _renderer(self, views: Views, sections: list[SiteSection], offline: bool) -> Renderer:
        """The owner's files must be claimed by now, since the masthead leaves out a section that gave way to one."""
        fronts = [(section.pages[0], section.label) for section in sections if section.label]
        return Renderer(
            self._config,
            self._theme,
            views,
            sections=[(page.path, label) for page, label in fronts if not self._upload.taken_by(page.name)],
            pages=[{"path": page.path, "title": page.title} for page in self._own_pages],
            has_booklet=self._booklet is not None,
            offline=offline,
            served=self._served,
        )

    def _add_pages(self, renderer: Renderer, sections: list[SiteSection], own: list[Page], today: date) -> None:
        pages, upload = [page for section in sections for page in section.pages], self._upload
        jobs = 1 if self._theme.has_added_templates else self._jobs  # the theme must see which of them are used
        upload.add_or_keep([*map(renderer.page, pages), renderer.not_found()], jobs, self._progress)
        if self._config.base_url:
            taken = [page for page in pages if upload.stamp(page.name)]
            paths = [page.path for page in taken + own if page.in_sitemap]
            upload.add_or_keep([renderer.feed(self.feed_id.value, today), renderer.sitemap(paths)])

    def _other_files(self, renderer: Renderer, sections: list[SiteSection], own: list[Page]) -> Iterator[File]:
        yield from self._theme.assets.files.items()
        for section in sections:
            yield from section.files
        # base.html says why every top folder has this script.
        pages = [*own, *(page for section in sections for page in section.pages)]
        script = self._theme.script("packbuilder.js")
        for folder in sorted({page.path[: page.path.find("/") + 1] for page in pages}):
            yield f"{folder}packbuilder.js", script
        yield "embed.js", self._theme.script("embed.js")
        yield renderer.web_manifest()
        if self._config.base_url:
            yield renderer.robots()

    def _no_worker(self) -> list[File]:
        """Remove the worker from visitors who have it, unless the owner has one of their own."""
        return [] if self._upload.taken_by(WORKER_NAME) and not self._config.offline else [retiring_worker(self._theme)]

    def _notes(self) -> list[str]:
        return [
            *self._own_files.notes(),
            *self._theme.notes(),
            *self._theme.assets.notes,
            *dead_link_notes(
                self._links, self._upload.will_have, {page.path: page.anchors for page in self._own_pages}
            ),
            *self._pictures.notes(),
            *(self._booklet.warnings if self._booklet else []),
            *self._sets.notes,
        ]

    def _gather_booklet(self, booklet: PrintPage, puzzles: ProvenSet) -> None:
        """Draw the booklet if its plan or its puzzles are new."""
        upload, key = self._upload, sha256(booklet.key.encode() + puzzles.data).hexdigest()[:16]
        if all(upload.folder.is_current(name, key) for name in booklet.files):
            for name in booklet.files:
                upload.expect(name, key)
        elif self._served:
            drawn = cache(lambda: dict(booklet.draw(puzzles.pack, self._jobs, self._progress)))
            upload.add_or_keep(
                Rendering(name, key, partial(lambda name: drawn()[name], name)) for name in booklet.files
            )
        else:
            for name, data in booklet.draw(puzzles.pack, self._jobs, self._progress):
                upload.add(name, data, key)
        upload.add(BOOKLET_PACK, puzzles.data)
