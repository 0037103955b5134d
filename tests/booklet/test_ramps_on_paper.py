"""A ramp sorts its puzzles, so their sizes come in another order than the plan's. Each keeps its own grid."""

import json
import re

from packbuilder.booklet import figure
from packbuilder.booklet.files import pdf_tasks
from packbuilder.booklet.planning import proven_puzzles
from packbuilder.formats.pack import pack_bytes
from packbuilder.formats.plan import read_plan
from packbuilder.formats.recognise import read_input
from packbuilder.packs.generate import make_paper_pack
from packbuilder.site.pages.print_page import load_print_page
from tests.booklet.pdf_reader import measure
from tests.booklet.printing import printed

PLAN = """seed: a
sections:
  Rising:
    count: 16
    per_page: 1
    no_total: no
    symmetry: any
    ramp: [{size: 5x5/5, grade: 2}, {size: 7x7/10, grade: 2}]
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


def check_pages(path, puzzles, plan):
    planned = [spec.size.width for spec in read_plan(plan, "").sections[0].specs]
    assert planned != [len(puzzle["layout"]) for puzzle in puzzles]
    pages = [page for page in measure(path) if any(re.fullmatch("[0-9]+ mines", text) for text in page.texts)]
    assert list(map(clues_on, pages)) == [puzzle["paper"]["clues"] for puzzle in puzzles]


def test_a_book_draws_each_puzzle_on_its_own_grid(run, tmp_path):
    (plan := tmp_path / "plan.yaml").write_text("book: yes\n" + PLAN)
    puzzles, _ = printed(run, tmp_path / "out", "--plan", plan, "--jobs", 1)
    check_pages(tmp_path / "out" / "interior.pdf", puzzles, plan)


def test_a_sites_booklet_draws_each_puzzle_on_its_own_grid(tmp_path):
    (plan := tmp_path / "booklet.yaml").write_text(PLAN)
    page = load_print_page(tmp_path, "secret")
    pack = make_paper_pack(page.plan)
    drawn = pdf_tasks(page.a4, proven_puzzles(pack))["puzzles.pdf"]()
    (tmp_path / "puzzles.pdf").write_bytes(drawn)
    check_pages(tmp_path / "puzzles.pdf", json.loads(pack_bytes(pack))["puzzles"], plan)


def test_a_books_qr_codes_hold_its_puzzles(run, tmp_path, monkeypatch):
    links, draw = [], figure.qr_code
    monkeypatch.setattr(figure, "qr_code", lambda link, side: links.append(link) or draw(link, side))
    monkeypatch.setattr("packbuilder.booklet.folder.pdf_tasks", lambda *_: {})  # so only the interior draws codes
    (plan := tmp_path / "plan.yaml").write_text("book: yes\n" + PLAN)
    puzzles, _ = printed(run, tmp_path / "out", "--plan", plan, "--qr", "https://example.org/play/", "--jobs", 1)
    held = [list(read_input(link).entries[0].puzzle.paper.clues) for link in links]
    assert held == [puzzle["paper"]["clues"] for puzzle in puzzles]
