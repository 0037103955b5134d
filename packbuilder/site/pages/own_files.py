"""What the owner adds to the site: Markdown pages and static files."""

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urljoin

from markupsafe import Markup

from packbuilder.logic.errors import InputError
from packbuilder.site.config.schedule import slot_heading
from packbuilder.support.problems import Problems
from packbuilder.support.text import read_text
from packbuilder.support.yaml_tree import Node, parse_yaml

PAGES_FOLDER = "pages"
STATIC_FOLDER = "static"
_MARKDOWN = re.compile(r"\.(md|markdown)$", re.IGNORECASE)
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
    return [_read_page(source, name) for name, source in sources.items() if _MARKDOWN.search(name)]


def static_files(content: Path) -> list[tuple[str, Path]]:
    """Return what is copied as it is: the static folder, and whatever lies beside the pages."""
    beside = [(name, path) for name, path in files_under(content / PAGES_FOLDER).items() if not _MARKDOWN.search(name)]
    return [*files_under(content / STATIC_FOLDER).items(), *beside]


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

    path = _page_path(name)
    if {".", "..", ""} & set(path[:-1].split("/")):
        raise InputError(f"{source}: this name can't be part of a web address. Rename the file.")
    title, text = _split_front_matter(read_text(source), source)
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = markdown.parse(text)
    if tokens and tokens[0].tag == "h1":
        title = "".join(part.content for part in tokens[1].children or ()).strip() or title
        tokens = tokens[3:]
    for link in (child for token in tokens for child in token.children or ()):
        for attribute in {"href", "src"} & link.attrs.keys():
            link.attrs[attribute] = _relink(str(link.attrs[attribute]), name, path)
    body = Markup(markdown.renderer.render(tokens, markdown.options, {}))
    return OwnPage(source, path, title or slot_heading(path.split("/")[-2]), body)


def _page_path(name: str) -> str:
    return "-".join(_MARKDOWN.sub("", name).lower().split()).removesuffix("/index") + "/"


def _split_front_matter(text: str, source: Path) -> tuple[str, str]:
    """Return the title that a YAML block at the top gives, if any, and the text after it."""
    block = re.match(r"(---[ \t]*\n\w+:.*?\n)---[ \t]*(\n|$)", text, re.DOTALL)
    if not block:
        return "", text
    problems = Problems(str(source))
    title = parse_yaml(block[1], problems).entries(problems).get("title", Node("", 1)).read(str, problems)
    problems.raise_any()
    return title or "", text[block.end() :]


def _relink(target: str, name: str, path: str) -> str:
    """Turn a link from the Markdown file `name` into one from its page, which works under any base URL."""
    if re.match(r"[a-zA-Z][\w+.-]*:|//|[#?]|$", target):
        return target
    local, rest = re.split("(?=[#?]|$)", target, maxsplit=1)
    place = unquote(urljoin("/" + quote(name), local)).lstrip("/")
    return "../" * path.count("/") + quote(_page_path(place) if _MARKDOWN.search(place) else place) + rest
