"""Measures a paperback's PDFs against each of the printer's rules, and reads it as a buyer would."""

import json
import re
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from packbuilder.booklet.book import printer
from packbuilder.booklet.book.cover import spine_text
from packbuilder.booklet.book.own_pages import read_own_page
from packbuilder.booklet.book.paperback import set_paperback
from packbuilder.booklet.request import request_for
from packbuilder.formats.plan import read_plan
from packbuilder.formats.print_options import PrintOptions
from packbuilder.logic.book import Book
from packbuilder.logic.errors import PackbuilderError, RequestError
from packbuilder.render.pdf import pdf_bytes
from packbuilder.render.shapes import Circle, Drawing, Polyline, Rect, Text
from packbuilder.wording.language import ENGLISH
from tests.booklet.pdf_reader import measure, overlapping_words
from tests.booklet.printing import contents, printed, refused

INCH = 72
PLAN = """
title: Wayward Minefields
book: {{author: A. Setter, subtitle: Volume one, year: 2027, front: [preface.md], back: about.md, {book}}}
sections:
  Warm-up: {{size: 6x6/6, grade: 1, count: {count}, per_page: 1}}
  Medium: {{size: 7x7/9, stage: 2, count: 5, coordinates: no}}
  Last: {{size: 7x5/7, grade: 2, pattern: 1-2-1, count: 3, label: Sly, extra_clues: 4, intro: Go gently.}}
"""
PREFACE = """# Preface

It's *all* "logic" --- so.

-\xa0One
- Two, at [my site](https://example.org)

<!-- unsaid -->
"""
KINDS = {
    "6x9": ("trim: 6x9in", 90, (6, 9), 0.002252, 7),
    "large": ("trim: 8.5x11in, large_print: yes, paper: cream", 9, (8.5, 11), 0.0025, 16),
}


def write_plan(folder, book="", count=6, text=PLAN):
    (folder / "preface.md").write_text(PREFACE, encoding="utf-8")
    about = "---\ntitle: The setter\n---\nLives by the sea.\n\n123456789. Wide\n"
    (folder / "about.md").write_text(about, encoding="utf-8")
    (folder / "plan.yaml").write_text(text.format(book=book, count=count), encoding="utf-8")
    return folder / "plan.yaml"


def planned(path):
    """Set the book without making its puzzles."""
    request = request_for(read_plan(path, "seed"), PrintOptions())
    return set_paperback(request.source, request.book, request.items(), request.letterhead, str(path))


class Printed:
    def __init__(self, run, folder, kind):
        book, count, trim, self.page_thickness, self.least = KINDS[kind]
        self.trim, self.output = [side * INCH for side in trim], folder / "out"
        self.puzzles, self.said = printed(run, self.output, "--plan", write_plan(folder, book, count), "--jobs", 1)
        self.pages, (self.cover,) = measure(self.output / "interior.pdf"), measure(self.output / "cover.pdf")

    def page_with(self, text):
        return next(number for number, page in enumerate(self.pages, 1) if text in page.texts and number != 3)


@pytest.fixture(scope="module", params=KINDS)
def book(request, run, tmp_path_factory):
    return Printed(run, tmp_path_factory.mktemp("book"), request.param)


@pytest.mark.slow
def test_the_pages_are_even_in_number_and_of_the_trims_size(book):
    assert len(book.pages) >= 24
    assert len(book.pages) % 2 == 0
    assert {page.size for page in book.pages} == {tuple(book.trim)}
    assert "Warning" not in book.said


def test_ink_keeps_out_of_the_margins_and_the_binding(book):
    assert sum(bool(page.words) for page in book.pages) > len(book.pages) / 2
    for number, page in enumerate(book.pages, 1):
        if page.words:
            left, bottom, right, top = page.margins()
            inside, outside = (left, right) if number % 2 else (right, left)
            assert inside >= 0.375 * INCH
            assert min(outside, bottom, top) >= 0.25 * INCH


def test_no_type_is_too_small_no_line_too_thin_and_no_words_collide(book):
    for page in [*book.pages, book.cover]:
        assert all(words.size >= book.least for words in page.words)
        assert all(thickness >= 0.75 for thickness in page.strokes)
        assert overlapping_words(page) == []


@pytest.mark.parametrize("name", ["interior.pdf", "cover.pdf"])
def test_fonts_are_embedded_and_there_are_no_bookmarks_annotations_metadata_or_transparency(book, name):
    pdf = PdfReader(book.output / name)
    assert (pdf.outline, dict(pdf.metadata or {}), pdf.xmp_metadata) == ([], {}, None)
    for page in pdf.pages:
        assert "/Annots" not in page
        assert "/ExtGState" not in page["/Resources"]
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


