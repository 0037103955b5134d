"""A spec's fields as people type them, in flags, YAML and recipes."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal, TypeVar

from packbuilder.formats.picture import parse_picture, parse_shape
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import GRIDS, Cell
from packbuilder.logic.keys import KEYS, KINDS, Kind, flag_for
from packbuilder.logic.patterns.finding import PATTERNS
from packbuilder.logic.profile import GRADE_NAMES
from packbuilder.logic.solver import STAGES
from packbuilder.logic.spec import CLASSIC_SIZES, GRADES, NO_SYMMETRY, RANDOM_START, SYMMETRIES, Size, Spec
from packbuilder.support.problems import located, quoted, suggestion

Parsers = dict[str, Callable[[str], Any]]  # by the name of the field
Name = TypeVar("Name", bound=str)

_NUMBER = r"\s*([0-9]{1,12})\s*"
_SIZE = rf"{_NUMBER}[x\N{{MULTIPLICATION SIGN}}*]{_NUMBER}/{_NUMBER}"
_RANGE = rf"{_NUMBER}(?:[-\N{{EN DASH}}\N{{EM DASH}}\N{{MINUS SIGN}},]|\.\.|to){_NUMBER}"
_JOINERS = r"[-_,\s\N{HYPHEN}\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}]"
_OTHER_GRID_NAMES = {"squares": "square", "hex": "hexagon", "hexagons": "hexagon", "knights": "knight"}
_UNSET = ("any", "none")  # these let a weekday or a special day drop a key of its slot


def plain(text: str) -> str:
    """Undo capitals, outer spaces and full-width characters."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def parse_switch(text: str) -> bool:
    if plain(text) not in ("true", "yes", "on", "false", "no", "off"):
        raise InputError(f"{quoted(text)} is neither yes nor no. Use one of those.")
    return plain(text) in ("true", "yes", "on")


def parse_kind(text: str) -> Kind:
    return "pencil" if plain(text) == "paper" else _one_of(KINDS, text, "kind")


def parse_grid(text: str) -> str:
    return _one_of(GRIDS, _OTHER_GRID_NAMES.get(plain(text), text), "grid")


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


def parse_stage(text: str) -> int:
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


def parse_extra_clues(text: str) -> str:
    """Return a count or a share in its plain spelling, such as "5" or "20%"."""
    sign = "%" * plain(text).endswith("%")
    try:
        amount = parse_percentage(plain(text))
    except InputError as error:
        raise InputError(f"{quoted(text)} is not an amount. Use a count such as 5, or a share such as 20%.") from error
    if sign and amount > 100:
        raise InputError(f"{amount}% is more than all the safe cells. Use 0% to 100%.")
    return f"{amount}{sign}"


def parse_grade(text: str) -> int:
    """Read a grade's number or its name. Diabolical, which names two, is the lower."""
    for grade in GRADES:
        if plain(text) in (str(grade), f"{grade}.0", GRADE_NAMES[grade].lower()):
            return grade
    raise InputError(f"there is no grade {quoted(text)} to order. Use 1 to {GRADES[-1]}.")


def parse_pattern(text: str) -> str:
    return _one_of(PATTERNS, "1-2" if re.sub(_JOINERS, "", plain(text)) == "21" else text, "pattern")


def _one_of(names: tuple[Name, ...], text: str, what: str) -> Name:
    for name in names:
        if re.sub(_JOINERS, "", plain(text)) == name.replace("-", ""):
            return name
    raise InputError(f"there is no {what} {quoted(text)}. {suggestion(text, names)}")


_BY_TYPE: Parsers = {
    "size": parse_size,
    "stage": parse_stage,
    "grade": parse_grade,
    "number": parse_number,
    "percent": parse_percentage,
    "switch": parse_switch,
    "range": parse_opening,
    "start": parse_start,
    "pattern": parse_pattern,
    "symmetry": partial(_one_of, SYMMETRIES, what="symmetry"),
    "grid": parse_grid,
    "kind": parse_kind,
}
_DRAWINGS = {"picture": parse_picture, "shape": parse_shape}  # these may be files


def parse_key(name: str, value: object, folder: Path | None = Path()) -> Any:
    """Read text, a number or a list. A file that it names is looked for in `folder`; with none, it may name no file."""
    key, text = KEYS[name], _as_text(value)
    if name != "size" and plain(text) in _UNSET and (key.type, plain(text)) != ("symmetry", NO_SYMMETRY):
        return key.default
    return _DRAWINGS[key.type](value, folder) if key.type in _DRAWINGS else _BY_TYPE[key.type](text)


def spec_to_json(spec: Spec) -> dict[str, Any]:
    """Return the keys that were asked for, as a recipe stores them."""
    asked = spec.stored | {"size": str(spec.size)}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in asked.items()}


def parse_each(parsers: Parsers, values: Mapping[str, object], named: Callable[[str], str] = str) -> dict[str, Any]:
    """Parse those of `values` that have a parser and aren't None. `named` gives its name for a message."""
    parsed = {}
    for name, parse in parsers.items():
        if values.get(name) is not None:
            with located(named(name)):
                parsed[name] = parse(_as_text(values[name]))
    return parsed


def spec_from_values(
    values: Mapping[str, object], named: Callable[[str], str] = str, folder: Path | None = Path()
) -> Spec:
    """Read the keys among `values`, where None stands for one left out. `named` gives a key's name for a message."""
    if values.get("size") is None:
        raise InputError('the size is missing. Add one, such as "beginner" or "12x12/30".')
    parsed = {}
    for name in KEYS:
        if values.get(name) is not None:
            with located(named(name)):
                parsed[name] = parse_key(name, values[name], folder)
    return Spec(**parsed)


def take_stored_spec(fields: dict[str, Any], generator: int) -> Spec:
    """Take a spec's keys out of a stored recipe. It holds its drawings itself, so a pack can never name a file."""
    known = [name for name in fields if name in KEYS and KEYS[name].generator <= generator]
    return _stored_spec(json.dumps({name: fields.pop(name) for name in known}))


@lru_cache(maxsize=64)  # a pack's puzzles share a few specs
def _stored_spec(as_json: str) -> Spec:
    return spec_from_values(json.loads(as_json), folder=None)


def spec_to_flags(spec: Spec, picture_file: str | None = None) -> list[str]:
    flags = []
    for name, value in spec.asked.items():
        flags.append(flag_for(name))
        if (kind := KEYS[name].type) != "switch":
            flags.append(_as_text(picture_file if kind == "picture" else value, "-" if kind == "range" else ","))
    return flags


def _as_text(value: object, joiner: str = ",") -> str:
    if isinstance(value, list | tuple) and not isinstance(value, Size):
        return joiner.join(map(str, value))
    return str(value)
