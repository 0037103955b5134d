"""Lays the options of `print` over those that a pack remembers, and checks them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from packbuilder.booklet.alphabet import why_unprintable
from packbuilder.booklet.items import Pupil
from packbuilder.booklet.page_setup import PageSetup, read_setup
from packbuilder.formats.book_yaml import PRESENTATION_PARSERS
from packbuilder.formats.name_list import LONGEST_NAME, MOST_PUPILS, read_class
from packbuilder.formats.pack import printed_with
from packbuilder.formats.print_options import REMEMBERED_PARSERS, PrintOptions
from packbuilder.formats.puzzle_link import PLAY_PAGE
from packbuilder.formats.set_link import is_set_address
from packbuilder.formats.spec_text import parse_each, plain
from packbuilder.logic.book import Presentation
from packbuilder.logic.errors import InputError
from packbuilder.logic.keys import flag_for
from packbuilder.logic.puzzle import Pack
from packbuilder.support.problems import located, quoted
from packbuilder.support.text import source_name
from packbuilder.wording.catalogues import load_language
from packbuilder.wording.language import ENGLISH, Language

_LEVELS = "levels"  # among the remembered options: the section that each copy has, in a mixed class


@dataclass(frozen=True)
class Choices:
    """The options that shape the pages, read and checked."""

    setup: PageSetup
    words: Language
    coordinates: bool | None
    worked: bool
    pupils: list[Pupil]
    address: str  # of the set, or of a site's play page; empty for no QR codes
    sections: dict[str, Presentation]
    remembered: dict[str, Any]
    notes: list[str]

    def presentation(self, section: str) -> Presentation:
        own = self.sections.get(section, Presentation())
        return own if own.coordinates is not None else replace(own, coordinates=self.coordinates)


def read_choices(
    options: PrintOptions, stored: Mapping[str, Any], source: str, section_names: Sequence[str]
) -> Choices:
    """Lay the options over those `stored` in a pack or a plan, which `source` names and which has those sections."""
    typed = {name: getattr(options, name) for name in (*REMEMBERED_PARSERS, "names")}
    typed = {name: value for name, value in typed.items() if value is not None}
    notes: list[str] = []
    if "copies" in typed and "names" in typed:
        raise InputError("--copies can't go with --names, which makes a copy for each name. Leave out one of them.")
    copies_online = str(stored.get("copies", ""))
    if "copies" in typed or "names" in typed:
        stored = {name: value for name, value in stored.items() if name not in ("copies", "names")}
    if isinstance(options.names, str | Path):
        typed["names"], levels, notes = read_class(options.names, options.name_columns, options.level_column)
        if levels:
            with located(source_name(options.names)):
                typed[_LEVELS] = _sections_for(typed["names"], levels, section_names)
    elif flags := [flag_for(name) for name in ("name_columns", "level_column") if getattr(options, name) is not None]:
        raise InputError(f"{flags[0]} chooses from a class list. Name the list with --names FILE.")
    given = {**stored, **typed}

    def source_of(name: str) -> str:
        return flag_for(name) if name in typed else f'{source}: "{name}"'

    read = parse_each(REMEMBERED_PARSERS, given, source_of)
    with located(source_of("language")):
        words = load_language(str(given["language"]), Path(options.content)) if "language" in given else ENGLISH
        if cause := why_unprintable(words):
            raise InputError(f"{cause} Print in another language, or reword those sentences.")
    with located(source_of("names")):
        pupils = _pupils(given.get("names"), read.get("copies", 0))
    if _LEVELS in given:
        if is_set_address(read.get("qr", "")):
            raise InputError(
                "a set's QR codes can't go with a mixed class, as a set would publish each copy's level. "
                f"Use codes that hold their puzzles: --qr https://SITE/{PLAY_PAGE}"
            )
        with located(source):
            pupils = _with_levels(pupils, given[_LEVELS])
    if "names" in given and is_set_address(read.get("qr", "")) and copies_online.isdecimal():
        # The site deals the set into this many copies, whoever is in the class today.
        spare = range(len(pupils) + 1, min(int(copies_online[:9]), MOST_PUPILS) + 1)
        pupils += map(Pupil, spare)
        notes += (
            [f"The set has {len(pupils):,} copies, which leaves {len(spare):,} spare, with no name."] if spare else []
        )
    with located(source_of("sections")):
        sections = _presentations(given.get("sections", {}))
    if "names" in given:  # a pack may be published, so it keeps only how many there were
        given = {name: value for name, value in given.items() if name != "names"} | {"copies": str(len(pupils))}
    setup, worked, address = read_setup(given, source_of), read.get("solutions", False), read.get("qr", "")
    return Choices(
        setup, words, read.get("coordinates"), worked, pupils, address, sections, given, [*notes, *words.notes]
    )


def to_remember(presentations: Mapping[str, Presentation]) -> dict[str, Any]:
    """Write what sections choose for their pages. Their extra clues are in the puzzles already."""
    written = {
        name: {key: value for key, value in asdict(own).items() if value is not None and key != "extra_clues"}
        for name, own in presentations.items()
    }
    return {"sections": kept} if (kept := {name: keys for name, keys in written.items() if keys}) else {}


def remembered_pupils(pack: Pack) -> list[Pupil]:
    """Return the copies that a pack was printed in, with no names. A pack that doesn't say rightly has none."""
    printed = printed_with(pack.extra)
    with suppress(InputError):
        pupils = _pupils(None, REMEMBERED_PARSERS["copies"](str(printed.get("copies"))))
        return _with_levels(pupils, printed[_LEVELS]) if _LEVELS in printed else pupils
    return []


