"""The section at sets/."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from packbuilder.formats.set_link import SETS_FOLDER
from packbuilder.render.preview import Caption
from packbuilder.site.config.settings import Config
from packbuilder.site.days import Days, puzzles_of
from packbuilder.site.ledger.fingerprints import SET_PACK_NAME
from packbuilder.site.pages.pictures import caption_of, printed_grid
from packbuilder.site.pages.print_page import PrintPage, fallback_seed
from packbuilder.site.pages.sections import CostlyContext, Page, Preview, SiteSection
from packbuilder.site.sets.keeping import SetKeeper
from packbuilder.site.sets.proving import ProvenSet, prove_set, spoiler_notes
from packbuilder.site.sets.sources import MOST_IN_A_SET, SetSource, read_sets, source_of_booklet
from packbuilder.site.sets.views import LevelView, SetView, set_view
from packbuilder.site.upload import Upload
from packbuilder.support.pool import Progress
from packbuilder.wording.language import Language

_BOOKLET_NAME = "booklet"


class Sets:
    """Call `prove`, and then `section`."""

    def __init__(self, config: Config, upload: Upload) -> None:
        self._config, self._upload = config, upload
        self._sources, self.notes = read_sets(config.path.parent)
        self.notes += [note for source in self._sources for note in source.notes]
        self._listed = bool(self._sources)  # the booklet alone is reached from the print page
        self._proven: list[ProvenSet] = []
        self.booklet: ProvenSet | None = None
        self.booklet_path = ""  # where the booklet is played, if anywhere

    def prove(
        self,
        booklet: PrintPage | None,
        days: Days,
        today: date,
        keeper: SetKeeper,
        jobs: int | None,
        progress: Progress,
    ) -> list[str]:
        """Return the receipts with which the next build can skip the work."""
        sources = [*self._sources, *([self._booklet_source(booklet, days, keeper)] if booklet else [])]
        proven = [prove_set(one, keeper.stored(one.name), self._upload.folder, jobs, progress) for one in sources]
        self.notes += keeper.check(proven) + [note for one in proven for note in spoiler_notes(one, days, today)]
        self.booklet = proven[-1] if booklet else None
        self._proven = proven if self.booklet_path else proven[: len(self._sources)]
        return [receipt for one in proven for receipt in one.receipts]

    def _booklet_source(self, booklet: PrintPage, days: Days, keeper: SetKeeper) -> SetSource:
        """Treat the booklet as a set. If the owner's file has its address, it is printed but not played."""
        name, owners = _BOOKLET_NAME, {source.name.casefold(): source.file for source in self._sources}
        while name in owners:
            name += "-print"
        plan, stored, seed = booklet.plan, keeper.stored(name), ""
        if plan.seed == fallback_seed(self._config.seed):  # a new seed for the site must not replace the booklet
            seed = (stored and stored.seed) or plan.seed
            plan = replace(plan, seed=seed)
        # Its answers must give no daily puzzle away, but a published level stays.
        published = {puzzle.layout for puzzle in stored.pack.puzzles} if stored else set()
        avoid = frozenset(entry.layout for entry in puzzles_of(days) if entry.layout not in published)
        path = f"{SETS_FOLDER}/{_BOOKLET_NAME}/"
        if taken := owners.get(_BOOKLET_NAME) or self._upload.taken_by(f"{path}index.html"):
            self.notes.append(f"{taken}: your file has the address {path}, so the booklet is only printed.")
        elif sum(section.count for section in plan.sections) <= MOST_IN_A_SET:
            self.booklet_path = path
        return replace(source_of_booklet(name, booklet.source, plan, avoid), seed=seed)

    def section(self) -> SiteSection:
        words = self._config.language
        views = [set_view(proven, self._config) for proven in self._proven]
        pages = [Page(f"{SETS_FOLDER}/", "sets.html", {"sets": views}, offline=True)] if self._listed else []
        previews = []
        for view in views:
            # Where a page has a `puzzle`, base.html gives it the preview beside it, and not the site's.
            context = {"set": view, "puzzle": view.levels[0], "is_booklet": view.path == self.booklet_path}
            pages += [Page(view.path, "set.html", context, lasting=True), *map(_level_page, view.levels)]
            previews.append(Preview(view.path, _caption(view, words), view.levels[0]))
            previews += [Preview(level.path, _level_caption(level, words), level) for level in view.levels]
        packs = [(proven.path + SET_PACK_NAME, proven.data) for proven in self._proven]
        # Translators: this names the site's sets of puzzles in the masthead, as short as can be.
        return SiteSection(pages, words.say("Sets") if self._listed else "", packs, previews=previews)


def _level_page(level: LevelView) -> Page:
    context = CostlyContext(repr(level), partial(_level_context, level))
    return Page(level.path, "level.html", context, lasting=True)


def _level_context(level: LevelView) -> dict[str, Any]:
    return {"puzzle": level, "sheet": printed_grid(level)}


def _level_caption(level: LevelView, words: Language) -> Caption:
    if level.is_discreet:
        return Caption(level.set_title, level.name, level.size, "")
    return caption_of(level, level.set_title, level.name, words)


def _caption(view: SetView, words: Language) -> Caption:
    count = words.say_count("{count} puzzle", "{count} puzzles", len(view.levels))
    return Caption(count, view.title, view.difficulties, "")
