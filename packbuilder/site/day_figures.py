"""The ledger's pencil puzzles as bare figures for a page layout program. The ledger holds those that are printed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from math import ceil
from pathlib import Path
from urllib.parse import quote

from packbuilder.booklet.editions import check_folder, replace_edition
from packbuilder.booklet.frame import task_notes
from packbuilder.booklet.rule_box import rule_diagram
from packbuilder.booklet.rule_words import CLASSIC, diagram_note, rule_text, rules_for
from packbuilder.logic.errors import InputError
from packbuilder.logic.puzzle import Puzzle
from packbuilder.render.board import Lattice, Look
from packbuilder.render.board_pictures import bare_grid
from packbuilder.render.pdf import pdf_bytes
from packbuilder.render.png import pixel_size, png_bytes
from packbuilder.render.qr import qr_code, qr_side
from packbuilder.render.shapes import BLACK, MM, WHITE, Drawing, Polygon, Rect
from packbuilder.render.svg import svg_bytes
from packbuilder.site import days as dates
from packbuilder.site.config.settings import Config, read_config
from packbuilder.site.days import DAY, Days, Month, by_day_slot, daily_id, each_day
from packbuilder.site.ledger.entries import PRINTED, LedgerEntry
from packbuilder.site.ledger.files import Ledger
from packbuilder.site.ledger.orders import describes
from packbuilder.site.ledger.proving import prove_entries
from packbuilder.site.pages.views import PuzzleView, views_of
from packbuilder.support.folder_locks import taking_turns
from packbuilder.support.pool import Progress, no_progress, run_tasks
from packbuilder.support.problems import quoted, suggestion

_MANIFEST_NAME = ".packbuilder-figures.json"
_SMALLEST_CELL_MM = 3
_WIDEST_MM = 600
_RULE_SIDE = 18 * MM  # of the diagram of a rule, at least
_RULE_LOOK = Look(line_thickness=0.4, border_thickness=1, ghost=BLACK)
_MOST_PIXELS = 150_000_000


@dataclass(frozen=True)
class FigureRequest:
    content: Path
    first: date
    last: date
    slot: str | None  # None is every pencil slot
    width: float  # in points
    dpi: int
    qr: bool
    force: bool


def write_figures(request: FigureRequest, output: Path, jobs: int | None, progress: Progress) -> tuple[int, list[str]]:
    """Return how many puzzles were written, and notes. The figures of earlier runs stay."""
    config = read_config(request.content, needs_seed=False)
    if request.qr and not config.base_url:
        raise InputError(f"--qr: {config.path} has no base_url, so a code would lead nowhere. Set it.")
    with taking_turns(request.content, output, lambda: None):
        ledger = Ledger(request.content, dates.utc_today())
        days = _proven_days(request, ledger)
        views = [view for puzzles in views_of(days, config).values() for view in puzzles]
        files = {f"{_stem(view)}.txt": _captions(view, config).encode() for view in views}
        tasks = {}
        for name, drawing in (named for view in views for named in _drawings(view, request, config)):
            tasks[f"{name}.svg"] = partial(svg_bytes, drawing)
            tasks[f"{name}.pdf"] = partial(pdf_bytes, [drawing], name, language=config.language.code)
            tasks[f"{name}.png"] = partial(png_bytes, drawing, request.dpi, "L" if _has_tint(drawing) else "1")
        files.update(run_tasks(tasks, jobs, progress, "Drawing figures"))
        folder = check_folder(output, files, request.force, _MANIFEST_NAME)
        warnings = [f"Warning: {warning}" for warning in _warnings(request, ledger, days, config)]
        held = _hold(ledger, days)  # first, so that no figure exists whose puzzle could still change
        return len(views), warnings + held + replace_edition(folder, files.items(), _staying(folder.listed, views))


def _staying(earlier: Collection[str], views: list[PuzzleView]) -> list[str]:
    """Keep the files of earlier runs, but not these puzzles' diagrams: a reissue may have changed the grid."""
    of_puzzles = {name.removesuffix(".txt") for name in earlier}  # a slot's own name may end in "-rule"
    diagrams = {f"{_stem(view)}-rule" for view in views} - of_puzzles
    return [name for name in earlier if name.rpartition(".")[0] not in diagrams]


def _hold(ledger: Ledger, days: Days) -> list[str]:
    ahead = {(day, slot): ledger.days[day][slot] for day, slot in by_day_slot(days) if day > ledger.released}
    new = {key: replace(entry, hold=PRINTED) for key, entry in ahead.items() if entry.hold != PRINTED}
    if not new:
        return []
    ledger.amend(new)
    return [
        f"The ledger now holds the puzzles of {_spans(sorted({day for day, _ in new}))}, so no edit will change them. "
        f"Commit {ledger.folder}, and push it to where the site is built."
    ]


