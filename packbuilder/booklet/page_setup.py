"""The paper, and how it is to be filled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from packbuilder.formats.lengths import parse_length, parse_paper_size, parse_per_page
from packbuilder.formats.spec_text import Parsers, parse_each, parse_number
from packbuilder.logic.errors import InputError
from packbuilder.render.shapes import INCH, MM
from packbuilder.support.problems import quoted

# Office printers reach to within 6.4 mm of the edge, and a photocopier loses a little more.
MARGIN = 12 * MM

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


def _parse_paper(text: str) -> tuple[float, float]:
    width, height = parse_paper_size(text)
    across, down = round(width / MM, 3), round(height / MM, 3)
    if not (_NARROWEST_MM <= across <= _LONGEST_MM and _SHORTEST_MM <= down <= _LONGEST_MM):
        raise InputError(
            f"{quoted(text)} is outside the limits. Use paper from {_NARROWEST_MM}x{_SHORTEST_MM}mm "
            f"to {_LONGEST_MM}x{_LONGEST_MM}mm."
        )
    return width, height


def _parse_dpi(text: str) -> int:
    if (dpi := parse_number(text)) not in _DPI:
        raise InputError(f"{dpi} dpi is outside the limits. Use {_DPI[0]} to {_DPI[-1]}.")
    return dpi


SETUP_PARSERS: Parsers = {
    "paper": _parse_paper,
    "per_page": parse_per_page,
    "gutter": parse_length,
    "dpi": _parse_dpi,
}
