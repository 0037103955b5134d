"""Gathers the files of the output folder, finding every fault before the first is written."""

import os
import zlib
from collections.abc import Iterable
from pathlib import Path

from packbuilder.logic.errors import InputError
from packbuilder.render.icon import ICON_SIDES
from packbuilder.site.ledger.files import LEDGER_FOLDER
from packbuilder.site.pages.own_files import PAGES_FOLDER, STATIC_FOLDER
from packbuilder.site.theme import TEMPLATES_FOLDER
from packbuilder.support.output_folder import OutputFolder, folders_of, holds

MANIFEST_NAME = ".packbuilder-site.json"
# A static file of the owner's may take the place of these.
_REPLACEABLE = {"404.html", "preview.png", "manifest.webmanifest", "icon.svg", *(f"icon-{n}.png" for n in ICON_SIDES)}
_BY_CONTENT = "="  # the key of a file that is compared with the one on disk
_SHORTEST_TELLTALE_SEED = 12  # shorter ones turn up by chance


def check_apart(content: Path, output: Path) -> None:
    """Refuse an output folder that would publish the content, or be read as content."""
    if output.exists() and not output.is_dir():
        raise InputError(f"{output}: this is a file. Name a folder with --output.")
    nearest = next(folder for folder in (output, *output.absolute().parents) if folder.exists())
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest}: this folder can't be written. Check its permissions, or use another --output.")
    if _is_within(content, output):
        raise InputError(
            f"{output}: the output folder is or contains the content folder {content}, so uploading it would give "
            "away the seed. Choose another with --output."
        )
    for name in (LEDGER_FOLDER, PAGES_FOLDER, STATIC_FOLDER, TEMPLATES_FOLDER):
        if _is_within(output, content / name) or _is_within(content / name, output):
            raise InputError(f"{output}: the build reads {content / name}. Choose another folder with --output.")


class Upload:
    """Add the owner's files first, then ours; `check`; and only then `begin`, `write` and `finish`."""

    def __init__(self, output: Path, seed: str) -> None:
        self.folder = OutputFolder(output, MANIFEST_NAME)
        self.written = 0
        self._seed = seed.encode("utf-8", "replace") if len(seed) >= _SHORTEST_TELLTALE_SEED else None
        self._telltale: str | None = None  # the first of our files that holds the seed
        self._keys: dict[str, str] = {}
        self._own: dict[str, Path] = {}  # by name in lower case, as some file systems see it
        self._changed: dict[str, bytes] = {}  # compressed, so that years of pages fit in memory

    def add_own(self, source: Path, name: str, data: bytes) -> None:
        if self._seed and self._seed in data:
            raise InputError(f"{source}: this file holds the seed, and would be published. Take the seed out of it.")
        if name.lower() == MANIFEST_NAME:
            raise _clash(source, name)
        self.add(name, data)
        self._own[name.lower()] = source

    def add(self, name: str, data: bytes, key: str = _BY_CONTENT) -> None:
        if self._seed and not self._telltale and self._seed in data:
            self._telltale = name
        if self.expect(name, key) and not holds(self.folder.root / name, data):
            self._changed[name] = zlib.compress(data, 1)

    def expect(self, name: str, key: str) -> bool:
        """Declare a file that is made later, if its key is new. Return False if the owner's takes its place."""
        if source := self._own.get(name.lower()):
            if name in _REPLACEABLE and name in self._keys:
                return False
            raise _clash(source, name)
        _check_encodable(name)
        self._keys[name] = key
        return True

    def warnings(self) -> list[str]:
        """Not an error, since a seed of common words may be in our own text."""
        if not self._telltale:
            return []
        return [
            f"{self.folder.root / self._telltale}: anyone can read the seed here. "
            "Choose a seed that is not in the site's title, text or styles."
        ]

    def check(self) -> None:
        for name in folders_of(self._keys) & self._keys.keys():
            raise _clash(next(path for own, path in self._own.items() if own.startswith(name.lower())), name)
        self.folder.check(self._keys)

    def begin(self) -> set[str]:
        """Return the expected files that have to be made."""
        self.folder.sweep()
        return {name for name in self.folder.claim(self._keys, self._changed) if self._keys[name] != _BY_CONTENT}

    def write(self, files: Iterable[tuple[str, bytes]]) -> None:
        for name, data in files:
            self.written += self.folder.write(name, data)

    def finish(self, proofs: list[str]) -> int:
        """Write the pages, last of all so that what they link to is there. Return how many files were removed."""
        self.write((name, zlib.decompress(data)) for name, data in self._changed.items())
        return len(self.folder.finish(proofs))


def _check_encodable(name: str) -> None:
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        raise InputError(f"{name}: this locale can't spell that file name. Set PYTHONUTF8=1, and try again.") from None


def _clash(source: Path, name: str) -> InputError:
    return InputError(f"{source}: the site already has a {name}. Rename this file.")


def _is_within(inner: Path, outer: Path) -> bool:
    """Compare the folders themselves where they exist, since links and letter case can hide that two are one."""
    path = inner.resolve()
    if path.is_relative_to(outer.resolve()):
        return True
    return outer.exists() and any(
        folder.exists() and os.path.samefile(folder, outer) for folder in (path, *path.parents)
    )
