"""Reads site.yaml, and reports all of its mistakes in one run."""

import os
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote, urlsplit

from packbuilder.formats.plan import parse_seed
from packbuilder.formats.spec_text import parse_number
from packbuilder.logic.errors import InputError
from packbuilder.render.lettering import FontFile, own_font
from packbuilder.site.config.colours import Palette, read_colours
from packbuilder.site.config.schedule import EXAMPLE_SLOT, Slot, read_schedule
from packbuilder.site.days import MOST_DAYS, MOST_YEARS, parse_date
from packbuilder.support.problems import Problems, quoted
from packbuilder.support.text import read_text
from packbuilder.support.yaml_tree import Node, parse_yaml
from packbuilder.wording.catalogues import known_language, load_language
from packbuilder.wording.language import ENGLISH, Language

T = TypeVar("T")
CONFIG_NAME = "site.yaml"
SEED_VARIABLE = "PACKBUILDER_SEED"
KEYS = (
    "title",
    "description",
    "base_url",
    "seed",
    "first_day",
    "days_ahead",
    "schedule",
    "colours",
    "colors",
    "font",
    "language",
)
_DAYS_AHEAD = 90
_DESCRIPTION = "New Minesweeper puzzles every day. Each one can be solved by reasoning alone, with never a guess."
_LONGEST_TEXT = 300


@dataclass(frozen=True)
class Config:
    path: Path
    title: str
    description: str
    base_url: str  # empty, or ending in "/"
    seed: str = field(repr=False)
    first_day: date | None
    days_ahead: int
    schedule: dict[str, Slot]
    colours: dict[str, Palette]
    font: FontFile | None
    lines: dict[str, int]  # of the keys that the file has
    cut_short: tuple[str, ...]  # keys whose text seems to go on in a comment
    language: Language = ENGLISH

    @property
    def base_path(self) -> str:
        return urlsplit(self.base_url).path or "/"

    def place(self, key: str) -> str:
        return f"{self.path}:{self.lines.get(key, 1)}"


def read_config(content: Path) -> Config:
    path = config_path(content)
    problems = Problems(str(path))
    text = read_text(path)
    root = parse_yaml(text, problems)
    fields = root.fields(KEYS, problems, "title: Daily Minesweeper")

    def optional(key: str, parse: Callable[[str], T]) -> T | None:
        return fields[key].read(parse, problems) if key in fields and fields[key].value else None

    _check_required(fields, problems)
    days_ahead = optional("days_ahead", _parse_days_ahead)
    config = Config(
        path=path,
        title=optional("title", _parse_words) or "",
        description=optional("description", _parse_words) or _DESCRIPTION,
        base_url=optional("base_url", _parse_base_url) or "",
        seed=unicodedata.normalize("NFC", seed_from_outside() or optional("seed", parse_seed) or ""),
        first_day=optional("first_day", parse_date),
        days_ahead=_DAYS_AHEAD if days_ahead is None else days_ahead,
        schedule=read_schedule(fields.get("schedule", Node("", 1)), problems),
        colours=read_colours(fields.get("colours") or fields.get("colors") or Node("", 1), problems),
        font=optional("font", partial(_find_font, content)),
        lines={key: node.line for key, node in fields.items()},
        cut_short=tuple(key for key in ("title", "description") if key in fields and _is_cut_short(fields[key], text)),
    )
    code = optional("language", partial(known_language, content=content)) or ENGLISH.code
    problems.raise_any("The output folder is unchanged.")
    return replace(config, language=load_language(code, content))


def config_path(content: Path) -> Path:
    path = content / CONFIG_NAME
    if path.is_file():
        return path
    for near in (content / "content" / CONFIG_NAME, content):
        if near.is_file():
            raise InputError(f"{content}: this is not the folder that holds {CONFIG_NAME}. Use --content {near.parent}")
    for misnamed in (content / "site.yml", content / "site.yaml.txt"):
        if misnamed.is_file():
            raise InputError(f"{path}: there is no such file. Rename {misnamed.name} to {CONFIG_NAME}.")
    raise InputError(
        f"{path}: there is no such file. Name your content folder with --content, "
        "or start a site with `packbuilder init DIR`."
    )


def seed_from_outside() -> str:
    """Read the variable as UTF-8, so that a scheduled job with another locale gets the same seed."""
    return os.fsencode(os.environ.get(SEED_VARIABLE, "")).decode("utf-8", "surrogateescape").strip()


def _check_required(fields: dict[str, Node], problems: Problems) -> None:
    fixes = {
        "title": 'Add "title: Daily Minesweeper", in quotes if the title begins with #.',
        "seed": f'Add "seed: a secret phrase", in quotes if it begins with #, or set {SEED_VARIABLE}.',
        "schedule": f'Add "schedule:", and below it, indented, "{EXAMPLE_SLOT}".',
    }
    if seed_from_outside():
        del fixes["seed"]
    for key, fix in fixes.items():
        node = fields.get(key, Node("", 1))
        if not node.value:
            problems.add(node.line, f"the {key} is missing. {fix}")
    if {"colours", "colors"} <= fields.keys():
        problems.add(fields["colors"].line, '"colors" is the same key as "colours". Keep one of them.')


def _is_cut_short(node: Node, text: str) -> bool:
    """Spot "Mines #1", which YAML reads as "Mines". A comment that is meant has a space after its #."""
    return bool(node.value and re.search(rf": +{re.escape(str(node.value))} +#[^\s#]", text))


def _parse_words(text: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", text).split())
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in words):
        raise InputError(f"{quoted(words)} holds a control character. Remove it; for a backslash, use single quotes.")
    if not 0 < len(words) <= _LONGEST_TEXT:
        raise InputError(f"this text has {len(words):,} characters. Use 1 to {_LONGEST_TEXT}.")
    return words


def _parse_days_ahead(text: str) -> int:
    count = parse_number(text)
    if count > MOST_DAYS:
        raise InputError(f"{count:,} days ahead is over the limit of {MOST_YEARS} years. Use fewer, such as 90.")
    return count


def _parse_base_url(text: str) -> str:
    address = re.fullmatch(r"(https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)(/[^?#\\]*)?", text, re.IGNORECASE)
    folders = [part for part in (address[2] or "").removesuffix("/index.html").split("/") if part] if address else []
    if not address or {".", ".."} & set(folders) or not text.isprintable():
        raise InputError(
            f"{quoted(text)} is not the address of a site. "
            "Write it in full, with no ? or #, such as https://example.org/mines/."
        )
    return "/".join([address[1].lower(), *(quote(folder, safe="%@+") for folder in folders), ""])


def _find_font(content: Path, name: str) -> FontFile:
    path = content / name.replace("\\", "/")
    if not os.path.isfile(path):
        raise InputError(f"there is no font file {quoted(name)}. Put a .ttf or .otf file in {content}, and name it.")
    return own_font(path)