def test_the_cover_has_its_computed_size_and_keeps_words_from_folds_edges_and_the_barcode(book):
    (width, height), spine = book.trim, len(book.pages) * book.page_thickness * INCH
    assert book.cover.size == pytest.approx((2 * width + spine + 18, height + 18), abs=0.01)
    fold, on_spine = 9 + width, []
    assert book.cover.words
    for text, _, (left, bottom, right, top) in book.cover.words:
        assert min(left, bottom, book.cover.size[0] - right, book.cover.size[1] - top) >= 9 + 18
        assert right < fold - 18 - 2 * INCH or left > fold - 18 or bottom > 9 + 18 + 1.2 * INCH
        if right > fold - 18 and left < fold + spine + 18:
            assert fold + 4.5 <= left < right <= fold + spine - 4.5
            on_spine.append(text)
    assert on_spine == (["Wayward Minefields", "A. Setter", "Volume one"] if len(book.pages) > 100 else [])
    with Image.open(book.output / "cover.png") as front:
        assert front.size == (width / INCH * 300, height / INCH * 300)


def test_the_contents_give_true_pages_and_chapters_open_on_the_right(book):
    assert "Copyright © 2027 A. Setter. All rights reserved." in book.pages[1].texts
    listed = book.pages[2].texts
    for title in ("Preface", "How to solve", "Warm-up", "Medium", "Last", "Answers", "The setter"):
        number = int(listed[listed.index(title) + 1])
        assert (number, book.pages[number - 1].texts[-1]) == (book.page_with(title), str(number))
    assert [book.page_with(f"Chapter {n}") % 2 for n in (1, 2, 3)] == [1, 1, 1]
    assert sum("Find the mines" in " ".join(page.texts) for page in book.pages) == 1
    assert {"Puzzles 1\u2013" + str(len(book.puzzles) - 8), "Single numbers"} <= set(
        book.pages[book.page_with("Warm-up") - 1].texts
    )
    assert {"Go gently.", "The 1-2-1 pattern"} <= set(book.pages[book.page_with("Last") - 1].texts)


def test_the_owners_markdown_is_typeset(book):
    texts = book.pages[book.page_with("Preface") - 1].texts
    assert texts[1:-1] == [
        "It\u2019s ",
        "all ",
        "\u201clogic\u201d \u2014 so.",
        "•",
        "One",
        "•",
        "Two, at my site (https://example.org)",
    ]


def digits_in(page, frame):
    left, bottom, right, top = frame
    return "".join(w.text for w in page.words if left < w.box[0] < right and bottom < w.box[1] < top)


def test_each_puzzle_points_to_the_page_with_its_answer_and_has_a_head_and_an_outer_number(book):
    found = []
    for number, page in enumerate(book.pages, 1):
        pointers = [int(text.split()[-1]) for text in page.texts if text.startswith("Answer on page")]
        for frame, pointer in zip(page.frames if pointers else (), pointers, strict=True):
            answers = book.pages[pointer - 1]
            assert digits_in(page, frame) in [digits_in(answers, other) for other in answers.frames]
            found.append(digits_in(page, frame))
        if pointers:
            assert (page.texts[0] == "Wayward Minefields") == (number % 2 == 0)
            assert (page.texts[-1], page.words[-1].box[0] > book.trim[0] / 2) == (str(number), number % 2 == 1)
    assert found == ["".join(puzzle["paper"]["clues"]).replace("-", "") for puzzle in book.puzzles]


def test_answers_fill_their_page(book):
    page = book.pages[book.page_with("Answers")]
    lefts, bottoms, rights, tops = zip(*page.frames, strict=True)
    assert max(rights) - min(lefts) > 0.74 * book.trim[0]
    assert max(tops) - min(bottoms) > 0.65 * book.trim[1]


@pytest.mark.parametrize("book", ["trim: 5x8in", "trim: 6x9in", "trim: 8.5x11in, large_print: yes"])
@pytest.mark.parametrize("size", ["6x6/6", "9x9/14", "9x12/20"])
def test_every_page_of_answers_but_the_last_is_full(tmp_path, book, size):
    text = f"book: {{{{{book}}}}}\nsections:\n  All: {{{{size: {size}, count: 120}}}}\n"
    design, pages = planned(write_plan(tmp_path, text=text)).interior
    keys = [page.filling.figures for page in pages if page.filling.figures and page.filling.figures[0].style.is_answer]
    for *_, last in keys[:-1]:
        assert last.lattice.top + last.lattice.span[1] > design.body.bottom - 0.2 * design.body.height
    assert keys[1:]
    assert len({figure.lattice.cell for figures in keys for figure in figures}) == 1


