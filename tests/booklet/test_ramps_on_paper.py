"""A ramp sorts its puzzles, so their sizes come in another order than the plan's. Each keeps its own grid."""

import re

from packbuilder.booklet import figure
from packbuilder.formats.plan import read_plan
from packbuilder.formats.recognise import read_input
from tests.booklet.pdf_reader import measure
from tests.booklet.printing import printed
from tests.built_site import build_site

PLAN = """seed: a
sections:
  Rising:
    count: 16
    per_page: 1
    no_total: no
    symmetry: any
    ramp: [{size: 5x5/5, grade: 2}, {size: 7x7/10, grade: 2}]
"""
UNEVEN_PLAN = """seed: a
sections:
  R: {count: 4, ramp: [{size: 5x5/5, grade: 2}, {size: 18x18/60, grade: 2}, {size: 6x6/7, grade: 2}]}
"""
SITE = """title: Tiny
seed: a phrase that stays secret
first_day: 2026-03-08
days_ahead: 1
schedule:
  tiny: {size: 5x4/2}
"""


def clues_on(page):
    """Read the digits inside a page's one grid, whose side the letters above it give."""
    left, bottom, right, top = max(page.frames, key=lambda frame: frame[2] - frame[0])
    side = sum(len(text) == 1 and text.isupper() for text in page.texts)
    rows, cell = [["-"] * side for _ in range(side)], (right - left) / side
    for text, _, (x, y, *_) in page.words:
        if left < x < right and bottom < y < top:
            rows[int((top - y) / cell)][int((x - left) / cell)] = text
    return list(map("".join, rows))


def test_a_book_draws_each_puzzle_on_its_own_grid(run, tmp_path):
    (plan := tmp_path / "plan.yaml").write_text("book: yes\n" + PLAN)
    puzzles, _ = printed(run, tmp_path / "out", "--plan", plan, "--jobs", 1)
    planned = [spec.size.width for spec in read_plan(plan, "").sections[0].specs]
    assert planned != [len(puzzle["layout"]) for puzzle in puzzles]
    pages = measure(tmp_path / "out" / "interior.pdf")
    pages = [page for page in pages if any(re.fullmatch("[0-9]+ mines", text) for text in page.texts)]
    assert list(map(clues_on, pages)) == [puzzle["paper"]["clues"] for puzzle in puzzles]


def test_a_sites_booklet_is_the_one_that_print_lays_out(run, tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "booklet.yaml").write_text(UNEVEN_PLAN)
    output = build_site(tmp_path, SITE)
    for paper, folder in (("a4", output / "print"), ("letter", output / "print" / "letter")):
        puzzles, _ = printed(run, tmp_path / paper, output / "print" / "puzzles.json", "--paper", paper, "--no-sheets")
        assert [len(puzzle["layout"]) for puzzle in puzzles] == [5, 12, 6, 18]  # and the plan has 18 before 6
        frames = [[page.frames for page in measure(one / "book.pdf")] for one in (folder, tmp_path / paper)]
        assert frames[0] == frames[1]


def test_a_books_qr_codes_hold_its_puzzles(run, tmp_path, monkeypatch):
    links, draw = [], figure.qr_code
    monkeypatch.setattr(figure, "qr_code", lambda link, side: links.append(link) or draw(link, side))
    monkeypatch.setattr("packbuilder.booklet.folder.pdf_tasks", lambda *_: {})  # so only the interior draws codes
    (plan := tmp_path / "plan.yaml").write_text("book: yes\n" + PLAN)
    puzzles, _ = printed(run, tmp_path / "out", "--plan", plan, "--qr", "https://example.org/play/", "--jobs", 1)
    held = [list(read_input(link).entries[0].puzzle.paper.clues) for link in links]
    assert held == [puzzle["paper"]["clues"] for puzzle in puzzles]
