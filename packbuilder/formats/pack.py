"""The pack: UTF-8 JSON with a layout row to a line, and no timestamp."""

import json
import math
import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from packbuilder.formats.puzzle_json import puzzle_from_json, puzzle_to_json
from packbuilder.logic.errors import InputError, PackbuilderError
from packbuilder.logic.plan import MOST_PUZZLES, Plan
from packbuilder.logic.puzzle import Pack, Puzzle
from packbuilder.support.problems import located, quoted
from packbuilder.support.text import MEGABYTE, read_json_text, source_name

CLASSIC_FORMAT, NEWEST_FORMAT = 1, 2  # an older reader must refuse a grid, a shape or sparse marks
PRINT_FIELD = "print"
PACK_LIMIT = 256 * MEGABYTE
_MOST_DEPTH = 50
_CONTAINERS = (dict, list)
_LONGEST_TITLE = 1000
_FIRST_BRACE = re.compile(r"^[ \t]*\{", re.MULTILINE)
_to_json = json.JSONEncoder(ensure_ascii=False).encode
_key_to_json = lru_cache(64)(_to_json)  # the same few keys stand in every puzzle


def read_pack(path: str | Path) -> Pack:
    """Read a pack file, or standard input for `-`."""
    return parse_pack(read_json_text(path, PACK_LIMIT), source_name(path))


def parse_pack(text: str, name: str) -> Pack:
    fields = _load(_without_wrapping(text), name)
    if not isinstance(fields, dict) or not (fields.keys() & {"format", "puzzles"}):
        raise InputError(f'{name}: this is not a pack. A pack is {{"format": {CLASSIC_FORMAT}, "puzzles": [...]}}.')
    with located(name):
        classic = fields.get("format") == CLASSIC_FORMAT
        _check_format(fields.pop("format", CLASSIC_FORMAT))
        entries = fields.pop("puzzles", None)
        if not isinstance(entries, list):
            raise InputError('"puzzles" is missing, or is not a list. Write "puzzles": [...].')
        if len(entries) > MOST_PUZZLES:
            raise InputError(f"{len(entries):,} boards is over the limit of {MOST_PUZZLES:,} a pack. Split the pack.")
        _check_depth(fields)
        puzzles = [_read_entry(entry, number, classic) for number, entry in enumerate(entries, 1)]
    title = fields.pop("title") if isinstance(fields.get("title"), str) else None
    return Pack(puzzles, title, fields)


