"""The editor's page, by mouse, touch and keys."""

import json

import pytest
from playwright.sync_api import expect

from tests.built_site import axe_violations
from tests.formats.samples import read_one
from tests.formats.test_puzzle_link import FROZEN
from tests.paths import SAMPLES
from tests.site_templates.editor.setter import HEART, INSIDE, PHONE, Desk, cells_with
from tests.site_templates.player.visitor import Finger

SMALL = ["....", "..*.", "....", "....", "...."]


def test_a_drag_is_one_stroke_that_paints_or_rubs_out_and_can_be_undone(desk):
    def drag(first, last):
        desk.page.mouse.move(*desk.centre(first))
        desk.page.mouse.down()
        desk.page.mouse.move(*desk.centre(last))
        desk.page.mouse.up()
        return desk.drawing()[2]

    desk.says("empty")
    assert drag((1, 2), (7, 2)) == ".*******.."
    assert drag((3, 2), (5, 2)) == ".**...**.."
    desk.click((1, 2), "right")
    for button, row in [("Undo", ".**...**.."), ("Undo", ".*******.."), ("Redo", ".**...**..")]:
        desk.button(button).click()
        assert desk.drawing()[2] == row
    desk.says("proven")


@pytest.mark.parametrize(
    ("last", "off_centre", "painted"),
    [((6, 6), (0.3, 0), [(at, at) for at in range(1, 7)]), ((6, 1), (0, 0.45), [(at, 1) for at in range(1, 7)])],
    ids=["slanting", "along an edge"],
)
def test_a_stroke_that_misses_the_centres_is_one_cell_thick_and_has_no_hole(desk, last, off_centre, painted):
    side = desk.cell(last).bounding_box()["width"]

    def move_to(cell):
        desk.page.mouse.move(*(at + side * share for at, share in zip(desk.centre(cell), off_centre, strict=True)))

    move_to((1, 1))
    desk.page.mouse.down()
    move_to(last)
    desk.page.mouse.up()
    assert cells_with(desk.drawing(), "*") == painted


def test_a_finger_paints_and_a_pinch_does_not(visit):
    desk = Desk(visit(**PHONE).go("make/"))
    finger = Finger(desk.page)
    finger.send("Start", desk.centre((2, 1)))
    finger.send("Move", desk.centre((2, 4)))
    finger.send("End")
    finger.send("Start", desk.centre((6, 6)))
    finger.send("Start", desk.centre((6, 6)), desk.centre((8, 8)))
    finger.send("End")
    desk.says("proven")
    assert cells_with(desk.drawing(), "*") == [(2, 1), (2, 2), (2, 3), (2, 4)]


def test_keys_paint_choose_tools_undo_and_mend(desk):
    desk.heart().cell(INSIDE).focus()
    for key in ["PageDown", "Home", "3", "Enter", "ArrowRight", "1", "Space", "u"]:
        desk.page.keyboard.press(key)
    assert desk.says("guess").drawing() == [*HEART[:-1], "_..........."]
    expect(desk.cell((0, 11))).to_have_attribute("aria-label", "A12, gap")
    desk.page.keyboard.press("h")
    expect(desk.button("Apply")).to_be_enabled()
    desk.button("Apply").press("Enter")
    expect(desk.says("proven").cell((1, 11))).to_be_focused()


def test_a_verdict_is_never_that_of_an_earlier_drawing(desk):
    desk.heart().ask().button("Apply").click()
    desk.says("proven")
    mines = desk.page.locator("[data-part=count]").inner_text()
    seen = desk.page.evaluate(
        """async () => {
          const root = document.querySelector("[data-verdict]"), seen = new Set();
          const look = () => seen.add([root.dataset.verdict, root.querySelector("[data-part=count]").textContent,
            Boolean(root.querySelector("[data-stuck]")), Boolean(root.querySelector("[name=link]").value)].join());
          new MutationObserver(look).observe(root, {attributes: true, subtree: true});
          for (let turn = 0; turn < 40; turn++) {
            root.querySelector(`[data-action=${turn % 2 ? "redo" : "undo"}]`).click();
            look();
            do await new Promise((go) => setTimeout(go, turn % 4));
            while (turn > 37 && root.dataset.verdict === "working");
          }
          return [...seen];
        }"""
    )
    drawn = f"{len(cells_with(HEART, '*'))} mines"
    waiting = {f"working,{count},false,false" for count in (drawn, mines)}
    assert set(seen) == waiting | {f"guess,{drawn},true,false", f"proven,{mines},false,true"}


@pytest.mark.slow
def test_too_hard_to_judge_is_called_neither_and_gets_no_link(desk):
    def rows(mark):
        return ["".join(mark(x, y) for x in range(40)) for y in range(40)]

    layout = rows(lambda x, y: ".*"[(x + y) % 2 and (3 * x * x + 5 * y * y + x * y + x) % 7 < 3])
    clues = rows(lambda x, y: "-" if x % 2 or y % 2 else "0")  # the editor counts them again
    desk.paste(
        json.dumps({"puzzles": [{"grid": "knight", "layout": layout, "paper": {"clues": clues, "total": False}}]})
    )
    expect(desk.says("unknown").words).to_contain_text("Too hard to judge")
    expect(desk.button("Copy link")).to_be_disabled()
    assert desk.marked("stuck") == set()


