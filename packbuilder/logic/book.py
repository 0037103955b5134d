"""What a plan says about how its puzzles are printed. None of it is needed to make a board."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Presentation:
    """A section's own choices. None leaves the choice to the booklet or book."""

    label: str | None = None  # on each puzzle, in place of its difficulty
    intro: str | None = None  # on a chapter's opening page
    per_page: int | None = None
    coordinates: bool | None = None
    extra_clues: str | None = None  # such as "5" or "20%"


@dataclass(frozen=True, slots=True)
class Book:
    """A paperback. Files are named as the program can open them."""

    trim: tuple[float, float] = (432, 648)  # in points: 6 by 9 inches
    paper: str = "white"
    large_print: bool = False
    coordinates: bool = True
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    year: str = ""
    isbn: str = ""
    copyright: str = ""  # in place of the usual notice
    front: tuple[str, ...] = ()  # Markdown files
    back: tuple[str, ...] = ()
    blurb: str = ""
    colour: str = "#16384f"  # of the cover
    picture: str = ""  # for the front cover
    exclude: tuple[str, ...] = ()  # the packs of earlier volumes
