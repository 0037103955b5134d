"""Choosing a day's puzzle. Today is 10 March, so days up to the 11th are released."""

import json
import shutil
from threading import Event, Thread

import pytest

import packbuilder
from packbuilder.site.config.schedule import parse_daily_id
from packbuilder.site.picking import Change, picking
from packbuilder.support.folder_locks import locked
from tests.built_site import ledger_puzzles
from tests.site.owner import snapshot

SETTINGS = {"schedule": "{small: 6x6/5, pen: {kind: pencil, size: 5x5/4}}", "days_ahead": 5, "offline": "no"}
EDITED = SETTINGS | {"schedule": "{small: 7x7/6, pen: {kind: pencil, size: 6x6/6}}", "seed": "another phrase"}
AHEAD, PENCIL, RELEASED = "2026-03-13/small", "2026-03-14/pen", "2026-03-11/small"
OWN = {"start": [0, 0], "layout": ["....", "....", "..*.", "...*"]}


@pytest.fixture
def pick(site, run):
    site.configure(**SETTINGS)

    def pick(*arguments, status=0):
        before = snapshot(site.folder)
        result = run("pick", *arguments, "--content", site.content, "--jobs", 1)
        assert result.exit_code == status, result.stderr
        assert status == 0 or snapshot(site.folder) == before
        return result.stderr if status else result.stdout

    return pick


def layouts(listed):
    return [entry["layout"] for entry in json.loads(listed)]


@pytest.mark.parametrize("name", [AHEAD, PENCIL])
def test_the_list_is_of_other_proven_puzzles_and_always_the_same(site, pick, run, name):
    listed = pick(name, "--json")
    assert list(snapshot(site.folder)) == ["content/site.yaml"]
    assert [entry["choice"] for entry in json.loads(listed)] == [1, 2, 3, 4, 5, 6]
    assert "6 proven" in run("check", "-", stdin=json.dumps({"format": 1, "puzzles": json.loads(listed)})).stdout
    site.build()
    assert len({*map(tuple, layouts(listed)), tuple(site.boards()[name])}) == 7
    pick(name, "--choose", 2)
    assert pick(name, "--json") == listed
    assert layouts(pick(name, "--json", "--count", 8))[:6] == layouts(listed)
    assert f"{name} is held, with choice 2" in pick(name)


def test_a_tiny_board_offers_each_layout_once(site, pick):
    site.configure(schedule="{small: 4x3/1}")
    found = layouts(pick(AHEAD, "--json"))
    assert 0 < len(found) == len(set(map(tuple, found))) < 6
    assert "other layouts" in pick(AHEAD, "--choose", 6, status=2)


@pytest.mark.slow
@pytest.mark.parametrize("is_built", [True, False])
@pytest.mark.parametrize("name", [AHEAD, PENCIL])
def test_a_choice_outlasts_edits_and_its_own_day(site, pick, set_clock, name, is_built):
    if is_built:
        site.build()
    wanted, settings = layouts(pick(name, "--json"))[3], (site.content / "site.yaml").read_bytes()
    said = pick(name, "--choose", 4)
    assert (str(site.published / "2026-03.json") in said, f"Commit {site.content}" in said) == (True, True)
    assert (site.content / "site.yaml").read_bytes() == settings
    assert f"pick {name} --let-go" in site.configure(**EDITED).build()
    assert (site.boards()[name], len(site.boards()["2026-03-12/small"])) == (wanted, 7)
    set_clock("2026-03-15")
    site.build(today="2026-03-15")
    assert site.boards()[name] == wanted


def test_a_released_choice_is_not_taken_for_a_change_of_the_config(site, pick, set_clock):
    pick(AHEAD, "--choose", 1)
    site.build()
    set_clock("2026-03-13")
    assert "differs" not in site.build(today="2026-03-13")


