"""Starts a new site from the example that ships with the program."""

import os
import re
import secrets
from pathlib import Path

from packbuilder.logic.errors import InputError
from packbuilder.site.config.settings import CONFIG_NAME
from packbuilder.site.days import HEAD_START, utc_today
from packbuilder.support.atomic import write_atomically
from packbuilder.support.resources import shipped
from packbuilder.support.text import read_text

_BOOKLET_NAME = "booklet.yaml"


def start_site(folder: Path) -> list[Path]:
    """Write the starter files that `folder`/content lacks, and return them."""
    content = folder / "content"
    if os.path.lexists(content / CONFIG_NAME):
        raise InputError(f"{content / CONFIG_NAME} already exists, and was left as it is. Choose another folder.")
    config = _example(
        CONFIG_NAME,
        seed=_seed_line(),
        first_day=f"first_day: {utc_today() - HEAD_START}",
        base_url="# base_url: https://example.org/mines/",
    )
    # The config comes last, so that a run that was cut short can be repeated.
    texts = {content / _BOOKLET_NAME: _example(_BOOKLET_NAME, seed=_seed_line()), content / CONFIG_NAME: config}
    new = [path for path in texts if not os.path.lexists(path)]
    content.mkdir(parents=True, exist_ok=True)
    for path in new:
        write_atomically(path, texts[path].encode())
    return new


def _seed_line() -> str:
    return f"seed: {'-'.join(secrets.token_hex(4) for _ in range(4))}"


def _example(name: str, **lines: str) -> str:
    """Return a shipped file, with the line of each key replaced."""
    text = read_text(shipped("content") / name)
    for key, line in lines.items():
        text, found = re.subn(f"^(# )?{key}: .*", line, text, flags=re.MULTILINE)
        if found != 1:
            raise AssertionError(f"the example {name} must have one line for {key}")
    return text
