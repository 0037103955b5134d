"""The board comes first: on a phone it is in view with its words and its buttons, in every state."""

import gzip
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.built_site import TODAY, axe_violations, build_site, ledger_puzzles, serving
from tests.site.test_embed import article, embedded, frame_of
from tests.site_templates.player.tour import CELL_WHILE_PLAYING, SIZES, SMALLEST_CELL, Tour
from tests.site_templates.player.visitor import B2, DRAWN, PHONE, Layout

CONFIG = f"""\
title: The Daily No-Guess Minesweeper of the Example Gazette
logo: logo.svg
seed: a small screen
first_day: {TODAY}
days_ahead: 0
offline: no
schedule:
  quick: {{size: 9x9/16, grade: 3, min_insights: 4}}
  pencil: {{kind: pencil, size: 9x9/16, grade: 2, no_total: yes}}
  expert: {{size: expert, stage: 3}}
  noted: {{size: 9x9/10}}
days:
  {TODAY}:
    noted:
      note: {"Today is a day like no other. " * 10}
"""
LANGUAGES = ["en", "de", "es", "fr"]
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40"><rect width="120" height="40"/></svg>'
EXPERT = f"{TODAY}/expert"
# An L, which no mirror image of it can be turned into.
LETTER = Layout(["." * 24, "." * 24, *["..*" + "." * 21] * 3, "..***" + "." * 19, "." * 24, "." * 24], (23, 0))


@pytest.fixture(scope="module")
def site_in(tmp_path_factory):
    """Return a function from a language to the address and the folder of the site in that language."""
    with ExitStack() as servers:

        @cache
        def served(language):
            folder = tmp_path_factory.mktemp("screen")
            (folder / "content").mkdir()
            (folder / "content" / "logo.svg").write_text(LOGO, encoding="utf-8")
            return servers.enter_context(serving(build_site(folder, f"language: {language}\n{CONFIG}"))), folder

        yield served


@pytest.fixture(scope="module")
def site(site_in):
    return site_in("en")


@pytest.fixture
def phone(visit):
    return visit(**PHONE | {"viewport": {"width": 390, "height": 664}})


def resize(page, size):
    """Return when the page has heard of its new size."""
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def faults_of_a_game(phone, slot, sizes):
    """Play one game, and turn the phone to each size in each of its states."""
    table = phone.daily(f"{TODAY}/{slot}")
    tour, faults = Tour(table.page, table.layout), []
    for state in tour.states(pencil=slot == "pencil"):
        for size in sizes:
            resize(table.page, size)
            roomy = size == "390x664" and state.startswith(("ready", "playing"))
            least = CELL_WHILE_PLAYING if roomy else SMALLEST_CELL
            faults += [f"{slot} at {size}, {fault}" for fault in tour.faults(state, slot != "expert", least)]
    return faults


def faults_at_each_size(page, name):
    """Of a board that takes moves."""
    faults = []
    for size in SIZES:
        resize(page, size)
        least = CELL_WHILE_PLAYING if size == "390x664" else SMALLEST_CELL
        faults += Tour(page, None).faults(f"{name} at {size}", least=least)
    return faults


def test_a_nine_by_nine_is_whole_in_every_state_of_a_game(phone):
    assert faults_of_a_game(phone, "quick", ["390x664"]) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_board_of_up_to_nine_by_nine_is_whole_at_every_size_in_every_language(phone, site_in, language):
    page = phone.move_to(site_in(language)).page
    faults = faults_of_a_game(phone, "quick", SIZES) + faults_of_a_game(phone, "pencil", SIZES)
    for path in ("play/", "learn/single-numbers/", "learn/supposing/#4"):
        phone.go(path).locator("[data-cell]").first.wait_for()
        faults += faults_at_each_size(page, path)
    assert faults == []


@pytest.mark.parametrize("language", ["de", *(pytest.param(one, marks=pytest.mark.slow) for one in ("en", "es", "fr"))])
def test_an_expert_page_with_all_it_loads_is_under_150_kb_with_gzip(phone, site_in, language):
    url, folder = site_in(language)
    names = set()
    phone.context.on("request", lambda request: names.add(request.url.removeprefix(url)))
    table = phone.move_to((url, folder)).daily(EXPERT).begin()
    table.page.locator("[data-action=hint]").click()
    table.page.wait_for_load_state("networkidle")
    assert any("js/logic/" in name for name in names)
    assert any("fonts/" in name for name in names)
    files = [folder / "output" / (name + "index.html" * name.endswith("/")) for name in names]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 150_000


def test_the_longest_note_of_a_day_leaves_the_board_its_room(phone):
    page = phone.daily(f"{TODAY}/noted").page
    expect(page.locator(".day-note")).to_be_in_viewport()
    assert (faults_at_each_size(page, "ready"), axe_violations(page)) == ([], [])


def test_a_custom_size_leaves_the_board_its_room(phone):
    page = phone.free().page
    page.get_by_label("Size and rules").select_option("custom")
    for name, value in {"mines": "10", "width": "9", "height": "9"}.items():
        page.locator(f"[name={name}]").fill(value)
    expect(page.locator("[data-cell]")).to_have_count(81)
    assert faults_at_each_size(page, "ready") == []