def test_a_pick_on_a_new_site_releases_nothing_and_keeps_its_first_day(site, pick):
    site.configure(**SETTINGS, first_day=None)
    assert "began a new ledger" in pick(AHEAD, "--choose", 1)
    assert sorted({name[8:10] for name in site.recorded()}) == ["12", "13", "14", "15"]
    assert "differs" not in site.configure(**EDITED, first_day=None).build()
    assert (min(site.boards()), len(site.boards()["2026-03-10/small"])) == ("2026-03-03/pen", 7)


def test_a_pick_beyond_the_ledger_adds_whole_days_and_months(site, pick):
    site.build()
    site.configure(**SETTINGS | {"schedule": "{small: 6x6/5, new: 5x5/3}", "days_ahead": 23})
    wanted = {name: layouts(pick(name, "--json"))[0] for name in ("2026-04-01/small", "2026-03-13/new")}
    for name in wanted:
        pick(name, "--choose", 1)
    assert "edited" not in site.configure(**EDITED).build()
    assert {name: site.boards()[name] for name in wanted} == wanted


def test_a_hold_can_be_let_go_until_its_day_is_released(site, pick, set_clock):
    site.build()
    before = snapshot(site.published)
    pick(AHEAD, "--choose", 1, "--title", "Mine")
    site.build()
    assert "free again" in pick(AHEAD, "--let-go")
    assert snapshot(site.published) == before
    site.build()
    assert "not held" in pick(AHEAD, "--let-go")
    pick(AHEAD, "--keep")
    usual = site.boards()[AHEAD]
    site.configure(**EDITED).build()
    assert site.boards()[AHEAD] == usual
    set_clock("2026-03-12")
    assert "can't be let go" in pick(AHEAD, "--let-go", "--reissue", status=2)


@pytest.mark.slow
@pytest.mark.parametrize("name", [RELEASED, PENCIL])
def test_a_released_or_printed_puzzle_is_replaced_only_by_a_reissue(site, pick, run, tmp_path, name):
    site.build()
    run("print", "--content", site.content, "--days", "2026-03-14", "--bare", "1in", "-o", tmp_path / "figures")
    site.build()
    wanted = layouts(pick(name, "--json"))[0]
    assert "add --reissue" in pick(name, "--choose", 1, status=2)
    pick(name, "--choose", 1, "--reissue")
    site.build()
    assert (site.boards()[name], ledger_puzzles(site.folder)[name]["reissue"]) == (wanted, 1)


