"""The pages of a book that hold no puzzles: title, copyright, contents, rules, and the chapters' openings."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from packbuilder.booklet.book.design import GRID, Design
from packbuilder.booklet.book.own_pages import marked
from packbuilder.booklet.diagram import DiagramStyle, StepDiagram, diagram_rows
from packbuilder.booklet.example import example_diagrams, example_heading, example_introduction
from packbuilder.booklet.figure import LEVELS
from packbuilder.booklet.flow import PageBlock, break_pages, height_of
from packbuilder.booklet.items import Item
from packbuilder.booklet.lesson import lesson_block
from packbuilder.booklet.paragraphs import kept, set_lines, with_gap
from packbuilder.booklet.rule_box import rule_blocks
from packbuilder.booklet.rule_words import CLASSIC, Rules
from packbuilder.logic.grid import KNIGHT, grid_of
from packbuilder.logic.spec import Spec
from packbuilder.render.board import Lattice
from packbuilder.render.fonts import Face
from packbuilder.render.lettering import text_width
from packbuilder.render.lines import Span
from packbuilder.render.shapes import INCH, MM, Text, moved
from packbuilder.wording.language import Language

_SINK = 0.16  # of the page, left blank above each opening so that all begin level


class ContentsEntry(NamedTuple):
    title: str
    page: int
    detail: str = ""


def title_page(design: Design) -> list[PageBlock]:
    book, size = design.book, design.display_size
    top = [
        *_display(design, design.title, size * 1.35),
        *with_gap(design.paragraph(book.subtitle, Face.SERIF_ITALIC, design.heading_size, "centre"), size * 0.5),
        *with_gap(design.paragraph(edition_line(design), Face.SANS_BOLD, design.heading_size, "centre"), size * 0.5),
        _ornament(design, ("---", "121"), [(0, 0), (2, 0)], size * 0.95, size * 1.6),
        *with_gap(design.paragraph(book.author, Face.SANS_BOLD, design.heading_size, "centre"), size * 1.6),
    ]
    foot = design.paragraph(book.publisher, Face.SANS, design.text_size, "centre")
    spare = max(0, design.body.height - height_of([PageBlock(0), *top, *foot]))
    return [PageBlock(spare * 0.3), *top, PageBlock(spare * 0.7), *foot]


def edition_line(design: Design) -> str:
    book, words = design.book, design.words
    volume = words.say("Volume {number}", number=book.volume) if book.volume else ""
    return " \N{MIDDLE DOT} ".join(filter(None, (volume, words.say("Large print") if book.large_print else "")))


def copyright_page(design: Design) -> list[PageBlock]:
    book, words = design.book, design.words
    holder = " ".join(filter(None, (book.year, book.author or book.publisher)))
    paragraphs = [
        book.copyright or (holder and words.say("Copyright © {holder}. All rights reserved.", holder=holder)),
        words.say("Every puzzle in this book is proven to have one answer, which can be found without a guess."),
        book.publisher,
        book.isbn and words.say("ISBN {number}", number=book.isbn),
    ]
    blocks = design.paragraph(design.title, Face.SERIF_BOLD, design.small_size)
    blocks += [block for text in paragraphs for block in design.paragraph(text, size=design.small_size)]
    return [PageBlock(max(0, design.body.height - height_of([PageBlock(0), *blocks]))), *blocks]


def contents(design: Design, entries: Sequence[ContentsEntry]) -> list[PageBlock]:
    size, width = design.text_size * 1.1, design.body.width
    blocks = design.page_title(design.words.say("Contents"))
    for entry in entries:
        face = Face.SERIF_BOLD if entry.detail else Face.SERIF
        first, *rest = set_lines([design.span(entry.title, face)], size, width - 3 * size) or [PageBlock(size * 1.4)]
        number = Text(width, size * 0.99, str(entry.page), size, Face.SANS_BOLD, align="right")
        detail = with_gap(design.paragraph(entry.detail, Face.SERIF_ITALIC, design.small_size), 0)
        lines = [first._replace(shapes=[*first.shapes, number]), *rest, *detail]
        blocks += [*with_gap(kept(lines), size * 0.55), PageBlock(0, [design.rule()], size * 0.55)]
    return blocks[:-1]


@lru_cache(8)  # a book is set many times over to find what fits
def rules_pages(design: Design, total: bool, rules: Rules) -> list[PageBlock]:
    words, size = design.words, design.text_size
    points = [
        words.say("Find the mines. Each number counts the mines in the 8 cells around it.")
        if rules == CLASSIC
        else words.say("Find the mines."),
        words.say("Only blank cells hide mines, and each holds one at most."),
        words.say("The mine total stands above each grid. It is a clue too.")
        if total
        else words.say("The mine total stands above each grid, as a check. You never need it."),
        words.say("Every puzzle has one answer, and you never have to guess."),
    ]
    blocks, indent = design.page_title(example_heading(words)), 1.4 * size
    for point in points:
        blocks += marked(set_lines([Span(point)], size, design.body.width, indent=indent), "\N{BULLET}", indent, size)
    blocks += [] if rules == CLASSIC else _rule_blocks(design, rules)
    blocks += design.heading(words.say("An example")) + kept(design.paragraph(example_introduction(words, rules)))
    return blocks + _example(design, example_diagrams(words, total, rules[0]), blocks)


class ChapterOpening(NamedTuple):
    """What the right-hand page that opens a chapter, or the answers, has to say."""

    title: str
    paragraphs: Sequence[str]
    kicker: str = ""  # above the title
    level: int = 0  # 0 shows no difficulty
    detail: str = ""
    lesson: str | None = None  # a pattern or a kind of step to explain
    in_every_puzzle: bool = False  # whether the lesson's pattern is
    rules: Rules = ()  # to state, with their diagrams


def opening_page(design: Design, opening: ChapterOpening) -> list[PageBlock]:
    title, paragraphs, kicker, level, detail, lesson, in_every_puzzle, rules = opening
    size, measure = design.display_size, min(design.body.width, 27 * design.text_size)
    blocks = [
        *design.paragraph(kicker, Face.SANS_BOLD, design.text_size, "centre"),
        *with_gap(_display(design, title, size * 1.4), size * 0.15),
        *with_gap(design.paragraph(detail, Face.SERIF_ITALIC, design.text_size, "centre"), size * 0.15),
    ]
    if level:
        mines = [(x, 0) for x in range(min(level, LEVELS))]
        blocks.append(_ornament(design, ("-" * LEVELS,), mines, size * 0.65, size * 0.7))
    text = [
        block for said in paragraphs for block in set_lines([design.span(said)], design.text_size, measure, "centre")
    ]
    indent = (design.body.width - measure) / 2
    blocks += with_gap([block._replace(shapes=moved(block.shapes, indent, 0)) for block in text], size)
    small = max(design.least, design.text_size - 1)
    blocks += with_gap(_rule_blocks(design, rules), size * 1.5)
    if lesson:
        box = lesson_block(lesson, design.words, design.body.width, small, design.least, GRID, in_every_puzzle)
        blocks.append(box._replace(gap=size * 1.5))
    spare = max(0, design.body.height - height_of([PageBlock(0), *blocks]))
    return [PageBlock(min(spare, design.body.height * _SINK)), *blocks]


def level_of(spec: Spec) -> int:
    """Return the grade or else the stage that was ordered, or 0."""
    return spec.grade or spec.stage or 0


def hardest_level(specs: Sequence[Spec]) -> int:
    """Return 0 if one of them leaves its level open, since its puzzles may then be of any."""
    return max(map(level_of, specs)) if all(map(level_of, specs)) else 0


def hardest_step(specs: Sequence[Spec]) -> str:
    """Return the kind of step that a chapter's hardest puzzles take. If that is not known, it is "supposing"."""
    level = hardest_level(specs)
    if level == 3 and not all(spec.grade for spec in specs):
        return "supposing"
    return {1: "single", 2: "1-2", 3: "three-clues"}.get(level, "supposing")


