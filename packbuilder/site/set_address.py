"""Where the site shows one of its sets, for the QR codes on printed sheets."""

from pathlib import Path

from packbuilder.formats.entry import Reading
from packbuilder.logic.errors import InputError
from packbuilder.site.config.settings import read_config

_FOLDER = "sets"


def set_address(source: Path, reading: Reading) -> str:
    """Return the address of the set whose pack is `source`, in a content folder's sets/."""
    path = source.absolute()
    if path.parent.name != _FOLDER or path.suffix.lower() != ".json":
        raise InputError(
            f"--qr: {source} is not a pack in a site's {_FOLDER}/ folder. "
            f"Give the set's address, as in --qr https://example.org/{_FOLDER}/NAME/."
        )
    if not all(entry.puzzle.paper for entry in reading.entries):
        raise InputError(
            f"--qr: {source} holds boards for a screen, so its codes would open other puzzles than those printed. "
            "Print it without --qr, and make that puzzles.json the set."
        )
    config = read_config(path.parent.parent, needs_seed=False)
    if not config.base_url:
        raise InputError(f'--qr: {config.path} has no "base_url", so the set has no address yet. Add one.')
    return f"{config.base_url.rstrip('/')}/{_FOLDER}/{path.stem}/"
