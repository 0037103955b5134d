"""Reads any input, and tells its format by its content."""

import os
import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from packbuilder.formats import link_list, mbf, mine_file, text_grid
from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.lines import Line, lines_of
from packbuilder.formats.pack import PACK_LIMIT, parse_pack
from packbuilder.logic.errors import InputError
from packbuilder.support.problems import located, quoted
from packbuilder.support.text import (
    FIRST_BYTES,
    INPUT_LIMIT,
    decode,
    decode_loosely,
    read_bytes,
    source_name,
    too_large,
)

_JSON_OBJECT = re.compile(r"^[ \t]*\{\s*(?:[\"'}\u201c]|\Z)", re.MULTILINE)
_JSON_LIKE = ("{", "[")
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_TEXT_MARKS = (b"\xff\xfe", b"\xfe\xff")
_KNOWN = (
    "Give a pack, a Mines game ID, a puzz.link or ?b=&m= link, an MBF file, "
    "a .mine position (it begins WIDTHxHEIGHTxMINES), or rows of . and *."
)


def read_input(source: str | Path) -> Reading:
    """Read a file, standard input for `-`, or an ID or a link given in place of a file name."""
    if isinstance(source, str) and not os.path.exists(source):
        if any(link_list.parser_for(line.text) or _is_hex(line) for line in lines_of(source)):
            return parse_input(source.encode("utf-8", "replace"), quoted(source))
        if "://" in source:
            raise InputError(f"{quoted(source)}: this link has no board in it, and links are not fetched. {_KNOWN}")
    return parse_input(read_bytes(source, _limit_for), source_name(source))


def parse_input(data: bytes, name: str = "input") -> Reading:
    if len(data) > (limit := _limit_for(data)):
        raise too_large(name, limit)
    # MBF has no signature, but text hardly ever has the right length with all its pairs different.
    with suppress(InputError):
        return Reading(name, [mbf.parse(data)])
    if _is_json_object(data):
        return _parse_pack(data, name)
    lines = lines_of(decode_loosely(data))
    if not _is_binary(lines) and (reading := _parse_lines(lines, name)):
        return reading
    named_mbf = name.lower().endswith(mbf.SUFFIXES)
    if named_mbf or (_CONTROL_BYTE.search(data) and not data.startswith(_TEXT_MARKS)):
        with located(name if named_mbf else f"{name}: not text, so read as MBF"):
            return Reading(name, [mbf.parse(data)])
    if not lines:
        raise InputError(f"{name}: this is empty. {_KNOWN}")
    if lines[0].text.startswith(_JSON_LIKE):
        return _parse_pack(data, name)
    raise InputError(f"{name}:{lines[0].number}: {quoted(lines[0].text)} begins no known format. {_KNOWN}")


def _is_hex(line: Line) -> bool:
    """Tell MBF hex from a mistyped file name such as 20261225.json."""
    return mbf.recognises_hex(line.text) and bool(re.fullmatch("[0-9a-fA-F]{8,}", line.cells))


def _is_json_object(data: bytes) -> bool:
    return bool(_JSON_OBJECT.search(decode_loosely(data[:FIRST_BYTES])))


def _limit_for(first_bytes: bytes) -> int:
    return PACK_LIMIT if _is_json_object(first_bytes) else INPUT_LIMIT


def _is_binary(lines: list[Line]) -> bool:
    """A damaged MBF file must not be read as a grid for the sake of a stray `*` in it."""
    return any(_CONTROL_BYTE.search(line.text.encode("ascii", "ignore")) for line in lines)


def _parse_pack(data: bytes, name: str) -> Reading:
    pack = parse_pack(decode(data, name), name)
    return Reading(name, [Entry(puzzle) for puzzle in pack.puzzles], title=pack.title, extra=pack.extra)


def _parse_lines(lines: list[Line], name: str) -> Reading | None:
    """A title may look like another format, so the format that most lines have wins."""
    for at, (line, below) in enumerate(pairwise([*lines, Line(0, "")])):
        if mine_file.is_header(line.text) and not (text_grid.is_row(below) or link_list.parser_for(below.text)):
            return mine_file.parse(lines[at:], name)
    rows = [line for line in lines if text_grid.is_row(line)]
    links = [line for line in lines if link_list.parser_for(line.text)]
    if (len(rows), rows[-1:]) > (len(links), links[-1:]):  # on a tie, the later line
        return text_grid.parse(lines, name)
    if links:
        return link_list.parse(lines, name)
    if any(map(_is_hex, lines)) or (lines and all(mbf.recognises_hex(line.text) for line in lines)):
        return Reading(name, [mbf.parse_hex(lines, name)])
    return None
