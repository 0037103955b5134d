"""The files of a booklet. Each is a job of its own, so that processes can share the drawing.

Pillow and ReportLab are imported only to draw, since a site that is up to date needs just the names.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from packbuilder.booklet.example import HEADING, example_page
from packbuilder.booklet.figure import ANSWER, PUZZLE, Lattice, Printable, Style, draw_figure, figure_size, placed
from packbuilder.booklet.pages import Pages
from packbuilder.booklet.sheet import Sheet
from packbuilder.render.shapes import MM, Drawing
from packbuilder.support.pool import Progress, run_jobs

PACK_NAME = "puzzles.json"
PDF_NAMES = ("book.pdf", "puzzles.pdf", "answers.pdf")
# From here up, pure black and white looks smooth, and prints more crisply than grey edges do.
_BILEVEL_DPI = 200
_SINGLE_CELLS = {PUZZLE: 8 * MM, ANSWER: 5 * MM}
_SINGLE_BORDER = 0.5 * MM

Printables = Mapping[int, Printable]
Jobs = dict[str, Callable[[], bytes]]  # by file name


def sheet_names(kind: str, sheets: list[Sheet]) -> list[str]:
    return [f"{kind}-{number:03}.png" for number in range(1, len(sheets) + 1)]


def single_name(number: int, style: Style) -> str:
    return f"single/{'answer' if style.is_answer else 'puzzle'}-{number:03}.png"


def file_names(pages: Pages, single: bool = False) -> list[str]:
    numbers = [number for sheet in pages.puzzles for number in sheet.lattices] if single else []
    singles = [single_name(number, style) for number in numbers for style in _SINGLE_CELLS]
    sheets = sheet_names("puzzles", pages.puzzles) + sheet_names("answers", pages.answers)
    return [PACK_NAME, *PDF_NAMES, *sheets, *singles]


def draw_pngs(
    pages: Pages, proven: Printables, single: bool, jobs: int | None, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    work: Jobs = {}
    for kind, sheets in (("puzzles", pages.puzzles), ("answers", pages.answers)):
        for place, (name, sheet) in enumerate(zip(sheet_names(kind, sheets), sheets, strict=True), 1):
            on_sheet = {number: proven[number] for number in sheet.lattices}
            work[name] = partial(_sheet_png, sheet, on_sheet, place, len(sheets))
            for number, lattice in sheet.lattices.items() if single else ():
                picture = partial(_single_png, proven[number], lattice, sheet.style, pages.setup.dpi)
                work[single_name(number, sheet.style)] = picture
    return _run(work, jobs, progress, "Drawing sheets")


def draw_pdfs(pages: Pages, proven: Printables, jobs: int | None, progress: Progress) -> Iterator[tuple[str, bytes]]:
    book, puzzles, answers = PDF_NAMES
    work: Jobs = {
        answers: partial(_pdf, f"{pages.title}: answers", pages.answers, proven),
        book: partial(_pdf, pages.title, pages.puzzles + pages.answers, proven, with_example=True),
        puzzles: partial(_pdf, pages.title, pages.puzzles, proven),
    }
    return _run(work, jobs, progress, "Drawing PDFs")


def _run(work: Jobs, jobs: int | None, progress: Progress, label: str) -> Iterator[tuple[str, bytes]]:
    return zip(work, run_jobs(_call, list(work.values()), jobs, progress, label), strict=True)


def _call(job: Callable[[], bytes]) -> bytes:
    return job()


def _png(drawing: Drawing, dpi: int) -> bytes:
    from packbuilder.render.png import png_bytes

    return png_bytes(drawing, dpi, "1") if dpi >= _BILEVEL_DPI else png_bytes(drawing, dpi, "L", oversample=3)


def _sheet_png(sheet: Sheet, proven: Printables, page_number: int, page_count: int) -> bytes:
    return _png(sheet.draw(proven, page_number, page_count), sheet.frame.setup.dpi)


def _single_png(puzzle: Printable, on_sheet: Lattice, style: Style, dpi: int) -> bytes:
    """Draw the figure upright. Its cells are no larger than a big sheet's, which bounds the pixels."""
    cell = min(_SINGLE_CELLS[style], 2 * on_sheet.cell)
    lattice = placed(on_sheet._replace(cell=cell, turned=False), style, _SINGLE_BORDER, 0)
    width, height = figure_size(lattice, style)
    return _png(Drawing(width + 2 * _SINGLE_BORDER, height + _SINGLE_BORDER, draw_figure(puzzle, lattice, style)), dpi)


def _pdf(title: str, sheets: list[Sheet], proven: Printables, with_example: bool = False) -> bytes:
    from packbuilder.render.pdf import pdf_bytes

    first = int(with_example)
    count = first + len(sheets)

    def drawings() -> Iterator[Drawing]:
        if with_example:
            yield example_page(sheets[0].frame, count)
        for number, sheet in enumerate(sheets, first + 1):
            yield sheet.draw(proven, number, count)

    headings = [HEADING] * first + [sheet.frame.heading or "Puzzles" for sheet in sheets]
    bookmarks = {place: name for place, name in enumerate(headings) if not place or name != headings[place - 1]}
    return pdf_bytes(drawings(), title, bookmarks)
