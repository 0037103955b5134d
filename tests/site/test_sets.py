"""What a build makes of content/sets/. test_sets_in_browser.py plays them, and test_set_codes.py prints them."""

import json
import re
import shutil

import pytest

from packbuilder.site.notes import host_notes
from packbuilder.site.pages import pictures
from packbuilder.site.sets import proving, sources
from tests.built_site import ledger_puzzles
from tests.paths import SAMPLES
from tests.site.owner import SETTINGS, snapshot

PLAN = "sections:\n  First: {size: 6x6/5, count: 2}\n"
SOUND = {"start": [0, 0], "layout": ["...", "...", "..*"]}
FIFTY_FIFTY = {"id": "coin", "start": [0, 0], "layout": ["...*", "...."]}


@pytest.fixture
def site(site):
    return site.configure(first_day="2026-03-10", days_ahead=0)


def pack_of(*puzzles):
    return json.dumps({"puzzles": puzzles})


def published(site, name):
    return json.loads(site.read(f"sets/{name}/pack.json"))["puzzles"]


def played(site, name, place):
    return json.loads(site.read(f"sets/{name}/{place}/index.html").split('id="puzzle-data">')[1].split("</script>")[0])


def test_a_plan_is_the_pack_that_generate_makes_and_owes_nothing_to_the_sites_seed(site, run):
    site.put("sets/a.yaml", PLAN)
    site.build()
    pack = site.read("sets/a/pack.json")
    assert run("generate", "--plan", site.content / "sets/a.yaml").stdout == pack
    assert [played(site, "a", place)["layout"] for place in (1, 2)] == [one["layout"] for one in published(site, "a")]
    assert not any(SETTINGS["seed"].encode() in data for data in snapshot(site.output).values())
    for path in ("sets/", "sets/a/", "sets/a/2/"):
        assert f"<loc>https://example.org/mines/{path}</loc>" in site.read("sitemap.xml")
    for path in ("sets/a/", "sets/a/2/"):
        assert f'"https://example.org/mines/{path}preview.png"' in site.read(f"{path}index.html")
        assert (site.output / path / "preview.png").is_file()
    shutil.rmtree(site.output)
    site.configure(seed="another secret", first_day="2026-03-10", days_ahead=0).build()
    assert site.read("sets/a/pack.json") == pack


def test_a_set_is_made_and_proven_again_only_when_it_changes_and_goes_with_its_file(site, monkeypatch):
    site.put("sets/a.yaml", PLAN)
    site.put("sets/b.json", pack_of(SOUND))
    site.build()
    before = snapshot(site.output)
    site.put("sets/a.yaml", "# A remark\n" + PLAN)
    with monkeypatch.context() as patch:
        patch.setattr(sources, "make_pack", lambda *how: pytest.fail("made again"))
        patch.setattr(proving, "verify", lambda puzzle: pytest.fail("proven again"))
        site.build()
    assert snapshot(site.output) == before
    (site.output / "sets/b/pack.json").write_bytes(before["sets/b/pack.json"].replace(b"..*", b"*.*"))
    site.put("sets/a.yaml", PLAN.replace("count: 2", "count: 1"))
    site.build("--reissue", "sets/a")
    assert published(site, "b")[0]["layout"] == SOUND["layout"]
    assert not (site.output / "sets/a/2").exists()
    shutil.rmtree(site.content / "sets")
    site.build("--reissue", "sets/a", "--reissue", "sets/b")
    assert not (site.output / "sets").exists()
    assert not re.search(r"\bsets/", site.read("index.html") + site.read("sitemap.xml"))


def test_each_puzzle_that_is_not_proven_is_named(site):
    liar = {"paper": {"clues": ["-10", "121", "01-"], "stage": 3}}
    site.put("sets/a.json", pack_of(SOUND, FIFTY_FIFTY, liar, {"layout": SOUND["layout"]}))
    second, third, fourth, count = site.refusal().splitlines()
    assert 'a.json: puzzle 2 ("coin"): it needs a guess' in second
    assert "a.json: puzzle 3:" in third
    assert "stage" in third
    assert "a.json: puzzle 4: it has no start cell" in fourth
    assert count.startswith("3 puzzles can't be published")


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"a.yaml": PLAN, "A.json": pack_of(SOUND)}, "would have the same address"),
        ({"index.html.yaml": PLAN}, "can't be part of a web address"),
        ({"a.json": pack_of()}, "a.json: this pack holds no puzzles"),
        ({"a.json": "{"}, "a.json:1:2: this is not valid JSON"),
        ({"a.yaml": "kind: pensil\n" + PLAN}, 'a.yaml:1: there is no kind "pensil". Did you mean "pencil"?'),
        ({"a.yaml": "kind: screen\ncopies: 2\n" + PLAN}, "a.yaml:2: copies are worksheets"),
        ({"a.yaml": "copies: 0\n" + PLAN}, "Use 1 to 1,000"),
        ({"a.yaml": PLAN.replace("count: 2", "count: 5001")}, "over the limit of 5,000 a set"),
        ({"a.yaml": PLAN.replace("count: 2", "symmetry: mirror")}, 'a.yaml: section "First"'),
    ],
)
def test_a_mistake_in_a_set_stops_the_build(site, files, complaint):
    for name, text in files.items():
        site.put(f"sets/{name}", text)
    assert complaint in site.refusal()


