"""Converts an input to any format."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from packbuilder.export import conversions
from packbuilder.export.conversions import Converted, layout_alone
from packbuilder.export.links import LinkOptions, to_link
from packbuilder.formats import mbf, tatham, text_grid
from packbuilder.formats.entry import Entry, Reading
from packbuilder.formats.pack import pack_bytes
from packbuilder.formats.puzzle_json import stored_profile, stored_rating
from packbuilder.formats.saving import save
from packbuilder.formats.signature import signed
from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.grid import SQUARE
from packbuilder.packs.analysis.fields import all_walkthroughs
from packbuilder.packs.check import check
from packbuilder.packs.entries import player_view, run_on_entries
from packbuilder.packs.verify import verify
from packbuilder.support.atomic import RESERVED_BY_WINDOWS
from packbuilder.support.json_text import json_list
from packbuilder.support.pool import Progress, no_progress
from packbuilder.support.problems import first_of, quoted, suggestion
from packbuilder.support.text import noting_inputs
from packbuilder.wording.catalogues import language_from_option
from packbuilder.wording.rules import RULE_SENTENCES, rules_of

_LONGEST_NAME = 100


def _to_png(entry: Entry) -> Converted:
    from packbuilder.render.board_pictures import position_png  # only this format is worth loading Pillow for

    position, kind = conversions.visible(entry), entry.puzzle.kind
    rules = rules_of(position.grid, kind == "sparse")
    told = [] if rules == [SQUARE] else [RULE_SENTENCES[rule] for rule in rules]
    picture = position_png(position, entry.flags, on_paper=kind == "pencil", rules=told)
    closed = "There is no start cell, so the picture shows a closed board. To open it, add --start X,Y."
    notes = () if player_view(entry) else (closed,)
    return Converted(signed(picture), conversions.losses(entry, "view", "flags", "unnumbered"), notes)


class _Format(NamedTuple):
    convert: Callable[[Entry], Converted]
    suffix: str | None = None  # of the file that each puzzle needs; None where one file lists them all


_FORMATS = {
    "tatham": _Format(conversions.to_tatham),
    "tatham-link": _Format(partial(conversions.to_tatham, prefix=tatham.LINK_PREFIX)),
    "mbf": _Format(partial(layout_alone, mbf.write), ".mbf"),
    "mbf-hex": _Format(partial(layout_alone, mbf.write_hex), ".txt"),
    "mine": _Format(conversions.to_mine, ".mine"),
    "mine-position": _Format(conversions.to_mine_position, ".mine"),
    "puzzlink": _Format(conversions.to_puzzlink),
    "board-link": _Format(conversions.to_board_link),
    "text": _Format(partial(layout_alone, text_grid.write), ".txt"),
    "png": _Format(_to_png, ".png"),
}
FORMATS = (*_FORMATS, "pack")
_NO_LINK = LinkOptions()
CURVES = {"curve": "curve.png", "curve-svg": "curve.svg"}  # one picture of all the puzzles
_CURVE_DPI = 144


class Export(NamedTuple):
    files: dict[str, bytes]  # by a name fit for any disk; just one, unless the format holds one puzzle a file
    notes: list[str]  # what was lost or changed
    source: Path | None = None  # the input's file, which `write` spares

    def write(self, path: str | Path, *, force: bool = False) -> None:
        """Write the one file as `path`. Several files go into it as a folder, and so does one if it names a folder.

        A file of another kind is replaced only with `force`, and the input never.
        """
        into_folder = len(self.files) > 1 or os.path.isdir(path) or str(path).endswith(("/", os.sep))
        path = Path(path)
        if into_folder:
            path.mkdir(parents=True, exist_ok=True)
        with noting_inputs(*filter(None, [self.source])):
            save({path / name if into_folder else path: data for name, data in self.files.items()}, force)


def needs_folder(reading: Reading, to: str) -> bool:
    return len(reading.entries) > 1 and to in _FORMATS and _FORMATS[to].suffix is not None


def export(
    reading: Reading,
    to: str,
    jobs: int | None = 1,
    progress: Progress = no_progress,
    link: LinkOptions = _NO_LINK,
    language: str | None = None,
) -> Export:
    """Convert every entry. What it claims is proven again first, and a false one is named."""
    if to not in (known := [*FORMATS, "link", "walkthroughs", *CURVES]):
        raise InputError(f"there is no format {quoted(to)}. {suggestion(to, [*known, 'html'])}")
    link.check(to)
    if to == "walkthroughs":
        return _export_walkthroughs(reading, language, jobs, progress)
    if language is not None:
        raise InputError("--language is for --to html and --to walkthroughs. Leave it out.")
    if to in CURVES:
        return _export_curve(reading, to, jobs, progress)
    entries = run_on_entries(_without_false_claims, reading, jobs, progress, "Checking")
    faulty = [entry.id for entry, was_true in entries if not was_true]
    reading = replace(reading, entries=[entry for entry, _ in entries])
    if to == "pack":
        files, notes, _ = _export_pack(reading, jobs, progress)
    else:
        form = _Format(partial(to_link, link)) if to == "link" else _FORMATS[to]._replace(convert=partial(_convert, to))
        files, notes, _ = _export_files(reading, to, form, jobs, progress)
    if faulty:
        notes.append(
            f"Warning: a claim stored with puzzle {first_of(faulty)} is false, and was not passed on. "
            "To see which, and if a guess is needed, run `packbuilder check`."
        )
    return Export(files, notes)


def _without_false_claims(entry: Entry) -> tuple[Entry, bool]:
    """Also tell whether all were true. A bare layout, position or set of clues claims nothing, so it isn't solved."""
    puzzle, paper = entry.puzzle, entry.puzzle.paper
    claimed = stored_rating(puzzle) or stored_profile(puzzle) or puzzle.recipe
    if not (claimed or (paper and (paper.stage or puzzle.layout))):
        return entry, True
    verdict = verify(puzzle)
    verdict.check_clues()
    return replace(entry, puzzle=verdict.puzzle), verdict.puzzle is puzzle