@pytest.mark.slow
@pytest.mark.parametrize("size", ["390x664", "360x600", "600x360"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_embed_is_whole_on_a_phone_in_every_state(visit, site_in, tmp_path, size, language):
    site, (width, height) = site_in(language), SIZES[size]
    visitor = visit(**PHONE | {"viewport": {"width": width, "height": height}})
    puzzle, faults = ledger_puzzles(site[1])[f"{TODAY}/quick"], []
    head = '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
    body = head + embedded(site[0], 'data-packbuilder="quick"')
    with article(tmp_path, body) as paper:
        frame = frame_of(visitor.move_to(site).move_to((paper, tmp_path)).go())
        frame.wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 1")
        tour = Tour(frame, Layout(puzzle["layout"], puzzle["start"]))
        for state in tour.states():
            roomy = size == "390x664" and state.startswith("playing")
            faults += tour.faults(state, least=CELL_WHILE_PLAYING if roomy else SMALLEST_CELL)
            assert tour.survey()["height"] <= height
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize("size", ["360x600", "600x360"])
def test_on_a_large_board_the_cells_that_the_words_speak_of_are_in_view(phone, size):
    phone.daily(EXPERT).button("Zoom").tap()
    assert faults_of_a_game(phone, "expert", [size]) == []


def test_free_play_keeps_its_board_whole_beside_the_link_to_an_unfinished_game(phone):
    phone.free(DRAWN).begin()
    table = phone.free()
    expect(table.page.get_by_role("link", name="unfinished game")).to_be_visible()
    assert faults_at_each_size(table.page, "ready") == []


def test_in_a_narrow_window_a_wide_board_is_whole_above_its_panel(visit):
    table = visit(viewport={"width": 860, "height": 800}).daily(EXPERT)
    assert table.in_sight() == set(table.layout.cells)


def test_a_reload_and_a_turn_of_the_phone_keep_the_players_place(phone):
    table = phone.daily(EXPERT)
    table.tap(table.layout.start)
    table.button("Zoom").tap()
    table.centre((29, 2))
    resize(table.page, "390x664")
    before = table.in_sight()
    assert table.layout.start not in before
    table.reload()
    assert table.in_sight() == before
    flagged = max(before & table.having("closed"))
    table.cell(flagged).press("f")
    for size in ("664x390", "390x664"):
        resize(table.page, size)
        assert flagged in table.in_sight()


def test_a_wide_board_is_turned_and_not_mirrored_and_its_picture_is_shown_upright_and_whole(phone):
    table = phone.daily(f"{TODAY}/quick", LETTER, picture=[y * 24 + x for x, y in LETTER.mines])

    def directions():
        """Where a step along the board's x, and one along its y, lead on the screen."""
        origin, *steps = (table.cell(cell).bounding_box() for cell in [(0, 0), (1, 0), (0, 1)])
        return [tuple(round((step[axis] - origin[axis]) / origin["width"]) for axis in "xy") for step in steps]

    assert directions() == [(0, 1), (-1, 0)]
    table.win_quickly()
    assert (directions(), table.in_sight()) == ([(1, 0), (0, 1)], set(LETTER.cells))


def test_only_the_controls_that_can_act_are_shown_and_a_loss_explains_its_crosses(phone):
    table = phone.daily(f"{TODAY}/quick", DRAWN)

    def controls():
        shown = table.page.locator(".player button:visible")
        return shown.evaluate_all("(all) => all.map((one) => one.dataset.action)")

    assert controls() == ["settings", "switch", "hint"]
    table.begin()
    assert controls() == ["pause", "settings", "switch", "hint"]
    expect(table.hint).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    table.click(B2)
    assert controls() == ["settings", "forward", "undo", "restart"]
    assert len(table.having("mine")) == 1
    expect(table.note).to_contain_text("The cross marks a proven mine.")
    table.button("Undo and go on").click()
    table.win_by_logic()
    assert controls() == ["restart", "settings", "share", "review"]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_has_a_short_flourish_unless_motion_is_unwanted(visit, motion, moves):
    table = visit(reduced_motion=motion).daily(f"{TODAY}/quick", DRAWN)
    table.page.evaluate(
        """() => addEventListener("packbuilder", async () => {
            await null;  // the board is drawn once the event has been sent
            const motions = document.querySelector(".board").getAnimations({subtree: true});
            window.ends = motions.map((motion) => motion.effect.getComputedTiming().endTime);
        })"""
    )
    ends = table.win_by_logic().page.evaluate("ends")
    assert (max(ends, default=0) > 400, max(ends, default=0) <= 1000) == (moves, True)
    # The heading counts the puzzle's insights, so nothing else counts the player's.
    expect(table.note.locator("p:not(.trail)").first).to_have_text("By logic alone, with no hints.")
    table.button("Review").click()
    expect(table.note.get_by_role("listitem").filter(has_text="insight")).to_have_text("your insights")
