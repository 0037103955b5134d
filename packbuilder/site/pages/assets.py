"""The scripts, styles, fonts and logo that the pages load, with the owner's laid over ours."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from packbuilder.render.fonts import FontFile, loaded
from packbuilder.site.config.colours import Palette, colour_rules, palettes_of
from packbuilder.site.config.settings import Config
from packbuilder.site.pages.contrast import contrast_notes
from packbuilder.site.pages.copies import check_scripts
from packbuilder.site.pages.links import Link, relink_styles
from packbuilder.site.pages.logo import read_logo
from packbuilder.site.pages.own_files import STYLE_NAME, OwnFiles, check_inside
from packbuilder.support.problems import located
from packbuilder.support.text import read_text
from packbuilder.wording.browser import catalogue_module, editor_sentences_module

ASSETS = "assets/"
_THEME = "assets/css/theme.css"
_MINIFIERS = {".css": cssmin, ".js": jsmin}


class Assets:
    def __init__(self, config: Config, ours: dict[str, Path], own: OwnFiles) -> None:
        content, theirs = config.path.parent, own.templates
        files = {name: _minified(path) for name, path in ours.items() if name.startswith(ASSETS)}
        files |= {name: _as_written(path) for name, path in theirs.items() if name.startswith(ASSETS)}
        files["assets/js/catalogue.js"] = catalogue_module(config.language)
        files["assets/js/editor/sentences.js"] = editor_sentences_module(config.language)
        check_scripts(files, theirs)
        if not config.editor:
            files = {name: data for name, data in files.items() if not is_editors(name)}
        self.colours = _colours(config, ours[_THEME].read_text("utf-8"), files[_THEME].decode())
        files[_THEME] += colour_rules(config.colours, self.colours).encode()
        for role, font in (("text", config.text_font), ("heading", config.heading_font)):
            if font:
                name = f"fonts/own-{role}{font.path.suffix.lower()}"
                files[ASSETS + name] = check_inside(font.path, content).read_bytes()
                files[_THEME] += _font_rules(role, font, name).encode()
        self.notes = list(contrast_notes(self.colours, _source_of_colours(config, (ours | theirs)[_THEME])))
        with located(config.where("logo")):
            self.logo = read_logo(check_inside(config.logo, content)) if config.logo else None
        if self.logo:
            files[ASSETS + self.logo.name] = self.logo.data
        self.has_style = own.style is not None
        self.links: list[Link] = []  # in style.css
        if own.style:
            css, self.links = relink_styles(read_text(own.style), own.style, own.static | own.beside_pages, files)
            files[f"{ASSETS}css/{STYLE_NAME}"] = css.encode()
        # A new folder for every change, so that no cache pairs new pages with old scripts.
        self.path = f"{ASSETS}{digest_of(files)}/"
        self.files = {self.path + name.removeprefix(ASSETS): data for name, data in files.items()}


def is_editors(name: str) -> bool:
    """Tell whether an asset is one that only the editor's page loads."""
    return "/js/editor/" in name or "/css/editor" in name


def digest_of(files: Mapping[str, bytes]) -> str:
    digest = sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()[:10]


def _colours(config: Config, our_css: str, published_css: str) -> dict[str, Palette]:
    """The config's colours win over those of the owner's theme.css, and those over ours."""
    published = palettes_of(published_css)
    return {theme: ours | published[theme] | config.colours[theme] for theme, ours in palettes_of(our_css).items()}


def _source_of_colours(config: Config, theme_css: Path) -> str:
    return next((config.where(key) for key in ("colours", "colors") if key in config.lines), str(theme_css))


def _font_rules(role: str, font: FontFile, name: str) -> str:
    """A browser thickens a text font of one weight for bold, but a heading font is used as it is."""
    weights = "100 900" if role == "heading" or loaded(font).face.has_var_data else "400"
    ours = '"Puzzle Serif", georgia, serif' if role == "heading" else '"Puzzle Sans", system-ui, sans-serif'
    face = f'font-family: "Own {role}"; font-weight: {weights}; font-display: swap; src: url("../{name}");'
    return f'@font-face {{ {face} }}\n:root {{ --font-{role}: "Own {role}", {ours}; }}\n'


def _minified(path: Path) -> bytes:
    minify = _MINIFIERS.get(path.suffix)
    return minify(path.read_text("utf-8")).encode() if minify else _as_written(path)


def _as_written(path: Path) -> bytes:
    """Text comes out as UTF-8 with LF, however it was saved or checked out."""
    return read_text(path).encode() if path.suffix in (".css", ".js", ".json", ".txt") else path.read_bytes()
