"""A folder that we share with its owner: we replace and remove only what our manifest lists."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from packbuilder.logic.errors import InputError
from packbuilder.support.atomic import write_atomically


class OutputFolder:
    """Call `claim` with every name, then `write` those that need it, then `finish`.

    Names are relative, with `/`. The manifest maps each to a key that tells what it was made
    from, so that unchanged work can be skipped. A run killed at any point leaves it true.
    """

    def __init__(self, root: Path, manifest_name: str) -> None:
        self.root = root
        self._manifest = root / manifest_name
        self._listed = self._read_manifest()
        self._wanted: dict[str, str] = {}

    def is_current(self, name: str, key: str) -> bool:
        """Tell whether the file is there, and a finished run made it from the same `key`."""
        return bool(key) and self._listed.get(name) == key and os.path.isfile(os.path.join(self.root, name))

    def foreign(self, names: Iterable[str]) -> list[str]:
        """Return those of `names` that exist, but aren't ours."""
        return [name for name in names if name not in self._listed and os.path.lexists(self.root / name)]

    def claim(self, keys: dict[str, str]) -> list[str]:
        """Declare all of this run's files with their keys ("" for none). Return those to write."""
        if clashes := self.foreign(keys):
            others = f" (and {len(clashes) - 1} more)" if clashes[1:] else ""
            raise InputError(
                f"{self.root / clashes[0]}{others}: packbuilder did not write this file, so it won't replace it. "
                "Move it away, or choose another folder."
            )
        self._wanted = keys
        stale = [name for name, key in keys.items() if not self.is_current(name, key)]
        self._save(self._listed | dict.fromkeys(stale, ""))
        return stale

    def write(self, name: str, data: bytes) -> bool:
        """Write a claimed file unless it already holds `data`. Tell whether it was written."""
        if name not in self._wanted:
            raise AssertionError(f"{name} was not claimed")
        return write_if_changed(self.root / name, data)

    def finish(self) -> list[str]:
        """Remove our files that this run didn't claim, and return their names."""
        gone = [name for name in self._listed if name not in self._wanted]
        for name in gone:
            self._remove(name)
        self._save(self._wanted)
        return gone

    def _remove(self, name: str) -> None:
        path = self.root / name
        if path.is_dir() or not path.parent.resolve().is_relative_to(self.root.resolve()):
            return
        path.unlink(missing_ok=True)
        with suppress(OSError):  # the first folder that still holds something ends this
            for folder in PurePosixPath(name).parents[:-1]:
                (self.root / folder).rmdir()

    def _save(self, files: dict[str, str]) -> None:
        if files != self._listed:
            self.root.mkdir(parents=True, exist_ok=True)
            write_atomically(self._manifest, json.dumps({"files": files}, indent=0, sort_keys=True).encode())
            self._listed = files

    def _read_manifest(self) -> dict[str, str]:
        try:
            files = json.loads(self._manifest.read_bytes())["files"]
            if all(_stays_inside(name) and isinstance(key, str) for name, key in files.items()):
                return dict(files)
        except FileNotFoundError:
            return {}
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise InputError(
            f"{self._manifest}: this list of packbuilder's files is damaged. "
            "Restore it, or use an empty folder and move your own files into it."
        )


def write_if_changed(path: Path, data: bytes) -> bool:
    with suppress(FileNotFoundError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return False
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data, durable=False)
    return True


def _stays_inside(name: str) -> bool:
    parts = name.replace("\\", "/").split("/")
    return all(part not in ("", ".", "..") for part in parts) and not os.path.splitdrive(name)[0] and "\0" not in name
