"""A spec's fields as people type them, in flags, YAML and recipes."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal

from packbuilder.formats.picture import picture_from_rows, read_picture
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import Cell
from packbuilder.logic.patterns import PATTERNS
from packbuilder.logic.picture import Picture
from packbuilder.logic.profile import GRADE_NAMES
from packbuilder.logic.solver import STAGES
from packbuilder.logic.spec import CLASSIC_SIZES, GRADES, PROFILE_FIELDS, RANDOM_START, SYMMETRIES, Size, Spec
from packbuilder.support.problems import located, quoted, suggestion

Parsers = dict[str, Callable[[str], Any]]  # by the name of the field

_NUMBER = r"\s*([0-9]{1,12})\s*"
_SIZE = rf"{_NUMBER}[x\N{{MULTIPLICATION SIGN}}*]{_NUMBER}/{_NUMBER}"
_RANGE = rf"{_NUMBER}(?:[-\N{{EN DASH}}\N{{EM DASH}}\N{{MINUS SIGN}},]|\.\.|to){_NUMBER}"
_JOINERS = r"[-_,\s\N{HYPHEN}\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}]"
_UNSET = ("any", "none")  # these let a weekday or a special day drop a key of its slot


def plain(text: str) -> str:
    """Undo capitals, outer spaces and full-width characters."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def parse_switch(text: str) -> bool:
    if plain(text) not in ("true", "yes", "on", "false", "no", "off"):
        raise InputError(f"{quoted(text)} is neither yes nor no. Use one of those.")
    return plain(text) in ("true", "yes", "on")


def parse_is_pencil(kind: str) -> bool:
    if plain(kind) not in ("screen", "pencil", "paper"):
        raise InputError(f"there is no kind {quoted(kind)}. {suggestion(kind, ('screen', 'pencil'))}")
    return plain(kind) != "screen"


def parse_number(text: str) -> int:
    if match := re.fullmatch(r"\+?([0-9]{1,12}|[0-9]{1,3}(?:[,_ ][0-9]{3}){1,3})(?:\.0{1,2})?", plain(text)):
        return int(re.sub("[,_ ]", "", match[1]))
    raise InputError(f"{quoted(text)} is not a whole number of 0 or more. Use digits, such as 3.")


def parse_size(text: str) -> Size:
    if size := CLASSIC_SIZES.get(plain(text)):
        return size
    if match := re.fullmatch(_SIZE, plain(text)):
        return Size(*map(int, match.groups()))
    raise InputError(
        f"unknown size {quoted(text)}. Use {', '.join(CLASSIC_SIZES)}, or WIDTHxHEIGHT/MINES such as 12x12/30."
    )


def parse_stage(text: str) -> int | None:
    if plain(text) == "any":
        return None
    if plain(text) in map(str, STAGES):
        return int(plain(text))
    raise InputError(f"there is no stage {quoted(text)}. Use 1, 2 or 3.")


def parse_opening(text: str) -> tuple[int, int]:
    if match := re.fullmatch(_RANGE, plain(text)):
        return int(match[1]), int(match[2])
    raise InputError(f"the opening {quoted(text)} is not a range of cells. Use MIN-MAX, such as 20-60.")


def parse_cell(text: str) -> Cell:
    """Read `2,3`, or `C4` as the drawings name it."""
    if match := re.fullmatch("([a-z]{1,2})([1-9][0-9]{0,2})", plain(text)):
        column = 0
        for letter in match[1]:
            column = column * 26 + ord(letter) - ord("a") + 1
        return column - 1, int(match[2]) - 1
    if match := re.fullmatch(rf"[(\[]?{_NUMBER},{_NUMBER}[)\]]?", plain(text)):
        return int(match[1]), int(match[2])
    raise InputError(
        f"{quoted(text)} is not a cell. Use X,Y counted from 0 at the top left, such as 3,3, or a name such as D4."
    )


def parse_start(text: str) -> Cell | Literal["random"]:
    return RANDOM_START if plain(text) == RANDOM_START else parse_cell(text)


def parse_percentage(text: str) -> int:
    return parse_number(text.strip().removesuffix("%"))


def parse_grade(text: str) -> int:
    """Read a grade's number or its name. Diabolical, which names two, is the lower."""
    for grade in GRADES:
        if plain(text) in (str(grade), f"{grade}.0", GRADE_NAMES[grade].lower()):
            return grade
    raise InputError(f"there is no grade {quoted(text)} to order. Use 1 to {GRADES[-1]}.")


