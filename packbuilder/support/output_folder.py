"""A folder that we share with its owner: we replace and remove only what our manifest lists."""

import json
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path, PurePosixPath

from packbuilder.logic.errors import InputError
from packbuilder.support.atomic import TEMPORARY_SUFFIX, with_retries, write_atomically


class OutputFolder:
    """Call `claim` with every name, then `write` those that need it, then `finish`.

    Names are relative, with `/`. The manifest maps each to a key that tells what it was made
    from, so that unchanged work can be skipped. A run killed at any point leaves it true.
    """

    def __init__(self, root: Path, manifest_name: str) -> None:
        self.root = root
        self._manifest = root / manifest_name
        # `receipts` are hashes of the puzzles that the last finished run proved, so that the next need not.
        self.listed, self.receipts = self._read_manifest()
        self._wanted: dict[str, str] = {}

    def is_current(self, name: str, key: str) -> bool:
        """Tell whether the file is there, and a finished run made it from the same `key`."""
        entry = self.listed.get(name)
        return bool(entry) and entry == self._entry(name, key)

    def foreign(self, names: Iterable[str]) -> list[str]:
        """Return those of `names` that exist, but aren't ours."""
        return [name for name in names if name not in self.listed and os.path.lexists(os.path.join(self.root, name))]

    def check(self, names: Collection[str], advice: str = "Move it away, or choose another folder.") -> None:
        """Refuse names that can't be written without harm to the owner's files."""
        new = [name for name in names if name not in self.listed]
        in_the_way = [folder for folder in self.foreign(sorted(folders_of(new))) if not (self.root / folder).is_dir()]
        ours = folders_of(self.listed) if new else set()
        if clashes := in_the_way + [name for name in self.foreign(new) if name not in ours]:
            others = f" (and {len(clashes) - 1} more)" if clashes[1:] else ""
            raise InputError(
                f"{self.root / clashes[0]}{others}: packbuilder did not write this file, so it won't replace it. "
                + advice
            )

    def sweep(self) -> None:
        """Remove the half-written files of a run that was killed. No other run may be at work."""
        unfinished = [name for name, key in self.listed.items() if not key]
        for folder in {"", *folders_of(unfinished)}:
            for leftover in (self.root / folder).glob(f".*{TEMPORARY_SUFFIX}"):
                leftover.unlink()

    def claim(self, keys: dict[str, str], changed: Collection[str] = ()) -> list[str]:
        """Declare this run's files with their keys ("" for none). Return those to write, `changed` among them."""
        self.check(keys)
        self._wanted = keys
        stale = [name for name, key in keys.items() if name in changed or not self.is_current(name, key)]
        self._save(self.listed | dict.fromkeys(stale, ""), self.receipts)
        self._clear_the_way(stale)
        return stale

    def write(self, name: str, data: bytes | Path) -> bool:
        """Write a claimed file unless it already holds `data`. Tell whether it was written."""
        if name not in self._wanted:
            raise AssertionError(f"{name} was not claimed")
        path = self.root / name
        if not os.path.lexists(path):
            if not os.path.isdir(folder := os.path.dirname(path) or os.curdir):
                os.makedirs(folder)
        elif holds(path, data):
            return False
        elif path.is_symlink():
            path.unlink()  # replace the link itself, as the file that it points to is the owner's
        write_atomically(path, data, durable=False)
        return True

    def finish(self, receipts: Iterable[str] = ()) -> list[str]:
        """Remove our files that this run didn't claim, and return their names."""
        gone = [name for name in self.listed if name not in self._wanted]
        for name in gone:
            self._remove(name)
        self._save({name: self._entry(name, key) for name, key in self._wanted.items()}, sorted(receipts))
        return gone

    def record(self, keys: dict[str, str]) -> None:
        """List these files as ours, for a caller that moves them itself."""
        self._save(keys, self.receipts)

    def _entry(self, name: str, key: str) -> str:
        """Return the key with the file's size, which shows a file that was cut short or replaced."""
        try:
            return key and f"{key} {os.stat(os.path.join(self.root, name)).st_size}"
        except OSError:
            return ""

    def _clear_the_way(self, names: list[str]) -> None:
        """Remove old files of ours that stand where a folder is now wanted, or inside a folder where a file is."""
        folders, files = folders_of(names), set(names)
        for name in self.listed.keys() - self._wanted.keys():
            if name in folders or folders_of([name]) & files:
                self._remove(name)

    def _remove(self, name: str) -> None:
        path = self.root / name
        if path.is_dir() or not path.parent.resolve().is_relative_to(self.root.resolve()):
            return
        with suppress(FileNotFoundError, NotADirectoryError):
            with_retries(path.unlink)
        with suppress(OSError):  # remove the parent folders, up to the first that is not empty
            for folder in PurePosixPath(name).parents[:-1]:
                (self.root / folder).rmdir()

    def _save(self, files: dict[str, str], receipts: list[str]) -> None:
        if (files, receipts) != (self.listed, self.receipts):
            self.root.mkdir(parents=True, exist_ok=True)
            fields = {"files": files, "receipts": receipts} if receipts else {"files": files}
            write_atomically(self._manifest, json.dumps(fields, indent=0, sort_keys=True).encode())
            self.listed, self.receipts = files, receipts

    def _read_manifest(self) -> tuple[dict[str, str], list[str]]:
        try:
            fields = json.loads(self._manifest.read_bytes())
            if all(_stays_inside(name) and isinstance(key, str) for name, key in fields["files"].items()):
                return fields["files"], [str(receipt) for receipt in fields.get("receipts", ())]
        except FileNotFoundError:
            return {}, []
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise InputError(
            f"{self._manifest}: this list of packbuilder's files is damaged. "
            "Restore it, or use an empty folder and move your own files into it."
        )


def folders_of(names: Iterable[str]) -> set[str]:
    """Return every folder that the names lie in, at any depth."""
    folders: set[str] = set()
    for name in names:
        folder = name
        while (folder := folder.rpartition("/")[0]) and folder not in folders:
            folders.add(folder)
    return folders


def holds(path: Path, data: bytes | Path) -> bool:
    """Tell whether the file holds these bytes, or those of another file, which may be too large for memory."""
    with suppress(FileNotFoundError, NotADirectoryError, IsADirectoryError):
        if isinstance(data, Path):
            return path.stat().st_size == data.stat().st_size and digest_of_file(path) == digest_of_file(data)
        return path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def digest_of_file(path: Path) -> str:
    if not path.is_file():  # a link to nothing
        return ""
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _stays_inside(name: str) -> bool:
    parts = name.replace("\\", "/").split("/")
    return all(part not in ("", ".", "..") for part in parts) and not os.path.splitdrive(name)[0] and "\0" not in name