def test_your_own_puzzle_gets_its_title_and_byline_and_needs_its_file_no_more(site, pick, tmp_path):
    path = tmp_path / "own.json"
    path.write_text(json.dumps({"format": 1, "title": "From the file", "puzzles": [OWN]}), "utf-8")
    pick(AHEAD, "--board", path, "--setter", "Ann <b>")
    path.unlink()
    assert "is held" not in site.configure(**EDITED).build()
    page = site.read(f"daily/{AHEAD}/index.html")
    assert site.boards()[AHEAD] == OWN["layout"]
    assert ("From the file" in page, "By Ann &lt;b&gt;" in page) == (True, True)
    site.build("--reissue", AHEAD)
    page = site.read(f"daily/{AHEAD}/index.html")
    assert ("From the file" in page, "By Ann" in page) == (False, False)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["2026-03-13"], "Write DATE/SLOT"),
        (["2026-03-13/smal"], 'Did you mean "small"'),
        (["2026-05-01/small"], "raise days_ahead"),
        ([AHEAD, "--choose", 0], "from 1 to"),
        ([AHEAD, "--count", 10**9], "from 1 to"),
        ([AHEAD, "--choose", 1, "--let-go"], "Give one of"),
        ([AHEAD, "--title", "Alone"], "Give one of"),
        ([AHEAD, "--choose", 1, "--title", "x" * 301], "--title"),
        ([AHEAD, "--board", "4x2:0,0,u10"], "needs a guess"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(pick, arguments, words):
    assert words in pick(*arguments, status=2)


def test_a_month_that_was_edited_is_not_given_a_new_sum(site, pick):
    site.build()
    site.edit_ledger("2026-03", lambda pack: pack["ledger"].update(sum="0" * 16))
    assert "was edited" in pick(AHEAD, "--choose", 1, status=2)


def test_a_pick_waits_for_a_build(site, pick):
    waiting = Event()

    def choose():
        with picking(site.content, parse_daily_id(AHEAD), on_wait=waiting.set) as picker:
            picker.make(Change(choose=1))

    thread = Thread(target=choose)
    with locked(site.content, lambda: None):
        thread.start()
        assert waiting.wait(60)
        assert not site.published.exists()
    thread.join()
    assert ledger_puzzles(site.folder)[AHEAD]["choice"] == 1


def test_python_does_what_the_command_does(site, pick):
    choices = packbuilder.pick_choices(AHEAD, site.content)
    assert [one.layout.rows() for one in choices] == layouts(pick(AHEAD, "--json"))
    said = packbuilder.pick(AHEAD, site.content, choose=choices[2].extra["choice"], setter="Ann")
    written = snapshot(site.published)
    shutil.rmtree(site.published)
    assert pick(AHEAD, "--choose", 3, "--setter", "Ann").splitlines() == said
    assert snapshot(site.published) == written
    packbuilder.pick(AHEAD, site.content, board=choices[0])
    assert site.recorded()[AHEAD] == choices[0].layout.rows()


@pytest.mark.parametrize(
    "order",
    [
        {"size": "7x7/8", "grid": "hexagon"},
        {"size": "7x7/7", "shape": "diamond"},
        {"size": "5x5/9", "kind": "sparse"},
        {"size": "6x6/8", "kind": "pencil", "grid": "knight", "shape": "round"},
    ],
    ids=str,
)
def test_an_own_puzzle_whose_slot_is_gone_is_reissued_on_the_same_grid_and_of_the_same_kind(site, pick, order):
    packbuilder.write_pack(packbuilder.generate(**order, seed="own"), site.folder / "own.json")
    site.configure(**SETTINGS | {"first_day": "2026-03-11", "days_ahead": 1}).build()
    pick(RELEASED, "--board", site.folder / "own.json", "--reissue")
    site.configure(schedule="{other: 5x5/3}", first_day="2026-03-11", days_ahead=1, offline="no")
    site.build("--reissue", RELEASED)
    [own] = packbuilder.read_pack(site.folder / "own.json").puzzles
    new = next(one for one in packbuilder.read_pack(site.published / "2026-03.json").puzzles if one.id == RELEASED)
    assert (new.kind, new.layout.grid, new.layout.mine_count) == (own.kind, own.layout.grid, own.layout.mine_count)
    assert new.layout != own.layout


@pytest.mark.parametrize("key", ["title", "setter"])
def test_words_that_the_next_build_would_replace_are_refused(site, pick, key):
    site.configure(**SETTINGS, days=f"{{2026-03-13: {{small: {{{key}: Old}}}}}}")
    assert f"site.yaml:8: this gives {AHEAD} its {key}" in pick(AHEAD, "--keep", f"--{key}", "New", status=2)
    pick(AHEAD, "--keep", "--setter" if key == "title" else "--title", "New")
    site.build()
    assert {ledger_puzzles(site.folder)[AHEAD][one] for one in ("title", "setter")} == {"Old", "New"}


def test_a_choice_keeps_the_heading_of_a_slot_that_has_left_the_schedule(site, pick):
    site.configure(schedule="{small: {size: 6x6/5, title: The old one}}").build()
    site.configure(schedule="{other: 6x6/5}")
    pick(RELEASED, "--choose", 1, "--reissue")
    site.build()
    assert "<h1><bdi>The old one</bdi>" in site.read(f"daily/{RELEASED}/index.html")


def test_a_draft_that_looks_ahead_shows_what_a_real_build_will_publish(site, pick):
    site.build()
    pick(AHEAD, "--choose", 1)
    site.configure(**EDITED).build("--draft", today="2026-03-14")
    drafted = site.boards()
    site.build()
    assert site.boards().items() <= drafted.items()
