"""Writes a booklet into a folder that may also hold its owner's files."""

from collections import Counter
from itertools import chain
from pathlib import Path

from packbuilder.booklet.files import PACK_NAME, draw_pdfs, draw_pngs, file_names
from packbuilder.booklet.pages import Pages, proven_puzzles
from packbuilder.formats.pack import pack_bytes
from packbuilder.logic.errors import InputError
from packbuilder.logic.puzzle import Pack
from packbuilder.logic.rating import STAGE_NAMES
from packbuilder.support.atomic import check_permission
from packbuilder.support.output_folder import OutputFolder
from packbuilder.support.plurals import counted
from packbuilder.support.pool import Progress, no_progress

MANIFEST_NAME = ".packbuilder-print.json"


def check_folder(folder: Path, pages: Pages, single: bool) -> None:
    """Refuse a hopeless folder before any puzzle is made."""
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not existing.is_dir():
        raise InputError(f"{existing}: this is a file, and a booklet needs a folder. Choose another place.")
    check_permission(folder)
    OutputFolder(folder, MANIFEST_NAME).check(file_names(pages, single))


def write_booklet(
    pack: Pack, pages: Pages, folder: Path, single: bool = False, jobs: int | None = 1, progress: Progress = no_progress
) -> None:
    """Prove and draw the paper puzzles of `pack`, and remove what an earlier booklet left over."""
    proven = proven_puzzles(pack)
    stored = [(PACK_NAME, pack_bytes(pack))]
    output = OutputFolder(folder, MANIFEST_NAME)
    output.claim(dict.fromkeys(file_names(pages, single), ""))
    drawn = chain(draw_pngs(pages, proven, single, jobs, progress), draw_pdfs(pages, proven, jobs, progress))
    for name, data in chain(stored, drawn):
        output.write(name, data)
    output.finish()


def summarise_booklet(pack: Pack, pages: Pages, folder: Path) -> str:
    stages = Counter(puzzle.paper.stage for puzzle in pack.puzzles if puzzle.paper)
    by_stage = ", ".join(f"{stages[stage]:,} {name}" for stage, name in STAGE_NAMES.items() if stages[stage])
    lines = [
        f"Wrote {counted(len(pack.puzzles), 'proven puzzle')} ({by_stage}) to {folder}: "
        f"{counted(len(pages.puzzles), 'sheet')}, and {len(pages.answers):,} of answers.",
        "Print book.pdf, or puzzles.pdf and answers.pdf, at actual size.",
    ]
    if (different := len({puzzle.layout for puzzle in pack.puzzles})) < len(pack.puzzles):
        lines.append(f"Warning: answers repeat, as the puzzles have only {counted(different, 'layout')} among them.")
    return "\n".join(lines)
