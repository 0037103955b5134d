"""What holds for every kind of page: axe finds nothing, and a puzzle's page says what it needs."""

import pytest
from playwright.sync_api import expect

from tests.built_site import SMALL_CONFIG, TODAY, axe_violations, build_site, serving
from tests.site_templates.player.visitor import B2, DRAWN, PHONE

# The explainer's own tests check how-it-works/, in both themes.
PATHS = ["", "archive/", "archive/2026-03/", "daily/2026-03-12/beginner/", "play/", "print/", "about/"]
BOOKLET = "title: Small\nseed: paper\nsections:\n  easy: {size: 6x6/5, stage: 1, count: 1}\n"
SET = "sections: {Short: {size: 6x6/5, count: 2}}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A site with every optional kind of page, whose 404 page links to the server's own address."""
    folder = tmp_path_factory.mktemp("pages")
    (folder / "content" / "pages").mkdir(parents=True)
    (folder / "content" / "pages" / "about.md").write_text("# About\n\nA small site.\n", encoding="utf-8")
    (folder / "content" / "booklet.yaml").write_text(BOOKLET, encoding="utf-8")
    (folder / "content" / "sets").mkdir()
    (folder / "content" / "sets" / "short.yaml").write_text(SET, encoding="utf-8")
    with serving(build_site(folder)) as url:
        build_site(folder, SMALL_CONFIG.replace("https://example.org/mines/", url))
        yield url, folder


def violations(page):
    found = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        found += [(page.url, theme, fault) for fault in axe_violations(page)]
    return found


@pytest.mark.slow
def test_axe_finds_no_violation_on_any_kind_of_page_in_either_theme(visitor):
    assert [fault for path in [*PATHS, "404.html"] for fault in violations(visitor.go(path))] == []


def test_axe_finds_no_violation_at_any_point_of_a_game_on_a_phone(visit):
    table = visit(**PHONE).daily(layout=DRAWN)
    table.page.get_by_text("How to play").click()
    found = violations(table.page)
    table.begin().hint.click(click_count=3)
    assert table.having("safe")
    found += violations(table.page)
    table.click(B2)
    found += violations(table.page)
    table.button("Undo and go on").click()
    assert found + violations(table.win_quickly().page) == []


def test_the_panel_stands_clear_of_an_expert_board(visitor):
    table = visitor.daily(f"{TODAY}/expert")
    board, panel = (table.page.locator(name).bounding_box() for name in (".board", ".panel"))
    assert board["x"] + board["width"] < panel["x"]


def test_without_javascript_a_puzzle_shows_its_preview_and_says_what_is_needed(visit):
    page = visit(now=None, java_script_enabled=False).go(f"daily/{TODAY}/beginner/")
    assert "needs JavaScript" in page.locator("main").inner_text()
    expect(page.get_by_role("img", name="A preview of the board")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_list_of_levels_loads_no_rules_and_no_solver(visit):
    visitor = visit(service_workers="block")
    fetched = []
    visitor.page.on("request", lambda request: fetched.append(request.url))
    visitor.go("sets/short/")
    assert [url for url in fetched if url.endswith("/ticks.js")]
    assert [url for url in fetched if "/js/logic/" in url or "/js/player/rules/" in url] == []


def test_the_english_menu_is_one_line_on_a_phone(visit):
    page = visit(**PHONE).go()
    page.evaluate("document.fonts.ready")
    for width in (360, 375, 390, 430, 481):
        page.set_viewport_size({"width": width, "height": 664})
        tops = [link.bounding_box()["y"] for link in page.locator(".masthead nav a").all()]
        assert tops == [tops[0]] * 8, width