def test_mends_show_on_the_board_and_one_is_chosen_there(desk):
    assert desk.heart().marked("stuck")
    offered = desk.ask().marked("change")
    cell = max(offered - desk.marked("chosen"))
    desk.click(cell)
    assert (desk.marked("chosen"), desk.drawing()) == ({cell}, HEART)
    desk.button("Apply").click()
    assert {*cells_with(desk.says("proven").drawing(), "*")} ^ {*cells_with(HEART, "*")} == {cell}
    assert desk.marked("start") == {INSIDE}


def test_keep_my_mines_locks_them_all(desk):
    desk.heart().ask().ask("Keep my mines").button("Apply").click()
    assert {*cells_with(desk.says("proven").drawing(), "*")} > desk.marked("locked") == {*cells_with(HEART, "*")}


@pytest.mark.parametrize(
    ("grid", "kind"),
    [("Hexagons", "Sparse"), ("Knight\N{RIGHT SINGLE QUOTATION MARK}s move", "Pencil"), ("Wrapped", "Classic")],
)
def test_a_random_puzzle_keeps_the_shape_and_its_link_and_pack_agree(desk, run, tmp_path, grid, kind):
    desk.set_up(width=7, height=6, grid=grid, kind=kind).paint("Gap", (0, 0))
    desk.button("Random").click()
    linked, pack = read_one(desk.link()).puzzle, desk.download(tmp_path)
    assert [*linked.layout.rows()] == desk.drawing()
    assert (desk.marked("gap"), linked.kind) == ({(0, 0)}, kind.lower().replace("classic", "screen"))
    assert read_one(pack.read_text("utf-8")).puzzle == linked
    assert run("check", pack).exit_code == 0


def test_givens_silent_cells_and_printed_numbers_are_painted_and_spare_ones_dropped(desk):
    desk.paste(SMALL).set_up(kind="Sparse").says("guess").paint("Given", (0, 4)).paint("Silent", (3, 0))
    assert "".join(read_one(desk.link()).puzzle.sparse) == "...?" + "." * 12 + "o..."
    desk.set_up(kind="Pencil").paint("Number", (0, 0))
    assert read_one(desk.link()).puzzle.paper.clues[0] == "-111"
    desk.ask("Drop numbers").button("Apply").click()
    assert "".join(read_one(desk.link()).puzzle.paper.clues).count("-") > 14


def test_the_slider_marks_each_insight_and_explains_it(desk):
    desk.paste(FROZEN[0]["link"]).says("proven")
    count = desk.page.locator("[data-part=ticks] span").count()
    expect(desk.words).to_contain_text(f"Fiendish · Grade 4 · {count} insights")
    desk.button("Next insight").click()
    slider = desk.page.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuetext", f"Insight 1 of {count}")
    expect(desk.page.locator("[data-mark=look]").first).to_be_visible()
    assert desk.having("closed")
    slider.press("End")
    expect(slider).to_have_attribute("aria-valuetext", "Solved")
    assert not desk.having("closed")


def test_a_draft_comes_back_with_its_steps_and_a_link_replaces_it_only_until_undo(desk):
    desk.heart().page.get_by_label("Title").fill("<b>Heart</b>")
    desk.page.goto(desk.page.url + FROZEN[0]["link"].partition("play/")[2])
    desk.says("proven").reload()
    assert desk.drawing() == FROZEN[0]["puzzle"]["layout"]
    desk.button("Undo").click()
    assert (desk.says("guess").drawing(), desk.page.get_by_label("Title").input_value()) == (HEART, "<b>Heart</b>")


def test_a_second_tab_follows_the_first(desk):
    other = desk.page.context.new_page()
    other.goto(desk.page.url)
    second = Desk(other).says("empty")
    desk.heart()
    assert second.says("guess").drawing() == HEART


def stored(visitor, text):
    visitor.context.add_init_script(f"localStorage['packbuilder:/mines/:draft'] = {json.dumps(text)}")
    return Desk(visitor.go("make/"))


def test_a_draft_of_release_1_2_opens_whole(visit):
    desk = stored(visit(), (SAMPLES / "1.2" / "draft.json").read_text("utf-8"))
    puzzle = read_one(desk.link()).puzzle
    assert (puzzle.layout.grid.name, puzzle.extra) == ("hexagon", {"title": "Für Zoë", "by": "A. Setter"})
    assert (puzzle.layout.rows()[:2], puzzle.sparse[:2]) == (["_...", "..*."], ("_..?", "...."))
    assert desk.marked("locked") == {(2, 1)}
    desk.button("Redo").click()
    assert desk.drawing()[4] == "...*"


@pytest.mark.parametrize("text", ["{", '{"version": 1, "draft": {"width": 3}}'])
def test_a_damaged_draft_gives_a_blank_board(visit, text):
    assert stored(visit(), text).says("empty").drawing() == ["." * 10] * 10


def test_a_size_that_cannot_be_says_why_and_changes_nothing(desk):
    desk.heart().set_up(width=101)
    expect(desk.page.locator(".problem:visible")).to_contain_text("from 1 to 100")
    assert desk.drawing() == HEART
    desk.page.get_by_label("Width").fill("14")
    desk.click((0, 0))
    assert desk.drawing() == [f"{row}.." for row in HEART]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_panel_is_whole_on_a_phone_and_passes_axe(visit, theme):
    desk = Desk(visit(**PHONE, color_scheme=theme).go("make/")).heart()
    for button in ("Board", "Solution", "Share", "Mend"):
        desk.button(button).click()
        expect(desk.page.locator(".editor-tabs")).to_be_in_viewport(ratio=1)
        assert len(desk.in_sight()) == 144
        assert axe_violations(desk.page) == []
