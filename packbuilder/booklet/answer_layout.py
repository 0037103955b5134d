"""Sets answers in rows that span the page, each turned as its puzzle is. Answers of one size have one size of cell."""

from collections.abc import Callable, Iterator, Sequence

from packbuilder.booklet.figure import Figure, FigureStyle
from packbuilder.booklet.flow import Filling, PageBlock, break_pages, flowed
from packbuilder.render.shapes import MM, Box

_COLUMN_GAP, _ROW_GAP = 5 * MM, 3 * MM
_MOST_ROW_SPREAD = 14 * MM
_MOST_GROWTH = 2.2  # of the least cell
_LEAST_SHARE = 0.78  # of their columns' width, to which answers may shrink so that one more row fits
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


def answer_rows(
    puzzles: Sequence[Figure], style: FigureStyle, body: Box, growth: float, heading: float
) -> list[PageBlock]:
    """Return a block for each row. As many share it as fit at `growth` times the least cell, and then they fill it.

    The rows of a page leave room for a `heading` of that height, so that a page with one holds as many.
    """
    answers = [Figure(puzzle.item, style, puzzle.lattice) for puzzle in puzzles]
    blocks, gap = [], max(_COLUMN_GAP, 1.3 * style.caption_size)
    for row, columns in _rows(answers, body.width, gap, growth):
        width = (body.width + gap) / columns - gap
        sized = [_sized(answer, width, body.height - heading) for answer in row]
        # A part that nearly fills one row spreads over it.
        blocks.append(_spread_out(sized, len(row) if len(answers) == len(row) == columns - 1 > 2 else columns, body))
    return blocks


def _rows(answers: list[Figure], room: float, gap: float, growth: float) -> Iterator[tuple[list[Figure], int]]:
    """Yield each row with its number of columns, which a last row keeps though it leaves some empty."""
    row: list[Figure] = []
    columns = 0
    for answer in answers:
        width = answer.with_cell(min(answer.style.least_cell * growth, answer.lattice.cell)).size[0]
        fitting = max(1, int((room + gap) / (width + gap)))
        if row and len(row) >= min(columns, fitting):
            yield row, columns
            row = []
        columns = min(columns, fitting) if row else fitting
        row.append(answer)
    yield row, columns


def _sized(answer: Figure, width: float, height: float) -> Figure:
    """Fill the column, or shrink to fit one more row where over a third of one would be left blank."""
    (across, down), style = answer.with_cell(1).lattice.span, answer.style
    cell = min(width / across, style.least_cell * _MOST_GROWTH, answer.lattice.cell)
    rows, rest = divmod((height + _ROW_GAP) / (answer.with_cell(cell).size[1] + _ROW_GAP), 1)
    smaller = ((height + _ROW_GAP) / (rows + 1) - _ROW_GAP - style.caption_room) / down
    return answer.with_cell(smaller if rest > 1 / 3 and smaller >= max(style.least_cell, cell * _LEAST_SHARE) else cell)


def _spread_out(row: list[Figure], columns: int, body: Box) -> PageBlock:
    """The outer columns touch the margins, unless that would leave the grids far apart."""
    width = max(figure.size[0] for figure in row)
    spare = body.width - columns * width
    gap = min(spare / max(columns - 1, 1), max(3 * _COLUMN_GAP, spare / (columns + 1)))
    left = (spare - gap * (columns - 1)) / 2
    placed = [one.at(left + at * (width + gap) + (width - one.size[0]) / 2, 0) for at, one in enumerate(row)]
    return PageBlock(max(figure.size[1] for figure in placed), gap=_ROW_GAP, figures=placed)
