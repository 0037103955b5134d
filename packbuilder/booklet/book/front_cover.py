"""The designs of a cover's front. Each must tell a title, a volume and large print in a shop's thumbnail."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import cos, pi, sin
from typing import NamedTuple

from packbuilder.booklet.book.cover_art import shaded_art
from packbuilder.booklet.book.cover_style import (
    DARK,
    RED,
    YELLOW,
    Palette,
    band_of,
    band_size,
    margin_of,
    measure_of,
    mixed,
    palette_of,
    tile_look,
)
from packbuilder.booklet.book.design import Design
from packbuilder.booklet.book.printer import BLEED, LEAST_MARGIN, SHARP_DPI, CoverAreas, is_within
from packbuilder.booklet.flow import PageBlock, height_of, stacked
from packbuilder.booklet.paragraphs import set_lines, with_gap
from packbuilder.booklet.rule_words import rules_for
from packbuilder.logic.errors import RequestError
from packbuilder.logic.grid import HEXAGON, grid_of
from packbuilder.logic.puzzle import NO_CLUE
from packbuilder.packs.verify import ProvenPencil
from packbuilder.render.artwork import Artwork
from packbuilder.render.board import Lattice
from packbuilder.render.fitted_text import fit_text
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import (
    ALIGN_SHARES,
    INCH,
    WHITE,
    Align,
    Box,
    Circle,
    Paint,
    Polygon,
    Polyline,
    Rect,
    Shape,
    Text,
    centred,
    moved,
)

_MOST_CELLS = 9  # along each side of the puzzle on the front
_BOARD_COLUMNS, _LEAST_BOARD_CELL = 6, 0.8 * INCH  # in smaller cells, the outer numbers would be too near the edge
_BANNER = "#c81e14"
_OVER_ART = Palette(DARK, WHITE, YELLOW, DARK)


class Front(NamedTuple):
    design: Design
    areas: CoverAreas
    puzzle_count: int
    puzzle: ProvenPencil | None  # to show; None while the puzzles are not made
    picture: Artwork | None  # the book's `picture` or `art`

    @property
    def face(self) -> Box:
        """What a design may fill: the trimmed front, less the banner of a large-print book."""
        front = self.areas.front
        return front._replace(
            height=front.height - (LEAST_MARGIN + measure_of(self.design) * 0.17) * self.design.book.large_print
        )

    @property
    def column(self) -> Box:
        return self.face.inset(margin_of(self.design), margin_of(self.design))

    @property
    def sheet(self) -> Box:
        """The front with its bleed."""
        return Box(self.areas.front.x, 0, self.areas.front.width + BLEED, self.areas.size[1])

    def draw(self) -> list[Shape]:
        book = self.design.book
        designs = {"tiles": _tiles_front, "poster": _poster_front, "board": _board_front}
        shapes = _art_front(self) if book.art else designs[book.cover](self, palette_of(book.colour))
        return shapes + (_large_print_banner(self) if book.large_print else [])


def showpiece(puzzles: Sequence[ProvenPencil]) -> ProvenPencil | None:
    """Prefer a grid that can be shown whole, with many different numbers, of the kind that the book has most of."""
    kinds = Counter(rules_for([puzzle.layout.grid]) for puzzle in puzzles)

    def plainness(puzzle: ProvenPencil) -> tuple[int, int, int]:
        grid, numbers = puzzle.layout.grid, set("".join(puzzle.paper.clues))
        return -kinds[rules_for([grid])], abs(grid.width - 8) // 2 + abs(grid.height - 8) // 2, -len(numbers)

    return min(puzzles, key=plainness, default=None)


def _tiles_front(front: Front, palette: Palette) -> list[Shape]:
    """A puzzle or the owner's picture, below a centred title."""
    design, face, column, margin = front.design, front.face, front.column, margin_of(front.design)
    band = band_of(design, front.areas)
    strapline = _strapline(front, "centre", palette.on_accent)
    heading, author = _heading(front, 0.25, "centre", palette), _author(front, "centre", palette.accent)
    heading += _volume(front, palette)
    top, author_top = band.bottom + margin * 0.75, column.bottom + margin * 0.1 - height_of(author)
    art_top = top + height_of(heading) + margin * 0.7
    runs_off = not (author or design.book.large_print)
    art = Box(
        face.x, art_top, face.width + BLEED, (face.bottom + BLEED if runs_off else author_top - margin / 2) - art_top
    )
    _check_room(front, art.height)
    shapes: list[Shape] = []
    if front.picture:
        # It is never drawn so large that it would print blurred.
        sharp = (side * INCH / SHARP_DPI for side in (front.picture.width, front.picture.height))
        across, down = (max(0, room - side) / 2 for room, side in zip((art.width, art.height), sharp, strict=True))
        shapes.append(front.picture.bitmap(art.inset(across, down), palette.ground))
    elif front.puzzle:
        room = Box(column.x, art.y, column.width, min(art.bottom, column.bottom) - art.y)
        shapes += _puzzle_art(design, front.puzzle, art, room, palette)
    strap_top = band.y + (band.height - height_of(strapline)) / 2
    return shapes + _set(front, strapline, strap_top) + _set(front, heading, top) + _set(front, author, author_top)


