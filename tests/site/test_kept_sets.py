"""A published set may grow, and changes otherwise only by a reissue."""

import json
import re
import shutil
from pathlib import Path

import pytest

from packbuilder.site.ledger.fingerprints import RECORD_NAME
from packbuilder.site.sets import sources
from tests.built_site import serving
from tests.site.owner import snapshot
from tests.site.repository import advised

SETTINGS = {"first_day": "2026-03-10", "days_ahead": 0, "offline": "no"}
PLAN = "sections:\n  Warmup: {size: 6x6/5, count: 2}\n"
RENAMED = PLAN.replace("Warmup", "Warm-up")
BOOKLET = "sections: {few: {size: 5x5/4, count: 1, stage: 1}}\n"


@pytest.fixture
def site(site):
    site.configure(**SETTINGS).put("sets/My set.yaml", PLAN)
    site.build()
    return site


def levels(site, name="My set"):
    return [puzzle["layout"] for puzzle in json.loads(site.read(f"sets/{name}/pack.json"))["puzzles"]]


def as_version_1_1_left_it(site):
    shutil.rmtree(site.published / "sets")
    record = json.loads(site.read(RECORD_NAME))
    del record["sets"]
    (site.output / RECORD_NAME).write_text(json.dumps(record), "utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    "plan",
    [
        RENAMED,
        PLAN.replace("count: 2", "count: 1"),
        "seed: new\n" + PLAN,
        PLAN.replace(":\n", ":\n  New: {size: 5x5/3}\n"),
    ],
)
def test_an_edit_that_drops_or_moves_a_level_stops_until_the_set_is_reissued(site, plan):
    before = levels(site)
    site.put("sets/My set.yaml", plan)
    shutil.rmtree(site.output)
    said = site.refusal()
    assert "My set.yaml: this would replace, move or drop" in said
    site.build(*advised(said, "--reissue"))
    site.build()
    assert levels(site)[:2] != before


def test_a_set_may_grow_and_be_retitled_and_then_not_shrink(site):
    before = levels(site)
    site.put("sets/My set.yaml", "title: New\n" + PLAN.replace("count: 2", "count: 3") + "  More: {size: 5x5/3}\n")
    site.build()
    assert (levels(site)[:2], len(levels(site))) == (before, 4)
    site.put("sets/My set.yaml", PLAN)
    assert "2 published levels of sets/My set, from level 3 on" in site.refusal()


def test_a_section_is_renamed_in_a_copy_of_the_ledger_s_pack(site):
    before = levels(site)
    site.put("sets/My set.yaml", RENAMED)
    copy = Path(re.search("with a copy of (.*), and edit", site.refusal())[1])
    (site.content / "sets/My set.yaml").unlink()
    site.put("sets/My set.json", copy.read_text("utf-8").replace("Warmup", "Warm-up"))
    site.build()
    assert levels(site) == before
    assert "Warm-up" in site.read("sets/My set/index.html")
    assert "published_set" not in site.read("sets/My set/pack.json")


@pytest.mark.parametrize("new_name", ["other.yaml", "my set.yaml", "My set.txt"])
def test_a_set_is_renamed_or_withdrawn_only_on_purpose(site, new_name):
    (site.content / "sets/My set.yaml").rename(site.content / "sets" / new_name)
    said = site.refusal()
    assert "gone or renamed" in said
    site.build(*advised(said, "--reissue"))
    site.build()
    assert "My set" not in [path.name for path in site.output.glob("sets/*")]


def test_an_empty_runner_makes_no_set_again(site, monkeypatch):
    site.put("booklet.yaml", BOOKLET)
    site.build()
    before = snapshot(site.folder)
    shutil.rmtree(site.output)
    for maker in ("make_pack", "make_paper_pack"):
        monkeypatch.setattr(sources, maker, lambda *how, **more: pytest.fail("made again"))
    site.build()
    assert snapshot(site.folder) == before


def test_the_booklet_outlasts_the_site_s_seed_and_may_still_grow(site):
    site.put("booklet.yaml", BOOKLET)
    site.build()
    before = levels(site, "booklet")
    site.configure(**SETTINGS, seed="another").put("booklet.yaml", BOOKLET.replace("count: 1", "count: 2"))
    site.build()
    assert levels(site, "booklet")[:1] == before
    assert site.read("print/puzzles.json") == site.read("sets/booklet/pack.json")
    site.put("booklet.yaml", "seed: new\n" + BOOKLET)
    site.build(*advised(site.refusal(), "--reissue"))
    assert levels(site, "booklet") != before


