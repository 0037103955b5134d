"""A book as a list of pages, planned from the sizes of its puzzles."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from packbuilder.booklet.answer_layout import answer_pages, answer_rows
from packbuilder.booklet.book import matter
from packbuilder.booklet.book.design import Design
from packbuilder.booklet.book.hints import Hint, hint_block
from packbuilder.booklet.book.matter import ChapterOpening, ContentsEntry
from packbuilder.booklet.book.own_pages import MarkdownPage, own_blocks, typeset
from packbuilder.booklet.book.printer import INSIDE_MARGINS
from packbuilder.booklet.example import example_heading
from packbuilder.booklet.flow import Filling, PageBlock, break_pages, flowed, height_of, stacked
from packbuilder.booklet.items import Item, Part, by_part
from packbuilder.booklet.paragraphs import with_gap
from packbuilder.booklet.puzzle_layout import place_puzzles
from packbuilder.booklet.rule_words import CLASSIC, grids_in, merged, naming_notes
from packbuilder.booklet.sheet import BySerial
from packbuilder.logic.book import Book
from packbuilder.logic.grid import SQUARE
from packbuilder.logic.spec import Spec
from packbuilder.render.fonts import FontFile
from packbuilder.render.shapes import Box, Drawing, moved
from packbuilder.wording.language import Language


class Manuscript(NamedTuple):
    """All that is needed to set a book, except its puzzles."""

    book: Book
    title: str
    words: Language
    front: list[MarkdownPage]
    back: list[MarkdownPage]
    specs: Mapping[str, Sequence[Spec]]  # what each chapter ordered, by its name
    per_page: int | None = None  # for chapters that don't say
    fonts: tuple[FontFile, ...] = ()
    hints: Mapping[int, Sequence[Hint]] | None = None  # by the puzzles' serials, once they are made

    def design(self, binding: float) -> Design:
        return Design(self.book, self.title, self.words, binding, self.fonts)


class BookPage(NamedTuple):
    filling: Filling
    head: str | None = None  # for a right-hand page; a left-hand one names the book
    numbered: bool = False
    hinted: Sequence[int] = ()  # the serials of the puzzles whose hints it has


class _Division(NamedTuple):
    """Pages that belong together, such as a chapter."""

    title: str  # for the contents; empty to be left out
    pages: list[BookPage]
    on_right: bool = True
    detail: str = ""


class Interior(NamedTuple):
    design: Design
    pages: list[BookPage]

    def draw(self, proven: BySerial) -> Iterator[Drawing]:
        design = self.design
        page_of_answer = {
            figure.item.serial: number
            for number, page in enumerate(self.pages, 1)
            for figure in page.filling.figures
            if figure.style.is_answer
        }
        page_of_hint = {serial: number for number, page in enumerate(self.pages, 1) for serial in page.hinted}
        for number, (filling, head, numbered, _) in enumerate(self.pages, 1):
            shapes = [] if head is None else design.running_head(head if number % 2 else design.title, number)
            shapes += filling.shapes
            for figure in filling.figures:
                serial = figure.item.serial
                shapes += figure.draw(proven[serial], design.words, page_of_answer[serial], page_of_hint.get(serial, 0))
            shapes += [design.folio(number)] if numbered else []
            yield Drawing(*design.book.trim, moved(shapes, design.left_margin(number), 0))


_BLANK = BookPage(Filling([], []))


def set_interior(manuscript: Manuscript, items: Sequence[Item]) -> Interior:
    """Use the narrowest inside margin that the resulting number of pages allows. Raises UnreadableError."""
    count = 0
    for most, binding in INSIDE_MARGINS.items():
        if count <= most or most == max(INSIDE_MARGINS):
            design = manuscript.design(binding)
            interior = Interior(design, _pages(manuscript, items, design))
            if (count := len(interior.pages)) <= most:
                break
    return interior


def _pages(manuscript: Manuscript, items: Sequence[Item], design: Design) -> list[BookPage]:
    words, total = design.words, any(item.part.total for item in items)
    numbered = enumerate(by_part(items), 1)
    chapters = [_chapter(manuscript, design, number, part, members) for number, (part, members) in numbered]
    front = [_running(design, page.title, own_blocks(page, design)) for page in manuscript.front]
    rules = _running(
        design, example_heading(words), matter.rules_pages(design, total, merged(item.part.rules for item in items))
    )
    # The rules may begin on the left, to face the first chapter or to lie open on one spread.
    divisions = [
        *front,
        rules._replace(on_right=not front and len(rules.pages) == 1),
        *chapters,
        *([_hints(design, items, manuscript.hints or {})] if design.book.hints else []),
        _answers(design, chapters),
    ]
    divisions += [_running(design, page.title, own_blocks(page, design)) for page in manuscript.back]
    pages = _bare(design, matter.title_page(design)) + _bare(design, matter.copyright_page(design))
    pages += [_BLANK] * (len(pages) % 2)
    entries = [ContentsEntry(division.title, 0, division.detail) for division in divisions if division.title]
    contents_at = len(pages)
    pages += _bare(design, matter.contents(design, entries))
    contents_end, entries = len(pages), []
    for division in divisions:
        pages += [_BLANK] * (division.on_right and len(pages) % 2)
        if division.title:
            entries.append(ContentsEntry(division.title, len(pages) + 1, division.detail))
        pages += division.pages
    pages[contents_at:contents_end] = _bare(design, matter.contents(design, entries))
    return pages + [_BLANK] * (len(pages) % 2)


def _bare(design: Design, blocks: list[PageBlock]) -> list[BookPage]:
    return [BookPage(filling) for filling in flowed(blocks, design.body)]


def _running(design: Design, title: str, blocks: list[PageBlock]) -> _Division:
    """The first page shows the title itself, so it has no running head."""
    fillings = enumerate(flowed(blocks, design.body))
    return _Division(title, [BookPage(filling, title if at else None, bool(title or at)) for at, filling in fillings])


def _chapter(manuscript: Manuscript, design: Design, number: int, part: Part, items: list[Item]) -> _Division:
    words, specs, own = design.words, manuscript.specs[part.name], part.presentation
    step, level = matter.hardest_step(specs), matter.hardest_level(specs)
    is_new = all(matter.hardest_step(earlier) != step for earlier in [*manuscript.specs.values()][: number - 1])
    if own.intro is None:
        paragraphs, lesson = [" ".join(matter.what_it_needs(specs, part.total, words))], step if is_new else None
    else:
        paragraphs, lesson = [typeset(line, words) for line in own.intro.split("\n")], None
    kicker, title = words.say("Chapter {number}", number=number), part.heading(words)
    detail = matter.puzzle_range(items, words)
    # The lessons are drawn on squares. Once a book has another grid, every chapter states its rule.
    lesson = lesson if grids_in(part.rules) == [SQUARE] else None
    opening = ChapterOpening(title, paragraphs, kicker, level, detail, part.pattern or lesson, bool(part.pattern))
    if part.rules != CLASSIC or any(spec.grid != SQUARE for others in manuscript.specs.values() for spec in others):
        opening = opening._replace(rules=part.rules)
    style = design.puzzle_style._replace(name_size=design.least) if own.coordinates else design.puzzle_style
    if own.label is None and len(set(map(matter.level_of, specs))) == 1:
        # The chapter's own name stands for its difficulty, and our word for that could contradict it.
        style = style._replace(level=level)
    placed = place_puzzles(items, style.suited_to(items, words), own.per_page or manuscript.per_page, design.body)
    pages = _running(design, title, matter.opening_page(design, opening)).pages
    pages += [BookPage(Filling([], figures), title, numbered=True) for figures in placed]
    return _Division(title, pages, detail=detail)


def _hints(design: Design, items: Sequence[Item], hints: Mapping[int, Sequence[Hint]]) -> _Division:
    words, title = design.words, design.words.say("Hints")
    note = words.say(
        "These are the hardest steps of each puzzle, in the order in which they come. "
        "The first line says where to look. Cover the second, which gives one cell that those numbers prove. "
        "A step may need earlier marks."
    )
    note = " ".join([note, *naming_notes(merged(item.part.rules for item in items), words)])
    rows: list[tuple[PageBlock, Item | None]] = [
        (block, None) for block in design.page_title(title) + design.paragraph(note)
    ]
    for part, members in by_part(items):
        rows += [(block, None) for block in design.heading(part.heading(words))]
        rows += [(hint_block(design, item.number, hints.get(item.serial, ())), item) for item in members]
    pages: list[BookPage] = []
    owners = (item for _, item in rows)
    for blocks in break_pages((block for block, _ in rows), design.body.height - 0.7 * design.small_size):
        hinted = [item.serial for item in islice(owners, len(blocks)) if item]
        pages.append(BookPage(stacked(blocks, design.body.y), title if pages else None, True, hinted))
    return _Division(title, pages)


def _answers(design: Design, chapters: list[_Division]) -> _Division:
    # The rows reach the foot of the page, where they would crowd its number.
    words, body = design.words, design.body._replace(height=design.body.height - 0.7 * design.small_size)

    def blocks_at(growth: float) -> list[PageBlock]:
        return [block for chapter in chapters for block in _answer_blocks(design, chapter, body, growth)]

    note = words.say("Each dot is a mine. All the other cells are safe.")
    title = words.say("Answers")
    division = _running(design, title, matter.opening_page(design, ChapterOpening(title, [note])))
    division.pages.extend(BookPage(filling, filling.topic, True) for filling in answer_pages(blocks_at, body))
    return division


def _answer_blocks(design: Design, chapter: _Division, body: Box, growth: float) -> list[PageBlock]:
    figures = [figure for page in chapter.pages for figure in page.filling.figures]
    style = design.answer_style.suited_to((figure.item for figure in figures), design.words)
    heading, gap = design.heading(chapter.title), design.text_size * 0.2
    rows = with_gap(answer_rows(figures, style, body, growth, height_of(heading) + gap), gap)
    head = design.words.say("Answers: {chapter}", chapter=chapter.title)
    return [block._replace(topic=head) for block in heading + rows]
