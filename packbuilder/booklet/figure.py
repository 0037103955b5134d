"""Draws one puzzle or answer: its caption, its grid, and the line below it."""

from collections.abc import Iterable
from typing import NamedTuple

from packbuilder.booklet.items import Item, Part, label_of, possible_labels
from packbuilder.booklet.rule_words import grid_label, grids_in
from packbuilder.packs.verify import ProvenPencil
from packbuilder.render.board import Lattice, Look, name_room
from packbuilder.render.fitted_text import fit_text
from packbuilder.render.fonts import Face, FontFile, Typeface, drawable
from packbuilder.render.lettering import text_width
from packbuilder.render.qr import qr_code, qr_side
from packbuilder.render.shapes import BLACK, MM, Circle, Point, Shape, Text, moved
from packbuilder.wording.language import Language

_NUMBER_SHARE = 1.3  # of the caption's size
_WORD_GAP = 0.6
LEVELS = 5  # marks in a row that shows difficulty
_PIP_PITCH, _PIP_RADIUS = 0.62, 0.2  # of the caption's size
_HIGHEST_PAGE = 888  # as wide as any page number


class FigureStyle(NamedTuple):
    """Sizes of type are in points."""

    is_answer: bool
    look: Look
    caption_size: float
    least_size: float  # to which a long caption may shrink
    name_size: float  # of the coordinates; 0 for none
    least_width: float
    least_cell: float
    comfortable_cell: float
    in_book: bool = False  # where a puzzle names its answer's page, and an answer has only its number
    qr_side: float = 0
    level: int = 0  # shown as pips in place of a label, unless it is 0
    has_hints: bool = False
    fonts: tuple[FontFile, ...] = ()  # the owner's, for labels

    @property
    def name_room(self) -> float:
        return name_room(self.name_size)

    @property
    def caption_room(self) -> float:
        return self.caption_size * 1.5

    @property
    def foot_size(self) -> float:
        return max(self.least_size, self.caption_size * 0.75)

    @property
    def foot_room(self) -> float:
        return self.qr_side or (self.foot_size * 1.7 if self.in_book and not self.is_answer else 0)

    def suited_to(self, items: Iterable[Item], words: Language) -> "FigureStyle":
        """Make room for the longest caption and the largest QR code of these puzzles, which share a part."""
        items = list(items)
        part, number = items[0].part, max(item.number for item in items)
        total = _total(max(item.mine_count for item in items), words)
        if self.in_book and self.is_answer:
            widths = [self.caption_width(number, "", "") * self.least_size]
        else:
            labels = [
                self.label(difficulty, grid, part, words)
                for difficulty in possible_labels(part, words)
                for grid in grids_in(part.rules)
            ]
            widths = [self.caption_width(number, label, total) * self.least_size for label in labels]
        style = self._replace(name_size=0) if part.presentation.coordinates is False else self
        if items[-1].address and not self.is_answer:
            style = style._replace(qr_side=qr_side(max((item.address for item in items), key=len)))
        if foot := style.foot(_HIGHEST_PAGE, _HIGHEST_PAGE, words):
            widths.append(_width(foot, Face.SERIF_ITALIC, self.foot_size) + style.qr_side)
        return style._replace(least_width=max(self.least_width, max(widths) + style.name_room))

    def label(self, difficulty: str, grid: str, part: Part, words: Language) -> str:
        """A puzzle names its grid, so that its rule can be found. An answer has no need to."""
        if self.is_answer:
            return difficulty
        named = "" if self.level or part.is_discreet else difficulty, grid_label(grid, part.rules, words)
        return " \N{MIDDLE DOT} ".join(filter(None, named))

    def caption_width(self, number: int, label: str, total: str) -> float:
        """Return it in font sizes."""
        middle = _width(label, Face.SANS.backed_by(self.fonts), 1)
        if self.level:
            middle += LEVELS * _PIP_PITCH + _WORD_GAP * bool(label)
        ends = text_width(str(number), Face.SERIF_BOLD, _NUMBER_SHARE) + _width(total, Face.SANS_BOLD, 1)
        return ends + middle + _WORD_GAP * (2 if middle else 1)

    def foot(self, page: int, hint_page: int, words: Language) -> str:
        if self.is_answer:
            return ""
        if self.has_hints:
            # Translators: under a puzzle, where room is short. Both are page numbers.
            return words.say("Hint p. {hint}, answer p. {page}", hint=hint_page, page=page)
        if self.in_book:
            return words.say("Answer on page {page}", page=page)
        return words.say("Scan to play") if self.qr_side else ""


