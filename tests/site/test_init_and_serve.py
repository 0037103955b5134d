import http.client
import re
import subprocess
import sys
from collections import Counter
from datetime import date
from statistics import median
from urllib.parse import urlsplit

import pytest

from packbuilder.site.config.settings import read_config
from packbuilder.support.resources import shipped
from tests.built_site import ledger_puzzles, shorten_starter
from tests.site.owner import snapshot
from tests.site.repository import git

pytestmark = pytest.mark.usefixtures("set_clock")

RICH_SLOTS = ("quick", "intermediate", "expert")


def get(address, path):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.getheader("Location") or response.read().decode(errors="replace")


def test_init_writes_the_example_with_a_seed_and_first_day_of_its_own(run, tmp_path, set_clock):
    assert [run("init", tmp_path / name).exit_code for name in "ab"] == [0, 0]
    first, second, example = map(read_config, (tmp_path / "a/content", tmp_path / "b/content", shipped("content")))
    assert len({first.seed, second.seed, example.seed}) == 3
    assert (first.schedule, first.base_url) == (example.schedule, "")
    assert (first.first_day, first.picture_days) == (date(2026, 3, 3), 365)
    assert snapshot(tmp_path / "a")["content/booklet.yaml"] != snapshot(tmp_path / "b")["content/booklet.yaml"]
    assert sorted(snapshot(tmp_path / "a")) == [
        ".gitignore",
        "content/booklet.yaml",
        "content/seed.txt",
        "content/site.yaml",
    ]


@pytest.mark.parametrize("folder", [".", "sites/my mines"])
def test_git_never_sees_a_new_site_s_seed(run, tmp_path, folder):
    git(tmp_path, "init")
    (tmp_path / ".gitignore").write_text("*.bak", "utf-8")
    assert "Keep a copy of content/seed.txt" in run("init", tmp_path / folder).stdout
    git(tmp_path, "add", "-A")
    staged = git(tmp_path, "diff", "--cached")
    assert ("schedule:" in staged, "+*.bak\n" in staged) == (True, True)
    assert read_config(tmp_path / folder / "content").seed not in staged


def test_init_never_overwrites(run, tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "booklet.yaml").write_text("mine", "utf-8")
    assert run("init", tmp_path).exit_code == 0
    before = snapshot(tmp_path)
    again = run("init", tmp_path)
    assert (again.exit_code, snapshot(tmp_path), before["content/booklet.yaml"]) == (2, before, b"mine")
    assert "already exists" in again.stderr


def test_the_starter_schedule_gets_harder_from_monday_to_saturday():
    config = read_config(shipped("content"))
    assert (list(config.schedule), config.days_ahead >= 30) == (["beginner", *RICH_SLOTS, "pencil", "twist"], True)
    for name in (*RICH_SLOTS, "pencil"):
        week = [(spec.grade, spec.min_insights) for spec, *_ in config.schedule[name].bookings[:6]]
        assert week == sorted(set(week))


def test_each_day_of_the_starter_has_something_easy_and_something_hard():
    for day in zip(*(slot.bookings for slot in read_config(shipped("content")).schedule.values()), strict=True):
        grades = Counter(spec.grade for spec, *_ in day)
        assert (min(grades), max(grades) >= 3, max(grades.values()) <= 3) == (1, True, True)


def test_the_twist_is_mostly_sparse_and_has_each_grid_and_a_shape_once():
    week = [spec for spec, *_ in read_config(shipped("content")).schedule["twist"].bookings]
    assert sum(spec.kind == "sparse" for spec in week) >= 4
    assert Counter(spec.grid for spec in week) == {"square": 4, "hexagon": 1, "knight": 1, "wrapped": 1}
    assert sum(spec.shape is not None for spec in week) == 1


def test_a_week_of_the_starter_site_builds_and_is_rich(site, run):
    (site.content / "site.yaml").unlink()
    run("init", site.folder)
    shorten_starter(site.content, first_day="2026-03-04")
    (site.content / "booklet.yaml").unlink()
    site.build()
    puzzles = ledger_puzzles(site.folder)
    assert puzzles.keys() == site.boards().keys()
    assert [name[-6:] for name, puzzle in puzzles.items() if "paper" in puzzle] == ["pencil"] * 7
    for slot in RICH_SLOTS:
        profiles = [puzzle["profile"] for name, puzzle in puzzles.items() if name.endswith(slot)]
        assert median(profile["insights"] for profile in profiles) >= 8
        assert median(profile["routine"] for profile in profiles) <= 25


@pytest.mark.parametrize(
    ("path", "status", "text"),
    [
        ("/", 302, "/mines/"),
        ("/mines/archive", 301, "/mines/archive/"),
        ("/mines/archive/?x=1", 200, "March 2026"),
        ("/archive/", 404, "Nothing under this cell"),
        ("/mines/daily/", 404, "Nothing under this cell"),
        ("/mines/../content/site.yaml", 404, "Nothing under this cell"),
    ],
)
def test_the_server_answers_like_a_static_host(full_address, path, status, text):
    answer = get(full_address, path)
    assert answer[0] == status
    assert text in answer[1]


def test_serve_rebuilds_on_change_survives_a_mistake_and_writes_nothing(site):
    script = "from packbuilder.site import days; days.utc_today = lambda: days.date(2026, 3, 10)\n"
    command = [sys.executable, "-c", script + "from packbuilder.cli.main import main; main()", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=site.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:

        def wait_for(words):
            return next(line for line in server.stdout if words in line)

        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/mines/", wait_for("Serving"))[0]
            site.configure(titel="Oops")
            wait_for('unknown key "titel"')
            assert "Small Mines" in get(address, "/mines/")[1]
            site.configure(title="Renamed", base_url="https://example.org/moved")
            wait_for("/moved/")
            assert "Renamed" in get(address, "/moved/")[1]
            site.put("sets/a.json", '{"puzzles": [{"start": [0, 0], "layout": ["....", "...*"]}]}')
            wait_for("can't be published")  # though no page of the set was opened
        finally:
            server.terminate()
    assert snapshot(site.folder).keys() == {"content/site.yaml", "content/sets/a.json"}


def test_serve_names_a_port_that_is_taken(site, run, full_address):
    result = run("serve", "--content", site.content, "--port", urlsplit(full_address).port)
    assert result.exit_code == 2
    assert "--port" in result.stderr
