"""Packs the answers in rows, small, each turned as its puzzle is."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from packbuilder.booklet.figure import ANSWER, Lattice, figure_size, placed
from packbuilder.booklet.frame import ANSWER_NOTE, Box, fit_heading
from packbuilder.booklet.sheet import Sheet
from packbuilder.render.shapes import MM

_SMALLEST_CELL, _LARGEST_CELL = 3.4 * MM, 5 * MM
_USUAL_SIDE = 38 * MM  # small grids get larger cells, up to this
_COLUMN_GAP, _ROW_GAP = 6 * MM, 4 * MM

Row = dict[int, Lattice]  # by puzzle number


def lay_out_answers(puzzle_sheets: Sequence[Sheet]) -> list[Sheet]:
    frame = puzzle_sheets[0].frame._replace(heading="Answers", notes=ANSWER_NOTE)
    body = frame.body()
    sheets: list[Sheet] = []
    y = body.y
    for section, members in groupby(puzzle_sheets, lambda sheet: sheet.frame.heading):
        heading_room = fit_heading(section, body.width).height
        answers = {number: _shrunk(lattice) for sheet in members for number, lattice in sheet.lattices.items()}
        for place, row in enumerate(_rows(answers, body)):
            height = max(figure_size(lattice, ANSWER)[1] for lattice in row.values())
            starts_sheet = not sheets or y + height + heading_room * (place == 0) > body.y + body.height
            if starts_sheet:
                sheets.append(Sheet(frame, ANSWER, {}))
                y = body.y + _ROW_GAP / 2
            if section and (starts_sheet or place == 0):
                sheets[-1] = sheets[-1]._replace(headings=(*sheets[-1].headings, (y, section)))
                y += heading_room
            sheets[-1].lattices.update({number: placed(at, ANSWER, at.left, y) for number, at in row.items()})
            y += height + _ROW_GAP
    return sheets


def _shrunk(lattice: Lattice) -> Lattice:
    cell = _USUAL_SIDE / max(lattice.width, lattice.height)
    return lattice._replace(cell=min(max(cell, _SMALLEST_CELL), _LARGEST_CELL, lattice.cell * 0.8))


def _rows(answers: Row, body: Box) -> Iterator[Row]:
    """Yield rows in which each `left` is that of the whole figure."""
    row: Row = {}
    x = 0.0
    for number, lattice in answers.items():
        width = figure_size(lattice, ANSWER)[0]
        if row and x + width > body.width:
            yield row
            row, x = {}, 0
        row[number] = lattice._replace(left=body.x + x)
        x += width + _COLUMN_GAP
    yield row