def test_sections_set_their_label_and_coordinates(book):
    warm_up, medium, last = (book.pages[book.page_with(name)].texts for name in ("Warm-up", "Medium", "Last"))
    assert ("Easy" in warm_up, "Tricky" in medium, "Sly" in last) == (False, False, True)
    assert ("A" in warm_up, "A" in medium) == (True, False)


def test_puzzles_are_symmetric_and_need_no_total_and_no_sheet_is_a_png(book):
    for puzzle in book.puzzles:
        printed_cells = [clue != "-" for clue in "".join(puzzle["paper"]["clues"])]
        assert (printed_cells[::-1], puzzle["paper"]["total"]) == (printed_cells, False)
    assert [path.name for path in book.output.glob("*.png")] == ["cover.png"]


@pytest.mark.slow
def test_the_same_plan_gives_the_same_bytes_and_a_second_volume_shares_no_puzzle(run, tmp_path):
    plan = write_plan(tmp_path)
    first, _ = printed(run, tmp_path / "one", "--plan", plan, "--jobs", 1)
    printed(run, tmp_path / "again", "--plan", plan, "--jobs", 1)
    assert contents(tmp_path / "again") == contents(tmp_path / "one")
    (tmp_path / "mirrored.json").write_text(json.dumps({"puzzles": [{"layout": p["layout"][::-1]} for p in first]}))
    Image.new("RGB", (600, 400), "#ff00ff").save(tmp_path / "art.jpg")
    plan = write_plan(tmp_path, "exclude: mirrored.json, picture: art.jpg")
    second, said = printed(run, tmp_path / "two", "--plan", plan, "--jobs", 1)
    assert {tuple(p["layout"]) for p in first}.isdisjoint(tuple(p["layout"]) for p in second)
    assert re.search("art.jpg is drawn narrower than the cover, so that it prints sharply.* 1838 pixels wide", said)
    with Image.open(tmp_path / "two" / "cover.png") as front:
        assert sum(count for count, colour in front.getcolors(10**6) if colour[1] < 3) == pytest.approx(
            600 * 400, rel=0.02
        )


def test_a_plan_can_ask_for_the_total_and_no_symmetry(tmp_path):
    text = "book: yes\nsections:\n  a: {{size: 6x6/6}}\n  b: {{size: 6x6/6, no_total: no, symmetry: none}}\n"
    usual, own = (section.spec for section in read_plan(write_plan(tmp_path, text=text), "").sections)
    assert (usual.no_total, usual.symmetry, own.no_total, own.symmetry) == (True, "half-turn", False, "none")


@pytest.mark.parametrize(("count", "least"), [(100, 0.375), (200, 0.5), (400, 0.625), (560, 0.75), (720, 0.875)])
def test_the_inside_margin_follows_the_page_count(tmp_path, count, least):
    design, pages = planned(write_plan(tmp_path, count=count)).interior
    assert printer.inside_margin(len(pages)) == design.binding == least * INCH < design.inner


def test_no_spine_under_80_pages_has_text_however_thick_its_paper(tmp_path, monkeypatch):
    design = planned(write_plan(tmp_path)).interior.design
    monkeypatch.setitem(printer._PAGE_THICKNESS, "white", 1)
    assert (bool(spine_text(design, 78)), bool(spine_text(design, 80))) == (False, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("book", "section", "complaint"),
    [
        ("trim: 6x9", "size: 6x6/6, count: 4", "at least 24"),
        ("trim: 6x9", "size: 6x6/6, count: 28, per_page: 4", "at least 24"),
        ("trim: 8.5x11in", "size: 6x6/6, count: 600, per_page: 1", "the printer takes 590"),
        ("paper: cream", "size: 16x16/40, count: 99999", "the printer takes 776"),
        ("trim: 5x8in", "size: 30x30/150, count: 30", "would be unreadable"),
        ("large_print: yes", "size: 12x12/25, count: 30, per_page: 4", "would be unreadable"),
    ],
)
def test_a_plan_that_cannot_meet_a_rule_gets_choices_that_work(tmp_path, book, section, complaint):
    def plan(book, section):
        return write_plan(tmp_path, text=f"book: {{{{{book}}}}}\nsections:\n  All: {{{{{section}}}}}\n")

    with pytest.raises(RequestError, match=complaint) as refusal:
        planned(plan(book, section))
    choices = re.findall(r'"(\w+): ([^"]+)"', str(refusal.value))
    choices += [("size", f"{size}/40") for size in re.findall(r"a size of up to (\d+x\d+)", str(refusal.value))]
    assert choices
    for key, value in choices:
        keys = dict(pair.split(": ") for pair in (book if key == "trim" else section).split(", ")) | {key: value}
        changed = ", ".join(f"{name}: {setting}" for name, setting in keys.items())
        assert len(planned(plan(changed, section) if key == "trim" else plan(book, changed)).interior.pages) >= 24


