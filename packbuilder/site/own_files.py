"""What the owner adds to the site: Markdown pages and static files."""

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from packbuilder.logic.errors import InputError
from packbuilder.site.schedule import slot_heading
from packbuilder.support.text import read_text

PAGES_FOLDER = "pages"
STATIC_FOLDER = "static"
# What editors, file managers and version control leave behind.
_LITTER = re.compile(r"\.DS_Store|Thumbs\.db|desktop\.ini|\.git|\.gitkeep|\._.*|\.#.*|.*~|\..*\.sw.")


@dataclass(frozen=True)
class OwnPage:
    source: Path
    path: str  # from the site's root, ending in "/"
    title: str
    body: Markup


def files_under(folder: Path) -> dict[str, Path]:
    """Return the files by their names from `folder`, with `/`. Links to folders are followed, but not in circles."""
    return _walk(folder, "", ()) if folder.is_dir() else {}


def read_pages(content: Path) -> list[OwnPage]:
    sources = files_under(content / PAGES_FOLDER)
    if others := [path for name, path in sources.items() if path.suffix.lower() not in (".md", ".markdown")]:
        raise InputError(
            f"{others[0]}: only Markdown (.md) belongs in this folder. Move the file to {content / STATIC_FOLDER}."
        )
    return [_read_page(source, name.rpartition(".")[0]) for name, source in sources.items()]


def _walk(folder: Path, prefix: str, above: tuple[str, ...]) -> dict[str, Path]:
    if (real := os.path.realpath(folder)) in above:
        raise InputError(f"{folder}: this link leads to a folder that contains it. Remove the link.")
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        name = prefix + unicodedata.normalize("NFC", path.name)
        if _LITTER.fullmatch(path.name):
            continue
        if "\\" in name or re.search("[\0-\x1f\ud800-\udfff]", name):
            raise InputError(f"{path}: this name can't be part of a web address. Rename the file.")
        if not (path.is_dir() or path.is_file()):
            raise InputError(f"{path}: this is not a file, or is a link that leads nowhere. Remove it.")
        found |= _walk(path, name + "/", (*above, real)) if path.is_dir() else {name: path}
    return found


def _read_page(source: Path, name: str) -> OwnPage:
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    references: dict[str, object] = {}
    tokens = markdown.parse(read_text(source), references)
    path = "-".join(name.lower().split()).removesuffix("/index") + "/"
    if {".", "..", ""} & set(path[:-1].split("/")):
        raise InputError(f"{source}: this name can't be part of a web address. Rename the file.")
    title = slot_heading(path.split("/")[-2])
    if tokens and tokens[0].tag == "h1":
        title = "".join(part.content for part in tokens[1].children or ()).strip() or title
        tokens = tokens[3:]
    for link in (child for token in tokens for child in token.children or ()):
        for attribute in {"href", "src"} & link.attrs.keys():
            # "/photo.jpg" means the site's root, wherever the site is put.
            link.attrs[attribute] = re.sub("^/(?!/)", "../" * path.count("/"), str(link.attrs[attribute]))
    return OwnPage(source, path, title, Markup(markdown.renderer.render(tokens, markdown.options, references)))
