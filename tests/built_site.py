"""Builds a small site, and serves it under a sub-path."""

import json
from contextlib import contextmanager
from datetime import date

from packbuilder.site.build import BuildOptions
from packbuilder.site.build import build_site as build
from packbuilder.site.server import PreviewServer

TODAY = "2026-03-10"
SMALL_CONFIG = """\
title: Small Mines
base_url: https://example.org/mines/
seed: a phrase that stays secret
first_day: 2026-03-08
days_ahead: 2
schedule:
  beginner: {size: beginner, stage: 1}
  expert: {size: expert, stage: 3}
"""


def build_site(folder, config=SMALL_CONFIG, today=TODAY):
    """Write `folder`/content/site.yaml, build it, and return the output folder."""
    content = folder / "content"
    content.mkdir(parents=True, exist_ok=True)
    (content / "site.yaml").write_text(config, encoding="utf-8")
    build(BuildOptions(content, folder / "output", date.fromisoformat(today), jobs=1))
    return folder / "output"


def ledger_puzzles(folder):
    """Return the JSON of every puzzle in the ledger of the site in `folder`, by id."""
    months = sorted((folder / "content" / "published").glob("*.json"))
    return {puzzle["id"]: puzzle for month in months for puzzle in json.loads(month.read_bytes())["puzzles"]}


@contextmanager
def serving(output, path="/mines/"):
    """Serve `output` on 127.0.0.1, and yield the address of its front page."""
    with PreviewServer(output, 0, path).running() as server:
        yield server.address
