"""Finds the files that the owner adds to the site."""

import os
import re
import unicodedata
from pathlib import Path

from packbuilder.logic.errors import InputError

PAGES_FOLDER = "pages"
STATIC_FOLDER = "static"
MARKDOWN = re.compile(r"\.(md|markdown)$", re.IGNORECASE)
# What editors, file managers and version control leave behind.
_LITTER = re.compile(
    r"\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini|\.git|\.gitkeep|\.obsidian|\._.*|\.#.*|#.*#|\.~lock\..*|~\$.*|.*~"
    r"|\..*\.sw.|.*\.(md|markdown)\.(bak|old|orig|rej|save|swp|tmp)(\.\d+)?"
)


def files_under(folder: Path) -> dict[str, Path]:
    """Return the files by their names from `folder`, with `/`. Links to folders are followed, but not in circles."""
    return _walk(folder, "", ()) if folder.is_dir() else {}


def static_files(content: Path) -> list[tuple[str, Path]]:
    """Return what is copied as it is: the static folder, and whatever lies beside the pages."""
    beside = [(name, path) for name, path in files_under(content / PAGES_FOLDER).items() if not MARKDOWN.search(name)]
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
