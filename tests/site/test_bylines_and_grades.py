"""What a puzzle's page says of who set it and how hard it is."""

import json
import re

import pytest

import packbuilder
from packbuilder.logic.profile import GRADE_NAMES
from tests.booklet.printing import page_texts, printed


def bylines(site):
    pages = {name: site.read(f"daily/{name}/index.html") for name in site.boards()}
    return {name[8:]: found[1] for name, page in pages.items() if (found := re.search('byline".*?>By (.*?)<', page))}


def told(site, name):
    return json.loads(re.search('id="puzzle-data">(.*?)</script>', site.read(f"daily/{name}/index.html"))[1])


def test_the_nearest_setter_gets_the_byline_and_a_released_puzzle_keeps_it(site):
    schedule = "{small: {size: 6x6/5, monday: {setter: Mo}}, tiny: {size: 5x5/3, setter: Tim}}"
    days = "\n  2026-03-11:\n    small:\n      setter: Guest #1"
    site.configure(setter="The desk", schedule=schedule, days=days).build()
    released = {"09/small": "Mo", "10/small": "The desk", "11/small": "Guest #1"}
    released |= {f"{day}/tiny": "Tim" for day in ("09", "10", "11")}
    assert bylines(site).items() >= (released | {"12/small": "The desk"}).items()
    site.configure(schedule="{small: 6x6/5, tiny: {size: 5x5/3, setter: Tina}}").build()
    assert bylines(site) == released | {"12/tiny": "Tina", "13/tiny": "Tina"}


def test_a_board_of_the_owner_s_shows_its_grade_and_insights(site, run):
    [board] = packbuilder.generate("9x9/16", grade=4, min_insights=3, seed="a").puzzles
    site.put("own.json", json.dumps({"format": 1, "puzzles": [{"start": board.start, "layout": board.layout.rows()}]}))
    site.configure(days="{2026-03-12: {small: {board: own.json}}}").build()
    shown = told(site, "2026-03-12/small")
    assert (shown["difficulty"], shown["insights"]) == ("Fiendish", board.profile.insights)
    assert "profile" not in json.loads((site.published / "2026-03.json").read_bytes())["puzzles"][3]
    table = run("check", site.content / "own.json", "--profile").stdout
    assert ("3 enumeration" in table, "4 Fiendish" in table, "Hard" in table) == (True, True, False)


@pytest.mark.parametrize("kind", ["screen", "pencil"])
def test_only_a_puzzle_that_was_ordered_by_stage_goes_by_its_stage(site, kind):
    schedule = f"{{any: {{size: 6x6/8, kind: {kind}}}, staged: {{size: 6x6/8, kind: {kind}, stage: 3}}}}"
    site.configure(schedule=schedule, days_ahead=0).build()
    stored = {puzzle.id: puzzle for puzzle in packbuilder.read_pack(site.published / "2026-03.json").puzzles}
    grade = packbuilder.profile(stored["2026-03-10/any"]).grade
    shown = [told(site, f"2026-03-10/{slot}") for slot in ("any", "staged")]
    assert [(one["grade"], one["difficulty"]) for one in shown] == [(grade, GRADE_NAMES[grade]), (None, "Hard")]


@pytest.mark.parametrize("source", ["plain", "staged", "boards"])
def test_sheets_reprints_and_sets_agree_on_a_printed_puzzle_s_name(site, run, tmp_path, source):
    order = ["--size", "7x7/11", "--count", 6, "--seed", "names", *(["--stage", 3] if source == "staged" else [])]
    if source == "boards":
        packbuilder.write_pack(packbuilder.generate("7x7/11", grade=3, count=6, seed="a"), tmp_path / "boards.json")
        order = [tmp_path / "boards.json"]
    printed(run, tmp_path / "first", *order, "--no-sheets", "--jobs", 1)
    pack = tmp_path / "first/puzzles.json"
    puzzles = packbuilder.read_pack(pack).puzzles
    grades = [GRADE_NAMES[packbuilder.profile(one).grade] for one in puzzles]
    stages = [GRADE_NAMES[one.paper.stage] for one in puzzles]
    assert grades != stages
    names = grades if source == "boards" else stages  # a plain recipe is the same with a stage and with none
    printed(run, tmp_path / "again", pack, "--no-sheets", "--jobs", 1)
    for folder in ("first", "again"):
        text = " ".join(page_texts(tmp_path / folder / "puzzles.pdf"))
        assert re.findall("|".join(GRADE_NAMES.values()), text) == names
    site.put("sets/a.json", pack.read_bytes())
    site.configure(first_day="2026-03-10", days_ahead=0, offline="no").build()
    pages = [site.read(f"sets/a/{number}/index.html") for number in range(1, 7)]
    assert [re.search(r'"Puzzle \d \((.*?)\)"', page)[1] for page in pages] == names


@pytest.mark.parametrize("day", ["2026-03-11", "2026-03-13"], ids=["released", "chosen"])
def test_the_setter_and_title_of_a_board_that_is_not_used_pass_to_no_other(site, run, day):
    site.build()
    site.put("own.txt", "*....\n.....\n.....\n.....\n....*\n")
    site.configure(days=f"{{{day}: {{small: {{board: own.txt, setter: Guest, title: Corners}}}}}}")
    if day == "2026-03-13":
        assert run("pick", f"{day}/small", "--choose", 1, "--content", site.content).exit_code == 0
    site.build()
    shown = told(site, f"{day}/small")
    assert (len(shown["layout"]), shown["name"], bylines(site)) == (6, "Small", {})
