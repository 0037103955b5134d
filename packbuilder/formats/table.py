"""The rows of a table, from a spreadsheet or from text with any usual delimiter."""

import csv
import re
import unicodedata
from io import BytesIO

from packbuilder.logic.errors import InputError
from packbuilder.support.problems import is_invisible, located, quoted
from packbuilder.support.text import decode, encoding_of

Rows = list[list[str]]  # none is empty, and all are equally long

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENTS = (b"{\\rtf", b"%PDF")
_NO_ROW = re.compile(r"\s*(#(?![,;\t|])(?! ?\|)|```|sep=.\s*$|[-|: ]+$)")  # a comment, or what Markdown and Excel add
_SAVE_AS = "Save it as .xlsx, .ods or CSV."
_MOST_CELLS = 200_000


def read_tables(data: bytes, source: str) -> tuple[list[Rows], list[str]]:
    """Return a table for each sheet that holds something, and notes on how the file was read."""
    notes = []
    if data.startswith(_DOCUMENTS):
        raise InputError(f"{source}: this is a document, not a list or a spreadsheet. {_SAVE_AS}")
    if data.startswith(_WORKBOOKS):
        tables = _sheets(data, source)
    else:
        encoding = encoding_of(data)
        tables = [_delimited(decode(data, source, encoding), source)]
        if not encoding.lower().startswith(("utf", "ascii")):
            notes.append(f'{source} was read as {encoding}. If an accent is wrong, save it as .xlsx or "CSV UTF-8".')
    with located(source):
        return [rows for rows in map(_tidied, tables) if rows], notes


def _sheets(data: bytes, source: str) -> list[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum  # most lists are text

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [
            book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False) for name in shown
        ]
    except CalamineError as error:
        raise InputError(f"{source}: this is no spreadsheet, or is locked or damaged. {_SAVE_AS}") from error
    return [[list(map(_as_shown, row)) for row in sheet] for sheet in sheets]


def _as_shown(cell: object) -> str:
    """A spreadsheet keeps every number as a float of 15 digits, even a pupil's id."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _delimited(text: str, source: str) -> Rows:
    lines = [line for line in text.split("\n") if not _NO_ROW.match(line)]
    # The delimiter is the mark that most lines have. Any other is a part of some cell.
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line.strip() for line in lines))
    try:
        rows = list(csv.reader((line + "\n" for line in [*lines, ""]), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"{source}: this is not a list ({error}). {_SAVE_AS}") from error
    if rows[-1]:  # the empty line that was added became part of a cell
        raise InputError(f"{source}: the quotation mark before {quoted(rows[-1][-1])} is never closed. Remove it.")
    return rows


def _tidied(rows: Rows) -> Rows:
    filled = [row for row in ([cell and _tidied_cell(cell) for cell in row] for row in rows) if any(row)]
    width = max((max(at for at, cell in enumerate(row, 1) if cell) for row in filled), default=0)
    if width * len(filled) > _MOST_CELLS:
        raise InputError(f"this table has over {_MOST_CELLS:,} cells. Copy the part that counts to a new file.")
    return [(row + [""] * width)[:width] for row in filled]


def _tidied_cell(cell: str) -> str:
    """Invisible characters stay inside a cell, where some scripts spell with them."""
    text = unicodedata.normalize("NFC", "".join(c for c in cell if c.isspace() or unicodedata.category(c) != "Cc"))
    return " ".join(text.strip("".join(filter(is_invisible, text)) + " ").split())
