"""Each grid, shape and kind as a slot, a special day and a set's ramp, through the ledger and a rebuild."""

import json
import shutil

import pytest
from PIL import Image

from tests.built_site import ledger_puzzles
from tests.site.owner import snapshot

ORDERS = {
    "honey": {"grid": "hexagon", "size": "6x6/8", "kind": "pencil"},
    "leap": {"grid": "knight", "size": "6x6/6"},
    "loop": {"grid": "wrapped", "size": "6x6/7", "kind": "pencil"},
    "ring": {"shape": "ring", "size": "9x9/8"},
    "few": {"kind": "sparse", "size": "5x5/8", "shape": "diamond.txt"},
}
SETTINGS = {
    "schedule": json.dumps({name: order | {"grade": 1} for name, order in ORDERS.items()}),
    "days": "{2026-03-10: {leap: {grid: hexagon, kind: sparse, grade: 2}}}",
    "first_day": "2026-03-09",
    "days_ahead": 0,
    "offline": "no",
}
DIAMOND = ".###.\n#####\n#####\n#####\n.###.\n"


def built(site):
    sections = {name: order | {"count": 2, "ramp": [{"grade": 1}, {"grade": 2}]} for name, order in ORDERS.items()}
    site.put("diamond.txt", DIAMOND)
    site.put("sets/tour.yaml", json.dumps({"seed": "a", "sections": sections}).replace("diamond.txt", "../diamond.txt"))
    site.configure(**SETTINGS).build()
    return snapshot(site.output)


@pytest.mark.slow
def test_every_kind_survives_the_ledger_and_a_rebuild(site, run):
    first = built(site)
    stored = ledger_puzzles(site.folder)
    facts = {name: (one.get("grid"), "_" in "".join(one["layout"]), "sparse" in one) for name, one in stored.items()}
    assert {name[11:]: found for name, found in facts.items() if name.startswith("2026-03-09")} == {
        "honey": ("hexagon", False, False),
        "leap": ("knight", False, False),
        "loop": ("wrapped", False, False),
        "ring": (None, True, False),
        "few": (None, True, True),
    }
    assert facts["2026-03-10/leap"] == ("hexagon", False, True)
    assert site.boards() == site.recorded()
    assert len([name for name in first if name.startswith("sets/tour/") and name.endswith("preview.png")]) == 11
    assert run("regenerate", site.output / "sets/tour/pack.json").exit_code == 0
    assert run("check", site.published / "2026-03.json").exit_code == 0
    shutil.rmtree(site.output)
    site.build()
    assert snapshot(site.output) == first
    site.build(today="2026-03-11")
    assert stored.items() < ledger_puzzles(site.folder).items()


def test_the_day_s_figure_and_its_printed_page_come_with_their_rule(site, run, tmp_path):
    built(site)
    result = run("print", "--days", "2026-03-10", "--bare", "60mm", "--content", site.content, "-o", tmp_path / "out")
    assert result.exit_code == 0, result.stderr
    for slot, rule in (("honey", "six cells around it"), ("loop", "opposite edges are joined")):
        for text in (
            (tmp_path / f"out/2026-03-10-{slot}.txt").read_text("utf-8"),
            site.read(f"daily/2026-03-10/{slot}/index.html").partition('class="sheet"')[2],
        ):
            assert (rule in text, "shaded cells" in text, "8 cells" in text) == (True, True, False)
        with Image.open(tmp_path / f"out/2026-03-10-{slot}-rule.png") as diagram:
            assert diagram.mode == "L"
        with Image.open(tmp_path / f"out/2026-03-10-{slot}.png") as figure:
            assert figure.mode == "1"


def test_a_figure_that_is_reissued_on_squares_loses_the_diagram_of_its_old_rule(site, run, tmp_path):
    def diagrams_after_printing(days):
        result = run("print", "--days", days, "--bare", "60mm", "--content", site.content, "-o", tmp_path / "out")
        assert result.exit_code == 0, result.stderr
        return sorted(path.name for path in (tmp_path / "out").glob("*-rule.svg"))

    site.configure(days_ahead=0, schedule="{paper: {size: 6x6/8, kind: pencil, grade: 1, grid: hexagon}}").build()
    both = diagrams_after_printing("2026-03-09..2026-03-10")
    assert both == ["2026-03-09-paper-rule.svg", "2026-03-10-paper-rule.svg"]
    site.configure(days_ahead=0, schedule="{paper: {size: 6x6/8, kind: pencil, grade: 1}}")
    site.build("--reissue", "2026-03-10/paper")
    assert diagrams_after_printing("2026-03-10") == both[:1]


def test_each_kind_is_exported_as_a_picture(site, run, tmp_path):
    built(site)
    result = run("export", site.output / "sets/tour/pack.json", "--to", "png", "-o", tmp_path / "pictures")
    assert result.exit_code == 0, result.stderr
    assert len({path.read_bytes() for path in (tmp_path / "pictures").iterdir()}) == 10