def printed_with(extra: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options of `print` that a pack remembers among its own fields."""
    return options if isinstance(options := extra.get(PRINT_FIELD), dict) else {}


def duplicate_id_notes(pack: Pack, name: str) -> tuple[str, ...]:
    repeated = [one for one, count in Counter(puzzle.id for puzzle in pack.puzzles).items() if count > 1]
    if not repeated:
        return ()
    first, second, *_ = (place for place, puzzle in enumerate(pack.puzzles, 1) if puzzle.id == repeated[0])
    more = f" (and {len(repeated) - 1:,} more repeat)" if repeated[1:] else ""
    return (f"Warning: {name}: puzzles {first} and {second} both have the id {quoted(repeated[0])}{more}. Rename one.",)


def pack_bytes(pack: Pack) -> bytes:
    """Return the file. Equal packs give equal bytes."""
    number = NEWEST_FORMAT if any(puzzle.novelty for puzzle in pack.puzzles) else CLASSIC_FORMAT
    head = {"format": number} | ({} if pack.title is None else {"title": pack.title}) | pack.extra
    puzzles = ", ".join(map(_puzzle_text, pack.puzzles))
    # A lone surrogate can only stand inside a string, where its escape is valid JSON.
    data = f'{_to_json(head)[:-1]}, "puzzles": [{puzzles}]}}\n'.encode("utf-8", "backslashreplace")
    _check_length(len(data))
    return data


def check_fits(plan: Plan) -> None:
    """Refuse, before any work, a plan whose layouts alone are too much for one file."""
    sizes = (spec.size for section in plan.sections for spec in section.specs)
    _check_length(sum(size.height * (size.width + 8) for size in sizes))


def _check_length(length: int) -> None:
    if length > PACK_LIMIT:
        raise InputError(f"the pack would be over the limit of {PACK_LIMIT // MEGABYTE} MB. Use fewer boards a pack.")


def _puzzle_text(puzzle: Puzzle) -> str:
    lines = []
    for key, value in puzzle_to_json(puzzle).items():
        if key == "layout" or (key == "sparse" and puzzle.sparse):
            text = _rows_text(value)
        elif key == "start" and puzzle.start:
            text = "[{}, {}]".format(*value)
        elif key == "paper" and puzzle.paper:
            clues = _rows_text(value.pop("clues"))
            text = f'{{"clues": {clues}' + (", " + _to_json(value)[1:] if value else "}")
        else:
            text = _to_json(value)
        lines.append(f"{_key_to_json(key)}: {text}")
    return "{\n  " + ",\n  ".join(lines) + "\n}"


def _rows_text(rows: list[str]) -> str:
    return '[\n    "' + '",\n    "'.join(rows) + '"\n  ]'


def _without_wrapping(text: str) -> str:
    """Blank a title above the JSON and a code fence round it, so that line numbers stay true."""
    opening = _FIRST_BRACE.search(text, 0, _LONGEST_TITLE)
    above = text[: opening.start()] if opening else ""
    if not above.strip() or above.lstrip().startswith(("[", '"')):
        return text
    return "\n" * above.count("\n") + text[len(above) :].rstrip().removesuffix("```")


def _load(text: str, name: str) -> Any:
    try:
        return json.loads(text, parse_float=_parse_float)
    except json.JSONDecodeError as error:
        cut_off = not text[error.pos :].strip() or error.msg.startswith("Unterminated")
        fix = "The file is empty or cut off; restore it" if cut_off else "Correct it there"
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"{name}:{error.lineno}:{error.colno}: this is not valid JSON ({cause}). {fix}.") from error
    except RecursionError as error:
        raise InputError(f"{name}: this JSON is nested too deeply to be a pack. Check the file name.") from error
    except ValueError as error:
        raise InputError(f"{name}: this JSON holds a number too long to read. Check the file name.") from error


def _parse_float(text: str) -> int | float:
    """Some tools write every number with a point. JSON has no infinity, so one could not be written back."""
    number = float(text)
    if math.isinf(number):
        raise ValueError(text)
    return int(text[:-2]) if text.endswith(".0") else number


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise InputError(f'"format" is not a format number. Write "format": {CLASSIC_FORMAT}.')
    if number > NEWEST_FORMAT:
        raise InputError(
            f"this pack has format {number}, and this version reads up to {NEWEST_FORMAT}. Upgrade packbuilder."
        )


def _check_depth(value: object, depth: int = 0) -> None:
    """Refuse what could be read, but not written or sent to another process."""
    if isinstance(value, _CONTAINERS):
        if depth > _MOST_DEPTH:
            raise InputError(f"a field is nested too deeply, past {_MOST_DEPTH} levels. Remove it.")
        for inner in value.values() if isinstance(value, dict) else value:
            if type(inner) in _CONTAINERS:
                _check_depth(inner, depth + 1)


def _read_entry(entry: object, number: int, classic: bool) -> Puzzle:
    try:
        _check_depth(entry)
        return puzzle_from_json(entry, str(number), classic)
    except PackbuilderError:
        # Quoting every id beforehand would slow the reading of a large pack.
        name = entry.get("id") if isinstance(entry, dict) else None
        named = f" ({quoted(name)})" if isinstance(name, str) and name != str(number) else ""
        with located(f"puzzle {number}{named}"):
            raise
