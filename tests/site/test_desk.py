"""The editor's desk. Today is Tuesday 10 March, so days up to the 11th are released."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from packbuilder.site.devserver.desk import TOKEN_HEADER
from packbuilder.site.devserver.desk_pages import bars_of
from tests.built_site import axe_violations, ledger_puzzles, serving
from tests.site.owner import snapshot
from tests.site.serving import ask, serving_draft

SCHEDULE = "{small: {size: 8x8/12, grade: 2, min_insights: 2}, pen: {kind: pencil, size: 5x5/5, grade: 2}}"
SETTINGS = {"schedule": SCHEDULE, "days_ahead": 12, "offline": "no"}
CHOICE = json.dumps({"puzzle": "2026-03-13/small", "choice": "1"})
OWN = {"start": [0, 0], "layout": ["....", "....", "..*.", "...*"]}
SILENT = {"format": 2, "puzzles": [{"layout": ["....*."], "sparse": ["o?...."]}]}


@pytest.fixture
def server(site):
    with serving_draft(site.configure(**SETTINGS)) as server:
        yield server


@pytest.fixture
def desk(server, visitor):
    page = visitor(viewport={"width": 1400, "height": 900})
    page.goto(f"{server.address}desk/")
    return page


def own_headers(server):
    token = re.search('data-token="(.+?)"', ask(server, "desk/").text)[1]
    return {"Origin": "http://{}:{}".format(*server.server_address), TOKEN_HEADER: token}


def card(page, name):
    return page.locator(f'.week [data-puzzle="{name}"]')


def press(place, name):
    place.get_by_role("button", name=name).click()


def choose(page, name, number):
    press(card(page, name), "Others")
    press(page.locator(f'.choices [data-choice="{number}"]'), "Choose")


@pytest.mark.parametrize(
    "changes",
    [
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {TOKEN_HEADER: None},
        {TOKEN_HEADER: "guessé"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "localhost.other.example:80", "Origin": "http://localhost.other.example:80"},
    ],
    ids=str,
)
def test_only_the_desk_s_own_page_can_make_it_write(site, server, changes):
    headers = own_headers(server)
    changed = {key: value for key, value in (headers | changes).items() if value}
    assert (ask(server, "desk/choose", CHOICE, changed).status, site.published.exists()) == (403, False)
    assert (ask(server, "desk/choose", CHOICE, headers).status, site.published.exists()) == (200, True)


def test_no_other_site_can_read_the_token_or_frame_the_desk_and_no_counter_runs_there(site, server):
    assert ask(server, "desk/", headers={"Host": "other.example:8000"}).status == 403
    assert ask(server, "desk/", headers={"Sec-Fetch-Dest": "empty"}).status == 403
    site.put("head.html", "<script>counter()</script>")
    server.reload()
    assert "counter()" in ask(server, "").text
    for path in ("desk/", "desk/play?puzzle=2026-03-13/small"):
        answer = ask(server, path, headers={"Host": "localhost:8000"})
        assert (answer.status, "counter()" in answer.text) == (200, False)
        assert "frame-ancestors 'self'" in answer.headers["Content-Security-Policy"]
        assert "Access-Control-Allow-Origin" not in answer.headers


@pytest.mark.parametrize(
    ("action", "body", "words"),
    [
        ("choose", "[", "can't read"),
        ("choose", '{"puzzle": 1}', "can't read"),
        ("choose", CHOICE[:-1] + ', "mark": "another"}', "has changed since"),
        ("place", '{"puzzle": "2026-03-13/small", "text": "content/site.yaml"}', "not a format"),
        ("place", '{"puzzle": "2026-03-13/small", "text": "4x2:0,0,u10"}', "needs a guess"),
        ("place", json.dumps({"puzzle": "2026-03-13/small", "text": json.dumps(SILENT)}), "s safe with no number"),
    ],
)
def test_a_bad_change_is_explained_and_writes_nothing(site, server, action, body, words):
    answer = ask(server, f"desk/{action}", body, own_headers(server))
    assert (answer.status, words in answer.text, site.published.exists()) == (400, True, False)


def test_the_desk_is_in_no_built_site_and_gives_way_to_the_owner_s_page(site, server, full_site):
    assert [name for name, data in snapshot(full_site).items() if "desk" in name or b"Desk-Token" in data] == []
    site.put("pages/desk.md", "# Our news desk")
    server.reload()
    assert "Our news desk" in ask(server, "desk/").text
    assert "data-token" in ask(server, server.desk.folder).text


def test_a_hard_monday_stands_out_and_an_ordinary_sunday_does_not():
    def standing_out(*week):
        bars = bars_of({date(2026, 3, 9) + timedelta(at): one for at, one in enumerate(week)})
        return [bar.weekday for bar in bars if bar.stands_out]

    assert standing_out(10, 20, 19, 40, None, 60, 30) == []
    assert standing_out(55, 20, 30, 40, 42, 60, 30) == ["Monday"]


@pytest.mark.parametrize(("tuesday", "is_marked"), [("grade: 1", True), ("grid: wrapped", False)])
def test_no_day_stands_out_in_a_slot_that_changes_its_rule(site, tuesday, is_marked):
    week = f"size: 8x8/8, grade: 1, monday: {{size: 8x8/14, grade: 3, min_insights: 4}}, tuesday: {{{tuesday}}}"
    with serving_draft(site.configure(schedule=f"{{small: {{{week}}}}}")) as server:
        assert ("A hard Monday" in ask(server, "desk/week?monday=2026-03-09").text) == is_marked


def test_no_day_stands_out_in_a_week_of_easy_puzzles(site):
    with serving_draft(site.configure(schedule="{small: {size: 5x5/3, grade: 1, monday: {size: 16x16/30}}}")) as server:
        week = ask(server, "desk/week?monday=2026-03-09").text
    monday, tuesday = map(int, re.search(r"Small: Monday (\d+), Tuesday (\d+)", week).groups())
    assert monday > 1.5 * tuesday
    assert "A hard" not in week


def test_a_week_is_planned_sent_to_press_and_outlasts_edits_and_a_win_in_an_article_is_counted(
    site, server, desk, run, tmp_path
):
    small, pencil, own = "2026-03-16/small", "2026-03-18/pen", "2026-03-21/pen"
    desk.get_by_role("link", name="Week of 16 March").click()
    for name, number in ((small, 2), (pencil, 5)):
        choose(desk, name, number)
        expect(card(desk, name)).to_contain_text(f"Held Let go Choice {number}")
    expect(desk.locator("#report")).to_contain_text(re.compile(r"Wrote .*2026-03\.json\. Commit .*content.,"))
    press(card(desk, own), "Others")
    pack = json.dumps({"format": 1, "puzzles": [OWN]}).encode()
    desk.get_by_label("Or a file").set_input_files({"name": "own.json", "mimeType": "application/json", "buffer": pack})
    desk.get_by_label("Title").fill("The corner")
    desk.get_by_label("Setter").fill("Ann Example")
    press(desk, "Put it on this day")
    expect(card(desk, own)).to_contain_text("“The corner” by Ann Example")

    figures = tmp_path / "figures"
    printed = run(
        "print", "--content", site.content, "--days", "2026-03-16..2026-03-22", "--bare", "1in", "-o", figures
    )
    assert ("7 proven puzzles" in printed.stderr, "Warning" in printed.stderr) == (True, False)
    assert "By Ann Example" in (figures / "2026-03-21-pen.txt").read_text("utf-8").splitlines()
    planned = {name: puzzle for name, puzzle in ledger_puzzles(site.folder).items() if "hold" in puzzle}
    assert (len(planned), planned[own]["layout"]) == (8, OWN["layout"])

    site.configure(**SETTINGS | {"schedule": "{small: 7x7/6, pen: {kind: pencil, size: 6x6/6}}", "seed": "another"})
    site.put("static/article.html", '<div data-packbuilder="small" data-date="2026-03-16" data-site="./"></div>'
             '<script src="embed.js"></script><script>addEventListener("packbuilder", ({detail}) =>'
             'detail.type === "win" && fetch(`counter?${detail.id}`))</script>')  # fmt: skip
    site.build()
    assert {name: ledger_puzzles(site.folder)[name] for name in planned} == planned
    assert [site.boards()[name] for name in planned] == [puzzle["layout"] for puzzle in planned.values()]
    assert len(site.boards()["2026-03-17/small"]) == 7

    desk.context.clock.set_fixed_time("2026-03-16T12:00Z")
    with serving(site.output) as address, desk.expect_request(f"{address}counter?{small}"):
        desk.goto(f"{address}article.html")
        board = desk.frame_locator("iframe")
        rows = enumerate(planned[small]["layout"])
        for x, y in [
            planned[small]["start"],
            *((x, y) for y, row in rows for x, mark in enumerate(row) if mark == "."),
        ]:
            if (cell := board.locator(f'[data-x="{x}"][data-y="{y}"]')).get_attribute("data-cell") == "closed":
                cell.click()


def test_a_link_from_the_editor_brings_its_title_and_setter(site, server, run):
    made = run("generate", "--size", "6x6/10", "--kind", "sparse", "--seed", "a").stdout
    words = ("--title", "Few clues", "--by", "Ann")
    link = run("export", "-", "--to", "link", "--site", server.address, *words, stdin=made).stdout
    body = json.dumps({"puzzle": "2026-03-13/pen", "text": link})
    assert ask(server, "desk/place", body, own_headers(server)).status == 200
    stored, [given] = ledger_puzzles(site.folder)["2026-03-13/pen"], json.loads(made)["puzzles"]
    assert (stored["sparse"], stored["title"], stored["setter"]) == (given["sparse"], "Few clues", "Ann")


def test_a_released_day_changes_only_after_a_plain_question_and_a_hold_can_be_let_go(site, desk):
    released, free = "2026-03-11/small", "2026-03-13/small"
    choose(desk, released, 1)
    expect(desk.get_by_role("alertdialog")).to_contain_text("readers may have played it")
    press(desk, "No, leave it")
    expect(desk.get_by_role("alert")).to_have_text("Nothing was changed.")
    assert (site.published.exists(), axe_violations(desk)) == (False, [])
    press(desk.locator('.choices [data-choice="1"]'), "Choose")
    press(desk, "Yes, replace it")
    expect(card(desk, released)).to_contain_text("Released Choice 1")
    for button, status in (("Hold", "held"), ("Let go", "free")):
        press(card(desk, free), button)
        expect(card(desk, free)).to_have_attribute("data-status", status)
    assert axe_violations(desk) == []


@pytest.mark.parametrize(
    "order",
    [
        "size: 8x8/12",
        "size: 5x5/5, kind: pencil",
        "size: 6x6/12, kind: sparse, grid: knight",
        "size: 9x9/12, grid: hexagon, shape: round",
    ],
)
def test_one_press_plays_a_puzzle_or_steps_through_it_and_nothing_is_saved(site, server, desk, order):
    site.configure(schedule=f"{{one: {{{order}, grade: 2}}}}")
    server.reload()
    desk.reload()
    frame, puzzle = desk.frame_locator("#play iframe"), card(desk, "2026-03-13/one")
    press(puzzle, "Play")
    expect(desk.locator("#play-title")).to_have_text("One, Friday 13 March")
    press(frame, "Hint")
    press(desk.locator("#play"), "Close")
    press(puzzle, "Solution")
    press(frame, "Next step")
    expect(frame.get_by_role("heading", name="Step 1")).to_be_visible()
    for _ in range(int(frame.get_by_role("slider").get_attribute("max"))):
        assert frame.locator('[data-cell="flag"][data-mark="mine"]').count() == 0  # no known mine is proven again
        press(frame, "Next step")
    expect(frame.get_by_role("heading", name="Solved")).to_be_visible()
    expect(frame.locator('[data-cell="closed"]')).to_have_count(0)
    assert desk.evaluate("Object.keys(localStorage)") == []
