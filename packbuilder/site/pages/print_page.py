"""The site's print page: the booklet that content/booklet.yaml orders."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from packbuilder.booklet.alphabet import why_unprintable
from packbuilder.booklet.files import PACK_NAME, PDF_NAMES, pdf_tasks, sheet_names, sheet_tasks
from packbuilder.booklet.frame import Letterhead
from packbuilder.booklet.items import Item, items_of_plan
from packbuilder.booklet.page_setup import read_setup
from packbuilder.booklet.planning import Booklet, lay_out, proven_puzzles, title_or_default
from packbuilder.booklet.puzzle_layout import UnreadableError
from packbuilder.booklet.sheet import BySerial, Sheet
from packbuilder.formats.pack import check_fits
from packbuilder.formats.plan import read_plan
from packbuilder.logic.errors import InputError
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.puzzle import Pack
from packbuilder.logic.stream import derive_seed
from packbuilder.packs.verify import Proven
from packbuilder.render.artwork import Artwork
from packbuilder.render.fonts import FontFile
from packbuilder.render.shapes import INCH
from packbuilder.site.pages.views import name_and_needs, size_text
from packbuilder.support.pool import Progress, no_progress, run_tasks
from packbuilder.support.problems import located
from packbuilder.support.resources import program_digest
from packbuilder.wording.catalogues import load_language
from packbuilder.wording.language import ENGLISH, Language
from packbuilder.wording.names import shown_name

PLAN_NAME = "booklet.yaml"
_FOLDER = "print/"
BOOKLET_PACK = _FOLDER + PACK_NAME
_LETTER_FOLDER = "letter/"
_THUMBNAIL_NAME = "thumbnail.png"
_THUMBNAIL_WIDTH = 720  # pixels; it is shown at half that


@dataclass(frozen=True)
class PrintPage:
    """It is laid out from sizes alone, so a rebuild that changes nothing stays quick."""

    source: Path
    plan: Plan
    a4: Booklet
    letter: Booklet  # offered as PDFs only
    language_notes: list[str]

    def holding(self, puzzles: Sequence[Proven]) -> "PrintPage":
        """Lay it out again if a ramp has sorted its sizes into another order than the plan's."""
        planned = [figure.item for figure in self.a4.figures]
        items = [
            item._replace(grid=puzzle.layout.grid, mine_count=puzzle.layout.mine_count)
            for item, puzzle in zip(planned, puzzles, strict=True)
        ]
        if items == planned:
            return self
        a4, letter = (_laid_out(self.source, items, booklet.letterhead) for booklet in (self.a4, self.letter))
        return replace(self, a4=a4, letter=letter)

    @property
    def key(self) -> str:
        return derive_seed(repr(self.plan), repr(self.a4.letterhead), program_digest())

    @property
    def files(self) -> list[str]:
        names = [
            *PDF_NAMES,
            *sheet_tasks(self.a4, {}),
            *(_LETTER_FOLDER + name for name in PDF_NAMES),
            _THUMBNAIL_NAME,
        ]
        return [_FOLDER + name for name in names]

    @property
    def warnings(self) -> list[str]:
        found = self.a4.warnings(advise_flags=False)
        try:
            self.a4.check_texts('"font" in site.yaml')
        except InputError as error:  # the daily puzzles must not wait for the booklet
            found.append(str(error))
        of_sheets = (f"{self.source}: {warning}" for warning in found)
        return [*self.plan.notes, *self._unused_keys(), *self.language_notes, *of_sheets]

    def _unused_keys(self) -> Iterator[str]:
        """A site with one of these still builds, as its booklet may be online."""
        for key, value, result in (("copies", self.plan.copies, "worksheets"), ("book", self.plan.book, "paperback")):
            if value:
                command = shlex.join(["packbuilder", "print", "--plan", str(self.source), "-o", result])
                yield (
                    f'{self.source}: the site offers one plain booklet, whatever "{key}" says. '
                    f"For the {result}, run: {command}"
                )

    def context(self, words: Language) -> dict[str, Any]:
        width, height = self.a4.letterhead.setup.paper
        return {
            "title": title_or_default(self.plan.title, words),
            "count": sum(section.count for section in self.plan.sections),
            "sections": [_summary(section, words) for section in self.plan.sections],
            "papers": [("A4", ""), (words.say("US Letter"), _LETTER_FOLDER)],
            "puzzle_sheets": _links("puzzles", self.a4.puzzles),
            "answer_sheets": _links("answers", self.a4.answers),
            "thumbnail": (_THUMBNAIL_NAME, _THUMBNAIL_WIDTH, round(_THUMBNAIL_WIDTH * height / width)),
        }

    def draw(self, pack: Pack, jobs: int | None = 1, progress: Progress = no_progress) -> Iterator[tuple[str, bytes]]:
        """Yield each of `files` with its content. The pack has the puzzles that were given to `holding`."""
        entries = proven_puzzles(pack)
        tasks = sheet_tasks(self.a4, entries) | pdf_tasks(self.a4, entries)
        tasks |= {_LETTER_FOLDER + name: task for name, task in pdf_tasks(self.letter, entries).items()}
        tasks[_THUMBNAIL_NAME] = partial(_thumbnail, self.a4.puzzles, entries)
        return ((_FOLDER + name, data) for name, data in run_tasks(tasks, jobs, progress, "Drawing the booklet"))


