"""Reads site.yaml, and reports all of its mistakes in one run."""

import os
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit

from packbuilder.formats.plan import parse_seed
from packbuilder.formats.spec_text import parse_number, parse_switch
from packbuilder.logic.errors import InputError
from packbuilder.render.fonts import FontFile, own_font
from packbuilder.site.config.colours import Palette, read_colours
from packbuilder.site.config.schedule import EXAMPLE_SLOT, Booking, Slot, read_schedule, slot_heading
from packbuilder.site.config.special_days import SpecialDay, add_problems, read_special_days
from packbuilder.site.config.text import parse_line
from packbuilder.site.days import MOST_DAYS, MOST_YEARS, parse_date
from packbuilder.site.ledger.entries import LedgerEntry, P
from packbuilder.support.problems import Problems, quoted
from packbuilder.support.text import read_text
from packbuilder.support.yaml_tree import Node, parse_yaml
from packbuilder.wording.catalogues import known_language, load_language
from packbuilder.wording.language import ENGLISH, Language, later
from packbuilder.wording.names import shown_name

T = TypeVar("T")
CONFIG_NAME = "site.yaml"
SEED_VARIABLE = "PACKBUILDER_SEED"
SEED_FILE = "seed.txt"  # in the content folder, for a seed that git is to ignore
KEYS = (
    "title",
    "description",
    "setter",
    "base_url",
    "seed",
    "first_day",
    "days_ahead",
    "picture_days",
    "schedule",
    "colours",
    "colors",
    "font",
    "text_font",
    "heading_font",
    "language",
    "days",
    "logo",
    "offline",
    "editor",
)
_DAYS_AHEAD = 90
_FEWEST_PICTURE_DAYS = 30  # as many as the feed shows
_DESCRIPTION = later(
    "New Minesweeper puzzles every day. Each one can be solved by reasoning alone, with never a guess."
)


@dataclass(frozen=True)
class Config:
    path: Path
    title: str
    description: str
    setter: str  # of the daily puzzles that name none
    base_url: str  # empty, or ending in "/"
    seed: str = field(repr=False)
    first_day: date | None
    days_ahead: int
    picture_days: int | None  # how long a daily puzzle keeps its preview and thumbnail; None is for ever
    schedule: dict[str, Slot]
    colours: dict[str, Palette]
    font: FontFile | None  # for the letters that the previews' fonts lack
    text_font: FontFile | None
    heading_font: FontFile | None
    lines: dict[str, int]  # of the keys that the file has
    is_seed_cut: bool  # whether the file's seed seems to go on in a comment
    notes: tuple[str, ...]  # on how the file was read
    special_days: dict[date, SpecialDay]
    logo: Path | None
    offline: bool
    editor: bool
    language: Language = ENGLISH

    @property
    def base_path(self) -> str:
        return urlsplit(self.base_url).path or "/"

    def where(self, key: str) -> str:
        return f"{self.path}:{self.lines.get(key, 1)}"

    def booking(self, day: date, slot: str) -> Booking:
        """Return what a slot of the schedule should hold on that day."""
        special = self.special_days.get(day)
        return (special and special.bookings.get(slot)) or self.schedule[slot].on(day)

    def with_slot(self, day: date, slot: str, entry: LedgerEntry[P]) -> LedgerEntry[P]:
        """Give the entry its slot's title and mode, which the ledger keeps for when the slot has left the schedule."""
        if slot not in self.schedule:
            return entry
        booking = self.schedule[slot].on(day)
        title = booking.title or self.schedule[slot].heading
        return replace(entry, slot_title="" if title == slot_heading(slot) else title, slot_strict=booking.strict)

    def billing(self, day: date, slot: str, entry: LedgerEntry[P]) -> LedgerEntry[P]:
        """Fill in the titles, the setter and the mode as visitors get them."""
        entry = self.with_slot(day, slot, entry)
        slot_title = shown_name(entry.slot_title or slot_heading(slot), self.language)
        title, setter = shown_name(entry.title, self.language) or slot_title, self.setter_of(day, slot, entry)
        strict = entry.slot_strict if entry.strict is None else entry.strict
        return replace(entry, title=title, slot_title=slot_title, setter=setter, strict=strict)

    def setter_of(self, day: date, slot: str, entry: LedgerEntry[Any]) -> str:
        """A stored name stays. The config's setter is not credited with a board that was given to `pick`.

        A special day's setter is stored with the puzzle that it was meant for, so it passes to no other.
        """
        if entry.setter or entry.placed:
            return entry.setter
        return (self.schedule[slot].on(day).setter if slot in self.schedule else "") or self.setter


