"""Game IDs of Simon Tatham's Mines, `WxH:x,y,mHEX`, and the links that carry them."""

import re
from hashlib import sha1
from urllib.parse import unquote

from packbuilder.formats.bits import layout_from_number, layout_to_number
from packbuilder.formats.entry import Entry
from packbuilder.formats.lines import parse_digits
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.grid import Cell
from packbuilder.logic.shape import check_sides
from packbuilder.support.problems import quoted

LINK_PREFIX = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#"
_FEWEST_CELLS = 10  # the game refuses a smaller board
_LINK = re.compile(r"mines\.html(?:\?[^#?]*)?(?:#|%23|$)", re.IGNORECASE)
_ID = re.compile(r"[0-9][0-9a-z]*(?:[:#]|%3a|%23)|[0-9]+x[0-9]+(?:n[0-9]+)?a?(?:x[0-9]+y[0-9]+)?$", re.IGNORECASE)
# In `9X4Y4` the X is an option of a square board, not a times sign.
_SIZE = re.compile(r"([0-9]+)(?:(?:x|X(?![0-9]+Y))([0-9]+))?")
_DESCRIPTION = re.compile(r"(?:(-?[0-9]+),(-?[0-9]+),)?([mu]?)(.*)", re.DOTALL)
_SPREADSHEET_COMMA = re.compile('"?[,;\t]"?')  # a spreadsheet splits an ID at its commas, and saves them its own way
_NO_LAYOUT = (
    "this Mines ID holds no mine layout. Open it in Mines, click a square, then copy the game ID (not the random seed)."
)


def recognises(text: str) -> bool:
    return bool(_LINK.search(text) or _ID.match(text))


def parse(text: str) -> Entry:
    link = _LINK.search(text)
    game_id = _SPREADSHEET_COMMA.sub(",", unquote(text[link.end() :] if link else text)).replace(" ", "")
    parameters, colon, description = game_id.partition(":")
    if not colon or "#" in parameters or description[:1] in ("r", "R"):
        raise InputError(_NO_LAYOUT)
    size = _SIZE.match(parameters)
    if not size:
        raise InputError(f"{quoted(parameters)} is not a board size. A Mines ID begins like 9x9:4,4,m.")
    width, height = parse_digits(size[1]), parse_digits(size[2] or size[1])
    check_sides(width, height)
    return _parse_description(description.lower(), width, height)


def write_id(layout: Layout, start: Cell | None) -> str:
    """Return the masked ID, which doesn't show the mines at a glance."""
    cell_count = layout.width * layout.height
    if cell_count < _FEWEST_CELLS:
        raise RequestError(
            f"Mines loads no board of fewer than {_FEWEST_CELLS} cells, and this has {cell_count}. Use another format."
        )
    length = -(-cell_count // 8)
    front, back = _halves(layout_to_number(layout, 8 * length).to_bytes(length))
    front = _xor_stream(front, back)
    back = _without_padding(_xor_stream(back, front), cell_count)
    first_click = "" if start is None else f"{start[0]},{start[1]},"
    return f"{layout.width}x{layout.height}:{first_click}m{(front + back).hex()[: -(-cell_count // 4)]}"


def _parse_description(description: str, width: int, height: int) -> Entry:
    match = _DESCRIPTION.fullmatch(description)
    assert match  # every part of the pattern is optional
    x, y, letter, digits = match.groups()
    cell_count = width * height
    if stray := digits.strip("0123456789abcdef"):
        raise InputError(
            f"the layout holds {quoted(stray[0])}, which is not a hex digit. Copy the ID again: WxH:x,y,mHEX."
        )
    if len(digits) != (wanted := -(-cell_count // 4)):
        raise InputError(
            f"a {width}x{height} layout has {wanted} hex digits, but this has {len(digits)}. Copy the whole ID again."
        )
    if x is None and not letter and digits[0].isdigit():
        raise InputError("the start is missing before the layout. Put x,y, after the colon, or u for no start.")
    data = bytes.fromhex(digits + "0" * (wanted % 2))
    if letter == "m":
        front, back = _halves(data)
        back = _without_padding(_xor_stream(back, front), cell_count)
        data = _xor_stream(front, back) + back
    layout = layout_from_number(int.from_bytes(data), 8 * len(data), width, height)
    return Entry.of_layout(layout, None if x is None else (parse_digits(x), parse_digits(y)))


def _halves(data: bytes) -> tuple[bytes, bytes]:
    return data[: len(data) // 2], data[len(data) // 2 :]


def _xor_stream(data: bytes, seed: bytes) -> bytes:
    """Mask or unmask `data` with the SHA-1 digests of `seed` followed by "0", "1" and so on."""
    digests = (sha1(seed + b"%d" % count, usedforsecurity=False).digest() for count in range(len(data) // 20 + 1))
    return bytes(byte ^ key for byte, key in zip(data, b"".join(digests), strict=False))


def _without_padding(back: bytes, cell_count: int) -> bytes:
    padding = -cell_count % 8
    return back[:-1] + bytes([back[-1] >> padding << padding])
