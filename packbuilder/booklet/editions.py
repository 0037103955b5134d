"""Replaces the booklet in a folder. What can't be made again, other puzzles and edited files, moves to earlier/."""

import os
import re
import shlex
from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

from packbuilder.booklet.files import PACK_NAME, PDF_NAMES
from packbuilder.formats.saving import PRINT_MANIFEST, check_outside_records, puzzles_in
from packbuilder.logic.errors import InputError
from packbuilder.support.atomic import check_permission
from packbuilder.support.folder_swap import move_all, staging
from packbuilder.support.output_folder import OutputFolder, digest_of_file, folders_of, holds
from packbuilder.support.problems import first_of

EARLIER = "earlier"
_ANSWERS_NAME = PDF_NAMES[2]


def check_folder(
    folder: Path, names: Collection[str], force: bool, manifest_name: str = PRINT_MANIFEST
) -> OutputFolder:
    """Refuse a folder that these files can't go into. With `force`, the owner's files may be in their way."""
    for wanted in (folder, folder / EARLIER):
        existing = next(path for path in (wanted, *wanted.absolute().parents) if path.exists())
        if not existing.is_dir():
            raise InputError(f"{existing}: this is a file, and `print` needs a folder. Choose another place.")
    check_outside_records(folder / PACK_NAME)
    check_permission(folder)
    output = OutputFolder(folder, manifest_name)
    if taken := next((folder / name for name in names if (folder / name).is_dir()), None):
        raise InputError(f"{taken}: this is a folder, and `print` writes a file of that name. Move it away.")
    advice = f"Choose another folder, move it away, or add --force to move it into {folder / EARLIER}."
    output.check([name for name in names if not (force and (folder / name).is_file())], advice)
    return output


def check_spared(folder: Path, inputs: Iterable[str | Path], pack: bytes | None = None) -> None:
    """Refuse to replace an input. The folder's own pack may be drawn again, if it stays the same `pack`."""
    for source in inputs:
        with suppress(OSError):  # a game ID or a link names no file
            if (folder / PACK_NAME).samefile(source) and not (pack and holds(folder / PACK_NAME, pack)):
                raise InputError(f"{source}: this is also the input, which would change. Name another folder with -o.")


def replace_edition(
    output: OutputFolder, files: Iterable[tuple[str, bytes]], staying: Collection[str] = ()
) -> list[str]:
    """Move nothing until all `files` are drawn, and then the old ones out before the new ones in. Return notes.

    Old files that have no successor go too, except those that are `staying`.
    The manifest has each file's digest, which shows an edit. During the moves it has both the old and the new one.
    """
    folder = output.root
    with staging(folder) as stage:
        digests, staged = {}, {}
        for number, (name, data) in enumerate(files):
            digests[name], staged[name] = sha256(data).hexdigest(), stage / f"new-{number}"
            staged[name].write_bytes(data)
        names = sorted({*(output.listed.keys() - staying), *digests}, key=lambda name: (name == PACK_NAME, name))
        present = {name: digest_of_file(folder / name) for name in names if _is_inside(folder, name)}
        leaving = [name for name, digest in present.items() if digest != digests.get(name)]
        edited = [name for name in leaving if present[name] not in output.listed.get(name, "").split()]
        dropped = _keys_to_other_puzzles(folder, leaving, staged[PACK_NAME]) if PACK_NAME in leaving else []
        kept = _paths_in_earlier(folder, [*edited, *dropped])
        moves = {folder / name: kept.get(name, stage / f"old-{number}") for number, name in enumerate(leaving)}
        moves |= {
            staged[name]: folder / name for name in names if name in digests and digests[name] != present.get(name)
        }
        before = output.listed
        output.record(before | {name: f"{before.get(name, '')} {digests.get(name, '')}".strip() for name in names})
        try:
            move_all(moves)
        except BaseException:
            with suppress(OSError):
                output.record(before)
            raise
        output.record({name: before[name] for name in staying} | digests)
    for inner in {(folder / name).parent for name in leaving} - {folder}:
        with suppress(OSError):
            inner.rmdir()
    return _notes(folder, kept, edited, dropped)


def _is_inside(folder: Path, name: str) -> bool:
    path = folder / name
    return os.path.lexists(path) and not path.is_dir() and path.parent.resolve().is_relative_to(folder.resolve())


def _keys_to_other_puzzles(folder: Path, leaving: list[str], new_pack: Path) -> list[str]:
    """A pack keeps no names, so only the answers of a class can tell who got which puzzles."""
    if not (folder / PACK_NAME).is_file():
        return []
    old = (folder / PACK_NAME).read_bytes()
    if puzzles_in(old) == puzzles_in(new_pack.read_bytes()):
        return []
    return [PACK_NAME, _ANSWERS_NAME] if b'"copies"' in old and _ANSWERS_NAME in leaving else [PACK_NAME]


def _paths_in_earlier(folder: Path, names: list[str]) -> dict[str, Path]:
    """Give the files of one edition the same number, which is higher than any there."""
    paths = {name: PurePosixPath(name) for name in names}
    there = (path for inner in {"", *folders_of(names)} for path in (folder / EARLIER / inner).glob("*"))
    endings = (re.search(r"-([0-9]{1,9})$", path.stem) for path in there)
    number = max((int(found[1]) for found in endings if found), default=0) + 1
    return {name: folder / EARLIER / path.with_stem(f"{path.stem}-{number}") for name, path in paths.items()}


def _notes(folder: Path, kept: dict[str, Path], edited: list[str], dropped: list[str]) -> list[str]:
    notes = []
    if others := [name for name in edited if name not in dropped[:1]]:
        notes.append(f"{first_of(others)} may hold your own work, so it was moved to {kept[others[0]]}.")
    if dropped:
        pack = kept[PACK_NAME]
        again = ["packbuilder", "print", str(pack), "-o", str(pack.with_suffix(""))]
        key = f" Their key by pupil is {kept[_ANSWERS_NAME]}." if dropped[1:] else ""
        names = ", with the same --names if they had any" if dropped[1:] else ""
        notes.append(f"{folder} held other puzzles, which were moved.{key} To print them again{names}:")
        notes.append(shlex.join(again))
    return notes
