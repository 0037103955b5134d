"""A class list, as a person types it or a spreadsheet saves it."""

import csv
import re
import unicodedata
from pathlib import Path

from packbuilder.logic.errors import InputError
from packbuilder.support.problems import quoted
from packbuilder.support.text import decode, read_bytes, source_name

MOST_PUPILS = 1000
LONGEST_NAME = 80

_WHOLE = (
    "(?:(?:full|display|pupil|student|child)(?:'s)? )?names?|pupils?|students?|child|children|learners?"
    "|schüler(?:[/*:]?in(?:nen)?)?|namen|name, vorname"
    "|(?:nombre del? (?:la )?)?(?:alumn[oa]s?(?:/as?)?|estudiantes?)|nombre completo"
    "|nombres? y apellidos?|apellidos?(?:,| y) nombres?"
    "|(?:nom de l')?élèves?|nom complet|nom(?:,| et)? prénom|prénom(?:,| et)? nom"
)
_FIRST = r"first|first name|firstname|given name|forename|vorname|nombre(?:s|\(s\))?|prénom|prenom"
_LAST = (
    "last|last name|lastname|family name|surname|nachname|familienname|nom|nom de famille"
    r"|apellidos?|(?:primer|1\.?(?:er|º)) apellido|apellido(?: ?1| paterno)"
)
_SECOND_LAST = r"(?:segundo|2\.?º) apellido|apellido(?: ?2| materno)"
_LIST_MARK = re.compile(r"(?:[-*\u2022\u2013]|[0-9]{1,4}[.):]?)\s+|[0-9]{1,4}[.)]")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_TITLE_ROWS = 3  # that may stand above a table's heading


def read_names(path: str | Path) -> tuple[list[str], list[str]]:
    """Return the names in their order, and notes on how the file was read."""
    source, data = source_name(path), read_bytes(path)
    if data.startswith(_WORKBOOKS):
        raise InputError(f"{source}: this is a workbook or a document. Save it as CSV or as plain text.")
    text, notes = _decoded(data, source)
    rows, delimiter = _rows(text, source)
    names = _from_table(rows, delimiter, source) or _from_list(rows, delimiter, source, notes)
    if not names:
        raise InputError(f"{source}: there are no names in it. Write one on each line.")
    if len(names) > MOST_PUPILS:
        raise InputError(f"{source}: it has {len(names):,} names, and the limit is {MOST_PUPILS:,}. Split it.")
    if long := next((name for name in names if len(name) > LONGEST_NAME), None):
        raise InputError(f"{source}: {quoted(long)} is too long for a name. Write one name on each line.")
    return _told_apart(names, source, notes), notes


def _decoded(data: bytes, source: str) -> tuple[str, list[str]]:
    try:
        return decode(data, source), []
    except InputError:
        note = f"{source} is not UTF-8, so it was read as Excel's Western European CSV. Check the names with accents."
        return decode(data.decode("cp1252", "replace").encode(), source), [note]


def _rows(text: str, source: str) -> tuple[list[list[str]], str]:
    lines = [line for line in text.split("\n") if not re.match(r"\s*(#(?![,;\t])|```|sep=.\s*$)", line)]
    # The delimiter is the mark that most lines have. Any other is a part of some name.
    counts = {mark: sum(mark in line.strip() for line in lines) for mark in "\t;,"}
    delimiter = max(counts, key=counts.__getitem__)
    try:
        read = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
        rows = [[_tidy(cell) for cell in row] for row in read]
    except csv.Error as error:
        raise InputError(f"{source}: this is not a list of names ({error}). Write one on each line.") from error
    return [row for row in rows if any(row)], delimiter


def _tidy(cell: str) -> str:
    visible = "".join(c for c in cell if c.isspace() or unicodedata.category(c) != "Cc")
    return " ".join(unicodedata.normalize("NFC", visible).split()).strip("\u200b\ufeff")


def _from_table(rows: list[list[str]], delimiter: str, source: str) -> list[str]:
    """Read the columns that a heading calls names. Return none if there is no heading."""
    for at, row in enumerate(rows[: _TITLE_ROWS + 1]):
        headings = [re.sub("[ _-]+", " ", cell.lower().replace("\u2019", "'")).rstrip(": ") for cell in row]
        whole, first, last, second_last = (
            [column for column, heading in enumerate(headings) if re.fullmatch(known, heading)][:1]
            for known in (_WHOLE, _FIRST, _LAST, _SECOND_LAST)
        )
        # Beside a first name, "Name" is the family name, as in German lists; and beside a surname, the first.
        columns = (first or whole) + last + second_last if last else first + whole
        if columns and (at == 0 or whole or sum(map(bool, row)) > 1):  # "Last" alone may be somebody's name
            if len(row) == 1 and delimiter == ",":  # typed by hand, so a comma is a part of the name
                names = [", ".join(filter(None, line)) for line in rows[at + 1 :]]
            else:
                names = [" ".join(line[c] for c in columns if c < len(line) and line[c]) for line in rows[at + 1 :]]
            if not any(names):
                raise InputError(f"{source}: there are no names under its heading. Write one on each line.")
            return [_without_list_mark(name) for name in names if name]
    return []


def _from_list(rows: list[list[str]], delimiter: str, source: str, notes: list[str]) -> list[str]:
    """With no heading, a name is the cells of its line that are not numbers, classes or addresses."""
    if len(rows) == 1 and sum(map(bool, rows[0])) > 2:
        rows = [[cell] for cell in rows[0] if cell]
    parts = [[_without_list_mark(cell) for cell in row if cell] for row in rows]
    parts = [row if len(row) == 1 else [cell for cell in row if not re.search("[0-9@]", cell)] or row for row in parts]
    if crowded := next((row for row in parts if len(row) > 2), None):
        raise InputError(
            f"{source}: it is not clear which of {quoted(', '.join(crowded))} is the name. "
            'Write one name on each line, or head its column "Name".'
        )
    if delimiter == "," and (pair := next((row for row in parts if len(row) == 2), None)):
        notes.append(f"{source}: each line was read as one pupil, such as {quoted(', '.join(pair))}.")
    return [(", " if delimiter == "," else " ").join(row) for row in parts]


def _without_list_mark(cell: str) -> str:
    mark = _LIST_MARK.match(cell)
    return (cell[mark.end() :] if mark else cell) or cell


def _told_apart(names: list[str], source: str, notes: list[str]) -> list[str]:
    """Number those who share a name, so that the key tells them apart."""
    shared = [name for name in dict.fromkeys(names) if names.count(name) > 1]
    notes += [f"{source}: {quoted(name)} is there more than once, so those sheets are numbered." for name in shared]
    return [f"{name} ({names[: at + 1].count(name)})" if name in shared else name for at, name in enumerate(names)]
