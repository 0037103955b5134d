import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from pypdf import PdfReader

from packbuilder.logic.errors import InputError
from packbuilder.packs.generate import make_paper_pack
from packbuilder.site.pages.print_page import PrintPage, load_print_page
from packbuilder.support.resources import shipped
from packbuilder.wording.language import ENGLISH
from tests.built_site import build_site, ledger_puzzles, serving

CONFIG = """\
title: Tiny Mines
seed: a phrase that stays secret
first_day: 2026-03-08
days_ahead: 2
schedule:
  tiny: {size: 5x4/2}
"""
PLAN = "title: Fish & <b>chips</b>\nseed: paper\nsections:\n  <i>first</i>: {size: 5x4/2, stage: 1, count: 7}\n"


def build_with(folder, plan, config=CONFIG):
    (folder / "content").mkdir(exist_ok=True)
    (folder / "content" / "booklet.yaml").write_text(plan, encoding="utf-8")
    return build_site(folder, config)


def booklet_layouts(output):
    return {tuple(puzzle["layout"]) for puzzle in json.loads((output / "print/puzzles.json").read_bytes())["puzzles"]}


def test_the_page_offers_every_file_and_shows_the_plans_words_as_text(browser, tmp_path):
    output = build_with(tmp_path, PLAN)
    with serving(output) as address, browser.new_context(viewport={"width": 360, "height": 700}) as context:
        page = context.new_page()
        page.goto(address + "print/")
        assert page.inner_text("h1") == "Fish & <b>chips</b>"
        assert "<i>first</i>" in page.inner_text(".booklet-sections")
        assert page.evaluate("document.querySelector('main img').naturalWidth") == 720
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert Axe().run(page).violations_count == 0
        links = {link.get_attribute("href") for link in page.locator("main a").all()}
    files = {path.relative_to(output / "print").as_posix() for path in (output / "print").rglob("*.*")}
    assert links == files - {"index.html", "packbuilder.js", "thumbnail.png", "puzzles.json"} | {"../sets/booklet/"}
    assert {"book.pdf", "puzzles-002.png", "answers-001.png"} <= links
    assert PdfReader(output / "print/letter/book.pdf").pages[0].mediabox.height == 792


@pytest.mark.slow
def test_the_booklet_is_drawn_again_only_when_the_plan_changes_and_goes_with_it(tmp_path, monkeypatch):
    drawn, draw = [], PrintPage.draw
    monkeypatch.setattr(PrintPage, "draw", lambda self, *rest: drawn.append(self.plan.title) or draw(self, *rest))
    plan = "seed: a\nsections:\n  one: {size: 6x6/6}\n"
    build_with(tmp_path, "title: First\n" + plan)
    build_with(tmp_path, "title: First  # a remark\n" + plan, CONFIG.replace("Tiny Mines", "Renamed"))
    output = build_with(tmp_path, "title: Second\n" + plan)
    assert drawn == ["First", "Second"]
    (tmp_path / "content" / "booklet.yaml").unlink()
    build_site(tmp_path, CONFIG, set_reissues=["booklet"])
    assert not (output / "print").exists()
    assert "print/" not in (output / "index.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_booklet_shares_no_layout_with_the_dailies(tmp_path):
    # There are so few layouts of this size that chance alone would repeat some.
    output = build_with(tmp_path, PLAN.replace("count: 7", "count: 24"))
    dailies = {tuple(puzzle["layout"]) for puzzle in ledger_puzzles(tmp_path).values()}
    unguarded = make_paper_pack(load_print_page(tmp_path / "content", "").plan).puzzles
    assert dailies & {tuple(puzzle.layout.rows()) for puzzle in unguarded}
    assert len(booklet_layouts(output) - dailies) == 24


@pytest.mark.slow
def test_the_sheets_carry_the_sites_logo_and_follow_its_changes(tmp_path):
    (tmp_path / "content").mkdir()
    for colour in ((200, 0, 0), (0, 0, 200)):
        Image.new("RGB", (60, 20), colour).save(tmp_path / "content" / "logo.png")
        output = build_with(tmp_path, PLAN.replace("count: 7", "count: 1"), CONFIG + "logo: logo.png\n")
        for page in PdfReader(output / "print/letter/book.pdf").pages:
            assert [logo.image.getpixel((0, 0)) for logo in page.images] == [colour]


def test_a_plan_that_cannot_be_printed_stops_the_build_before_any_work(tmp_path):
    with pytest.raises(InputError, match=r"booklet\.yaml: puzzle 1 \(99x99\) would be unreadable.* smaller size"):
        build_with(tmp_path, "sections:\n  vast: {size: 99x99/999}\n")
    assert not (tmp_path / "content" / "published").exists()


def test_the_starter_goes_from_easy_to_hard_without_a_warning():
    starter = load_print_page(shipped("content"), "any seed")
    assert [(section.spec.grade, section.points[-1].min_insights or 0) for section in starter.plan.sections] == [
        (1, 0),
        (2, 5),
        (3, 6),
        (2, 3),
    ]
    assert starter.warnings == []


@pytest.mark.parametrize(
    ("keys", "note"),
    [
        ("copies: 2", 'whatever "copies" says'),
        ("book: yes", 'whatever "book" says'),
        ("", 'prints a section\'s "intro"'),
    ],
)
def test_a_key_that_the_sites_booklet_cant_use_is_named(tmp_path, keys, note):
    (tmp_path / "booklet.yaml").write_text(f"{keys}\nsections: {{a: {{size: 6x6/6, intro: Hello}}}}", "utf-8")
    assert note in "".join(load_print_page(tmp_path, "seed").warnings)


@pytest.mark.parametrize(("last", "named"), [(", grade: 2", ("Easy", "Tricky")), ("", ("", ""))])
def test_a_ramp_s_difficulty_is_named_only_if_both_its_ends_have_one(tmp_path, last, named):
    ramp = f"[{{size: 5x5/5, grade: 1}}, {{size: 7x7/10{last}}}]"
    (tmp_path / "booklet.yaml").write_text(f"sections:\n  R: {{count: 4, ramp: {ramp}}}\n")
    [section] = load_print_page(tmp_path, "secret").context(ENGLISH)["sections"]
    assert (section["difficulty"], section["rises_to"]) == named
