"""A spec's fields as people type them, in flags, YAML and recipes."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, Literal

from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import Cell
from packbuilder.logic.solver import STAGES
from packbuilder.logic.spec import CLASSIC_SIZES, RANDOM_START, Size, Spec
from packbuilder.support.problems import located, quoted

Parsers = dict[str, Callable[[str], Any]]  # by the name of the field

_NUMBER = r"\s*([0-9]{1,12})\s*"
_SIZE = rf"{_NUMBER}[x\N{{MULTIPLICATION SIGN}}*]{_NUMBER}/{_NUMBER}"
_RANGE = rf"{_NUMBER}(?:[-\N{{EN DASH}}\N{{EM DASH}}\N{{MINUS SIGN}},]|\.\.|to){_NUMBER}"


def plain(text: str) -> str:
    """Undo capitals, outer spaces and full-width characters."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def parse_switch(text: str) -> bool:
    if plain(text) not in ("true", "yes", "on", "false", "no", "off"):
        raise InputError(f"{quoted(text)} is neither yes nor no. Use one of those.")
    return plain(text) in ("true", "yes", "on")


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


SPEC_PARSERS: Parsers = {
    "size": parse_size,
    "stage": parse_stage,
    "min_enumerations": parse_number,
    "opening": parse_opening,
    "start": parse_start,
    "easy_start": parse_percentage,
}


def spec_to_json(spec: Spec) -> dict[str, Any]:
    """Return the fields that were asked for."""
    fields: dict[str, Any] = {"size": str(spec.size)}
    for name in SPEC_PARSERS:
        if name != "size" and (value := getattr(spec, name)):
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
    """Read a spec from text, numbers and pairs of numbers. None stands for a field left out."""
    if values.get("size") is None:
        raise InputError('the size is missing. Add one, such as "beginner" or "12x12/30".')
    return Spec(**parse_each(SPEC_PARSERS, values, place))


def flag_for(name: str) -> str:
    return "--" + name.replace("_", "-")


def spec_to_flags(spec: Spec) -> list[str]:
    flags = []
    for name, value in spec_to_json(spec).items():
        text = _as_text(value)
        flags += [flag_for(name), text.replace(",", "-") if name == "opening" else text]
    return flags


def _as_text(value: object) -> str:
    if isinstance(value, list | tuple) and not isinstance(value, Size):
        return ",".join(map(str, value))
    return str(value)
