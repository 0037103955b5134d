"""The schedule: which puzzles a day has, and what each must be like."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import cache

from packbuilder.formats.spec_yaml import SPEC_KEYS, read_spec
from packbuilder.logic.errors import InputError
from packbuilder.logic.spec import Spec
from packbuilder.site.days import WEEKDAYS, parse_date
from packbuilder.support.problems import Problems, quoted
from packbuilder.support.yaml_tree import Node

MOST_SLOTS = 24
EXAMPLE_SLOT = "beginner: {size: beginner, stage: 1}"
_LONGEST_NAME = 40
_WEEKDAY_KEYS = tuple(name.lower() for name in WEEKDAYS)
_RESERVED_BY_WINDOWS = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class Slot:
    specs: tuple[Spec, ...]  # Monday first
    line: int

    def spec_on(self, day: date) -> Spec:
        return self.specs[day.weekday()]


def read_schedule(node: Node, problems: Problems) -> dict[str, Slot]:
    entries = node.entries(problems, EXAMPLE_SLOT)
    if len(entries) > MOST_SLOTS:
        problems.add(node.line, f"{len(entries)} slots is over the limit of {MOST_SLOTS} a day. Remove some.")
        return {}
    slots: dict[str, Slot] = {}
    for typed, entry in entries.items():
        slot = _read_slot(entry, problems)
        with problems.at(entry.line):
            name = parse_slot_name(typed)
            if name in slots:
                raise InputError(f"the slot {quoted(name)} is also on line {slots[name].line}. Rename one of them.")
            slots[name] = slot
    return slots


def parse_slot_name(typed: str) -> str:
    """Return the name of the slot's folder, in lower case so that it is one name on every file system."""
    name = "-".join(unicodedata.normalize("NFC", typed.lower()).split())
    if not is_slot_name(name):
        raise InputError(
            f"{quoted(typed)} can't name a slot, since the name becomes a folder. "
            f'Use up to {_LONGEST_NAME} letters, digits and hyphens, such as "big-sunday".'
        )
    return name


@cache
def is_slot_name(name: str) -> bool:
    plain = all(character in "-_" or unicodedata.category(character)[0] in "LMN" for character in name)
    return plain and name[:1].isalnum() and len(name) <= _LONGEST_NAME and not _RESERVED_BY_WINDOWS.fullmatch(name)


def slot_heading(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def parse_daily_id(text: str) -> tuple[date, str]:
    day, _, slot = text.strip().strip("/").removeprefix("daily/").rpartition("/")
    if not day:
        raise InputError(f"{quoted(text)} is not a daily puzzle. Write DATE/SLOT, such as 2027-03-01/expert.")
    return parse_date(day), parse_slot_name(slot)


def _read_slot(node: Node, problems: Problems) -> Slot:
    """Read a slot. After a problem it may lack specs, and must not be used."""
    if node.value and isinstance(node.value, str) and ":" not in node.value:
        node = Node({"size": node}, node.line)
    fields = node.fields((*SPEC_KEYS, *_WEEKDAY_KEYS), problems, "size: beginner")
    usual = read_spec(fields, node.line, problems)
    specs = []
    for weekday in _WEEKDAY_KEYS:
        spec = usual
        if override := fields.get(weekday):
            changes = override.fields(SPEC_KEYS, problems, "stage: 3")
            # Sound values that clash with the override are its fault, so they take its line.
            kept = {key: Node(value.value, override.line) for key, value in fields.items()} if usual else fields
            spec = read_spec(kept | changes, node.line, problems)
        specs.append(spec)
    return Slot(tuple(filter(None, specs)), node.line)
