"""The functions that `import packbuilder` offers, over the same code as the commands."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from packbuilder.export.links import LinkOptions
from packbuilder.export.targets import Export, export
from packbuilder.formats.entry import Reading
from packbuilder.formats.pack import pack_bytes, read_pack
from packbuilder.formats.picture import parse_picture
from packbuilder.formats.plan import order_from_file
from packbuilder.formats.print_options import PrintOptions
from packbuilder.formats.recognise import parse_input, read_input
from packbuilder.formats.saving import write_pack
from packbuilder.formats.spec_text import spec_from_values
from packbuilder.logic import explain
from packbuilder.logic.board import AnyBoard, Board, Layout, SparseBoard
from packbuilder.logic.errors import ImpossiblePositionError, InputError, PackbuilderError, RequestError, TooHardError
from packbuilder.logic.game import Game
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.logic.keys import KEYS, Kind
from packbuilder.logic.mending import Change
from packbuilder.logic.paper.proof import check_clues
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.position import Position
from packbuilder.logic.profile import Profile, profile_board, profile_paper
from packbuilder.logic.puzzle import Pack, Paper, Puzzle
from packbuilder.logic.rating import Rating, rate
from packbuilder.logic.spec import Recipe, Size, Spec
from packbuilder.packs.analysis.fields import walkthrough_fields
from packbuilder.packs.entries import only_entry, provable_in, select
from packbuilder.packs.generate import make_pack
from packbuilder.packs.mend import Mended, mend_all
from packbuilder.packs.recipes import filled_in
from packbuilder.packs.regenerate import regenerate as regenerate_pack
from packbuilder.support.pool import no_progress
from packbuilder.support.problems import suggestion
from packbuilder.support.seeds import seed_from
from packbuilder.wording.catalogues import load_language
from packbuilder.wording.positions import contradiction_named
from packbuilder.wording.steps import Hint, Step, hint_of

__all__ = [
    "Board",
    "Cell",
    "Change",
    "Export",
    "Hint",
    "ImpossiblePositionError",
    "InputError",
    "Layout",
    "Mended",
    "Pack",
    "PackbuilderError",
    "Paper",
    "Position",
    "PrintOptions",
    "Profile",
    "Puzzle",
    "Rating",
    "Recipe",
    "RequestError",
    "Size",
    "SparseBoard",
    "Spec",
    "Step",
    "TooHardError",
    "build",
    "cell_name",
    "export_puzzles",
    "first_position",
    "generate",
    "generate_from_plan",
    "hint",
    "mend",
    "pick",
    "pick_choices",
    "print_plan",
    "print_puzzles",
    "profile",
    "provable_cells",
    "rate",
    "read_pack",
    "read_puzzles",
    "regenerate",
    "walkthrough",
    "why",
    "write_pack",
]

Source = Pack | Puzzle | AnyBoard | str | Path


class OrderKeys(TypedDict, total=False):
    """The keys of `logic/keys.py`, with the types that Python callers may give them."""

    stage: int | None
    min_enumerations: int
    opening: tuple[int, int] | None
    start: Cell | Literal["random"] | None
    easy_start: int
    grade: int | None
    min_insights: int | None
    max_routine: int | None
    no_total: bool
    pattern: str | None
    picture: str | Path | Sequence[str] | None  # the path of its file, or its rows
    symmetry: str | None
    grid: str
    shape: str | Path | Sequence[str] | None  # a name, the path of a file, or rows
    kind: Kind


def generate(
    size: str | Size,
    *,
    count: int = 1,
    seed: str | None = None,
    sort: bool = False,
    generator: int | None = None,
    jobs: int | None = 1,
    **keys: Unpack[OrderKeys],
) -> Pack:
    """Make the pack that `packbuilder generate` makes with the same options. `jobs=None` uses all cores."""
    if unknown := sorted(keys.keys() - KEYS.keys()):
        raise TypeError(f"generate() has no option {unknown[0]!r}. {suggestion(unknown[0], list(KEYS))}")
    section = Section("", spec_from_values({"size": size, **keys}), count)
    return make_pack(Plan((section,), seed_from(seed), None, sort, generator), jobs)


def generate_from_plan(
    path: str | Path | Mapping[str, object],
    *,
    seed: str | None = None,
    sort: bool = False,
    generator: int | None = None,
    jobs: int | None = 1,
) -> Pack:
    """Make the pack that a plan orders: a file, or a dict with the same keys. A `seed` replaces the plan's."""
    plan = order_from_file(path, seed, sort, generator)
    _warn(plan.notes)
    plan.check_for_one_pack()
    return make_pack(plan, jobs)


