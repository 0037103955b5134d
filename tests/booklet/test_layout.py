from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from packbuilder.booklet import example
from packbuilder.booklet.figure import figure_size, placed
from packbuilder.booklet.fitted_text import fit_text
from packbuilder.booklet.page_setup import read_setup
from packbuilder.booklet.pages import lay_out
from packbuilder.booklet.puzzle_layout import UnreadableError
from packbuilder.booklet.sheet import Item
from packbuilder.render.fonts import Face, drawable, missing_characters
from tests import brute_force

SLACK = 1e-6


def corners(lattice, style):
    origin = placed(lattice, style, 0, 0)
    left, top = lattice.left - origin.left, lattice.top - origin.top
    width, height = figure_size(lattice, style)
    return left, top, left + width, top + height


@given(
    st.lists(st.tuples(st.sampled_from(["", "one", "long " * 60]), st.integers(1, 32), st.integers(1, 32)), min_size=1),
    st.sampled_from(["a4", "letter", "a5", "6x9in", "297x210mm", "110x140mm"]),
    st.sampled_from([None, 1, 2, 4, 6]),
    st.sampled_from([None, "", "word " * 80]),
)
def test_every_figure_is_placed_once_inside_the_page_and_clear_of_the_others(kinds, paper, per_page, title):
    items = [Item(number, *kind) for number, kind in enumerate(kinds * 3, 1)]
    try:
        pages = lay_out(items, read_setup({"paper": paper, "per_page": per_page, "gutter": "5mm"}), title)
    except UnreadableError:
        items = [item._replace(width=min(item.width, 9), height=min(item.height, 9)) for item in items]
        pages = lay_out(items, read_setup({"paper": paper}), title)
    for sheets in (pages.puzzles, pages.answers):
        assert [number for sheet in sheets for number in sheet.lattices] == [item.number for item in items]
        for sheet in sheets:
            body, boxes = sheet.frame.body(), [corners(lattice, sheet.style) for lattice in sheet.lattices.values()]
            for left, top, right, bottom in boxes:
                assert min(left - body.x, top - body.y, body.width - right, body.y + body.height - bottom) > -SLACK
            for a, b in combinations(boxes, 2):
                assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]


@pytest.mark.parametrize(
    ("paper", "size", "expected"),
    [
        ("a4", (9, 9), 6),
        ("letter", (9, 9), 6),
        ("a4", (12, 12), 4),
        ("a4", (16, 16), 2),
        ("letter", (16, 16), 1),
        ("letter", (30, 16), 1),
        ("6x9in", (9, 9), 2),
    ],
)
def test_by_default_a_page_holds_as_many_as_fit_comfortably(paper, size, expected):
    pages = lay_out([Item(number, "part", *size) for number in range(1, 13)], read_setup({"paper": paper}), None)
    assert {len(sheet.lattices) for sheet in pages.puzzles} == {expected}
    assert pages.warnings() == []


@given(st.text(max_size=300), st.integers(100, 500))
def test_any_text_fits_its_width_and_loses_nothing_unless_it_says_so(text, width):
    lettering = fit_text(text, Face.SERIF_BOLD, width, 16, 12, most_lines=3)
    assert lettering.width <= width + SLACK
    whole = "".join(lettering.lines).replace(" ", "") == drawable(text, Face.SERIF_BOLD)[0].replace(" ", "")
    assert whole != lettering.cut_short


def test_text_is_composed_and_moves_to_a_face_that_has_its_letters():
    assert drawable("Noe\N{COMBINING DIAERESIS}l\n\tfun\N{SOFT HYPHEN}", Face.SERIF) == ("Noël fun", Face.SERIF)
    assert drawable("ἀρχή", Face.SERIF) == ("ἀρχή", Face.SANS)
    assert drawable("Go 囲碁", Face.SERIF) == ("Go ??", Face.SERIF)
    assert missing_characters("囲碁囲", Face.SANS) == ["囲", "碁"]


def test_each_move_of_the_worked_example_follows_from_the_numbers_that_it_rings():
    def cells(names):
        return {example.CELLS[name] for name in names.split()}

    clues = {cell: example.CLUES[cell[1]][cell[0]] for cell in example.CELLS.values()}
    known = {cell: "?" if clue == "-" else "s" for cell, clue in clues.items()}
    for move in example.MOVES:
        seen = known | {cell: clues[cell] for cell in cells(move.look)}
        rows = ["".join(seen[x, y] for x in range(len(row))) for y, row in enumerate(example.CLUES)]
        total = None if move.look else example.MINE_COUNT
        assert brute_force.forced(rows, total) == (cells(move.safe), cells(move.mines))
        known |= dict.fromkeys(cells(move.safe), "s") | dict.fromkeys(cells(move.mines), "*")
    assert "?" not in known.values()
    assert len(list(brute_force.layouts([row.replace("-", "?") for row in example.CLUES], example.MINE_COUNT))) == 1
