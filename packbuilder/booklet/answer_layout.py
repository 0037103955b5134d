"""Sets answers in rows that span the page, each turned as its puzzle is."""

from collections.abc import Callable, Iterator, Sequence

from packbuilder.booklet.figure import Figure, FigureStyle
from packbuilder.booklet.flow import Filling, PageBlock, break_pages, flowed
from packbuilder.render.shapes import MM, Box

_COLUMN_GAP, _ROW_GAP = 5 * MM, 3.5 * MM
_MOST_ROW_SPREAD = 14 * MM
_MOST_GROWTH = 2.2  # of the least cell
# Rows may shrink a little to fit a heading, and more where they would leave over this share of a page blank.
_SMALL_SHRINK, _LARGE_SHRINK, _MOST_BLANK = 0.92, 0.76, 0.16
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
    """Set the row small, so that a page takes as many as it can. It grows to its columns' width if room is left."""
    width = (body.width + _COLUMN_GAP) / columns - _COLUMN_GAP
    full = [_full_size(answer, width) for answer in row]
    pitch = max(figure.size[1] for figure in full) + _ROW_GAP
    leaves_gap = (body.height + _ROW_GAP) % pitch > _MOST_BLANK * body.height
    share = _LARGE_SHRINK if leaves_gap else _SMALL_SHRINK
    small = [one.with_cell(min(one.lattice.cell, max(one.style.least_cell, one.lattice.cell * share))) for one in full]
    return _spread_out(small, columns, width)._replace(grown=_spread_out(full, columns, width))


def _full_size(answer: Figure, width: float) -> Figure:
    across = answer.with_cell(1).lattice.span[0]
    return answer.with_cell(min(width / across, answer.style.least_cell * _MOST_GROWTH, answer.lattice.cell))


def _spread_out(row: list[Figure], columns: int, width: float) -> PageBlock:
    """The outer columns touch the margins, and what a grid leaves spare goes between them."""
    shares = [at / (columns - 1) if columns > 1 else 0.5 for at in range(len(row))]
    placed = [one.at(at * (width + _COLUMN_GAP) + (width - one.size[0]) * shares[at], 0) for at, one in enumerate(row)]
    return PageBlock(max(figure.size[1] for figure in placed), gap=_ROW_GAP, figures=placed)