def regenerate(pack: Pack, *, jobs: int | None = 1) -> Pack:
    """Make every puzzle again from its recipe. The result equals a whole pack that is sound."""
    return regenerate_pack(pack, jobs).pack


def read_puzzles(source: str | Path) -> list[Puzzle]:
    """Read a file, game ID or link in any format that `packbuilder check` reads."""
    reading = read_input(source)
    _warn(reading.notes)
    return [filled_in(entry.puzzle) for entry in reading.entries]


def export_puzzles(
    source: Source,
    to: str,
    *,
    puzzle_id: str | int | None = None,
    start: Cell | None = None,
    site: str | None = None,
    title: str | None = None,
    by: str | None = None,
    language: str | None = None,
    jobs: int | None = 1,
) -> Export:
    """Convert as `packbuilder export` does. The result has the `files` by name, the `notes`, and `write(path)`."""
    reading = _chosen(source, puzzle_id, start)
    to, link = to.strip().lower(), LinkOptions(site, title, by)
    if to == "html":
        from packbuilder.site.one_file import export_html  # slow to load, and no other format needs it

        result = export_html(reading, link, language, jobs)
    else:
        result = export(reading, to, jobs, link=link, language=language)
    file = Path(source).absolute() if isinstance(source, str | Path) and os.path.isfile(source) else None
    return Export(result.files, [*reading.notes, *result.notes], file)


def mend(
    source: Source,
    *,
    keep: str | Path | Sequence[str] | None = None,
    grade: int | None = None,
    puzzle_id: str | int | None = None,
    start: Cell | None = None,
) -> Mended:
    """Change one puzzle until it needs no guess, as `packbuilder mend` does. `keep` is a picture's file or rows."""
    reading = _chosen(source, puzzle_id, start)
    _warn(reading.notes)
    only_entry(reading)
    return mend_all(reading, None if keep is None else parse_picture(keep, Path()), grade)[0]


def walkthrough(puzzle: Puzzle | AnyBoard, *, language: str = "en") -> dict[str, Any]:
    """Explain every step of a puzzle. The result is what `packbuilder hint --walkthrough --json` prints."""
    return walkthrough_fields(load_language(language), only_entry(_chosen(puzzle)))


def print_puzzles(
    source: Pack | str | Path, output: str | Path, options: PrintOptions | None = None, *, jobs: int | None = 1
) -> list[str]:
    """Print a pack, or anything that `check` reads, into a folder. Return the notes that `packbuilder print` shows."""
    return _print(source, _read(source), Path(output), options or PrintOptions(), jobs)


def print_plan(
    plan: str | Path | Mapping[str, object],
    output: str | Path,
    options: PrintOptions | None = None,
    *,
    jobs: int | None = 1,
) -> list[str]:
    """Make and print what a plan's file or dict orders, as `packbuilder print --plan` does, and return the notes."""
    options = options or PrintOptions()
    return _print(plan, order_from_file(plan, options.seed, options.sort, None), Path(output), options, jobs)


def profile(puzzle: Puzzle | AnyBoard | Position) -> Profile | None:
    """Measure a board, or printed clues: a puzzle's if it has them, or a position's. None if a guess is needed."""
    if isinstance(puzzle, AnyBoard):
        return profile_board(puzzle)
    if isinstance(puzzle, Position):
        provable_in(puzzle)  # refuses numbers that contradict each other
        return profile_paper(puzzle)
    puzzle = filled_in(puzzle)
    if puzzle.paper is None:
        return profile_board(puzzle.board)
    clues = puzzle.paper.position(puzzle.layout)
    if puzzle.layout:
        check_clues(clues, puzzle.layout)
    return profile(clues)


def first_position(board: AnyBoard) -> Position:
    """Return what a player sees after the first click, or with the given cells open."""
    return Game.started(board).position()


def provable_cells(position: Position) -> tuple[list[Cell], list[Cell]]:
    """Return all the undecided cells that are provably safe, and all that are provably mines."""
    found = provable_in(position)
    return position.grid.cells(found.safe), position.grid.cells(found.mines)