def parse_pattern(text: str) -> str:
    return _one_of(PATTERNS, "1-2" if re.sub(_JOINERS, "", plain(text)) == "21" else text, "pattern")


def parse_symmetry(text: str) -> str | None:
    return None if plain(text) == "any" else _one_of(SYMMETRIES, text, "symmetry")


def parse_picture(text: str, folder: Path | None = None) -> Picture | None:
    """Read the file that `text` names, which is relative to any `folder`."""
    if plain(text) in _UNSET:
        return None
    if not text.strip():
        raise InputError("the picture's file is missing. Name one, such as heart.txt.")
    return read_picture(folder / text.replace("\\", "/") if folder else text)


def _one_of(names: tuple[str, ...], text: str, kind: str) -> str:
    for name in names:
        if re.sub(_JOINERS, "", plain(text)) == name.replace("-", ""):
            return name
    raise InputError(f"there is no {kind} {quoted(text)}. Use one of: {', '.join(names)}.")


def _unless_unset(parse: Callable[[str], Any], unset: object = None) -> Callable[[str], Any]:
    return lambda text: unset if plain(text) in _UNSET else parse(text)


SPEC_PARSERS: Parsers = {
    "size": parse_size,
    "stage": parse_stage,
    "min_enumerations": parse_number,
    "opening": parse_opening,
    "start": parse_start,
    "easy_start": parse_percentage,
    "grade": _unless_unset(parse_grade),
    "min_insights": _unless_unset(parse_number),
    "max_routine": _unless_unset(parse_percentage),
    "no_total": _unless_unset(parse_switch, False),
    "pattern": _unless_unset(parse_pattern),
    "picture": parse_picture,
    "symmetry": parse_symmetry,
}


def spec_to_json(spec: Spec) -> dict[str, Any]:
    """Return the fields that were asked for."""
    fields: dict[str, Any] = {"size": str(spec.size)}
    profile_fields = spec.profile_fields
    for name in SPEC_PARSERS:
        if name != "size" and ((value := getattr(spec, name)) or name in profile_fields):
            fields[name] = list(value) if isinstance(value, tuple) else value
    return fields


def parse_each(parsers: Parsers, values: Mapping[str, object], place: Callable[[str], str] = str) -> dict[str, Any]:
    """Parse those of `values` that have a parser and aren't None. `place` names one in a message."""
    parsed = {}
    for name, parse in parsers.items():
        if values.get(name) is not None:
            with located(place(name)):
                parsed[name] = parse(_as_text(values[name]))
    return parsed


def spec_from_values(values: Mapping[str, object], place: Callable[[str], str] = str) -> Spec:
    """Read a spec from text, numbers and pairs of numbers. None stands for a field left out.

    A picture is its rows, or else the name of its file.
    """
    if values.get("size") is None:
        raise InputError('the size is missing. Add one, such as "beginner" or "12x12/30".')
    if isinstance(rows := values.get("picture"), list | tuple):
        with located(place("picture")):
            picture = picture_from_rows(rows)
        return Spec(**parse_each(SPEC_PARSERS, {**values, "picture": None}, place), picture=picture)
    return Spec(**parse_each(SPEC_PARSERS, values, place))


def take_stored_spec(fields: dict[str, Any], generator: int) -> Spec:
    """Take a spec's keys out of a stored recipe. It holds its picture itself, so a pack can never name a file."""
    values = {name: fields.pop(name, None) for name in SPEC_PARSERS if generator > 1 or name not in PROFILE_FIELDS}
    if not isinstance(values.get("picture"), list | None):
        raise InputError('"picture" is not a list of rows. Restore it.')
    return spec_from_values(values)


def flag_for(name: str) -> str:
    return "--" + name.replace("_", "-")


def spec_to_flags(spec: Spec, picture_file: str | None = None) -> list[str]:
    flags = []
    for name, value in spec_to_json(spec).items():
        text = _as_text(picture_file if name == "picture" else value)
        flags += (
            [flag_for(name)]
            if value is True
            else [flag_for(name), text.replace(",", "-") if name == "opening" else text]
        )
    return flags


def _as_text(value: object) -> str:
    if isinstance(value, list | tuple) and not isinstance(value, Size):
        return ",".join(map(str, value))
    return str(value)
