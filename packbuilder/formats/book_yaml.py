"""The keys of a plan that say how it is printed: `book:`, and a section's presentation."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from packbuilder.formats.lengths import parse_paper_size
from packbuilder.formats.print_options import SECTION, parsers_in
from packbuilder.formats.spec_text import parse_number, parse_switch, plain
from packbuilder.logic.book import COVERS, Book, Presentation
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import HALF_TURN
from packbuilder.logic.shape import SHAPES
from packbuilder.support.problems import Problems, quoted
from packbuilder.support.yaml_tree import Node

_LONGEST_LABEL = 30
_FILE_LISTS = ("front", "back", "exclude")
_PICTURES = ("picture", "art")
_MOST_VOLUMES = 999
_COLOURS = {
    "blue": "#16384f",
    "green": "#17483a",
    "red": "#8f1f1a",
    "purple": "#3d2463",
    "orange": "#e8792b",
    "yellow": "#f4c531",
    "black": "#1b1b1e",
    "white": "#ffffff",
}


def read_book(node: Node, folder: Path, problems: Problems) -> Book | None:
    """Read a plan's `book:`, whose files are named from `folder`. A plain "yes" takes all the defaults."""
    if isinstance(node.value, str) and node.value.strip().isalpha():
        return Book() if node.read(parse_switch, problems) else None
    fields = node.fields((*_BOOK_PARSERS, *_FILE_LISTS, *_PICTURES), problems, "author: A. Setter")
    values: dict[str, Any] = {}
    for key, field in fields.items():
        if key in _FILE_LISTS:
            listed = field.value if isinstance(field.value, list) else [field] if field.value else []
            values[key] = tuple(_file(item, folder, problems) for item in listed)
        elif key in _PICTURES:
            values[key] = _file(field, folder, problems) if field.value else None
        elif key == "colour" and not field.value:
            problems.add(
                field.line, 'the colour is empty. Put it in quotes, as in "#16384f", since # begins a comment.'
            )
        else:
            values["stock" if key == "paper" else key] = field.read(_BOOK_PARSERS[key], problems)
    fronts = [key for key in ("cover", *_PICTURES) if values.get(key) not in (None, COVERS[0])]
    if fronts[1:]:
        problems.add(
            fields[fronts[1]].line, f'"{fronts[0]}" and "{fronts[1]}" each decide the front. Remove one of them.'
        )
    return Book(**{key: value for key, value in values.items() if value is not None})


def with_book_defaults(fields: Mapping[str, Node], line: int) -> dict[str, Node]:
    """A book's puzzles need no total and have symmetric clues, unless the section rules that out or says otherwise."""
    defaults = {"no_total": Node("yes", line), "symmetry": Node(HALF_TURN, line)}
    if "pattern" in fields and "count" in str(fields["pattern"].value).lower():
        del defaults["no_total"]
    # Hexagons and drawn shapes may have no half-turn, and a ramp's points may name them too.
    ramp = fields["ramp"].value if "ramp" in fields else ""
    orders = [fields, *(point.value for point in ramp if isinstance(point, Node) and isinstance(point.value, dict))]
    grids, shapes = ({str(one[key].value).lower() for one in orders if key in one} for key in ("grid", "shape"))
    if "picture" in fields or any("hex" in grid for grid in grids) or shapes.difference(SHAPES):
        del defaults["symmetry"]
    return defaults | dict(fields)


def read_presentation(fields: Mapping[str, Node], problems: Problems) -> Presentation:
    given = {key: parse for key, parse in PRESENTATION_PARSERS.items() if key in fields}
    return Presentation(**{key: fields[key].read(parse, problems) for key, parse in given.items()})


def _file(node: Node, folder: Path, problems: Problems) -> str:
    """Return the path. Whether the file exists is checked only when the book is printed."""
    return str(folder / (node.read(str, problems) or "").replace("\\", "/"))


def _parse_trim(text: str) -> tuple[float, float]:
    """Printers give a trim in inches, often with no unit."""
    return parse_paper_size(text + "in" if re.fullmatch(r"[0-9.,x\u00d7 ]+", plain(text)) else text)


def _parse_stock(text: str) -> str:
    if plain(text) not in ("white", "cream"):
        raise InputError(f'a book\'s paper is white or cream, not {quoted(text)}. Its size goes in "trim".')
    return plain(text)


def _parse_volume(text: str) -> int:
    if not 1 <= (volume := parse_number(text)) <= _MOST_VOLUMES:
        raise InputError(f"{volume} can't number a volume. Use 1 to {_MOST_VOLUMES}.")
    return volume


def _parse_cover(text: str) -> str:
    if plain(text) not in COVERS:
        raise InputError(f'there is no cover {quoted(text)}. Use {", ".join(COVERS)}, or give a picture in "art".')
    return plain(text)


def _parse_colour(text: str) -> str:
    if digits := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", plain(text)):
        return "#" + (digits[1] if len(digits[1]) == 6 else "".join(digit * 2 for digit in digits[1]))
    if plain(text) not in _COLOURS:
        raise InputError(f'{quoted(text)} is not a colour. Use one such as "#16384f", or {", ".join(_COLOURS)}.')
    return _COLOURS[plain(text)]


def _parse_label(text: str) -> str:
    if len(text) > _LONGEST_LABEL:
        raise InputError(f"{quoted(text)} is too long to stand on a puzzle. Use up to {_LONGEST_LABEL} characters.")
    return text


_BOOK_PARSERS: dict[str, Callable[[str], Any]] = {
    "trim": _parse_trim,
    "paper": _parse_stock,
    "large_print": parse_switch,
    "coordinates": parse_switch,
    "hints": parse_switch,
    "volume": _parse_volume,
    "cover": _parse_cover,
    "colour": _parse_colour,
    **dict.fromkeys(("subtitle", "author", "publisher", "copyright", "blurb", "year", "isbn"), str),
}
PRESENTATION_PARSERS: dict[str, Callable[[str], Any]] = {"label": _parse_label, "intro": str, **parsers_in(SECTION)}
