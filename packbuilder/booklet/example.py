"""The worked example that opens the book: one small puzzle that needs each kind of step."""

from typing import NamedTuple

from packbuilder.booklet.figure import LABEL_ROOM, Lattice
from packbuilder.booklet.fitted_text import fit_text
from packbuilder.booklet.frame import RULES, Box, Frame
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import BLACK, MM, Circle, Drawing, Line, Shape

HEADING = "How to solve"
MINE_COUNT = 6
CLUES = (
    "01-4-",
    "2----",
    "---2-",
    "-2---",
)
_WIDTH, _HEIGHT = len(CLUES[0]), len(CLUES)
CELLS = {cell_name((x, y)): (x, y) for y in range(_HEIGHT) for x in range(_WIDTH)}
_INTRODUCTION = f"This example has {MINE_COUNT} mines. Tick the safe cells, and dot the mines."
_GAP = 5 * MM
_LARGEST_CELL = 13 * MM


class Move(NamedTuple):
    """Cells are given by their names, with spaces between."""

    look: str
    safe: str
    mines: str
    text: str


MOVES = (
    Move("A1", "B2", "", "No mine touches a 0, so B2 is safe."),
    Move("A2", "", "A3 B3", "This 2 has only two blank cells left around it. Both must be mines."),
    Move("B4", "A4 C3 C4", "", "This 2 has both its mines now, so its other neighbours are safe."),
    Move("B1 D1", "", "D2 E1 E2", "The 1 allows one mine in C1 and C2. So the 4 needs all of D2, E1 and E2."),
    Move("D3", "C2 E3 D4 E4", "", "This 2 touches two of the new mines, so its other neighbours are safe."),
    Move("", "", "C1", f"The total is a clue too. One of the {MINE_COUNT} mines is missing, and only C1 is left."),
)


def example_page(frame: Frame, page_count: int) -> Drawing:
    """Return page 1 of the book, with the title of `frame`."""
    frame = frame._replace(heading=HEADING, notes=(*RULES, _INTRODUCTION))
    body = frame.body()
    columns, rows = (3, 2) if body.width > body.height else (2, 3)
    width, height = (body.width + _GAP) / columns - _GAP, body.height / rows
    shapes = frame.draw(1, page_count)
    for place in range(len(MOVES)):
        row, column = divmod(place, columns)
        corner = frame.setup.left_margin(1) + column * (width + _GAP), body.y + row * height
        shapes += _panel(place, Box(*corner, width, height))
    return Drawing(*frame.setup.paper, shapes)


def _panel(place: int, box: Box) -> list[Shape]:
    size = max(7, min(12, box.width / 17, box.height / 14))
    texts = [fit_text(f"{n}. {move.text}", Face.SANS, box.width, size, size) for n, move in enumerate(MOVES, 1)]
    gap = size / 2
    room = box.height - max(text.height for text in texts) - 2 * gap - LABEL_ROOM
    cell = min(_LARGEST_CELL, room / _HEIGHT, (box.width - LABEL_ROOM) / _WIDTH)
    top = box.y + LABEL_ROOM + gap + (room - cell * _HEIGHT) / 2
    lattice = Lattice(box.x + LABEL_ROOM, top, cell, _WIDTH, _HEIGHT)
    shapes = [*lattice.lines(), *lattice.labels(), *lattice.clues(CLUES)]
    for move in MOVES[: place + 1]:
        shapes += [_tick(lattice, CELLS[name]) for name in move.safe.split()]
        shapes += [lattice.mine(CELLS[name]) for name in move.mines.split()]
    shapes += [Circle(*lattice.centre(CELLS[name]), cell * 0.41, None, BLACK) for name in MOVES[place].look.split()]
    return [*shapes, *texts[place].at(box.x, top + cell * _HEIGHT + gap)]


def _tick(lattice: Lattice, cell: Cell) -> Line:
    (x, y), unit = lattice.centre(cell), lattice.cell / 10
    return Line(((x - 2 * unit, y), (x - unit / 2, y + 2 * unit), (x + 2 * unit, y - 2 * unit)), thickness=unit / 2)