def what_it_needs(specs: Sequence[Spec], total: bool, words: Language) -> Iterator[str]:
    """Say what the hardest puzzles of a chapter ask of the reader."""
    step = hardest_step(specs)
    if step == "single":
        yield words.say(
            "One number at a time is enough. Look for a number that has all its mines, "
            "or that has only just enough blank cells left for them."
        )
    elif step == "1-2":
        yield words.say(
            "When single numbers run out, compare two that share blank cells. "
            "What one of them allows there tells you about the remaining cells of the other."
        )
    elif step == "three-clues":
        yield words.say(
            "The hardest step takes three clues together. Look for a number that shares its blank cells "
            "with two others, and add up what those need or allow there. Or suppose a mine, and see if a number fails."
        )
    else:
        if all(spec.grade for spec in specs):
            grade = hardest_level(specs)
            yield words.say_count(
                "The hardest step takes {count} clue.", "The hardest step takes {count} clues together.", grade
            )
        else:
            yield words.say("A step may take several clues together.")
        if any(spec.grid == KNIGHT for spec in specs):
            yield words.say(
                "When you are stuck, suppose that a cell is a mine, and follow the numbers that count it. "
                "If one of them cannot be met, that cell is safe."
            )
        else:
            yield words.say(
                "When you are stuck, suppose that a cell is a mine, and follow the numbers around it. "
                "If one of them cannot be met, that cell is safe."
            )
    if total:
        yield words.say("You may need the mine total too.")


