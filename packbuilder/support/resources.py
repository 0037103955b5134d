"""Finds the files that ship with the program."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["site_templates", "content"]) -> Path:
    """Return a folder that a wheel carries inside the package, and a checkout beside it."""
    inside = _PACKAGE / "shipped" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder
