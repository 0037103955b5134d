"""Save files of Simon Tatham's Mines: lines of `KEY:LENGTH:VALUE`, two of which are the halves of a game ID."""

import re

from packbuilder.formats import tatham
from packbuilder.formats.entry import Reading
from packbuilder.formats.lines import Line
from packbuilder.logic.errors import InputError
from packbuilder.support.problems import located, quoted

_FIELD = re.compile(r"([a-z]{1,8})\s*:\s*[0-9]+:(.*)", re.IGNORECASE)


def is_signature(line: Line) -> bool:
    return bool(re.match(r"savefile\s*:\s*[0-9]+:", line.text, re.IGNORECASE))


def parse(lines: list[Line], name: str) -> Reading:
    """Read the board as it was first dealt."""
    fields: dict[str, list[Line]] = {}
    for line in lines:
        if match := _FIELD.fullmatch(line.text):
            fields.setdefault(match[1].upper(), []).append(Line(line.number, match[2].strip()))
    if (games := fields.get("GAME")) and games[0].text.lower() != "mines":
        raise InputError(
            f"{name}:{games[0].number}: this is a saved game of {quoted(games[0].text)}. Give one of Mines."
        )
    if second := fields.get("SAVEFILE", [])[1:]:
        raise InputError(f"{name}:{second[0].number}: a second saved game begins here. Give it a file of its own.")
    # PARAMS is the menu's setting, which may be another size than the game's.
    for key in ("GAME", "CPARAMS", "DESC"):
        if key not in fields:
            raise InputError(f"{name}: this Mines save file has no {key} line. It is cut off; save the game again.")
    size, description = fields["CPARAMS"][0], fields["DESC"][0]
    with located(f"{name}:{description.number}"):
        if description.text.lower().startswith("r"):
            raise InputError("this game was saved before its first click, so it has no mines yet. Click, then save.")
        entry = tatham.parse(f"{size.text}:{description.text}")
    later_moves = fields.get("MOVE", [])[1:2]  # the first is the click that the description holds too
    notes = [
        f"{name}:{move.number}: the moves are left out, and the board is read from its first click."
        for move in later_moves
    ]
    return Reading(name, [entry], tuple(notes))
