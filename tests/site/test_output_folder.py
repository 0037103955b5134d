import json
import os
from pathlib import Path

import pytest

from packbuilder.logic.errors import RequestError
from packbuilder.site.pages import rendering
from packbuilder.site.pages.theme import Theme
from tests.site.owner import SETTINGS, snapshot


def test_the_owner_s_files_stay_while_days_that_left_the_calendar_go(site):
    theirs = ["CNAME", ".git/HEAD", "daily/notes.txt", "daily/2026-03-13/small/mine.txt"]
    for name in theirs:
        (site.output / name).parent.mkdir(parents=True, exist_ok=True)
        (site.output / name).write_text("theirs", "utf-8")
    site.build()
    site.configure(days_ahead=1).build()
    assert [site.read(name) for name in theirs] == ["theirs"] * 4
    assert max(site.boards()) == "2026-03-11/small"
    assert not (site.output / "daily" / "2026-03-12").exists()


@pytest.mark.parametrize("name", ["index.html", "daily"])
def test_a_file_of_the_owner_s_in_our_way_stops_the_build_before_any_day_is_released(site, name):
    site.output.mkdir()
    (site.output / name).write_text("theirs", "utf-8")
    assert f"{site.output / name}: packbuilder did not write this file" in site.refusal()


@pytest.mark.parametrize("output", ["content", ".", "content/../content", "link", "content/static/out"])
def test_an_output_folder_that_overlaps_the_content_is_refused(site, output):
    (site.folder.parent / "link").symlink_to(site.folder)
    site.output = (site.folder.parent if output == "link" else site.folder) / output
    assert "Choose another" in site.refusal()


def test_a_manifest_that_points_outside_removes_nothing(site):
    site.output.mkdir()
    (site.output / ".packbuilder-site.json").write_text(json.dumps({"files": {"../content/site.yaml": ""}}), "utf-8")
    assert "damaged" in site.refusal()


def test_bad_input_changes_nothing_however_late_it_shows(site):
    site.build()
    site.configure(seed="another", days_ahead=5).put("templates/sitemap.xml", "\n{{ paths.no.such }}")
    assert "sitemap.xml:2: this template failed" in site.refusal()


def test_a_slot_that_can_t_be_met_is_named_and_changes_nothing(site, monkeypatch):
    def give_up(name, recipe):
        raise RequestError("gave up")

    monkeypatch.setattr("packbuilder.packs.generate.make_puzzle", give_up)
    assert "site.yaml:6: 2026-03-09/small, a Monday: gave up" in site.refusal()


def test_only_changed_files_are_written(site):
    def rewritten(today):
        for name in snapshot(site.folder):
            os.utime(site.folder / name, (1, 1))
        site.build(today=today)
        return {name for name in snapshot(site.folder) if (site.folder / name).stat().st_mtime != 1}

    site.build()
    assert rewritten("2026-03-10") == set()
    assert {name.split("/")[2] for name in rewritten("2026-03-11") if "/daily/" in name} == {"2026-03-14"}


def test_files_that_were_lost_or_spoilt_come_back(site):
    site.build()
    whole = snapshot(site.output)
    (site.output / "daily/2026-03-09/small/preview.png").unlink()
    (site.output / "daily/2026-03-10/small/preview.png").write_bytes(b"")
    (site.output / "index.html").write_bytes(whole["index.html"].swapcase())
    daily = "daily/2026-03-11/small/index.html"
    (site.output / daily).write_bytes(whole[daily].swapcase())
    site.build()
    assert snapshot(site.output) == whole


def test_a_daily_page_is_rendered_again_only_when_what_it_is_made_from_changes(site, monkeypatch):
    rendered, render = [], Theme.render
    monkeypatch.setattr(Theme, "render", lambda theme, name, *rest: rendered.append(name) or render(theme, name, *rest))

    def pages_rendered(**changes):
        rendered.clear()
        site.configure(days_ahead=0, **changes).build()
        return rendered.count("puzzle.html")

    assert [pages_rendered(), pages_rendered(), pages_rendered(days="{2026-03-10: {note: Hello}}")] == [2, 0, 1]
    assert [pages_rendered(title="Other"), pages_rendered()] == [2, 2]
    assert "how-it-works.html" in rendered
    assert (pages_rendered(), rendered) == (0, [])
    monkeypatch.setattr(rendering, "program_digest", lambda: "another commit of the same version")
    assert pages_rendered() == 2
    site.put("explainer/text.md", "# Ours")
    assert (pages_rendered(), "how-it-works.html" in rendered) == (0, True)
    for words in ("One", "Two"):
        site.put("templates/puzzle.html", words)
        assert (pages_rendered(), site.read("daily/2026-03-09/small/index.html")) == (2, f"{words}\n")


def test_a_static_file_can_become_a_folder_and_back(site):
    path = site.content / "static" / "extra"
    site.put("static/extra", "file")
    site.build()
    path.unlink()
    site.put("static/extra/inner.txt", "folder")
    site.build()
    assert site.read("extra/inner.txt") == "folder"
    (path / "inner.txt").unlink()
    path.rmdir()
    site.put("static/extra", "file again")
    site.build()
    assert site.read("extra") == "file again"


def test_the_seed_is_nowhere_in_the_output_or_the_ledger(full_site):
    files = snapshot(full_site) | snapshot(full_site.parent / "content" / "published")
    assert {".packbuilder-site.json", "print/puzzles.json", "archive/2026-02.json", "2026-03.json"} <= files.keys()
    assert SETTINGS["seed"] in (full_site.parent / "content" / "site.yaml").read_text("utf-8")
    assert [name for name, data in files.items() if SETTINGS["seed"].encode() in data] == []


def test_a_static_file_that_holds_the_seed_is_refused(site):
    site.put("static/backup.yaml", (site.content / "site.yaml").read_bytes())
    assert "backup.yaml: this file holds the seed" in site.refusal()


def test_the_summary_counts_one_of_a_kind_in_the_singular(site, run):
    site.configure(first_day="2026-03-10", days_ahead=0).build()
    (site.output / "feed.xml").unlink()
    assert run(*site.arguments()).stdout == f"Built 1 puzzle for 1 day in {site.output}: 1 file written, 0 removed.\n"


def test_a_seed_that_the_pages_show_is_warned_of(site):
    assert "index.html: anyone can read the seed here" in site.configure(title=SETTINGS["seed"]).build()


def test_a_link_in_place_of_a_file_of_ours_is_not_written_through(site):
    site.build()
    theirs, page = site.folder / "home.html", site.output / "index.html"
    theirs.write_text("theirs", "utf-8")
    page.unlink()
    page.symlink_to(theirs)
    site.build()
    assert theirs.read_text("utf-8") == "theirs"
    assert "Small Mines" in site.read("index.html")


def test_the_output_may_be_the_current_folder(site, monkeypatch):
    site.build()
    expected = snapshot(site.output)
    (site.folder / "here").mkdir()
    monkeypatch.chdir(site.folder / "here")
    site.output = Path()
    site.build()
    assert snapshot(site.output) == expected