def _proven_days(request: FigureRequest, ledger: Ledger) -> Days:
    pencil = {key: entry for key, entry in by_day_slot(ledger.days).items() if entry.puzzle.kind == "pencil"}
    if not pencil:
        raise InputError(
            f'{ledger.folder}: this has no pencil puzzle. Give a slot "kind: pencil", and run `packbuilder build`.'
        )
    slots = list(dict.fromkeys(slot for _, slot in pencil))
    if request.slot is not None and request.slot not in slots:
        raise InputError(
            f"--slot: the ledger has no pencil slot {quoted(request.slot)}. {suggestion(request.slot, slots)}"
        )
    pencil = {key: entry for key, entry in pencil.items() if request.slot in (None, key[1])}
    wanted = {key: entry for key, entry in pencil.items() if request.first <= key[0] <= request.last}
    days: Days = {}
    for (day, slot), entry in prove_entries(ledger, wanted, 1, no_progress).items():
        days.setdefault(day, {})[slot] = entry
    if not days:
        raise InputError(
            f"--days: the ledger has no pencil puzzle for {_spans(each_day(request.first, request.last))}. "
            f"Its first is on {min(pencil)[0]} and its last on {max(pencil)[0]}. Choose other days, or build first."
        )
    if edited := ledger.edited_months().keys() & set(map(Month.of, days)):
        path = ledger.path_of(min(edited))
        raise InputError(f"{path} was edited, so the site may show other puzzles. Run `packbuilder build` first.")
    return days


def _drawings(view: PuzzleView, request: FigureRequest, config: Config) -> Iterator[tuple[str, Drawing]]:
    assert view.clues
    grid = view.opening.grid
    least = ceil(Lattice.of(grid).span[0] * _SMALLEST_CELL_MM)
    if not least <= round(request.width / MM, 3) <= _WIDEST_MM:
        raise InputError(
            f"--bare: {request.width / MM:.1f}mm doesn't suit the {view.width} columns of {view.id}. "
            f"Use {least}mm to {_WIDEST_MM}mm."
        )
    puzzle = bare_grid(view.clues, request.width, grid_name=grid.name)
    across, down = pixel_size(puzzle, request.dpi)
    if across * down > _MOST_PIXELS:
        raise InputError(f"--dpi: a figure would be over the limit of {_MOST_PIXELS:,} pixels. Use fewer.")
    yield _stem(view), puzzle
    parts = ("answer", "qr") if grid.classic else ("answer", "qr", "rule")
    # In a slot named "main-answer", the puzzle would take the name of "main"'s answer.
    if any(other["id"] == f"{view.id}-{part}" for other in view.lineup for part in parts):
        raise InputError(f"the files of {view.id} would have the names of another slot's. Use --slot, and two folders.")
    yield f"{_stem(view)}-answer", bare_grid(view.clues, request.width, view.rows, grid.name)
    if not grid.classic:
        yield f"{_stem(view)}-rule", rule_diagram(grid.name, max(_RULE_SIDE, request.width / 4), 7, _RULE_LOOK)
    if request.qr:
        address = config.base_url + quote(view.path)
        yield f"{_stem(view)}-qr", qr_code(address, qr_side(address))


def _has_tint(drawing: Drawing) -> bool:
    return any(isinstance(shape, Rect | Polygon) and shape.fill not in (None, BLACK, WHITE) for shape in drawing.shapes)


def _stem(view: PuzzleView) -> str:
    return f"{view.date}-{view.slot}"


def _captions(view: PuzzleView, config: Config) -> str:
    """A line for each thing that an editor may want to set beside the figure."""
    words, rules = config.language, rules_for([view.opening.grid])
    told = list(task_notes(words, view.total, rules))
    if rules != CLASSIC:
        told.append(rule_text(view.opening.grid.name, rules, words))
    byline = view.setter and words.say("By {setter}", setter=view.setter)
    lines = [view.name, byline, view.long_date, view.difficulty, view.size, view.note, " ".join(told)]
    lines += [] if rules == CLASSIC else [diagram_note(words)]
    if config.base_url:
        lines.append(words.say("Play this puzzle at {address}", address=config.base_url + quote(view.path)))
        today = f"{config.base_url}today/{quote(view.slot)}/"
        lines.append(words.say("Each day's puzzle is at {address}", address=today))
    return "".join(f"{line}\n" for line in lines if line)


def _warnings(request: FigureRequest, ledger: Ledger, days: Days, config: Config) -> list[str]:
    warnings = list(config.language.notes)
    if missing := [day for day in each_day(request.first, request.last) if day not in days]:
        warnings.append(f"The ledger has no pencil puzzle for {_spans(missing)}, so nothing was written for that.")
    warnings += [
        f"{config.path} now orders another puzzle for {daily_id(day, slot)}, but the site will show this figure. "
        f"For the new one, run `packbuilder build --reissue {daily_id(day, slot)}`, and print again."
        for day, slot in by_day_slot(days)
        if day > ledger.released and not _is_as_booked(config, day, slot, ledger.days[day][slot])
    ]
    if unseen := [day for day in ledger.unconfirmed_days() if day in days]:
        warnings.append(
            f"This ledger was last built before {_spans(unseen)} came out. "
            "If the site is built elsewhere, fetch the newer ledger and print again."
        )
    if not config.base_url:
        warnings.append(f"{config.path} has no base_url, so the captions have no addresses.")
    return warnings


def _is_as_booked(config: Config, day: date, slot: str, entry: LedgerEntry[Puzzle]) -> bool:
    return slot in config.schedule and (entry.placed or describes(config.booking(day, slot), entry, config.path.parent))


def _spans(days: list[date]) -> str:
    """Write days in order as ranges, in the form that --days takes."""
    present = set(days)
    starts = [day for day in days if day - DAY not in present]
    ends = [day for day in days if day + DAY not in present]
    return ", ".join(str(start) if start == end else f"{start}..{end}" for start, end in zip(starts, ends, strict=True))