def read_config(content: Path, needs_seed: bool = True) -> Config:
    path = config_path(content)
    problems = Problems(str(path))
    text = read_text(path)
    root = parse_yaml(text, problems)
    fields = root.fields(KEYS, problems, "title: Daily Minesweeper")

    def optional(key: str, parse: Callable[[str], T]) -> T | None:
        return fields[key].read(parse, problems) if key in fields and fields[key].value else None

    seed = seed_from_outside() or optional("seed", parse_seed) or seed_from_file(content)
    _check_required(fields, bool(seed) or not needs_seed, problems)
    days_ahead = optional("days_ahead", _parse_days_ahead)
    schedule = read_schedule(fields.get("schedule", Node("", 1)), problems)
    config = Config(
        path=path,
        title=optional("title", parse_line) or "",
        description=optional("description", parse_line) or "",
        setter=optional("setter", parse_line) or "",
        base_url=optional("base_url", parse_base_url) or "",
        seed=unicodedata.normalize("NFC", seed),
        first_day=optional("first_day", parse_date),
        days_ahead=_DAYS_AHEAD if days_ahead is None else days_ahead,
        picture_days=optional("picture_days", _parse_picture_days),
        schedule=schedule,
        colours=read_colours(fields.get("colours") or fields.get("colors") or Node("", 1), problems),
        font=optional("font", partial(_find_font, content)),
        text_font=optional("text_font", partial(_find_font, content)),
        heading_font=optional("heading_font", partial(_find_font, content)),
        lines={key: node.line for key, node in fields.items()},
        is_seed_cut="seed" in fields and bool(fields["seed"].tail),
        notes=tuple(problems.notes),
        special_days=read_special_days(fields.get("days", Node("", 1)), schedule, problems),
        logo=optional("logo", partial(_find_file, "logo", "an SVG, PNG or JPEG", content)),
        offline=optional("offline", parse_switch) is not False,
        editor=optional("editor", parse_switch) is not False,
    )
    code = optional("language", partial(known_language, content=content)) or ENGLISH.code
    if problems:  # alone, a special day's problems wait until it is known whether the day is released
        add_problems(config.special_days.values(), problems)
    problems.raise_any("The output folder is unchanged.")
    words = load_language(code, content)
    title, description = shown_name(config.title, words), config.description or words.say(_DESCRIPTION)
    return replace(config, language=words, title=title, description=description)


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


def seed_from_file(content: Path) -> str:
    path = content / SEED_FILE
    return unicodedata.normalize("NFC", read_text(path).strip()) if path.is_file() else ""


def _check_required(fields: dict[str, Node], seed_is_settled: bool, problems: Problems) -> None:
    fixes = {
        "title": 'Add "title: Daily Minesweeper", in quotes if the title begins with #.',
        "seed": f'Add "seed: a secret phrase", in quotes if it begins with #, put the phrase in {SEED_FILE} beside '
        f"this file, or set {SEED_VARIABLE}. In a new clone, use the phrase that the site already has.",
        "schedule": f'Add "schedule:", and below it, indented, "{EXAMPLE_SLOT}".',
    }
    if seed_is_settled:
        del fixes["seed"]
    for key, fix in fixes.items():
        node = fields.get(key, Node("", 1))
        if not node.value:
            problems.add(node.line, f"the {key} is missing. {fix}")
    if {"colours", "colors"} <= fields.keys():
        problems.add(fields["colors"].line, '"colors" is the same key as "colours". Keep one of them.')


def _parse_days_ahead(text: str) -> int:
    count = parse_number(text)
    if count > MOST_DAYS:
        raise InputError(f"{count:,} days ahead is over the limit of {MOST_YEARS} years. Use fewer, such as 90.")
    return count


def _parse_picture_days(text: str) -> int:
    count = parse_number(text)
    if count < _FEWEST_PICTURE_DAYS:
        raise InputError(f"the feed needs the pictures of {_FEWEST_PICTURE_DAYS} days. Use that many or more.")
    return count


def parse_base_url(text: str) -> str:
    address = re.fullmatch(r"(https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)(/[^?#\\]*)?", text, re.IGNORECASE)
    folders = [part for part in (address[2] or "").removesuffix("/index.html").split("/") if part] if address else []
    if not address or {".", ".."} & set(folders) or not text.isprintable():
        raise InputError(
            f"{quoted(text)} is not the address of a site. "
            "Write it in full, with no ? or #, such as https://example.org/mines/."
        )
    return "/".join([address[1].lower(), *(quote(folder, safe="%@+") for folder in folders), ""])


def _find_font(content: Path, name: str) -> FontFile:
    return own_font(_find_file("font", "a .ttf or .otf file", content, name))


def _find_file(role: str, kinds: str, content: Path, name: str) -> Path:
    path = content / name.replace("\\", "/")
    if not os.path.isfile(path):
        raise InputError(f"there is no {role} file {quoted(name)}. Put {kinds} in {content}, and name it.")
    return path
