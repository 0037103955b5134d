"""Sheets, books, covers, captions and the hint command in the made-up language."""

import pytest
from pypdf import PdfReader

from tests.booklet.pdf_reader import measure, overlapping_words
from tests.booklet.printing import SMALL, page_texts, printed, refused
from tests.built_site import TODAY
from tests.wording.made_up import (
    CODE,
    OPEN,
    RIGHT_TO_LEFT,
    english_in,
    in_hebrew_letters,
    is_cut_short,
    translated,
    write_catalogue,
)

LEAST_MARGIN = 14  # points
BOOK = """\
title: Minesweeper on Paper
seed: 1
language: {code}
book: {{trim: {trim}, large_print: {large}, author: Ánná, year: 2027, isbn: 978-3-16-148410-0}}
sections:
  Warm-up: {{size: 5x5/4, grade: 1, count: 10, per_page: 1}}
  Two numbers at once: {{size: 6x6/7, grade: 2, count: 6, pattern: 1-2-1, per_page: 1}}
  The deep end: {{size: 6x6/8, grade: 3, count: 2, per_page: 1}}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("content")
    write_catalogue(folder)
    write_catalogue(folder, RIGHT_TO_LEFT, in_hebrew_letters)
    return folder


def check_pdfs(folder, *names):
    for path in (folder / name for name in names):
        reader, pages = PdfReader(path), measure(path)
        texts = [text for page in pages for text in page.texts]
        metadata = [(reader.metadata or {}).get("/Title", ""), *(mark.title for mark in reader.outline)]
        assert reader.root_object["/Lang"] == CODE
        assert english_in(texts + metadata) == set(), path.name
        assert not is_cut_short("".join(texts)), path.name
        assert [text for text in texts if "…" in text] == [], path.name
        assert [pair for page in pages for pair in overlapping_words(page)] == [], path.name
        if path.stem != "cover":  # which bleeds
            assert min(min(page.margins()) for page in pages if page.words) > LEAST_MARGIN, path.name


def test_the_booklet_of_a_new_site(made_up_site):
    check_pdfs(made_up_site / "output" / "print", "book.pdf", "puzzles.pdf", "answers.pdf", "letter/book.pdf")


def test_worksheets_on_small_paper_with_a_lesson_and_worked_solutions(run, content, tmp_path):
    order = ("--size", "6x6/7", "--grade", "2", "--pattern", "1-2-1", "--count", "2", "--copies", "2", "--seed", "1")
    look = ("--paper", "a5", "--solutions", "worked", "--qr", "https://example.org/sets/1/", "--no-sheets")
    printed(run, tmp_path, *order, *look, "--language", CODE, "--content", content, "--jobs", "1")
    check_pdfs(tmp_path, "book.pdf", "solutions.pdf")


@pytest.mark.parametrize(("trim", "large"), [("5x8in", "no"), pytest.param("8.5x11in", "yes", marks=pytest.mark.slow)])
def test_a_book_and_its_cover(run, content, tmp_path, trim, large):
    (tmp_path / "plan.yaml").write_text(BOOK.format(code=CODE, trim=trim, large=large), "utf-8")
    printed(run, tmp_path / "book", "--plan", tmp_path / "plan.yaml", "--content", content, "--jobs", "1")
    check_pdfs(tmp_path / "book", "interior.pdf", "cover.pdf")


def test_the_captions_and_figures_of_a_day(run, made_up_site, tmp_path):
    days = ("--days", f"{TODAY}..{TODAY}", "--bare", "60mm", "--content", made_up_site / "content")
    assert run("print", *days, "-o", tmp_path).exit_code == 0
    (captions,) = (path.read_text("utf-8") for path in tmp_path.glob("*.txt"))
    assert translated("Pencil") in captions
    assert english_in([captions]) == set()
    assert {PdfReader(path).root_object["/Lang"] for path in tmp_path.glob("*.pdf")} == {CODE}


def test_puzzles_are_the_same_in_every_language(run, content, tmp_path):
    order = (*SMALL, "--count", "3", "--no-sheets", "--content", content)
    assert printed(run, tmp_path / "a", *order)[0] == printed(run, tmp_path / "b", *order, "--language", CODE)[0]


def test_translated_text_stays_text_in_a_book(run, tmp_path):
    ending = r" <b>&amp;) Tj \*a* [b](d)"
    write_catalogue(tmp_path, translate=lambda english: english + ending * (len(english) > 60))
    (tmp_path / "plan.yaml").write_text(BOOK.format(code=CODE, trim="6x9in", large="no"), "utf-8")
    printed(run, tmp_path / "book", "--plan", tmp_path / "plan.yaml", "--content", tmp_path, "--jobs", "1")
    assert f"found without a guess.{ending}" in " ".join(page_texts(tmp_path / "book" / "interior.pdf"))
    assert f"answers are inside.{ending}" in " ".join(page_texts(tmp_path / "book" / "cover.pdf"))


def test_a_language_that_the_fonts_lack_is_refused(run, content, tmp_path):
    said = refused(run, tmp_path / "sheets", *SMALL, "--language", RIGHT_TO_LEFT, "--content", content)
    assert '--language: the language "he" uses' in said
    assert "Latin, Greek and Cyrillic" in said


@pytest.mark.parametrize(
    ("position", "flag"),
    [
        ("5x2x2\nHHHHH\n11211\n", "--all"),
        ("2x2x1\nHH\n11\n", "--all"),  # a 50/50
        ("3x3x1\nHHH\nH1F\nHH0\n", "--all"),  # a wrong flag
        ("9x9:4,4,m00b7d48a3e0231c419200", "--walkthrough"),
    ],
)
def test_the_hint_command(run, content, monkeypatch, tmp_path, position, flag):
    (tmp_path / "content").symlink_to(content)
    monkeypatch.chdir(tmp_path)
    result = run("hint", "-", "--language", CODE, flag, stdin=position)
    assert OPEN in result.stdout, result.stderr
    assert english_in([result.stdout]) == set()
