"""A book's section of hints, read from its pages."""

import re

import pytest

from packbuilder.booklet.book.hints import hints_for
from packbuilder.logic.grid import cell_name
from packbuilder.logic.spec import Recipe, Size, Spec
from packbuilder.packs.paper import make_paper_puzzle
from packbuilder.packs.verify import verify
from tests.booklet.pdf_reader import measure, overlapping_words
from tests.booklet.printing import printed, refused

PLAN = """title: Minefields
book: {{hints: yes, {book}}}
sections:
  Easy: {{size: 5x5/4, grade: 1, count: 12, per_page: 1}}
  Hard: {{size: 6x6/8, grade: 3, min_insights: 2, count: 3, no_total: no}}
"""


@pytest.mark.slow
@pytest.mark.parametrize("book", ["trim: 6x9", "trim: 5x8, large_print: yes"])
def test_each_puzzle_points_to_true_hints_before_the_answers(run, tmp_path, book):
    (tmp_path / "plan.yaml").write_text(PLAN.format(book=book))
    puzzles, _ = printed(run, tmp_path / "out", "--plan", tmp_path / "plan.yaml", "--jobs", 1)
    pages = measure(tmp_path / "out" / "interior.pdf")
    pointers = re.findall(r"Hint p. (\d+), answer p. (\d+)", " ".join(text for page in pages for text in page.texts))
    assert (len(pointers), "Hints" in pages[2].texts) == (15, True)
    for number, (puzzle, (hint_page, answer_page)) in enumerate(zip(puzzles, pointers, strict=True), 1):
        page = pages[int(hint_page) - 1]
        assert (int(hint_page) < int(answer_page), overlapping_words(page)) == (True, [])
        own = page.texts[page.texts.index(str(number)) + 1 :]
        own = " ".join(own[: next(at for at, text in enumerate(own) if text.isdecimal() or text == "Hard")])
        cells = {cell_name((x, y)): mark for y, row in enumerate(puzzle["layout"]) for x, mark in enumerate(row)}
        told = re.findall(r"(\w\d) is (a mine|safe)\.", own)
        assert (1 <= len(told) <= 3, "…" in own) == (True, False)
        assert all((cells[name] == "*") == (fact == "a mine") for name, fact in told)


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_the_first_hint_is_a_step_of_the_puzzles_grade(grade):
    puzzle = verify(make_paper_puzzle("1", Recipe(Spec(Size(6, 6, 8), grade=grade, no_total=True), "a"))).proven()
    look = hints_for(puzzle)[0].look
    assert (len(look), all(puzzle.paper.clues[y][x].isdecimal() for x, y in look)) == (grade, True)


@pytest.mark.parametrize(("book", "flags"), [("coordinates: no", ()), ("", ("--no-coordinates",))])
def test_hints_need_coordinates(run, tmp_path, book, flags):
    (tmp_path / "plan.yaml").write_text(PLAN.format(book=book))
    assert 'Remove "coordinates: no"' in refused(run, tmp_path / "out", "--plan", tmp_path / "plan.yaml", *flags)