def _poster_front(front: Front, palette: Palette) -> list[Shape]:
    """One huge mine, which carries the volume's number, with the colours reversed."""
    column, margin, ink = front.column, margin_of(front.design), palette.ground
    reverse = Palette(palette.accent, ink, ink, palette.accent)
    heading = _heading(front, 0.32, "left", reverse) + with_gap(_strapline(front, "left", ink), margin * 0.4)
    author = _author(front, "left", ink)
    author_top = column.bottom + margin * 0.2 - height_of(author)
    top = column.y + height_of(heading) + margin / 2
    _check_room(front, author_top - top)
    reach = min((author_top - margin / 4 - top) / 2, front.face.width * 0.44)
    x, y, radius = front.face.right - reach - front.face.width * 0.06, (top + author_top - margin / 4) / 2, reach * 0.72
    shapes: list[Shape] = [Rect(*front.sheet, reverse.ground), Circle(x, y, radius, ink)]
    for angle in (spike * pi / 4 for spike in range(8)):
        corners = (
            (radius * 0.9, angle - 0.2),
            (reach, angle - 0.035),
            (reach, angle + 0.035),
            (radius * 0.9, angle + 0.2),
        )
        shapes.append(Polygon(tuple((x + far * cos(turn), y + far * sin(turn)) for far, turn in corners), ink))
    if volume := front.design.book.volume:
        label = front.design.words.say("Volume")
        word = fit_text(
            label, Face.SANS_BOLD, radius * 1.2, max(front.design.least, radius * 0.2), front.design.least, 1
        )
        shapes += word.at(x, y - radius * 0.52 - word.height / 2, "centre", palette.ink)
        size = radius * min(1.45, 2.3 / len(str(volume)))
        shapes.append(centred(x, y + radius * 0.17, str(volume), size, Face.SANS_BLACK, palette.ink))
    else:
        shapes.append(Circle(x - radius * 0.38, y - radius * 0.38, radius * 0.2, reverse.ground))
    return shapes + _set(front, heading, column.y) + _set(front, author, author_top)


def _board_front(front: Front, palette: Palette) -> list[Shape]:
    """A close view of a puzzle in play, crossed by a band that holds the words."""
    face, margin = front.face, margin_of(front.design)
    columns = min(_BOARD_COLUMNS, int(face.width / _LEAST_BOARD_CELL))
    cell = face.width / columns
    text = _heading(front, 0.2, "centre", palette) + _volume(front, palette)
    text += with_gap(_strapline(front, "centre", palette.accent), margin * 0.45)
    text += with_gap(_author(front, "centre", palette.ink), margin * 0.3)
    inner = face.inset(0, LEAST_MARGIN * 0.7)  # a row beyond it is cut by the trim, and shows no number
    _check_room(front, spare := inner.height - height_of(text) - margin * 0.8)
    above, below = (int(spare / cell) + 1) // 2, int(spare / cell) // 2
    band = Box(face.x, inner.y + above * cell, front.sheet.width, inner.height - (above + below) * cell)
    shapes: list[Shape] = []
    if front.puzzle and front.puzzle.layout.grid.name == HEXAGON:
        shapes += _honeycomb(front.puzzle, front.sheet, band, cell, palette)
    elif front.puzzle:
        look, mines = tile_look(palette, cell)._replace(border=None), front.puzzle.layout.mine_cells
        for first, rows, top in ((0, above + 1, inner.y - cell), (above + 1, below + 1, band.bottom)):
            lattice = Lattice(
                grid_of(columns + 1, first + rows), face.x, top, cell, columns + 1, rows, corner=(0, first)
            )
            shapes += lattice.board(front.puzzle.paper.clues, look) + lattice.marks("flag", mines, RED, cell / 14)
    safe = face.inset(LEAST_MARGIN, LEAST_MARGIN)
    shapes = [shape for shape in shapes if not isinstance(shape, Text) or is_within(shape, safe)]
    shapes += [Rect(*band, palette.accent), Rect(*band.inset(0, cell / 12), palette.ground)]
    return shapes + _set(front, text, band.y + (band.height - height_of(text)) / 2)