def test_a_draft_shows_an_edit_and_publishes_nothing(site):
    before, ledger = levels(site), snapshot(site.published)
    site.put("sets/My set.yaml", RENAMED)
    site.put("sets/new.yaml", PLAN)
    assert "This will stop a real build" in site.build("--draft")
    assert (levels(site) != before, snapshot(site.published)) == (True, ledger)
    site.put("sets/My set.yaml", PLAN)
    site.put("sets/new.yaml", RENAMED)
    site.build()
    assert levels(site) == before


@pytest.mark.slow
@pytest.mark.parametrize("plan", [RENAMED, PLAN.replace("count: 2", "count: 3"), None])
def test_an_old_checkout_does_not_undo_what_is_online(site, tmp_path, plan):
    old = shutil.copytree(site.content, tmp_path / "old")
    site.put("sets/My set.yaml", plan) if plan else (site.content / "sets/My set.yaml").unlink()
    site.build("--reissue", "sets/my set")
    host = shutil.move(site.output, tmp_path / "host")
    with serving(host) as address:
        site.configure(**SETTINGS, base_url=address).build()
        shutil.rmtree(site.output)
        shutil.copytree(old, site.content, dirs_exist_ok=True)
        said = site.configure(**SETTINGS, base_url=address).refusal()
        assert "sets/My set was published with other levels" in said
        site.build(*advised(said, "--reissue"))
        site.build()


@pytest.mark.parametrize("seen_in", ["output", "output after a draft", "live site"])
def test_a_set_that_version_1_1_published_does_not_change_in_the_upgrade(site, tmp_path, seen_in):
    before = levels(site)
    as_version_1_1_left_it(site)
    site.put("sets/My set.yaml", RENAMED)
    with serving(tmp_path / "host") as address:
        if seen_in == "live site":
            shutil.move(site.output, tmp_path / "host")
            site.configure(**SETTINGS, base_url=address)
        elif seen_in != "output":
            site.build("--draft")
        assert "was published with other levels" in site.refusal()
        site.put("sets/My set.yaml", PLAN)
        site.build()
    assert levels(site) == before
    assert (site.published / "sets/My set.json").exists()


def test_an_empty_runner_notices_a_set_that_is_renamed_in_the_upgrade(site, tmp_path):
    as_version_1_1_left_it(site)
    (site.content / "sets/My set.yaml").rename(site.content / "sets/Other.yaml")
    with serving(shutil.move(site.output, tmp_path / "host")) as address:
        said = site.configure(**SETTINGS, base_url=address).refusal()
        assert "sets/my set was published and this build would drop it" in said
        site.build(*advised(said, "--reissue"))
        site.build()


@pytest.mark.parametrize("damage", [lambda text: text[:50], lambda text: text.replace("*", ".", 1), lambda text: "{}"])
def test_a_damaged_copy_is_named(site, damage):
    path = site.published / "sets/My set.json"
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    said = site.refusal()
    assert (str(path) in said, "Restore this file" in said) == (True, True)


def test_a_set_that_was_never_uploaded_can_start_afresh(site):
    shutil.rmtree(site.published)
    site.put("sets/My set.yaml", RENAMED)
    Path(re.search(r"never uploaded, delete (.*)\.\n", site.refusal())[1]).unlink()
    site.build()


def test_a_reissue_of_nothing_says_so(site):
    assert "DATE/SLOT or sets/NAME" in site.refusal("--reissue", "booklet")
    assert 'Did you mean "my set"?' in site.refusal("--reissue", "sets/my sat")
    assert "needed no reissue" in site.build("--reissue", "content/sets/My set.yaml")


def test_a_class_may_get_more_puzzles_but_its_levels_pass_to_other_copies_only_by_a_reissue(site):
    def order(copies, count):
        site.put(
            "sets/class.yaml", f"kind: pencil\ncopies: {copies}\nsections:\n  A: {{size: 5x5/4, count: {count}}}\n"
        )

    def listed():
        return "".join(re.findall(r'<li><a href="(\d)/"', site.read("sets/class/index.html")))

    order(copies=2, count=2)
    site.build()
    order(copies=2, count=3)
    site.build()
    assert listed() == "135246"
    order(copies=3, count=3)
    said = site.refusal()
    assert "to other copies" in said
    site.build(*advised(said, "--reissue"))
    site.build()
    assert listed() == "147258369"
