"""The draft that `serve` keeps in memory."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from packbuilder.logic.errors import InputError
from packbuilder.site.ledger.orders import DailyOrder
from packbuilder.site.pages import pictures
from tests.site.owner import snapshot
from tests.site.serving import ask, serving_draft

SETTINGS = {"schedule": "{small: 6x6/5, pen: {kind: pencil, size: 5x5/4}}", "offline": "no"}


def test_a_puzzle_or_a_picture_is_made_only_when_it_is_asked_for_and_only_once(site, monkeypatch):
    made, make = [], DailyOrder.make
    monkeypatch.setattr(DailyOrder, "make", lambda order: made.append(order.day.day) or make(order))
    monkeypatch.setattr(pictures, "preview_png", lambda *_: pytest.fail("a preview was drawn unasked"))
    with serving_draft(site) as server:
        assert (ask(server, "").status, made) == (200, [10])
        assert (ask(server, "daily/2026-03-13/small/").status, made) == (200, [10, 12, 13])
        site.configure(title="Renamed")
        server.reload()
        assert "Renamed" in ask(server, "archive/").text
        assert made == [10, 12, 13, 9, 11]


@pytest.mark.slow
@pytest.mark.parametrize("is_built", [False, True])
def test_every_file_is_the_one_that_a_build_writes(site, is_built):
    site.configure(**SETTINGS, days="{2026-03-12: {small: {size: 7x7/6, title: Special}}}")
    site.put("pages/about.md", "# About\n\n[A day](/daily/2026-03-13/)")
    site.put("static/notes.txt", "Mine")
    site.put("sets/walk.yaml", "seed: fixed\nsections: {few: {size: 6x6/5, count: 1}}")
    site.build(*([] if is_built else ["--draft"]))
    built = {name: data for name, data in snapshot(site.output).items() if not re.match(r"\.|packbuilder-", name)}
    with serving_draft(site) as server:
        # From the last day back, so that each is asked for before the days that precede it are made.
        names = sorted(built, key=lambda name: (name.startswith("daily/"), name), reverse=True)
        served = {name: ask(server, name).body.replace(b" data-served", b"") for name in names}
    # The preview's editor makes links to the published site, and the published one to itself.
    served["make/index.html"], count = re.subn(rb'data-site="[^"]+"', b'data-site=""', served["make/index.html"])
    assert count == 1
    assert [name for name in built if served[name] != built[name]] == []
    assert server.notes == []


@pytest.mark.parametrize(
    ("path", "status", "text"),
    [
        ("daily/2026-03-13/small", 301, "/mines/daily/2026-03-13/small/"),
        ("desk?x=1", 301, "/mines/desk/?x=1"),
        ("daily/2026-03-14/small/", 404, "Nothing under this cell"),
        ("daily/2026-13-45/", 404, "Nothing under this cell"),
        ("daily/0001-01-01/", 404, "Nothing under this cell"),
        ("../content/site.yaml", 404, "Nothing under this cell"),
    ],
)
def test_it_answers_like_a_static_host(site, path, status, text):
    with serving_draft(site) as server:
        answer = ask(server, path)
    assert (answer.status, text in (answer.headers["Location"] or answer.text)) == (status, True)


def test_a_mistake_that_shows_on_one_page_is_told_there_and_in_the_terminal(site):
    site.put("templates/month.html", "{{ 1 // 0 }}")
    with serving_draft(site) as server:
        answer = ask(server, "archive/2026-03/")
        assert (answer.status, "month.html:1" in answer.text, server.notes) == (500, True, [answer.text])
        assert ask(server, "").status == 200


@pytest.mark.parametrize("template", ["month.html", "level.html", "day.html", "feed.xml", "404.html"])
def test_a_mistake_in_a_template_is_found_before_its_page_is_opened(site, template):
    site.put("sets/walk.yaml", "sections: {few: {size: 6x6/5}}")
    site.put(f"templates/{template}", "{{ 1 // 0 }}")
    with pytest.raises(InputError, match=f"{template}:1"), serving_draft(site) as server:
        server.draft.check_the_rest()


def test_a_draft_left_running_drops_its_own_board_once_the_ledger_s_is_released(site, set_clock):
    def board():
        return server.draft.puzzles.one(date(2026, 3, 12), "small").layout.rows()

    site.build()
    with serving_draft(site.configure(seed="another")) as server:
        assert board() != site.recorded()["2026-03-12/small"]
        set_clock("2026-03-11")
        server.reload()
        assert board() == site.recorded()["2026-03-12/small"]


def test_days_ahead_open_at_once_and_the_embed_is_previewed_with_no_service_worker(site, full_site, visitor):
    assert not (full_site / "embed" / "index.html").exists()
    page = visitor()
    with serving_draft(site) as server:
        preview = ask(server, "embed/").text
        assert '&lt;div data-packbuilder="small" data-site="https://example.org/mines/"' in preview
        assert "js/site/offline.js" not in ask(server, "").text
        for path in ("daily/2026-03-13/small/", "embed/small/?date=2026-03-13"):
            page.goto(server.address + path)
            expect(page.locator("[data-state]")).to_be_visible()