def _honeycomb(puzzle: ProvenPencil, sheet: Box, band: Box, cell: float, palette: Palette) -> list[Shape]:
    """Cover the sheet with hexagons. The puzzle begins above the band, and goes on below it."""
    grid = grid_of(int(sheet.width / cell * 1.2) + 2, int(sheet.height / cell) + 2, HEXAGON)
    above, look = int(band.y / cell) + 2, tile_look(palette, cell)._replace(border=None)
    upper = Lattice.of(grid, cell, sheet.x - cell / 3, band.y - above * cell)._replace(height=above)
    first = max(0, min(above, puzzle.layout.height - int((sheet.bottom - band.bottom) / cell) - 1))
    lower = upper._replace(top=band.bottom - cell / 2, height=grid.height - first, corner=(0, first))
    shapes: list[Shape] = []
    for lattice in (upper, lower):
        # The first column is cut at the spine, and the band would cut a mark in half.
        clear = [(x, y) for x, y in product(range(1, grid.width), range(grid.height)) if lattice.shows((x, y))]
        clear = [one for one in clear if not band.y - cell / 3 < lattice.centre(one)[1] < band.bottom + cell / 3]
        clues = [
            "".join(mark if (x, y) in clear else NO_CLUE for x, mark in enumerate(row))
            for y, row in enumerate(puzzle.paper.clues)
        ]
        shapes += lattice.board(clues, look)
        shapes += lattice.marks("flag", [one for one in puzzle.layout.mine_cells if one in clear], RED, cell / 14)
    return [_right_of(sheet.x, shape) for shape in shapes]


def _right_of(edge: float, shape: Shape) -> Shape:
    if isinstance(shape, Polygon | Polyline):
        return shape._replace(points=tuple((max(x, edge), y) for x, y in shape.points))
    return shape


def _art_front(front: Front) -> list[Shape]:
    """The owner's picture, darkened behind the words as far as they need."""
    column, margin = front.column, margin_of(front.design)
    heading = _heading(front, 0.22, "centre", _OVER_ART) + _volume(front, _OVER_ART)
    foot = _author(front, "centre", WHITE) + with_gap(_strapline(front, "centre", YELLOW), margin * 0.2)
    foot_top, heading_bottom = column.bottom + margin * 0.1 - height_of(foot), column.y + height_of(heading)
    _check_room(front, foot_top - heading_bottom)
    shapes = _set(front, heading, column.y) + _set(front, foot, foot_top)
    if front.picture and front.puzzle:
        shapes.insert(0, shaded_art(front.picture, front.sheet, heading_bottom, foot_top, front.design.book.colour))
    return shapes


def _large_print_banner(front: Front) -> list[Shape]:
    face, said = front.face, front.design.words.say("Large print").upper()
    text = fit_text(said, Face.SANS_BLACK, front.column.width, measure_of(front.design) * 0.135, front.design.least, 1)
    baseline = face.bottom + measure_of(front.design) * 0.09 + text.size * 0.33
    return [
        Rect(face.x, face.bottom, front.sheet.width, front.sheet.bottom - face.bottom, _BANNER),
        Rect(face.x, face.bottom, front.sheet.width, face.width / 120, WHITE),
        *text.at(face.x + face.width / 2, baseline - text.ascent, "centre", WHITE),
    ]


def _check_room(front: Front, height: float) -> None:
    if height < front.areas.front.height / 9:
        raise RequestError("the title, subtitle and author leave no room for the cover's picture. Shorten them.")


def _set(front: Front, blocks: list[PageBlock], top: float) -> list[Shape]:
    return moved(stacked(blocks, top).shapes, front.column.x, 0)


def _heading(front: Front, share: float, align: Align, palette: Palette) -> list[PageBlock]:
    """Set the title as large as it can be within this share of the height, and the subtitle below it."""
    design, width = front.design, front.column.width
    title, size = design.display(design.title, Face.SANS_BLACK, measure_of(design) / 5.5, width)
    while True:
        lines = set_lines([title], max(design.least, size), width, align, leading=1.02, fill=palette.ink)
        if height_of(lines) <= front.face.height * share or (size := size * 0.95) < design.least:
            break
    subtitle, size = design.span(design.book.subtitle, Face.SERIF_ITALIC), band_size(design) * 1.1
    return lines + with_gap(set_lines([subtitle], size, width, align, 0, 1.25, palette.ink), size * 0.55)


