"""The files of a paperback, each checked against the printer's rules before it is written."""

from math import ceil
from pathlib import Path
from typing import NamedTuple

from packbuilder.booklet.book.cover import ChapterLine, draw_cover, front_of, spine_text
from packbuilder.booklet.book.cover_art import PICTURE_PIXELS, read_art
from packbuilder.booklet.book.fitting import fit_interior
from packbuilder.booklet.book.hints import hints_for
from packbuilder.booklet.book.interior import Interior, Manuscript, set_interior
from packbuilder.booklet.book.matter import hardest_level
from packbuilder.booklet.book.own_pages import read_own_page
from packbuilder.booklet.book.printer import (
    BLEED,
    SHARP_DPI,
    check_cover,
    check_pdf,
    checked_pages,
    cover_areas,
    in_inches,
)
from packbuilder.booklet.book.series import IDENTITY_NAME, check_series, identity_of
from packbuilder.booklet.frame import Letterhead, check_printable
from packbuilder.booklet.items import Item
from packbuilder.booklet.planning import title_or_default
from packbuilder.booklet.puzzle_layout import in_mm
from packbuilder.booklet.sheet import BySerial
from packbuilder.logic.book import Book
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import KNIGHT
from packbuilder.logic.plan import Plan
from packbuilder.logic.puzzle import Pack
from packbuilder.render.artwork import Artwork, read_artwork
from packbuilder.render.shapes import INCH, MM, Bitmap, Drawing
from packbuilder.support.pool import Progress, run_jobs
from packbuilder.support.problems import quoted
from packbuilder.wording.names import shown_name

BOOK_NAMES = ("interior.pdf", "cover.pdf", "cover.png", IDENTITY_NAME)
_PENCIL_CELL = 7 * MM


class Paperback(NamedTuple):
    """A book that is set, and waits only for its puzzles."""

    manuscript: Manuscript
    interior: Interior
    chapters: list[ChapterLine]
    picture: Artwork | None  # the book's `picture` or `art`
    items: list[Item]
    plan: Plan
    plan_file: Path  # which need not exist

    def holding(self, made: list[Item]) -> "Paperback":
        """Set it again for the puzzles as they were made. A ramp sorts its sizes, and a QR code needs its puzzle."""
        items = [item._replace(part=planned.part) for planned, item in zip(self.items, made, strict=True)]
        if items == self.items:
            return self
        return self._replace(interior=fit_interior(self.manuscript, items), items=items)

    def cover(self, proven: BySerial) -> Drawing:
        design, page_count = self.interior.design, len(self.interior.pages)
        cover = draw_cover(design, page_count, list(proven.values()), self.chapters, self.picture)
        check_cover(cover, design.book, page_count)
        return cover

    def check_series(self, pack: Pack, folder: Path, force: bool) -> list[str]:
        return check_series(self.plan, self.manuscript.book, self.plan_file, pack, folder, force)

    def files(self, proven: BySerial, jobs: int | None, progress: Progress) -> dict[str, bytes]:
        from packbuilder.render.pdf import pdf_bytes
        from packbuilder.render.png import png_bytes

        design, page_count, cover = self.interior.design, len(self.interior.pages), self.cover(proven)
        interior = self.interior
        if design.book.hints:
            found = run_jobs(hints_for, list(proven.values()), jobs, progress, "Finding hints")
            interior = set_interior(self.manuscript._replace(hints=dict(zip(proven, found, strict=True))), self.items)
        pages = checked_pages(interior.draw(proven), design.book, page_count)
        interior_name, cover_name, front_name, identity_name = BOOK_NAMES
        files = {
            interior_name: pdf_bytes(pages, None, language=design.words.code),
            cover_name: pdf_bytes([cover], None, language=design.words.code),
        }
        for name, data in files.items():
            check_pdf(data, name)
        files[front_name] = png_bytes(front_of(cover, design, page_count), SHARP_DPI)
        return files | {identity_name: identity_of(self.plan, design.book, self.plan_file).as_bytes()}

    def warnings(self) -> list[str]:
        manuscript, book = self.manuscript, self.manuscript.book
        found = [warning for page in manuscript.front + manuscript.back for warning in page.warnings]
        if manuscript.title == title_or_default(None, manuscript.words):
            found.append(f'the book is called {quoted(manuscript.title)}. Add a "title" of your own to the plan.')
        for figure in (figure for page in self.interior.pages for figure in page.filling.figures):
            part = figure.item.part
            if not figure.style.is_answer and figure.lattice.cell < _PENCIL_CELL:
                found.append(
                    f"in the book, section {quoted(part.name)} has cells of {in_mm(figure.lattice.cell)}, and a pencil "
                    f"wants {in_mm(_PENCIL_CELL)}. Use fewer to a page, a smaller size or a larger trim."
                )
        for shape in self.cover({}).shapes if book.picture else ():
            if isinstance(shape, Bitmap) and shape.width < book.trim[0]:
                found.append(
                    f"{book.picture} is drawn narrower than the cover, so that it prints sharply. To fill the width, "
                    f"use one that is {ceil((book.trim[0] + BLEED) / INCH * SHARP_DPI)} pixels wide."
                )
        return list(dict.fromkeys(found))

    def summary(self) -> str:
        design, page_count = self.interior.design, len(self.interior.pages)
        areas = cover_areas(design.book, page_count)
        blank = "" if spine_text(design, page_count) else ", too thin for text"
        return (
            f"interior.pdf has {page_count} pages of {in_inches(design.book.trim)} with no bleed, for "
            f"{design.book.stock} paper. cover.pdf is {in_inches(areas.size)}, with a spine of "
            f"{in_inches([areas.spine.width])}{blank}. Both passed the checks for Amazon KDP's rules, "
            "and are the files to upload."
        )


def set_paperback(plan: Plan, book: Book, items: list[Item], letterhead: Letterhead, plan_name: str) -> Paperback:
    """Raises an error of ours for a plan that can't meet a rule, before any puzzle is made."""
    words, fonts = letterhead.words, letterhead.fonts
    texts = {f"the {key}": getattr(book, key) for key in ("subtitle", "author", "publisher", "copyright", "blurb")}
    for section in plan.sections:
        own = section.presentation
        texts[f"section {quoted(section.name)}"] = f"{section.name} {own.label or ''} {own.intro or ''}"
    for named, text in {"the title": letterhead.title, **texts}.items():
        check_printable(named, text, fonts)
    choices = (item.part.presentation.coordinates for item in items)
    if book.hints and not all(book.coordinates if own is None else own for own in choices):
        raise InputError(
            'hints name cells, such as C4, so they need coordinates. Remove "coordinates: no", or --no-coordinates.'
        )
    specs = {section.name: section.points for section in plan.sections}
    front, back = ([read_own_page(name, words, fonts) for name in names] for names in (book.front, book.back))
    manuscript = Manuscript(book, letterhead.title, words, front, back, specs, letterhead.setup.per_page, fonts)
    chapters = [
        ChapterLine(
            shown_name(part.name, words),
            part.count,
            hardest_level(specs[part.name]),
            any(spec.grid == KNIGHT for spec in part.points),
        )
        for part in plan.sections
    ]
    picture = read_artwork(Path(book.picture), PICTURE_PIXELS) if book.picture else None
    picture = read_art(book) if book.art else picture
    paperback = Paperback(manuscript, fit_interior(manuscript, items), chapters, picture, items, plan, Path(plan_name))
    paperback.cover({})
    return paperback
