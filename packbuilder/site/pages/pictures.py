"""The site's pictures. Each has a key that tells what it shows, so that it is drawn only once."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from hashlib import sha256
from operator import call

from packbuilder import __version__
from packbuilder.logic.board import Board, Layout
from packbuilder.logic.game import Game
from packbuilder.logic.position import Position
from packbuilder.render.board_pictures import thumbnail_svg
from packbuilder.render.icon import ICON_SIDES, icon_png, icon_svg
from packbuilder.render.lettering import undrawable
from packbuilder.render.preview import Caption, Masthead, preview_png
from packbuilder.site.config.colours import Palette
from packbuilder.site.config.settings import Config
from packbuilder.site.pages.views import PuzzleView, Views
from packbuilder.support.pool import Progress, run_jobs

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
    def __init__(self, config: Config, colours: dict[str, Palette], views: Views) -> None:
        self._config = config
        self._names = {view.name for puzzles in views.values() for view in puzzles}
        self._drawers: dict[str, _Drawer] = {}
        self.keys: dict[str, str] = {}
        light = colours["light"]
        font = config.font.digest if config.font else ""
        masthead, seen = Masthead(config.title, tuple(light.items()), config.font), (config.title, light, font)
        icon = (light["accent"], light["on-accent"])
        self._add("icon.svg", partial(icon_svg, *icon), icon)
        for side in ICON_SIDES:
            self._add(f"icon-{side}.png", partial(icon_png, *icon, side), icon)
        cover = Caption("A new puzzle every day", "No guessing", "Every board is proven", "")
        self._add("preview.png", partial(_cover, masthead, cover), seen)
        look, themes = _key(seen), _key(colours)
        for view in (view for puzzles in views.values() for view in puzzles):
            shown = _key((view.rows, view.start, view.stage))
            self._add(f"{view.path}preview.png", partial(_preview, masthead, view), look + shown)
            self._add(f"{view.path}opening.svg", partial(_thumbnail, colours, view), themes + shown)

    def warnings(self) -> list[str]:
        missing = undrawable(" ".join([self._config.title, *sorted(self._names)]), self._config.font)
        if not missing:
            return []
        listed = ", ".join(f"{character} (U+{ord(character):04X})" for character in missing[:8])
        return [
            f'{self._config.place("title")}: the previews\' font has no glyph for {listed}, and shows "?" there. '
            'Set "font" to a font file that has them.'
        ]

    def draw(self, wanted: Collection[str], jobs: int | None, progress: Progress) -> Iterator[tuple[str, bytes]]:
        names = [name for name in self._drawers if name in wanted]
        drawers = [self._drawers[name] for name in names]
        return zip(names, run_jobs(call, drawers, jobs, progress, "Drawing previews"), strict=True)

    def _add(self, name: str, drawer: _Drawer, facts: object) -> None:
        self._drawers[name] = drawer
        self.keys[name] = _key(facts)


def _key(facts: object) -> str:
    return sha256(ascii((__version__, facts)).encode()).hexdigest()[:16]


def _opening(view: PuzzleView) -> Position:
    """Return what the first click shows. The drawing code gets no more than this."""
    return Game.started(Board(Layout.from_rows(view.rows), view.start)).position()


def _cover(masthead: Masthead, caption: Caption) -> bytes:
    return preview_png(masthead, caption, Game.started(_SAMPLE).position())


def _preview(masthead: Masthead, view: PuzzleView) -> bytes:
    return preview_png(
        masthead, Caption(view.long_date, view.name, view.size, view.difficulty, view.stage), _opening(view)
    )


def _thumbnail(colours: dict[str, Palette], view: PuzzleView) -> bytes:
    return thumbnail_svg(_opening(view), colours["light"], colours["dark"])
