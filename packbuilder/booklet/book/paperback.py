"""The files of a paperback, each checked against the printer's rules before it is written."""

from pathlib import Path
from typing import NamedTuple

from packbuilder.booklet.book.cover import ChapterLine, draw_cover, front_of, spine_text
from packbuilder.booklet.book.fitting import fit_interior
from packbuilder.booklet.book.interior import Interior, Manuscript
from packbuilder.booklet.book.matter import level_of
from packbuilder.booklet.book.own_pages import read_own_page
from packbuilder.booklet.book.printer import SHARP_DPI, check_cover, check_pdf, checked_pages, cover_areas, in_inches
from packbuilder.booklet.frame import Letterhead, glyph_warnings
from packbuilder.booklet.items import Item
from packbuilder.booklet.planning import title_or_default
from packbuilder.booklet.puzzle_layout import in_mm
from packbuilder.booklet.sheet import ByPlace
from packbuilder.logic.book import Book
from packbuilder.logic.plan import Plan
from packbuilder.render.artwork import Artwork, read_artwork
from packbuilder.render.shapes import INCH, MM, Bitmap, Drawing
from packbuilder.support.problems import quoted
from packbuilder.wording.names import shown_name

BOOK_NAMES = ("interior.pdf", "cover.pdf", "cover.png")
_PICTURE_PIXELS = 3600
_PENCIL_CELL = 7 * MM


class Paperback(NamedTuple):
    """A book that is set, and waits only for its puzzles."""

    manuscript: Manuscript
    interior: Interior
    chapters: list[ChapterLine]
    picture: Artwork | None

    def cover(self, proven: ByPlace) -> Drawing:
        design, page_count = self.interior.design, len(self.interior.pages)
        cover = draw_cover(design, page_count, list(proven.values()), self.chapters, self.picture)
        check_cover(cover, design.book, page_count)
        return cover

    def files(self, proven: ByPlace) -> dict[str, bytes]:
        from packbuilder.render.pdf import pdf_bytes
        from packbuilder.render.png import png_bytes

        design, page_count, cover = self.interior.design, len(self.interior.pages), self.cover(proven)
        pages = checked_pages(self.interior.draw(proven), design.book, page_count)
        interior_name, cover_name, front_name = BOOK_NAMES
        files = {
            interior_name: pdf_bytes(pages, None, language=design.words.code),
            cover_name: pdf_bytes([cover], None, language=design.words.code),
        }
        for name, data in files.items():
            check_pdf(data, name)
        return files | {front_name: png_bytes(front_of(cover, design, page_count), SHARP_DPI)}

    def warnings(self) -> list[str]:
        manuscript, book = self.manuscript, self.manuscript.book
        found = [warning for page in manuscript.front + manuscript.back for warning in page.warnings]
        if manuscript.title == title_or_default(None, manuscript.words):
            found.append(f'the book is called {quoted(manuscript.title)}. Add a "title" of your own to the plan.')
        for kind in ("subtitle", "author", "publisher", "copyright", "blurb"):
            found += glyph_warnings(kind, getattr(book, kind))
        for figure in (figure for page in self.interior.pages for figure in page.filling.figures):
            part = figure.item.part
            found += glyph_warnings("intro", part.presentation.intro or "")
            if not figure.style.is_answer and figure.lattice.cell < _PENCIL_CELL:
                found.append(
                    f"in the book, section {quoted(part.name)} has cells of {in_mm(figure.lattice.cell)}, and a pencil "
                    f"wants {in_mm(_PENCIL_CELL)}. Use fewer to a page, a smaller size or a larger trim."
                )
        for shape in self.cover({}).shapes:
            if self.picture and isinstance(shape, Bitmap):
                dpi = min(self.picture.width / shape.width, self.picture.height / shape.height) * INCH
                if dpi < SHARP_DPI - 1:
                    wanted = "x".join(str(round(side / INCH * SHARP_DPI)) for side in (shape.width, shape.height))
                    found.append(f"{book.picture} will print blurred, at {dpi:.0f} dpi. Use one of {wanted} pixels.")
        return list(dict.fromkeys(found))

    def summary(self) -> str:
        design, page_count = self.interior.design, len(self.interior.pages)
        areas = cover_areas(design.book, page_count)
        blank = "" if spine_text(design, page_count) else ", too thin for text"
        return (
            f"interior.pdf has {page_count} pages of {in_inches(design.book.trim)} with no bleed, for "
            f"{design.book.paper} paper. cover.pdf is {in_inches(areas.size)}, with a spine of "
            f"{in_inches([areas.spine.width])}{blank}. Both passed the checks for Amazon KDP's rules, "
            "and are the files to upload."
        )


def set_paperback(plan: Plan, book: Book, items: list[Item], letterhead: Letterhead) -> Paperback:
    """Raises an error of ours for a plan that can't meet a rule, before any puzzle is made."""
    words = letterhead.words
    specs = {section.name: section.points for section in plan.sections}
    front, back = ([read_own_page(name, words) for name in names] for names in (book.front, book.back))
    manuscript = Manuscript(book, letterhead.title, words, front, back, specs, letterhead.setup.per_page)
    chapters = [
        ChapterLine(shown_name(part.name, words), part.count, max(map(level_of, specs[part.name])))
        for part in plan.sections
    ]
    picture = read_artwork(Path(book.picture), _PICTURE_PIXELS) if book.picture else None
    paperback = Paperback(manuscript, fit_interior(manuscript, items), chapters, picture)
    paperback.cover({})
    return paperback