def load_print_page(
    content: Path, site_seed: str, words: Language = ENGLISH, logo: Artwork | None = None, font: FontFile | None = None
) -> PrintPage | None:
    """Return None if there is no plan. One without a seed gets a seed derived from the site's."""
    source = content / PLAN_NAME
    if not source.exists():
        return None
    plan = read_plan(source, fallback_seed(site_seed))
    with located(str(source)):
        check_fits(plan)
        site_words, words = words, load_language(plan.language, content) if plan.language else words
    notes = [] if words == site_words else list(words.notes)
    if cause := why_unprintable(words):
        notes.append(f'{source}: {cause} So the booklet is in English. Set "language" in this file to choose another.')
        words = ENGLISH
    items = items_of_plan(plan, {section.name: section.presentation for section in plan.sections}.__getitem__)
    setups, title = (read_setup({"paper": paper}) for paper in ("a4", "letter")), title_or_default(plan.title, words)
    fonts = (font,) if font else ()
    a4, letter = (_laid_out(source, items, Letterhead(setup, title, words, logo, fonts)) for setup in setups)
    return PrintPage(source, plan, a4, letter, notes)


def fallback_seed(site_seed: str) -> str:
    return derive_seed(site_seed, "booklet")


def _laid_out(source: Path, items: list[Item], letterhead: Letterhead) -> Booklet:
    try:
        return lay_out(items, letterhead)
    except UnreadableError as error:
        raise InputError(f"{source}: {error.cause} The site prints on A4 and Letter, so use a smaller size.") from error


def _thumbnail(sheets: list[Sheet], entries: BySerial) -> bytes:
    from packbuilder.render.png import png_bytes  # slow to load, and most builds draw no booklet

    first = sheets[0].draw(entries, 1, len(sheets))
    return png_bytes(first, _THUMBNAIL_WIDTH * INCH / first.width, "L", oversample=3)


def _summary(section: Section, words: Language) -> dict[str, Any]:
    """A ramp is described by its two ends."""
    ends = (section.points[0], section.points[-1])
    first, last = (size_text(*spec.size, words) for spec in ends)
    (easiest, reasoning), (hardest, _) = (name_and_needs(spec.grade, spec.stage, words) for spec in ends)
    return {
        "name": shown_name(section.name, words),
        "count": section.count,
        # Translators: two sizes of board. It follows a colon, as in "6 puzzles: from ... to ...".
        "size_text": first if first == last else words.say("from {first} to {last}", first=first, last=last),
        "difficulty": easiest if hardest else "",  # a ramp that ends with no grade may reach any
        "reasoning": reasoning,
        "rises_to": hardest if easiest and hardest != easiest else "",
    }


def _links(kind: str, sheets: list[Sheet]) -> list[tuple[str, int, int]]:
    """Give each sheet's file, and the numbers of its first and last puzzles."""
    named = zip(sheet_names(kind, sheets), sheets, strict=True)
    return [(name, min(sheet.serials), max(sheet.serials)) for name, sheet in named if sheet.serials]