def test_names_are_kept_as_typed_and_other_files_are_left_alone(site):
    odd = json.dumps({"title": "<b>Fish</b> & \ud800", "puzzles": [SOUND | {"id": "<i>x</i>/1"}]})
    for name in ("Week 10.JSON", "Week 2.json", "Ra\u0308tsel #1.json"):
        site.put(f"sets/{name}", odd if "#" in name else pack_of(SOUND))
    for name in ("b.yml", "b.yml~", "b.yml.bak", ".b.yaml", "._b.yml", "class.csv", "c.yaml.txt", "old/d.yaml"):
        site.put(f"sets/{name}", PLAN)
    said = site.build()
    assert {path.name for path in site.output.glob("sets/*/")} == {"Week 10", "Week 2", "Rätsel #1", "b"}
    assert "Rename it to c.yaml." in said
    assert "d.yaml: this is not read as a set" in said
    index = site.read("sets/index.html")
    assert index.index("sets/R%C3%A4tsel%20%231/") < index.index("sets/Week%202/") < index.index("sets/Week%2010/")
    for page in ("index.html", "1/index.html"):
        text = site.read(f"sets/Rätsel #1/{page}")
        assert "&lt;b&gt;Fish" in text
        assert "&lt;i&gt;x" in text
        assert "<i>" not in text


def test_the_booklet_is_a_set_unless_the_owner_has_that_address(site):
    site.put("booklet.yaml", "sections: {few: {size: 5x5/4, count: 1, stage: 1}}")
    site.build()
    pack = site.read("print/puzzles.json")
    assert played(site, "booklet", 1)["clues"] == json.loads(pack)["puzzles"][0]["paper"]["clues"]
    assert 'href="../sets/booklet/"' in site.read("print/index.html")
    assert 'href="sets/"' not in site.read("index.html")
    (site.output / "print/puzzles.json").write_text(pack.replace("*", ".", 1), "utf-8", newline="")
    site.put("sets/booklet.json", pack_of(SOUND))
    site.put("pages/sets.md", "# Tennis\n")
    said = site.build("--reissue", "sets/booklet")
    assert "booklet.json: your file has the address sets/booklet/" in said
    assert "sets.md: your file has the address of packbuilder's sets/index.html" in said
    assert "Tennis" in site.read("sets/index.html")
    assert played(site, "booklet", 1)["layout"] == SOUND["layout"]
    assert "sets/booklet/" not in site.read("print/index.html")
    assert site.read("print/puzzles.json") == pack


def test_a_book_is_a_set_of_the_puzzles_that_it_prints(site):
    plan = "book: {author: A. Setter, exclude: [old/1.json]}\nsections: {a: {size: 6x6/7, grade: 1, count: 2}}\n"
    site.put("sets/book.yaml", plan)
    site.put("sets/old/1.json", pack_of(SOUND))
    site.build()
    first, second = published(site, "book")
    assert played(site, "book", 1)["clues"] == first["paper"]["clues"]
    assert played(site, "book", 1)["total"] is False
    site.put("sets/old/1.json", pack_of(first))
    site.build("--reissue", "sets/book")
    assert [puzzle == old for puzzle, old in zip(published(site, "book"), (first, second), strict=True)] == [
        False,
        True,
    ]


def test_the_owner_is_told_of_a_daily_puzzle_that_a_set_gives_away(site):
    site.configure(first_day="2026-03-10", days_ahead=1).build()
    site.put("sets/march.json", pack_of(*ledger_puzzles(site.folder).values()))
    assert "puzzle 2 has the mines of the daily puzzle 2026-03-11/small" in site.build()


def test_the_warning_on_too_many_files_counts_the_sets():
    names = [f"sets/a/{place}/{name}" for place in range(9_500) for name in ("index.html", "preview.png")]
    assert "the sets have 19,000 files" in host_notes(names, {"2026-03-10": {}})[0]


def test_a_plan_for_pencil_is_made_for_paper(run, tmp_path):
    (tmp_path / "a.yaml").write_text("kind: pencil\n" + PLAN, "utf-8")
    result = run("generate", "--plan", tmp_path / "a.yaml")
    assert ["paper" in puzzle for puzzle in json.loads(result.stdout)["puzzles"]] == [True, True]


def test_the_sample_set_keeps_its_puzzles_and_their_marks(site):
    """Sheets in print and saved games depend on these."""
    shutil.copytree(SAMPLES / "1.1" / "sets", site.content / "sets")
    site.build()
    marks = [played(site, name, place)["id"] for name in ("campaign", "class") for place in (1, 2)]
    assert marks == ["sets/campaign/1f0fe233", "sets/campaign/58c38370", "sets/class/3033aa09", "sets/class/53271f7a"]


def test_a_mixed_class_s_shared_links_name_no_difficulty(site, run, tmp_path, monkeypatch):
    (tmp_path / "class.csv").write_text("Name,Group\nAda,A\nAlan,B\n", "utf-8")
    sections = "{A: {size: 5x5/3, grade: 1, count: 1}, B: {size: 6x6/8, grade: 2, count: 1}}"
    (tmp_path / "plan.yaml").write_text(f"seed: mixed\nsections: {sections}\n", "utf-8")
    order = ["--plan", tmp_path / "plan.yaml", "--names", tmp_path / "class.csv", "--level-column", "Group"]
    assert run("print", *order, "--no-sheets", "--jobs", 1, "-o", tmp_path / "lesson").exit_code == 0
    site.put("sets/class.json", (tmp_path / "lesson/puzzles.json").read_bytes())
    monkeypatch.setattr(pictures, "preview_png", lambda masthead, caption, *board: repr(caption).encode())
    site.build()
    shown = "".join(site.read(f"sets/class/{place}/{name}") for place in "12" for name in ("index.html", "preview.png"))
    assert not re.search("Easy|Tricky", shown)