def _sections_for(names: Sequence[str], levels: Sequence[str], sections: Sequence[str]) -> list[str]:
    """Find the section that each pupil's level names, in capitals or not."""
    if not any(sections):
        raise InputError("--level-column names sections, and these puzzles have none. Order them with --plan FILE.")

    def section_named(level: str) -> str | None:
        alike = [name for name in sections if plain(name) == plain(level)]
        return level if level in sections else alike[0] if len(alike) == 1 else None

    found = [section_named(level) if level else None for level in levels]
    faults = [
        f"{quoted(name)} has {f'the level {quoted(level)}, which is no section' if level else 'no level'}."
        for name, level, section in zip(names, levels, found, strict=True)
        if section is None
    ]
    if faults:
        raise InputError("\n".join([*faults, f"Give each pupil one of: {', '.join(map(quoted, sections))}."]))
    return list(filter(None, found))


def _with_levels(pupils: list[Pupil], levels: object) -> list[Pupil]:
    if not isinstance(levels, list) or len(levels) != len(pupils) or not all(isinstance(one, str) for one in levels):
        raise InputError(
            "these puzzles were made for a mixed class of another size. Give the same class list, or print the plan."
        )
    return [pupil._replace(level=level) for pupil, level in zip(pupils, levels, strict=True)]


def _presentations(stored: object) -> dict[str, Presentation]:
    if not isinstance(stored, dict) or not all(isinstance(keys, dict) for keys in stored.values()):
        raise InputError("this is not an object for each section. Remove it.")
    return {name: Presentation(**parse_each(PRESENTATION_PARSERS, keys, str)) for name, keys in stored.items()}


def _pupils(names: object, copies: int) -> list[Pupil]:
    if names is None:
        return [Pupil(number) for number in range(1, copies + 1)]
    if not isinstance(names, list | tuple) or not 1 <= len(names) <= MOST_PUPILS:
        raise InputError(f"this is not a list of 1 to {MOST_PUPILS:,} names. Give one.")
    if not all(isinstance(name, str) and 0 < len(name.strip()) <= LONGEST_NAME for name in names):
        raise InputError(f"each name must be text of 1 to {LONGEST_NAME} characters. Correct the list.")
    return [Pupil(number, name) for number, name in enumerate(names, 1)]
