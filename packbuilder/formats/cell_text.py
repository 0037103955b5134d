"""A cell as people type it: X,Y, or the name that the drawings show."""

import re

from packbuilder.formats.spec_text import parse_cell
from packbuilder.logic.grid import Cell


def parse_named_cell(text: str) -> Cell:
    """Read `2,3` or `C4`."""
    match = re.fullmatch("([A-Z]{1,2})([1-9][0-9]{0,2})", text.strip().upper())
    if not match:
        return parse_cell(text)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1