def hint(position: Position, *, language: str = "en") -> Hint | None:
    """Explain the way to a safe cell whose steps combine the fewest clues. None if no cell is provably safe."""
    words = load_language(language)
    with contradiction_named(position):
        chain = explain.hint(position)
    return hint_of(chain, words) if chain else None


def why(position: Position, cell: Cell, *, language: str = "en") -> Hint | None:
    """Explain why one undecided cell is safe, or a mine. None if it could be either."""
    if cell not in position.grid or not position.undecided & position.grid.bit(cell):
        raise InputError(f"{cell[0]},{cell[1]} is not an undecided cell of this position. Ask about a closed cell.")
    words = load_language(language)
    with contradiction_named(position):
        chain = explain.why(position, cell)
    return hint_of(chain, words) if chain else None


def build(
    content: str | Path = "content",
    output: str | Path = "output",
    *,
    today: date | None = None,
    draft: bool = False,
    live: str | bool | None = None,
    reissue: str | Iterable[str] = (),
    release_ahead: bool = False,
    jobs: int | None = 1,
) -> list[str]:
    """Build a site as `packbuilder build` does, and return the notes that it would print.

    It compares with the running site at `base_url`. `live` is another address, or False for no comparison.
    """
    from packbuilder.site.build import BuildOptions, build_site, parse_reissues  # slow to load, and seldom needed

    dailies, sets = parse_reissues([reissue] if isinstance(reissue, str) else list(reissue))
    options = BuildOptions(Path(content), Path(output), today, jobs, draft, dailies, sets, live, release_ahead)
    return build_site(options).notes


def pick_choices(puzzle: str, content: str | Path = "content", *, count: int = 6, jobs: int | None = 1) -> list[Puzzle]:
    """List other puzzles for DATE/SLOT, as `packbuilder pick` does. Each has its number as `extra["choice"]`."""
    from packbuilder.site.config.schedule import parse_daily_id  # slow to load, and most scripts have no site
    from packbuilder.site.picking import as_pack_entries, picking

    with picking(Path(content), parse_daily_id(puzzle), jobs=jobs) as picker:
        return as_pack_entries(picker.choices(count))


def pick(
    puzzle: str,
    content: str | Path = "content",
    *,
    choose: int | None = None,
    board: Puzzle | str | Path | None = None,
    keep: bool = False,
    let_go: bool = False,
    title: str | None = None,
    setter: str | None = None,
    reissue: bool = False,
    jobs: int | None = 1,
) -> list[str]:
    """Change DATE/SLOT as `packbuilder pick` does with the same options, and return what it would print."""
    from packbuilder.site.config.schedule import parse_daily_id  # slow to load, and most scripts have no site
    from packbuilder.site.picking import Change, picking

    own = parse_input(pack_bytes(Pack([board])), "board") if isinstance(board, Puzzle) else board
    with picking(Path(content), parse_daily_id(puzzle), jobs=jobs) as picker:
        return picker.make(Change(choose, own, keep, let_go, title=title, setter=setter, reissue=reissue))


def _read(source: Source) -> Reading:
    if isinstance(source, AnyBoard):
        source = Puzzle.of(source, "1")
    if isinstance(source, Puzzle):
        source = Pack([source])
    # A pack that a script built gets the same checks as one from a file.
    return parse_input(pack_bytes(source), "pack") if isinstance(source, Pack) else read_input(source)


def _chosen(source: Source, puzzle_id: str | int | None = None, start: Cell | None = None) -> Reading:
    return select(_read(source), None if puzzle_id is None else str(puzzle_id), start and (start[0], start[1]))


def _print(origin: object, source: Plan | Reading, output: Path, options: PrintOptions, jobs: int | None) -> list[str]:
    from packbuilder.booklet.folder import print_into  # slow to load, and most scripts never print
    from packbuilder.booklet.request import request_for
    from packbuilder.site.sets.printing import request_for_set

    notes: list[str] = []
    name = str(origin) if isinstance(origin, str | Path) else None
    request = request_for_set(origin, source, options) if options.qr == "" else request_for(source, options, name)
    print_into(output, request, jobs, no_progress, notes.append)
    return notes


def _warn(notes: Iterable[str]) -> None:
    """Pass on what a command would print, as from the line that called the public function."""
    for note in notes:
        warnings.warn(note, stacklevel=3)
