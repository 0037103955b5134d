"""Finds the files that ship with the program."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal

from packbuilder import __version__

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["site_templates", "content"]) -> Path:
    """Return a folder that a wheel carries inside the package, and a checkout beside it."""
    inside = _PACKAGE / "shipped" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


@cache
def program_digest() -> str:
    """Sum up the program's Python files. It tells apart two commits that have the same version number."""
    digest = sha256(__version__.encode())
    for path in sorted(_PACKAGE.rglob("*.py"), key=str):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
