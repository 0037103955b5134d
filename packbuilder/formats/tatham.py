"""Game IDs of Simon Tatham's Mines, `WxH:x,y,mHEX`, and the links that carry them."""

import re
from hashlib import sha1
from urllib.parse import unquote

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
# At the start of a line, anything like an ID but a time of day is taken for one, so that its fault is named.
_LOOSE_ID = re.compile(
    r"(?![0-9]{1,2}:[0-9]{2}(?![0-9a-z]|[,;\t\"]+[0-9]))[0-9][0-9a-z]*(?:[:#]|%3a|%23)"
    r"|[0-9]+x[0-9]+(?:n[0-9]+)?a?(?:x[0-9]+y[0-9]+)?$",
    re.IGNORECASE,
)
# Among other words it takes a start and a layout, or else both sides and a layout or a seed.
_ID = re.compile(
    r"""(?<![0-9a-z])
    (?: [0-9]{1,3} (?:[a-z][0-9a-z.]{0,40})? (?::|%3a) \ {0,5} -?[0-9]{1,3} COMMA -?[0-9]{1,3} COMMA [mu]?[0-9a-f]{3}
      | [0-9]{1,3}x[0-9]{1,3} [0-9a-z.]{0,40} (?: (?::|%3a) (?:[mu][0-9a-f]{3}|r[0-9]|[0-9]+,) | (?:\#|%23) [0-9]{6} )
    )""".replace("COMMA", r"""(?:[\ "]{0,5}[,;\t][\ "]{0,5}|%2c)"""),
    re.IGNORECASE | re.VERBOSE,
)
_PARAMETER = re.compile(r"[?&]\w{1,40}=")  # such as fbclid, which sites add to the links that they pass on
_OTHER_LINK = re.compile(r"b=[0-9]|mines\w{0,5}/", re.IGNORECASE)  # after a label such as "1:"
_GRID_KIND = re.compile("t([0-9]{1,3})", re.IGNORECASE)
_GRID_NAMES = (
    *("square", "wrapping square", "honeycomb", "wrapping honeycomb", "octagonal", "triangular"),
    *("wrapping triangular", "snub-square", "Cairo", "kite", "great hexagonal", "kagome", "floret", "dodecagonal"),
    *("great dodecagonal", "great great dodecagonal", "compass dodecagonal", "Penrose rhomb", "hat"),
    *("Penrose kite and dart", "spectre"),
)
# In `9X4Y4` the X is an option of a square board, not a times sign.
_SIZE = re.compile(r"([0-9]+)(?:(?:x|X(?![0-9]+Y))([0-9]+))?")
_DESCRIPTION = re.compile(r"(?:(-?[0-9]+),(-?[0-9]+),)?([mu]?)(.*)", re.DOTALL)
_SPREADSHEET_COMMA = re.compile('"?[,;\t]"?')  # a spreadsheet splits an ID at its commas, and saves them its own way
_NO_LAYOUT = (
    "this Mines ID holds no mine layout. Open it in Mines, click a square, then copy the game ID (not the random seed)."
)


def starts(text: str) -> list[int]:
    """List where an ID or a link begins in a line."""
    links = {link.end(): link.start() for link in _LINK.finditer(text)}
    found = [*links.values(), *(match.start() for match in _ID.finditer(text) if match.start() not in links)]
    return found or ([0] if _LOOSE_ID.match(text) and not _OTHER_LINK.search(text) else [])


def parse(text: str) -> Entry:
    link = _LINK.match(text)
    game_id = _PARAMETER.split(unquote(text[link.end() :] if link else text), maxsplit=1)[0]
    game_id = _SPREADSHEET_COMMA.sub(",", game_id.replace(" ", ""))
    parameters, colon, description = game_id.partition(":")
    _check_grid(parameters.partition("#")[0])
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
    front, back = _halves(layout.to_number(8 * length).to_bytes(length))
    front = _xor_stream(front, back)
    back = _without_padding(_xor_stream(back, front), cell_count)
    first_click = "" if start is None else f"{start[0]},{start[1]},"
    return f"{layout.width}x{layout.height}:{first_click}m{(front + back).hex()[: -(-cell_count // 4)]}"


def _check_grid(parameters: str) -> None:
    """Newer versions of Mines name other tilings by `t` and a number."""
    if (match := _GRID_KIND.search(parameters)) and (kind := int(match[1])):
        name = f"{_GRID_NAMES[kind]} grid" if kind < len(_GRID_NAMES) else "grid of another kind"
        raise InputError(f"this Mines ID is for a {name} (t{kind}), but only plain squares are read. Use such a board.")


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
    layout = Layout.from_number(int.from_bytes(data), 8 * len(data), width, height)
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