def puzzle_range(items: Sequence[Item], words: Language) -> str:
    if len(items) == 1:
        return words.say("Puzzle {number}", number=items[0].number)
    return words.say("Puzzles {first}\N{EN DASH}{last}", first=items[0].number, last=items[-1].number)


def _rule_blocks(design: Design, rules: Rules) -> list[PageBlock]:
    words, size = design.words, design.text_size
    blocks = rule_blocks(rules, words, design.body.width, size, design.least, GRID)
    return [block._replace(gap=block.gap * 2) for block in blocks]


def _display(design: Design, text: str, size: float) -> list[PageBlock]:
    """Centre a title, smaller where it is long or one of its words would not fit."""
    title, size = design.display(text, Face.SERIF_BOLD, size, design.body.width)
    size = max(design.heading_size, min(size, design.body.width * 3.2 / max(text_width(*title, 1), 1)))
    return set_lines([title], size, design.body.width, "centre", leading=1.15)


def _ornament(design: Design, rows: Sequence[str], mines: list[tuple[int, int]], cell: float, gap: float) -> PageBlock:
    lattice = Lattice.of(grid_of(len(rows[0]), len(rows)), cell, (design.body.width - len(rows[0]) * cell) / 2)
    look = GRID._replace(border_thickness=1.25, digit_share=max(GRID.digit_share, design.least / cell))
    return PageBlock(lattice.span[1], [*lattice.board(rows, look), *lattice.marks("dot", mines)], gap)


def _example(design: Design, diagrams: list[StepDiagram], before: list[PageBlock]) -> list[PageBlock]:
    """Use the largest cells that need no extra page."""
    width, across = design.body.width, diagrams[0].lattice(1, 0).span[0]
    least_cell = max(4.6 * MM, design.least / GRID.digit_share)
    narrowest = max(across * least_cell + 1.5 * design.least, 10.5 * design.small_size, 1.3 * INCH)
    columns = max(1, min(3, int((width + 5 * MM) / (narrowest + 5 * MM))))
    cells = [least_cell + step * MM / 2 for step in range(10, -1, -1)]
    styles = (DiagramStyle(columns, cell, design.small_size, design.least, GRID, Face.SERIF) for cell in cells)
    gap = design.text_size * 1.5
    choices = ([row._replace(gap=gap) for row in diagram_rows(diagrams, style, width)] for style in styles)
    return min(choices, key=lambda rows: len(list(break_pages(before + rows, design.body.height))))
