"""Prints a request into a folder that may also hold its owner's files."""

from collections import Counter
from functools import partial
from itertools import chain
from pathlib import Path
from urllib.parse import unquote

from packbuilder.booklet.book.paperback import BOOK_NAMES, Paperback, set_paperback
from packbuilder.booklet.editions import check_folder, check_spared, replace_edition
from packbuilder.booklet.files import PACK_NAME, Tasks, pdf_tasks, sheet_tasks, single_tasks
from packbuilder.booklet.items import difficulty_name
from packbuilder.booklet.planning import Booklet, lay_out, proven_puzzles
from packbuilder.booklet.request import Note, Request
from packbuilder.booklet.sheet import BySerial
from packbuilder.booklet.worked import worked_diagrams
from packbuilder.booklet.worked_pages import WORKED_NAME, worked_pdf
from packbuilder.formats.pack import pack_bytes
from packbuilder.formats.set_link import is_set_address
from packbuilder.logic.plan import Plan
from packbuilder.logic.profile import DIFFICULTIES
from packbuilder.support.folder_locks import locked
from packbuilder.support.pool import Progress, run_tasks
from packbuilder.support.problems import counted, located, quoted


def print_into(folder: Path, request: Request, jobs: int | None, progress: Progress, note: Note) -> None:
    """Make, prove and draw the puzzles, and put them in the place of the folder's earlier booklet."""
    for line in (*request.source.notes, *request.choices.notes):
        note(line)
    paperback = _paperback(request)
    _check_first(folder, request)
    pack = request.make(jobs, progress, note)
    items = request.items(pack)
    with located(request.name):
        paperback = paperback and paperback.holding(items)
        about_series = paperback.check_series(pack, folder, request.options.force) if paperback else []
    proven = proven_puzzles(pack)
    booklet = lay_out(items, request.letterhead)
    booklet.check_texts()
    for warning in booklet.warnings() + (paperback.warnings() if paperback else []):
        note(f"Warning: {warning}")
    pngs, pdfs = _tasks(request, booklet, proven)
    if request.choices.worked:
        solve = partial(worked_diagrams, request.choices.words)
        tasks = {one.serial: partial(solve, proven[one.serial], one.part.pattern) for one in items}
        diagrams = dict(run_tasks(tasks, jobs, progress, "Solving"))
        pdfs[WORKED_NAME] = partial(worked_pdf, request.letterhead, items, diagrams)
    ready = {PACK_NAME: pack_bytes(pack)} | (paperback.files(proven, jobs, progress) if paperback else {})
    with locked(folder, partial(note, f"Waiting for another command that writes to {folder}.")):
        check_spared(folder, [request.name], ready[PACK_NAME])
        output = check_folder(folder, [*ready, *pngs, *pdfs], request.options.force)
        sheets, documents = (
            run_tasks(pngs, jobs, progress, "Drawing sheets"),
            run_tasks(pdfs, jobs, progress, "Drawing PDFs"),
        )
        for line in replace_edition(output, chain(ready.items(), sheets, documents)):
            note(line)
    for line in (_summary(request, booklet, proven, folder, paperback), *about_series):
        note(line)


def _paperback(request: Request) -> Paperback | None:
    if not (request.book and isinstance(request.source, Plan)):
        return None
    with located(request.name):
        return set_paperback(request.source, request.book, request.items(), request.letterhead, request.name)


def _check_first(folder: Path, request: Request) -> None:
    """Refuse what can't be laid out, and a hopeless folder, before any puzzle is made."""
    names = [PACK_NAME, *(BOOK_NAMES if request.book else ()), *([WORKED_NAME] if request.choices.worked else ())]
    if items := request.items():
        booklet = lay_out(items, request.letterhead)
        booklet.check_texts()
        names += [name for work in _tasks(request, booklet, {}) for name in work]
    check_spared(folder, request.excluded_packs)
    check_folder(folder, names, request.options.force)


def _tasks(request: Request, booklet: Booklet, proven: BySerial) -> tuple[Tasks, Tasks]:
    """Return the PNGs and the PDFs."""
    options = request.options
    pngs = sheet_tasks(booklet, proven) if (not request.book if options.sheets is None else options.sheets) else {}
    if options.single:
        pngs |= single_tasks(booklet, proven)
    return pngs, pdf_tasks(booklet, proven)


def _summary(request: Request, booklet: Booklet, proven: BySerial, folder: Path, paperback: Paperback | None) -> str:
    counts = Counter(map(difficulty_name, proven.values()))
    kinds = ", ".join(f"{counts[name]:,} {name}" for name in DIFFICULTIES if counts[name])
    wrote = f"Wrote {counted(len(proven), 'proven puzzle')} ({kinds}) to {folder}"
    lines = [f"{wrote}: {counted(len(booklet.puzzles), 'sheet')}, and {len(booklet.answers):,} of answers."]
    if paperback:
        lines = [f"{wrote}.", paperback.summary()]
    elif pupils := request.choices.pupils:
        fewest, most = (end(Counter(sheet.frame.pupil for sheet in booklet.puzzles).values()) for end in (min, max))
        each = f"{fewest:,} to " * (fewest < most) + counted(most, "sheet")
        named = [quoted(pupil.name) for pupil in pupils if pupil.name]
        # A list's title or heading that was taken for a pupil shows here.
        ends = f", from {named[0]} to {named[-1]}" if named[1:] else ""
        lines.append(
            f"Print puzzles.pdf on one side, at actual size: it has {each} "
            f"for each of {counted(len(pupils), 'pupil')}{ends}. answers.pdf is the key by pupil."
        )
        if pupils[0].level is not None:
            levels = Counter(pupil.level for pupil in pupils)
            listed = ", ".join(f"{count:,} {quoted(str(level))}" for level, count in levels.items())
            lines.append(f"The levels are {listed}. Only the key names them, and it is in book.pdf too.")
    else:
        lines.append("Print book.pdf, or puzzles.pdf and answers.pdf, at actual size.")
    if request.choices.worked:
        lines.append(f"{WORKED_NAME} has the worked solutions.")
    if (address := request.choices.address) and request.is_set:
        lines.append(f"The QR codes open {address}1/ and on, once the site is published with this set.")
    elif address and not is_set_address(address):
        lines.append(f"Each QR code holds its puzzle, and plays it at {address}. There is no set to publish.")
    elif address:
        name = unquote(address.split("/")[-2])
        lines.append(
            f"The QR codes open {address}1/ and on, so the site's sets/{name}.json must hold the same puzzles as "
            f"{folder / PACK_NAME}. If it doesn't, copy that file there and publish the site."
        )
    if (different := len({puzzle.layout for puzzle in proven.values()})) < len(proven):
        lines.append(f"Warning: answers repeat, as the puzzles have only {counted(different, 'layout')} among them.")
    return "\n".join(lines)
