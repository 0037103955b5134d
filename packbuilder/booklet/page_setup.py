"""The paper, and how it is to be filled."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from packbuilder.formats.spec_text import Parsers, parse_each, parse_number, plain
from packbuilder.logic.errors import InputError
from packbuilder.render.shapes import INCH, MM
from packbuilder.support.problems import quoted

PER_PAGE = (1, 2, 4, 6)
# Office printers reach to within 6.4 mm of the edge, and a photocopier loses a little more.
MARGIN = 12 * MM

_NAMED_PAPERS = {"a3": "297x420mm", "a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "legal": "8.5x14in"}
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}
_AMOUNT = r"([0-9]{1,4}(?:[.,][0-9]{1,6})?|[.,][0-9]{1,6})"
_UNIT = f"({'|'.join(_UNITS)})"
_NARROWEST_MM, _SHORTEST_MM, _LONGEST_MM = 100, 140, 600
_DPI = range(72, 1201)
_MOST_PIXELS = 150_000_000


@dataclass(frozen=True, slots=True)
class PageSetup:
    """Lengths are in points."""

    paper: tuple[float, float] = (210 * MM, 297 * MM)
    per_page: int | None = None  # None is as many as fit comfortably
    gutter: float = 0.0  # added to the margin on the side of the binding
    dpi: int = 300

    def __post_init__(self) -> None:
        width, height = self.paper
        if round((width - self.gutter) / MM, 3) < _NARROWEST_MM:
            raise InputError(
                f"the gutter leaves too little of the page. Use {width / MM - _NARROWEST_MM:.1f}mm or less, "
                "or wider paper."
            )
        most_dpi = int(INCH * (_MOST_PIXELS / (width * height)) ** 0.5)
        if self.dpi > most_dpi:
            raise InputError(f"a sheet would be over the limit of {_MOST_PIXELS:,} pixels. Use --dpi {most_dpi}.")

    @property
    def text_width(self) -> float:
        return self.paper[0] - 2 * MARGIN - self.gutter

    def left_margin(self, page_number: int) -> float:
        """An odd page lies on the right, so it is bound on its left."""
        return MARGIN + self.gutter * (page_number % 2)


def read_setup(typed: Mapping[str, object], place: Callable[[str], str] = str) -> PageSetup:
    """Read the options as they were typed. `place` names an option in a message."""
    return PageSetup(**parse_each(SETUP_PARSERS, typed, place))


def _unspaced(text: str) -> str:
    return "".join(plain(text).split())


def _length(amount: str, unit: str) -> float:
    return float(amount.replace(",", ".")) * _UNITS[unit]


def _parse_paper(text: str) -> tuple[float, float]:
    size = _NAMED_PAPERS.get(_unspaced(text), _unspaced(text))
    match = re.fullmatch(f"{_AMOUNT}{_UNIT}?[x\N{MULTIPLICATION SIGN}]{_AMOUNT}{_UNIT}", size)
    if not match:
        raise InputError(
            f"unknown paper {quoted(text)}. Use {', '.join(_NAMED_PAPERS)}, or a size such as 6x9in or 170x240mm."
        )
    width, height = _length(match[1], match[2] or match[4]), _length(match[3], match[4])
    across, down = round(width / MM, 3), round(height / MM, 3)
    if not (_NARROWEST_MM <= across <= _LONGEST_MM and _SHORTEST_MM <= down <= _LONGEST_MM):
        raise InputError(
            f"{quoted(text)} is outside the limits. Use paper from {_NARROWEST_MM}x{_SHORTEST_MM}mm "
            f"to {_LONGEST_MM}x{_LONGEST_MM}mm."
        )
    return width, height


def _parse_per_page(text: str) -> int | None:
    if _unspaced(text) == "auto":
        return None
    if _unspaced(text) in map(str, PER_PAGE):
        return int(_unspaced(text))
    raise InputError(f"a page can't hold {quoted(text)} puzzles. Use 1, 2, 4, 6 or auto.")


def _parse_gutter(text: str) -> float:
    if _unspaced(text) == "0":
        return 0.0
    if match := re.fullmatch(_AMOUNT + _UNIT, _unspaced(text)):
        return _length(match[1], match[2])
    raise InputError(f"{quoted(text)} is not a length. Give its unit too, as in 6mm or 0.25in.")


def _parse_dpi(text: str) -> int:
    if (dpi := parse_number(text)) not in _DPI:
        raise InputError(f"{dpi} dpi is outside the limits. Use {_DPI[0]} to {_DPI[-1]}.")
    return dpi


SETUP_PARSERS: Parsers = {
    "paper": _parse_paper,
    "per_page": _parse_per_page,
    "gutter": _parse_gutter,
    "dpi": _parse_dpi,
}
