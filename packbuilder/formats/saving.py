"""Saves results, and refuses to save them over what would be lost."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from packbuilder.formats import mbf
from packbuilder.formats.pack import PACK_LIMIT, pack_bytes
from packbuilder.formats.signature import signed_kind
from packbuilder.logic.errors import InputError
from packbuilder.logic.puzzle import Pack
from packbuilder.support.atomic import check_permission, write_atomically
from packbuilder.support.problems import counted
from packbuilder.support.text import is_input

PRINT_MANIFEST = ".packbuilder-print.json"
_CONFIG, _LEDGER = "site.yaml", "published"
_BESIDE_CONFIG = ("seed.txt", "booklet.yaml")
_ONE_FILE = b"<!doctype html>\n<html data-one-file="  # how the file that plays a pack begins
# Exactly as `export` writes them, so that a board with a title or a comment counts as the user's own.
_AS_EXPORTED = {
    "text": rb"(?:[.*]+\n)+",
    "mbf-hex": rb"[0-9a-f]{2}(?: [0-9a-f]{2})+\n",
    "mine": rb"[0-9]+x[0-9]+x[0-9]+\n(?:[0-8HF?]+\n)+",
    "tatham": rb"(?:[0-9]+x[0-9]+:[0-9,]*m[0-9a-f]+\n)+",
    "links": rb"(?:https?://\S+(?:mines\.html#|\?mines/|\?b=|/#p[0-9]+=)\S+\n)+",
}


def write_pack(pack: Pack, path: str | Path, *, force: bool = False) -> None:
    """Save a pack. It replaces another pack, but any other file only with `force`, and never a site's records."""
    save({Path(path): pack_bytes(pack)}, force)


def save(files: Mapping[Path, bytes], force: bool, seed_was_drawn: bool = False) -> list[str]:
    """Write the files, or none if one is refused. Return notes on the puzzles that were replaced."""
    notes = []
    for path, data in files.items():
        old = check_replaceable(path, data, force, seed_was_drawn)
        if old and old != data and (gone := _count_gone(old, data)):
            notes.append(f"{path} held {counted(gone, 'puzzle')} that it no longer has.")
    for path, data in files.items():
        write_atomically(path, data)
    return notes


def check_replaceable(path: Path, data: bytes, force: bool, seed_was_drawn: bool = False) -> bytes:
    """Refuse to write `data`, or anything of its kind, at `path`. Otherwise return what it would replace."""
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Name a file, such as {path / 'pack.json'}.")
    if is_input(path):
        raise InputError(f"{path}: this is also the input, which would be lost. Name another file.")
    check_outside_records(path)
    check_permission(path)
    if not (path.is_file() and path.stat().st_size):
        return b""
    old = path.read_bytes() if path.stat().st_size <= PACK_LIMIT else b""
    if force:
        return old
    fix = "Name another file, or add --force (force=True in Python) to replace it."
    if old != data and not ((kind := _kind_of(old)) and kind == _kind_of(data)):
        raise InputError(f"{path}: this is no earlier result of the same kind, and it would be lost. {fix}")
    if old != data and path.name == "puzzles.json" and path.with_name(PRINT_MANIFEST).exists():
        raise InputError(f"{path}: this is the only record of the puzzles that were printed beside it. {fix}")
    if seed_was_drawn:
        raise InputError(f"{path}: this holds a pack, and with no --seed other puzzles would take its place. {fix}")
    return old


def check_outside_records(path: Path) -> None:
    """Refuse a site's config, and any place in its ledger, whatever link leads there."""
    for spelling in (Path(os.path.abspath(path)), Path(os.path.realpath(path))):
        name = spelling.name.lower()
        is_config = name == _CONFIG or (name in _BESIDE_CONFIG and spelling.with_name(_CONFIG).is_file())
        ledgers = (folder for folder in (spelling, *spelling.parents) if folder.name.lower() == _LEDGER)
        if is_config or any(folder.with_name(_CONFIG).is_file() for folder in ledgers):
            part = "config" if is_config else "ledger"
            raise InputError(f"{path}: this belongs to a site's {part}, so no result may go there. Name another place.")


def puzzles_in(data: bytes) -> list[str] | None:
    """Tell the puzzles of a pack apart by what a player gets, whatever their ids. None if it is no pack."""

    def identity(entry: dict[str, Any]) -> str:
        given = (entry.get("start"), entry.get("grid"), entry.get("sparse"), entry.get("paper", {}).get("clues"))
        return repr((entry["layout"], given) if "layout" in entry else entry)

    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if "format" in (fields := json.loads(data)):
            return [identity(entry) for entry in fields["puzzles"]]
    return None


def _count_gone(old: bytes, new: bytes) -> int:
    return len({*(puzzles_in(old) or ())} - {*(puzzles_in(new) or ())})


def _kind_of(data: bytes) -> object:
    """Return something that is equal for files of one kind, or None for a kind that is unknown."""
    if picture := signed_kind(data):
        return picture
    if data.startswith(_ONE_FILE):
        return "html"
    if puzzles_in(data) is not None:
        return "pack"
    with suppress(ValueError, LookupError, AttributeError, RecursionError):
        parsed = json.loads(data)
        return sorted((parsed[0] if isinstance(parsed, list) else parsed).keys())
    with suppress(InputError):
        mbf.parse(data)
        return "mbf"
    return next((kind for kind, pattern in _AS_EXPORTED.items() if re.fullmatch(pattern, data)), None)
