"""Sets answers in rows that span the page, each turned as its puzzle is."""

from collections.abc import Iterator, Sequence
from math import ceil

from packbuilder.booklet.figure import Figure, FigureStyle
from packbuilder.booklet.flow import Block
from packbuilder.render.shapes import MM, Box

_COLUMN_GAP, _ROW_GAP = 5 * MM, 3.5 * MM
MOST_ROW_SPREAD = 20 * MM
_MOST_GROWTH = 1.9  # of the least cell


def answer_rows(puzzles: Sequence[Figure], style: FigureStyle, body: Box, topic: str = "") -> list[Block]:
    """Return a block for each row. As many as fit share a row, and then grow to fill it."""
    rows = list(_rows([Figure(puzzle.item, style, puzzle.lattice) for puzzle in puzzles], body))
    return [_block(row, columns, body)._replace(topic=topic) for row, columns in rows]


def _rows(answers: list[Figure], body: Box) -> Iterator[tuple[list[Figure], int]]:
    """Yield each row with its number of columns, which a last row keeps though it leaves some empty."""
    row: list[Figure] = []
    columns = 0
    for answer in answers:
        fitting = max(1, int((body.width + _COLUMN_GAP) / (_least_width(answer) + _COLUMN_GAP)))
        if row and len(row) >= min(columns, fitting):
            yield row, columns
            row = []
        columns = min(columns, fitting) if row else fitting
        row.append(answer)
    yield row, columns


def _least_width(answer: Figure) -> float:
    return answer.with_cell(answer.style.least_cell).size[0]


def _block(row: list[Figure], columns: int, body: Box) -> Block:
    width = (body.width + _COLUMN_GAP) / columns - _COLUMN_GAP
    figures = [answer.with_cell(_cell(answer, width, body.height)) for answer in row]
    # The outer columns touch the margins, and what a grid leaves spare goes between them.
    spare = [
        (width - figure.size[0]) * (at / (columns - 1) if columns > 1 else 0.5) for at, figure in enumerate(figures)
    ]
    placed = [figure.at(at * (width + _COLUMN_GAP) + spare[at], 0) for at, figure in enumerate(figures)]
    return Block(max(figure.size[1] for figure in placed), gap=_ROW_GAP, figures=placed)


def _cell(answer: Figure, width: float, height: float) -> float:
    """Fill the column. Where slightly smaller cells let a page hold another row, take those."""
    style = answer.style
    across, down = answer.with_cell(1).lattice.span
    cell = min(width / across, style.least_cell * _MOST_GROWTH, answer.lattice.cell)
    rows = ceil((height + _ROW_GAP) / (cell * down + style.caption_room + _ROW_GAP))
    tighter = ((height + _ROW_GAP) / rows - _ROW_GAP - style.caption_room) / down
    return tighter if tighter >= max(style.least_cell, 0.93 * cell) else cell
