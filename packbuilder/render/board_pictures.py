"""Whole pictures of one board: an exported position, a thumbnail, and a bare grid for a page layout program."""

from collections.abc import Mapping, Sequence

from packbuilder.logic.grid import Bitboard
from packbuilder.logic.position import PROVEN_MINE, PROVEN_SAFE, Position
from packbuilder.render.board import Lattice, Look, cells_marked
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import Drawing, Text
from packbuilder.render.svg import classed_markup, element
from packbuilder.wording.language import ENGLISH, Language

_PAPER, _INK, _MUTED, _CLOSED, _LINE, _FLAG = "#fbf8f1", "#1f1c18", "#6b645a", "#d5cdbd", "#a39a89", "#b3261e"
NUMBER_COLOURS = ("#1d4f9c", "#22672f", "#b3261e", "#4b2c86", "#7a3410", "#0d6468", _INK, _MUTED)
_LARGEST_CELL, _SMALLEST_CELL, _WANTED_SIDE = 40, 18, 1600  # pixels
_THUMBNAIL_CELL = 10
_NUMBER_NAMES = tuple(f"n{number}" for number in range(1, 9))


def themed_look(on_paper: bool) -> Look:
    """Paint a board with the names of the site's colours. On paper a 0 is printed, and no cell is closed."""
    if on_paper:
        return Look("cell-open", None, "cell-line", "cell-line", ("n7",) * 9)
    return Look("cell-closed", "cell-open", "cell-line", "cell-line", (None, *_NUMBER_NAMES))


def position_png(position: Position, flags: Bitboard = 0, on_paper: bool = False, words: Language = ENGLISH) -> bytes:
    """Draw what the player sees, with the cells' names along the sides."""
    from packbuilder.render.png import png_bytes

    grid, rows = position.grid, position.rows()
    side = max(_SMALLEST_CELL, min(_LARGEST_CELL, _WANTED_SIDE // max(grid.width, grid.height)))
    margin, size = side * 1.5, max(side * 0.4, 10)
    lattice = Lattice(margin, margin, side, grid.width, grid.height)
    look = Look(_CLOSED, _PAPER, _LINE, _INK, (_MUTED if on_paper else None, *NUMBER_COLOURS), _MUTED, 1, 2, 0.66)
    safe = cells_marked(rows, PROVEN_SAFE)
    shapes = [
        *lattice.ground(look),
        *(lattice.patch(cell, cell, _PAPER) for cell in safe),
        *lattice.open_cells(rows, look),
        *lattice.lines(look),
        *lattice.names(size, look),
        *lattice.marks("guess", safe, _MUTED),
        *lattice.marks("flag", grid.cells(flags | position.mines), _FLAG),
    ]
    if position.mine_count is not None:
        total = words.say_count("{count} mine", "{count} mines", position.mine_count)
        shapes.append(Text(margin, margin + (grid.height + 0.85) * side, total, size * 1.2, Face.SANS, _INK))
    drawing = Drawing(max(grid.width, 3) * side + 2 * margin, grid.height * side + 2 * margin, shapes, _PAPER)
    return png_bytes(drawing, oversample=2 if (flags or safe) and side == _LARGEST_CELL else 1)


def thumbnail_svg(
    position: Position, light: Mapping[str, str], dark: Mapping[str, str], on_paper: bool = False
) -> bytes:
    """Draw a small picture that follows the visitor's light or dark theme."""
    lattice = Lattice(0, 0, _THUMBNAIL_CELL, position.grid.width, position.grid.height)
    width, height = lattice.span

    def rules(colours: Mapping[str, str]) -> str:
        fills = "".join(f".{name}{{fill:{colours[name]}}}" for name in ("cell-closed", "cell-open", *_NUMBER_NAMES))
        return f"{fills}.cell-line{{fill:none;stroke:{colours['cell-line']}}}"

    svg = element(
        "svg",
        element("style", f"{rules(light)}@media(prefers-color-scheme:dark){{{rules(dark)}}}"),
        classed_markup(lattice.board(position.rows(), themed_look(on_paper))),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"-.5 -.5 {width + 1:g} {height + 1:g}",
        text_anchor="middle",
        font_family="system-ui,sans-serif",
        font_size=7,
        font_weight=700,
        stroke_width=0.4,
    )
    return f"{svg}\n".encode()


def bare_grid(clues: Sequence[str], width: float, layout: Sequence[str] = ()) -> Drawing:
    """Draw a paper puzzle in pure black, exactly `width` across. With its `layout`, draw the answer."""
    across, down = len(clues[0]), len(clues)
    line = min(max(width / across / 40, 0.35), 1)
    look = Look(line_thickness=line, border_thickness=2.5 * line, face=Face.SANS if layout else Face.SANS_BOLD)
    edge = look.border_thickness
    lattice = Lattice(edge / 2, edge / 2, (width - edge) / across, across, down)
    shapes = [*lattice.board(clues, look), *lattice.marks("dot", cells_marked(layout, PROVEN_MINE))]
    return Drawing(width, lattice.span[1] + edge, shapes)