@pytest.mark.parametrize(
    ("book", "complaint"),
    [
        ("trim: 9x12in", "outside the printer's limits"),
        ("paper: a4", 'plan.yaml:3: .* white or cream.* "trim"'),
        ("autor: Me", 'Did you mean "author"'),
        ("colour: mauve", "not a colour"),
        ("cover: plain", "Use tiles, poster, board"),
        ("cover: poster, art: a.png", '"cover" and "art" each decide the front'),
        ("volume: 0", "Use 1 to 999"),
        ("picture: preface.md", "preface.md is not a picture"),
        ("exclude: [absent.json]", "absent.json: can't be read"),
        ("blurb: " + "word " * 2000, "Cut it to about"),
    ],
)
def test_a_mistake_in_the_book_is_named_and_nothing_is_written(run, tmp_path, book, complaint):
    assert re.search(complaint, refused(run, tmp_path / "out", "--plan", write_plan(tmp_path, book)))


@pytest.mark.parametrize(
    ("shape", "fault"),
    [
        (Text(100, 100, "Small", 6.9), "6.9 pt"),
        (Polyline(((100, 100), (200, 100)), thickness=0.5), "0.50 pt"),
        (Text(20, 100, "Bound", 10), '"Bound" is in a margin'),
        (Rect(100, 600, 50, 35, "#000000"), "in a margin"),
    ],
)
def test_the_check_of_the_pages_catches_each_fault(shape, fault):
    with pytest.raises(RequestError, match=f"page 1 .*{fault}"):
        list(printer.checked_pages([Drawing(432, 648, [shape])], Book(), 24))


def test_the_checks_of_the_cover_and_the_files_catch_each_fault():
    book, areas = replace(Book(), large_print=True), printer.cover_areas(Book(), 60)
    for shape, fault in (
        (Text(100, 100, "Small", 15), "under the least of 16"),
        (Text(areas.spine.x, 100, "Spine", 16, downward=True), "too near"),
        (Text(areas.barcode.x + 9, areas.barcode.y + 30, "Price", 16), "barcode"),
    ):
        with pytest.raises(PackbuilderError, match=fault):
            printer.check_cover(Drawing(*areas.size, [shape]), book, 60)
    page = [Drawing(432, 648, [])]
    for data, fault in ((pdf_bytes(page, "Title"), "metadata"), (pdf_bytes(page, None, {0: "One"}), "bookmarks")):
        with pytest.raises(RequestError, match=fault):
            printer.check_pdf(data, "interior.pdf")


@pytest.mark.parametrize(
    ("trim", "white", "cream"),
    [
        ("5x8", 828, 776),
        ("8x10", 828, 776),
        ("8.25x6", 800, 750),
        ("8.25x8.25", 800, 750),
        ("8.5x8.5", 590, 550),
        ("8.5x11", 590, 550),
        ("8.27x11.69", 780, 730),
        ("a4", 780, 730),
        ("8.5x11.69", 590, 550),
    ],
)
def test_the_most_pages_go_by_trim(trim, white, cream):
    book = read_plan({"book": {"trim": trim}, "sections": {"a": {"size": "5x5/4"}}}, "").book
    assert (printer.most_pages(book), printer.most_pages(replace(book, stock="cream"))) == (white, cream)


@pytest.mark.parametrize(
    "top", ["---\n# a comment\ntitle: Thanks\n---", '+++\n# a comment\ntitle = "Thanks"\n+++', "---\n---\n# Thanks"]
)
def test_front_matter_is_never_printed(tmp_path, top):
    (tmp_path / "page.md").write_text(f"{top}\nTo all.\n")
    page = read_own_page(str(tmp_path / "page.md"), ENGLISH, ())
    assert (page.title, [node.children[0].content for node in page.nodes]) == ("Thanks", ["To all."])


@pytest.mark.parametrize(("last", "level"), [("grade: 3", 3), ("min_insights: 4", 0)])
def test_a_chapter_shows_no_level_if_its_ramp_leaves_the_hardest_open(tmp_path, last, level):
    section = f"{{size: 7x7/12, count: 16, per_page: 1, intro: Go., ramp: [{{grade: 1}}, {{{last}}}]}}"
    (file := tmp_path / "plan.yaml").write_text(f"title: Rising\nbook: yes\nsections:\n  One: {section}\n")
    paperback = planned(file)
    pages = (page.filling.shapes for page in paperback.interior.pages)
    (opening,) = (shapes for shapes in pages if any(getattr(shape, "text", "") == "Chapter 1" for shape in shapes))
    dots = sum(isinstance(shape, Circle) for shape in opening)
    assert (paperback.chapters[0].level, dots) == (level, level)
