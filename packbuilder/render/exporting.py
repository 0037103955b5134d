"""Converts an input to any format. It stands above `packs` because one format is a picture."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.pack import pack_bytes
from packbuilder.formats.puzzle_json import stored_rating
from packbuilder.logic.errors import InputError
from packbuilder.logic.puzzle import Pack, Puzzle
from packbuilder.packs import converting
from packbuilder.packs.converting import Converted
from packbuilder.packs.entries import placed, player_view, with_layout
from packbuilder.support.pool import Progress, no_progress, run_jobs
from packbuilder.support.problems import quoted, suggestion

_LONGEST_NAME = 100
_DEVICE_NAME = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")  # Windows keeps these for itself


def _to_png(entry: Entry) -> Converted:
    from packbuilder.render.position_picture import position_png

    picture = position_png(converting.visible(entry), entry.flags, on_paper=entry.puzzle.paper is not None)
    closed = player_view(entry) is None
    notes = ("There is no start cell, so the picture shows a closed board. To open it, add --start X,Y.",) * closed
    return Converted(picture, converting.losses(entry, "view", "flags", "unnumbered"), notes)


class _Format(NamedTuple):
    convert: Callable[[Entry], Converted]
    suffix: str | None = None  # of the file that each puzzle needs; None where one file lists them all


_FORMATS = {
    "tatham": _Format(converting.to_tatham),
    "tatham-link": _Format(converting.to_tatham_link),
    "mbf": _Format(converting.to_mbf, ".mbf"),
    "mbf-hex": _Format(converting.to_mbf_hex, ".txt"),
    "mine": _Format(converting.to_mine, ".mine"),
    "mine-position": _Format(converting.to_mine_position, ".mine"),
    "puzzlink": _Format(converting.to_puzzlink),
    "board-link": _Format(converting.to_board_link),
    "text": _Format(converting.to_text, ".txt"),
    "png": _Format(_to_png, ".png"),
}
FORMATS = (*_FORMATS, "pack")


class Export(NamedTuple):
    files: dict[str, bytes]  # by a name fit for any disk; just one, unless the format holds one puzzle a file
    notes: list[str]  # what was lost or changed


def needs_folder(reading: Reading, to: str) -> bool:
    return len(reading.entries) > 1 and to in _FORMATS and _FORMATS[to].suffix is not None


def export(reading: Reading, to: str, jobs: int | None = 1, progress: Progress = no_progress) -> Export:
    """Convert every entry. Stored ratings are copied, not confirmed: that is `check`."""
    if to not in FORMATS:
        raise InputError(f"there is no format {quoted(to)}. {suggestion(to, FORMATS)}")
    if to == "pack":
        return _export_pack(reading, jobs, progress)
    convert, suffix = _FORMATS[to]
    work = partial(_convert, convert, reading.name, len(reading.entries) > 1)
    results = list(run_jobs(work, reading.entries, jobs, progress, "Converting"))
    if suffix is None:
        files = {f"{to}.txt": b"".join(result.data for result in results)}
    else:
        names = _file_names(entry.id for entry in reading.entries)
        files = {name + suffix: result.data for name, result in zip(names, results, strict=True)}
    changes = dict.fromkeys(note for result in results for note in result.notes)
    return Export(files, [*_loss_note(to, [result.lost for result in results]), *changes])


def _convert(convert: Callable[[Entry], Converted], name: str, many: bool, entry: Entry) -> Converted:
    with placed(name, entry, many):
        return convert(with_layout(entry))


def _to_puzzle(name: str, many: bool, entry: Entry) -> tuple[Puzzle, list[str]]:
    with placed(name, entry, many):
        return converting.to_puzzle(with_layout(entry))


def _export_pack(reading: Reading, jobs: int | None, progress: Progress) -> Export:
    work = partial(_to_puzzle, reading.name, len(reading.entries) > 1)
    puzzles, lost = zip(*run_jobs(work, reading.entries, jobs, progress, "Converting"), strict=True)
    notes = _loss_note("pack", lost)
    if any(puzzle.start is None and puzzle.paper is None for puzzle in puzzles):
        notes.append("There is no start cell, which a board in a pack should have. To set one, add --start X,Y.")
    if unproven := [puzzle for puzzle in puzzles if puzzle.start and not stored_rating(puzzle)]:
        others = f" (and {len(unproven) - 1:,} more)" if unproven[1:] else ""
        notes.append(f"Puzzle {quoted(unproven[0].id)}{others} could not be proven, so it has no rating. See `check`.")
    return Export({"pack.json": pack_bytes(Pack(list(puzzles), reading.title, reading.extra))}, notes)


def _loss_note(to: str, losses: Iterable[list[str]]) -> list[str]:
    """A start cell is given in full, since a board may need a guess from any other."""
    lost = dict.fromkeys(words for one in losses for words in one)
    starts = [words for words in lost if words.startswith(converting.START_CELL)]
    if starts[1:]:
        lost = dict.fromkeys(
            ["the start cells, which `check` lists", *(words for words in lost if words not in starts)]
        )
    return [f"The {to} format leaves out: {'; '.join(lost)}."] if lost else []


def _file_names(ids: Iterable[str]) -> list[str]:
    """An id is the user's text: it may hold a path, or repeat."""
    names: dict[str, str] = {}
    for number, puzzle_id in enumerate(ids, 1):
        name = re.sub("[^0-9A-Za-z_]+", "-", puzzle_id)[:_LONGEST_NAME].strip("-") or str(number)
        while name.lower() in names or _DEVICE_NAME.fullmatch(name.lower()):
            name += f"-{number}"
        names[name.lower()] = name
    return list(names.values())
