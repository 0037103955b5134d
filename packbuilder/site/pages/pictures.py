"""The site's pictures. Each has a key that tells what it shows, so that it is drawn only once."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from hashlib import sha256

from markupsafe import Markup

from packbuilder.booklet.figure import PUZZLE
from packbuilder.booklet.rule_box import rule_diagram
from packbuilder.logic.board import Board, Layout
from packbuilder.logic.game import Game
from packbuilder.logic.position import Position
from packbuilder.render.board import Lattice, Look
from packbuilder.render.board_pictures import thumbnail_svg
from packbuilder.render.fonts import Face, missing_characters
from packbuilder.render.icon import ICON_SIDES, icon_png, icon_svg
from packbuilder.render.preview import Caption, Masthead, preview_png
from packbuilder.render.shapes import MM
from packbuilder.render.svg import classed_markup, picture, svg_bytes
from packbuilder.site.config.colours import Palette
from packbuilder.site.config.settings import Config
from packbuilder.site.pages.assets import Assets
from packbuilder.site.pages.sections import Preview
from packbuilder.site.pages.views import BoardView, Views
from packbuilder.support.pool import Progress, run_tasks
from packbuilder.support.resources import program_digest
from packbuilder.wording.language import Language

_PRINTED_CELL_MM = 16  # at most
_RULE_SIDE = 20 * MM
_Drawer = Callable[[], bytes]
# For the picture of the whole site, which must not change from day to day.
_SAMPLE = Board(
    Layout.from_rows(
        [
            "..*...*..",
            "*........",
            ".......*.",
            ".*.......",
            "........*",
            "*........",
            "..*....*.",
            "....*....",
            "*.....*..",
        ]
    ),
    (4, 4),
)


class Pictures:
    def __init__(self, config: Config, assets: Assets, views: Views, previews: Iterable[Preview]) -> None:
        self._config = config
        fonts = (config.font, config.text_font, config.heading_font)
        self._fonts = tuple(font for font in fonts if font)
        self._texts = {config.title}
        self._drawers: dict[str, _Drawer] = {}
        self.keys: dict[str, str] = {}
        colours, words, logo = assets.colours, config.language, assets.logo and assets.logo.artwork
        light = colours["light"]
        masthead = Masthead(
            config.title, tuple(light.items()), self._fonts, logo, config.text_font, config.heading_font
        )
        look = _key((config.title, light, [font and font.digest for font in fonts], logo))
        icon = (light["accent"], light["on-accent"])
        self._add("icon.svg", partial(icon_svg, *icon), icon)
        for side in ICON_SIDES:
            self._add(f"icon-{side}.png", partial(icon_png, *icon, side), icon)
        cover = Caption(
            words.say("A new puzzle every day"), words.say("No guessing"), words.say("Every board is proven"), ""
        )
        self._add_preview("preview.png", partial(_cover, masthead, cover), cover, look)
        themes = _key(colours)
        dailies = [view for puzzles in views.values() for view in puzzles if not view.without_pictures]
        of_dailies = (Preview(view.path, caption_of(view, view.long_date, view.name, words), view) for view in dailies)
        for path, caption, board in (*of_dailies, *previews):
            drawer = partial(preview_png, masthead, caption, *_shown(board))
            self._add_preview(f"{path}preview.png", drawer, caption, (look, _shown(board)))
        for view in dailies:
            self._add(f"{view.path}opening.svg", partial(_thumbnail, colours, *_shown(view)), (themes, _shown(view)))

    def notes(self) -> list[str]:
        if not (missing := missing_characters("".join(sorted(self._texts)), Face.SANS_BOLD.backed_by(self._fonts))):
            return []
        listed = ", ".join(f"{character} (U+{ord(character):04X})" for character in missing[:8])
        return [
            f'{self._config.where("title")}: the previews\' font has no glyph for {listed}, and shows "?" there. '
            'Set "font" to a font file that has them.'
        ]

    def draw(self, wanted: Collection[str], jobs: int | None, progress: Progress) -> Iterator[tuple[str, bytes]]:
        drawers = {name: drawer for name, drawer in self._drawers.items() if name in wanted}
        return run_tasks(drawers, jobs, progress, "Drawing previews")

    def _add_preview(self, name: str, drawer: _Drawer, caption: Caption, facts: object) -> None:
        self._texts.update(part for part in caption if isinstance(part, str))
        self._add(name, drawer, (caption, facts))

    def _add(self, name: str, drawer: _Drawer, facts: object) -> None:
        self._drawers[name] = drawer
        self.keys[name] = _key(facts)


def printed_grid(view: BoardView) -> Markup | None:
    """Draw a pencil puzzle for its page to print, below a diagram of any other rule. assets/css/sheet.css paints it."""
    if not view.clues:
        return None
    grid = view.opening.grid
    lattice = Lattice.of(grid, 10)
    width, height = lattice.span
    look = Look(line="sheet-line", border="sheet-border", digits=("sheet-clue",) * 9, ghost="sheet-ghost")
    size = {"width": f"{width / 10 * _PRINTED_CELL_MM:g}mm", "viewBox": f"-.5 -.5 {width + 1:g} {height + 1:g}"}
    board = Markup(picture("", classed_markup(lattice.board(view.clues, look)), **size))
    if grid.classic:
        return board
    return Markup(svg_bytes(rule_diagram(grid.name, _RULE_SIDE, 7, PUZZLE.look)).decode()) + board


def _key(facts: object) -> str:
    return sha256(ascii((program_digest(), facts)).encode()).hexdigest()[:16]


def _shown(view: BoardView) -> tuple[Position, bool]:
    """Return all that a board's picture shows: what the player first sees, and whether that is on paper."""
    return view.opening, view.kind == "pencil"


def caption_of(view: BoardView, above: str, name: str, words: Language) -> Caption:
    insights = words.say_count("{count} insight", "{count} insights", view.insights) if view.insights else ""
    return Caption(above, name, view.size, view.difficulty, view.pips, max(view.pips, 3), insights)


def _cover(masthead: Masthead, caption: Caption) -> bytes:
    return preview_png(masthead, caption, Game.started(_SAMPLE).position())


def thumbnail(colours: dict[str, Palette], view: BoardView) -> bytes:
    return _thumbnail(colours, *_shown(view))


def _thumbnail(colours: dict[str, Palette], position: Position, on_paper: bool) -> bytes:
    return thumbnail_svg(position, colours["light"], colours["dark"], on_paper)