def _volume(front: Front, palette: Palette) -> list[PageBlock]:
    """Return a label in the accent's colour, or nothing if the book has no number."""
    design, width = front.design, front.column.width
    if not design.book.volume:
        return []
    said = design.words.say("Volume {number}", number=design.book.volume).upper()
    text = fit_text(said, Face.SANS_BLACK, width * 0.8, min(width / 9, front.face.height / 16), design.least, 1)
    label = Rect((width - text.width - text.size) / 2, 0, text.width + text.size, text.size * 1.2, palette.accent)
    return [
        PageBlock(
            label.height, [label, *text.at(width / 2, text.size * 0.03, "centre", palette.on_accent)], text.size * 0.4
        )
    ]


def _author(front: Front, align: Align, ink: Paint) -> list[PageBlock]:
    author, size = front.design.span(front.design.book.author, Face.SANS_BOLD), band_size(front.design) * 1.25
    return set_lines([author], size, front.column.width, align, 0, 1.2, ink)


def _strapline(front: Front, align: Align, ink: Paint) -> list[PageBlock]:
    """Name the game, which a title often doesn't, in the longest way that fits on a line."""
    words, count, size, width = front.design.words, front.puzzle_count, band_size(front.design), front.column.width
    for said in (
        words.say_count("{count} Minesweeper puzzle, no guessing", "{count} Minesweeper puzzles, no guessing", count),
        words.say_count("{count} Minesweeper puzzle", "{count} Minesweeper puzzles", count),
        words.say_count("{count} puzzle", "{count} puzzles", count),
    ):
        text = fit_text(said, Face.SANS_BLACK, width, size * 1.15, max(front.design.least, size * 0.9), 1)
        if not text.cut_short:
            break
    return [PageBlock(text.size * 1.2, text.at(width * ALIGN_SHARES[align], 0, align, ink))]


def _puzzle_art(design: Design, puzzle: ProvenPencil, art: Box, room: Box, palette: Palette) -> list[Shape]:
    """Show a puzzle with one corner solved, on a field of tiles that runs off the page."""
    layout, clues = puzzle.layout, puzzle.paper.clues
    least_cell = design.least / 0.7
    # A shape is shown whole if it can be, since its outline is the point of it.
    most, lattice = max(layout.width, layout.height) if layout.grid.absent else _MOST_CELLS, Lattice.of(layout.grid)
    beyond = max(0, lattice.span[0] - layout.width), lattice.span[1] - layout.height
    across = max(1, min(layout.width, most, int(room.width / least_cell - beyond[0])))
    down = max(1, min(layout.height, most, int(room.height / least_cell - beyond[1])))
    width, height = (lattice := lattice._replace(width=across, height=down)).span
    cell = max(least_cell, min(room.width / width, room.height / height))
    left, top = room.x + (room.width - width * cell) / 2, room.y + (room.height - height * cell) / 2
    lattice = lattice._replace(left=left, top=top, cell=cell)
    found = [(x, y) for x, y in layout.mine_cells if x / across + 1 - y / down < 1]
    return [
        *_tiles(lattice, art, art.bottom > room.bottom, palette),
        *lattice.board(clues, tile_look(palette, cell)),
        *lattice.marks("flag", found, RED, cell / 14),
    ]


def _tiles(lattice: Lattice, art: Box, runs_off: bool, palette: Palette) -> list[Shape]:
    """Only whole rows are drawn, unless the field `runs_off` the foot of the page."""
    cell, gap = lattice.cell, lattice.cell / 24
    columns, rows = int(art.width / cell) + 1, int(art.height / cell) + 1
    ghosts = {spot for spot, _ in lattice.ghost_spots()}
    tiles: list[Shape] = []
    for row in range(-rows, lattice.height + rows):
        for column in range(-columns, lattice.width + columns):
            if (lattice.shows(spot := (column, row)) and spot in lattice.grid) or spot in ghosts:
                continue
            paint = mixed(palette.ground, palette.ink, 0.13 if (column * 5 + row * row * 3) % 7 < 2 else 0.07)
            corners, (middle, level) = lattice.outline(spot), lattice.centre(spot)
            x, y = corners[0]
            left, top = max(x + gap, art.x), max(y + gap, art.y)
            right, bottom = min(x + cell - gap, art.right), min(y + cell - gap, art.bottom)
            is_whole = y > art.y - gap and (y + cell < art.bottom + gap or runs_off) and top < bottom
            if is_whole and lattice.grid.name == HEXAGON and art.x < middle < art.right + cell / 2:
                inset = tuple((middle + (x - middle) * 11 / 12, level + (y - level) * 11 / 12) for x, y in corners)
                tiles.append(_right_of(art.x, Polygon(inset, paint)))
            elif is_whole and lattice.grid.name != HEXAGON and right - left > cell / 4 * (x < art.x):
                tiles.append(Rect(left, top, right - left, bottom - top, paint))
    return tiles
