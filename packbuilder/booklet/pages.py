"""A booklet's pages, planned from the sizes of its puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from packbuilder.booklet.answer_layout import lay_out_answers
from packbuilder.booklet.figure import Printable
from packbuilder.booklet.page_setup import PageSetup
from packbuilder.booklet.puzzle_layout import lay_out_puzzles, small_cell_warnings
from packbuilder.booklet.sheet import Item, Sheet
from packbuilder.logic.plan import Plan
from packbuilder.logic.puzzle import Pack
from packbuilder.packs.paper_from_pack import section_of
from packbuilder.packs.verify import verify
from packbuilder.support.problems import located, quoted

DEFAULT_TITLE = "Minesweeper"
_SHARP_DPI = 150


class Pages(NamedTuple):
    title: str
    setup: PageSetup
    puzzles: list[Sheet]
    answers: list[Sheet]

    def warnings(self, advise_flags: bool = True) -> list[str]:
        found = small_cell_warnings(self.puzzles, advise_flags)
        for frame in dict.fromkeys(sheet.frame for sheet in self.puzzles):
            found += frame.warnings()
        if self.setup.dpi < _SHARP_DPI:
            found.append(f"at {self.setup.dpi} dpi the PNG sheets will print blurred. Use 300, or print the PDFs.")
        return list(dict.fromkeys(found))


def lay_out(items: Sequence[Item], setup: PageSetup, title: str | None) -> Pages:
    """Raises UnreadableError if a puzzle would be unreadable."""
    title = DEFAULT_TITLE if title is None else title
    puzzles = lay_out_puzzles(items, setup, title)
    return Pages(title, setup, puzzles, lay_out_answers(puzzles))


def items_of_plan(plan: Plan) -> list[Item]:
    sections = (section for section in plan.sections for _ in range(section.count))
    return [Item(number, section.name, *section.spec.size[:2]) for number, section in enumerate(sections, 1)]


def items_of_pack(pack: Pack) -> list[Item]:
    """The puzzles need no clues yet. One whose size is unknown is left out."""
    items = []
    for number, puzzle in enumerate(pack.puzzles, 1):
        if puzzle.layout:
            items.append(Item(number, section_of(puzzle), puzzle.layout.width, puzzle.layout.height))
        elif puzzle.paper:
            items.append(Item(number, section_of(puzzle), len(puzzle.paper.clues[0]), len(puzzle.paper.clues)))
        elif puzzle.recipe:
            items.append(Item(number, section_of(puzzle), *puzzle.recipe.spec.size[:2]))
    return items


def proven_puzzles(pack: Pack) -> dict[int, Printable]:
    """Prove each puzzle again from the clues that will be printed. The key shows what that proof found."""
    proven = {}
    for number, puzzle in enumerate(pack.puzzles, 1):
        with located(f"puzzle {quoted(puzzle.id)}"):
            one = verify(puzzle).proven()
        proven[number] = Printable(number, one.paper.clues, tuple(one.layout.rows()), one.stage)
    return proven