_SHEET_LOOK = Look(line_thickness=0.5, border_thickness=1.2)
PUZZLE = FigureStyle(False, _SHEET_LOOK, 10, 7, 7, 38 * MM, 4 * MM, 7 * MM)
ANSWER = FigureStyle(True, _SHEET_LOOK._replace(face=Face.SANS), 8.5, 7, 0, 33 * MM, 3.6 * MM, 5 * MM)


class Figure(NamedTuple):
    """A puzzle or its answer, placed. It needs only the puzzle's size, so it can be planned before that is made."""

    item: Item
    style: FigureStyle
    lattice: Lattice

    @property
    def size(self) -> Point:
        (across, down), style = self.lattice.span, self.style
        around = style.caption_room + style.name_room + style.foot_room
        return max(across + style.name_room, style.least_width), down + around

    @property
    def overhang(self) -> float:
        """How far the caption juts out on each side of a narrow grid."""
        return (self.size[0] - self.lattice.span[0] - self.style.name_room) / 2

    def at(self, left: float, top: float) -> "Figure":
        """Move the grid so that the whole figure has this top left corner."""
        left, top = left + self.overhang + self.style.name_room, top + self.style.caption_room + self.style.name_room
        return self._replace(lattice=self.lattice._replace(left=left, top=top))

    def draw(self, puzzle: ProvenPencil, words: Language, answer_page: int = 0, hint_page: int = 0) -> list[Shape]:
        assert puzzle.layout.grid == self.lattice.grid  # on any other, it would not be the puzzle that was proven
        lattice, style = self.lattice, self.style
        shapes = [*self._caption(puzzle, words), *lattice.board(puzzle.paper.clues, style.look)]
        if style.name_size:
            shapes += lattice.names(style.name_size, style.look)
        if style.is_answer:
            shapes += lattice.marks("dot", puzzle.layout.mine_cells, ghost=style.look.ghost)
        return shapes + self._below(style.foot(answer_page, hint_page, words))

    def _caption(self, puzzle: ProvenPencil, words: Language) -> list[Shape]:
        lattice, style, number = self.lattice, self.style, self.item.number
        left, right = lattice.left - self.overhang, lattice.left + lattice.span[0] + self.overhang
        baseline = lattice.top - style.name_room - style.caption_size * 0.42
        if style.in_book and style.is_answer:
            return [Text(left, baseline, str(number), style.caption_size * _NUMBER_SHARE, Face.SERIF_BOLD)]
        label = style.label(label_of(puzzle, self.item.part, words), self.item.grid.name, self.item.part, words)
        label, face = drawable(label, Face.SANS.backed_by(style.fonts))
        total = _total(puzzle.layout.mine_count, words)
        size = max(
            style.least_size, min(style.caption_size, (right - left) / style.caption_width(number, label, total))
        )
        first = Text(left, baseline, str(number), size * _NUMBER_SHARE, Face.SERIF_BOLD)
        after = left + text_width(first.text, first.face, first.size) + size * _WORD_GAP
        middle: list[Shape] = []
        if style.level:
            middle = _pips(style.level, after, baseline, size)
            after += size * (LEVELS * _PIP_PITCH + _WORD_GAP / 2)
        middle += [Text(after, baseline, label, size, face)] if label else []
        return [first, *middle, Text(right, baseline, total, size, Face.SANS_BOLD, align="right")]

    def _below(self, foot: str) -> list[Shape]:
        lattice, style = self.lattice, self.style
        if not foot:
            return []
        right, bottom = lattice.left + lattice.span[0] + self.overhang, lattice.top + lattice.span[1]
        text = fit_text(foot, Face.SERIF_ITALIC, self.size[0], style.foot_size, style.foot_size)
        if not style.qr_side:
            return [*text.at(right, bottom + style.foot_size * 0.5, "right")]
        code = qr_code(self.item.address, style.qr_side)
        left = right - style.qr_side
        return [*text.at(left, bottom + (style.qr_side - text.height) / 2, "right"), *moved(code.shapes, left, bottom)]


def _total(mine_count: int, words: Language) -> str:
    return drawable(words.say_count("{count} mine", "{count} mines", mine_count), Face.SANS)[0]


def _pips(level: int, left: float, baseline: float, size: float) -> list[Shape]:
    radius, y = size * _PIP_RADIUS, baseline - size * 0.36
    return [
        Circle(left + radius + at * size * _PIP_PITCH, y, radius, BLACK if at < level else None, BLACK, 0.75)
        for at in range(LEVELS)
    ]


def _width(text: str, face: Typeface, size: float) -> float:
    return text_width(*drawable(text, face), size)
