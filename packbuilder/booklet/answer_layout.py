"""Sets answers in rows that span the page, each turned as its puzzle is."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from packbuilder.booklet.figure import Figure, FigureStyle
from packbuilder.booklet.flow import Filling, PageBlock, break_pages, flowed
from packbuilder.render.shapes import MM, Box

_COLUMN_GAP, _ROW_GAP = 5 * MM, 3.5 * MM
_MOST_ROW_SPREAD = 14 * MM
_MOST_GROWTH = 2.2  # of the least cell
_GROWTHS = (2, 1.75, 1.5, 1.3, 1.15)
_MANY_PAGES = 30  # beyond which a last page that is not full hardly matters


def answer_pages(blocks_at: Callable[[float], list[PageBlock]], body: Box) -> Iterator[Filling]:
    """Fill the pages with the largest answers that need no more pages than the smallest do.

    `blocks_at` gives the headings and the `answer_rows` for a growth.
    """

    def page_count(blocks: list[PageBlock]) -> int:
        return sum(1 for _ in break_pages(blocks, body.height))

    smallest = blocks_at(1)
    fewest = page_count(smallest)
    larger = map(blocks_at, _GROWTHS if fewest <= _MANY_PAGES else ())
    return flowed(next((blocks for blocks in larger if page_count(blocks) <= fewest), smallest), body, _MOST_ROW_SPREAD)


def answer_rows(puzzles: Sequence[Figure], style: FigureStyle, body: Box, growth: float) -> list[PageBlock]:
    """Return a block for each row. As many share it as fit at `growth` times the least cell, and then they fill it."""
    answers = [Figure(puzzle.item, style, puzzle.lattice) for puzzle in puzzles]
    return [_block(row, columns, body) for row, columns in _rows(answers, body, growth)]


def _rows(answers: list[Figure], body: Box, growth: float) -> Iterator[tuple[list[Figure], int]]:
    """Yield each row with its number of columns, which a last row keeps though it leaves some empty."""
    row: list[Figure] = []
    columns = 0
    for answer in answers:
        width = answer.with_cell(min(answer.style.least_cell * growth, answer.lattice.cell)).size[0]
        fitting = max(1, int((body.width + _COLUMN_GAP) / (width + _COLUMN_GAP)))
        if row and len(row) >= min(columns, fitting):
            yield row, columns
            row = []
        columns = min(columns, fitting) if row else fitting
        row.append(answer)
    yield row, columns


def _block(row: list[Figure], columns: int, body: Box) -> PageBlock:
    width = (body.width + _COLUMN_GAP) / columns - _COLUMN_GAP
    figures = [answer.with_cell(_cell(answer, width, body.height)) for answer in row]
    # The outer columns touch the margins, and what a grid leaves spare goes between them.
    spare = [
        (width - figure.size[0]) * (at / (columns - 1) if columns > 1 else 0.5) for at, figure in enumerate(figures)
    ]
    placed = [figure.at(at * (width + _COLUMN_GAP) + spare[at], 0) for at, figure in enumerate(figures)]
    return PageBlock(max(figure.size[1] for figure in placed), gap=_ROW_GAP, figures=placed)


def _cell(answer: Figure, width: float, height: float) -> float:
    """Fill the column. Where slightly smaller cells let a page hold another row, take those."""
    style = answer.style
    across, down = answer.with_cell(1).lattice.span
    cell = min(width / across, style.least_cell * _MOST_GROWTH, answer.lattice.cell)
    rows = ceil((height + _ROW_GAP) / (cell * down + style.caption_room + _ROW_GAP))
    tighter = ((height + _ROW_GAP) / rows - _ROW_GAP - style.caption_room) / down
    return tighter if tighter >= max(style.least_cell, 0.93 * cell) else cell