def _convert(to: str, entry: Entry) -> Converted:
    if to != "png" and (novelty := entry.puzzle.novelty):
        raise RequestError(f"the {to} format can't hold {novelty}. Use --to pack or --to link.")
    return _FORMATS[to].convert(entry)


def _export_files(reading: Reading, to: str, form: _Format, jobs: int | None, progress: Progress) -> Export:
    suffix = form.suffix
    results = run_on_entries(form.convert, reading, jobs, progress, "Converting")
    if suffix is None:
        files = {f"{to}.txt": b"".join(result.data for result in results)}
    else:
        names = _file_names(entry.id for entry in reading.entries)
        files = {name + suffix: result.data for name, result in zip(names, results, strict=True)}
    changes = dict.fromkeys(note for result in results for note in result.notes)
    return Export(files, [*_loss_note(to, [result.lost for result in results]), *changes])


def _export_pack(reading: Reading, jobs: int | None, progress: Progress) -> Export:
    puzzles, lost = zip(*run_on_entries(conversions.to_puzzle, reading, jobs, progress, "Converting"), strict=True)
    notes = _loss_note("pack", lost)
    if any(puzzle.start is None and puzzle.kind == "screen" for puzzle in puzzles):
        notes.append("There is no start cell, which a board in a pack should have. To set one, add --start X,Y.")
    if unproven := [
        puzzle.id for puzzle in puzzles if puzzle.layout is None or (puzzle.has_board and not stored_rating(puzzle))
    ]:
        notes.append(f"Puzzle {first_of(unproven)} could not be proven, so it has no rating. See `check`.")
    return Export({"pack.json": pack_bytes(reading.pack_of(puzzles))}, notes)


def _export_walkthroughs(reading: Reading, language: str | None, jobs: int | None, progress: Progress) -> Export:
    words = language_from_option(language)
    walked, notes = all_walkthroughs(reading, words, jobs, progress), list(words.notes)
    if stuck := [fields["id"] for fields in walked if fields["solvable"] is False]:
        notes.append(f"Warning: puzzle {first_of(stuck)} needs a guess, where its walkthrough ends. See `mend`.")
    return Export({"walkthroughs.json": f"{json_list(walked)}\n".encode()}, notes)


def _export_curve(reading: Reading, to: str, jobs: int | None, progress: Progress) -> Export:
    """Every profile is measured anew, whatever is stored."""
    from packbuilder.export.curve import Dot, draw_curve
    from packbuilder.packs.paper_from_pack import section_of
    from packbuilder.render.png import png_bytes
    from packbuilder.render.svg import svg_bytes

    dots, left_out = [], []
    findings = check(reading, jobs, progress, profile=True)
    for number, (entry, finding) in enumerate(zip(reading.entries, findings, strict=True), 1):
        if (profile := finding.profile) and profile.grade and profile.difficulty is not None:
            dots.append(Dot(number, section_of(entry.puzzle), profile.grade, profile.difficulty))
        else:
            left_out.append(entry.id)
    if not dots:
        raise RequestError(f"{reading.name}: no puzzle here has a difficulty to draw. See `check --profile`.")
    drawing = draw_curve(dots, reading.title or "Difficulty by puzzle")
    data = signed(svg_bytes(drawing) if to == "curve-svg" else png_bytes(drawing, _CURVE_DPI, oversample=2))
    if not left_out:
        return Export({CURVES[to]: data}, [])
    note = f"Puzzle {first_of(left_out)} has no difficulty, so it is left out. See `check --profile`."
    return Export({CURVES[to]: data}, [note])


def _loss_note(to: str, losses: Iterable[list[str]]) -> list[str]:
    """A start cell is given in full, since a board may need a guess from any other."""
    lost = dict.fromkeys(loss for one in losses for loss in one)
    starts = [loss for loss in lost if loss.startswith(conversions.START_CELL)]
    if starts[1:]:
        lost = dict.fromkeys(["the start cells, which `check` lists", *(loss for loss in lost if loss not in starts)])
    return [f"The {to} format leaves out: {'; '.join(lost)}."] if lost else []


def _file_names(ids: Iterable[str]) -> list[str]:
    """An id is the user's text: it may hold a path, or repeat."""
    names: dict[str, str] = {}
    for number, puzzle_id in enumerate(ids, 1):
        name = re.sub("[^0-9A-Za-z_]+", "-", puzzle_id)[:_LONGEST_NAME].strip("-") or str(number)
        while name.lower() in names or RESERVED_BY_WINDOWS.fullmatch(name.lower()):
            name += f"-{number}"
        names[name.lower()] = name
    return list(names.values())
