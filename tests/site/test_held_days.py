"""Puzzles that went to press before their day. Today is 10 March, and the 13th is printed."""

import shutil

import pytest

from tests.built_site import ledger_puzzles, serving
from tests.site.repository import advised, git, put_under_git

SETTINGS = {"schedule": "{pen: {kind: pencil, size: 5x5/4}, small: 5x5/3}", "first_day": "2026-03-10", "offline": "no"}
LARGER = SETTINGS | {"schedule": "{pen: {kind: pencil, size: 6x6/6}, small: 6x6/5}"}
HELD = "2026-03-13/pen"


@pytest.fixture
def print_days(site, run, tmp_path):
    site.configure(**SETTINGS).build()

    def print_days(days="2026-03-13"):
        return run("print", "--content", site.content, "--days", days, "--bare", "1in", "-o", tmp_path / "figures")

    return print_days


@pytest.mark.slow
@pytest.mark.parametrize(
    "change",
    [
        LARGER,
        {"seed": "another"},
        {"schedule": "{small: 6x6/5}"},
        {"days_ahead": 0},
        {"first_day": "2026-03-20"},
        {"days": "{2026-03-13: {pen: {size: 6x6/6, title: Another board}}}"},
    ],
    ids=" ".join,
)
def test_no_edit_changes_a_printed_puzzle(site, print_days, set_clock, change):
    assert "now holds the puzzles of 2026-03-13," in print_days().stderr
    printed = ledger_puzzles(site.folder)[HELD]
    site.configure(**SETTINGS | change).build()
    set_clock("2026-03-13")
    site.build(today="2026-03-13")
    assert ledger_puzzles(site.folder)[HELD] == printed
    assert site.boards()[HELD] == printed["layout"]


def test_the_other_puzzles_follow_the_config_and_a_reissue_ends_the_hold(site, print_days):
    print_days()
    said = site.configure(**LARGER).build()
    ahead = {name: len(rows) for name, rows in site.boards().items() if name >= "2026-03-12"}
    assert ahead == {"2026-03-12/pen": 6, "2026-03-12/small": 6, HELD: 5, "2026-03-13/small": 6}
    assert "is held" not in site.build(*advised(said, "--reissue"))
    assert (len(site.boards()[HELD]), "hold" in ledger_puzzles(site.folder)[HELD]) == (6, False)


@pytest.mark.slow
def test_an_old_checkout_that_lacks_the_hold_is_stopped_by_the_live_site(site, print_days, tmp_path):
    old = shutil.copytree(site.published, tmp_path / "old")
    print_days()
    site.build()
    put_under_git(site)
    printed, host = site.boards()[HELD], shutil.move(site.output, tmp_path / "host")
    shutil.copytree(old, site.published, dirs_exist_ok=True)
    with serving(host) as address:
        said = site.configure(**LARGER, base_url=address).refusal()
        assert "2026-03-13: pen would change" in said
        git(site.folder, *advised(said, "git")[1:])
        site.build()
    assert site.boards()[HELD] == printed


def test_printing_neither_hides_a_lagging_ledger_nor_accepts_an_edited_one(site, print_days, set_clock):
    site.configure(**SETTINGS, days_ahead=5).build()
    set_clock("2026-03-12")
    assert "now holds" in print_days("2026-03-15").stderr
    assert "lags by 2 days" in site.build(today="2026-03-12")
    site.edit_ledger("2026-03", lambda pack: pack["ledger"].update(sum="0" * 16))
    refused = print_days("2026-03-16")
    assert (refused.exit_code, "Run `packbuilder build` first" in refused.stderr) == (2, True)
    assert "hold" not in ledger_puzzles(site.folder)["2026-03-16/pen"]


def test_a_held_puzzle_that_was_swapped_by_hand_stops_the_build(site, print_days):
    def swap(pack):
        pack["puzzles"][-2] |= {key: pack["puzzles"][0][key] for key in ("recipe", "layout", "paper")}

    print_days()
    site.edit_ledger("2026-03", swap)
    assert "fail their sum" in site.refusal()


@pytest.mark.parametrize("change", [{"schedule": "{small: 5x5/3}"}, {"days_ahead": 1}], ids=" ".join)
def test_a_reissue_that_the_config_has_no_place_for_stops_no_later_build(site, print_days, tmp_path, change):
    print_days()
    site.build()
    host = shutil.move(site.output, tmp_path / "host")
    with serving(host) as address:
        site.configure(**SETTINGS | change, base_url=address).build("--reissue", HELD)
        site.build()
        shutil.rmtree(site.output)
        site.build()  # as the nightly job does, before the reissue is online
        shutil.copytree(site.output, host, dirs_exist_ok=True)
        site.build()
    assert HELD not in site.boards()


def test_an_old_checkout_that_has_the_printed_puzzle_gets_its_hold_back(site, print_days, tmp_path):
    old = shutil.copytree(site.published, tmp_path / "old")
    print_days()
    site.build()
    printed = site.boards()[HELD]
    shutil.copytree(old, site.published, dirs_exist_ok=True)
    site.build()
    site.configure(**LARGER).build()
    assert site.boards()[HELD] == printed
