from datetime import date
from functools import cache
from pathlib import Path

import pytest

from packbuilder.render.icon import icon_png
from packbuilder.site import days, website
from packbuilder.site.explainer import explainer_context
from packbuilder.site.pages import pictures
from tests.built_site import SMALL_CONFIG, TODAY, build_site, serving
from tests.site.owner import Site

_explainer_once = cache(lambda: explainer_context(Path(__file__).parent))
_icon_once = cache(icon_png)
_lessons_once = cache(website.lessons_section)


@pytest.fixture
def set_clock(monkeypatch):
    """Set the real date, which is TODAY to begin with."""

    def set_to(day):
        monkeypatch.setattr(days, "utc_today", lambda: date.fromisoformat(day))

    set_to(TODAY)
    return set_to


@pytest.fixture
def site(tmp_path, run, set_clock, monkeypatch):
    """A site that is not built yet. What is the same in every such site is made only once, for speed."""
    monkeypatch.setattr(website, "explainer_context", lambda content, words: _explainer_once())
    monkeypatch.setattr(website, "lessons_section", _lessons_once)
    monkeypatch.setattr(pictures, "icon_png", _icon_once)
    return Site(tmp_path / "site", run)


@pytest.fixture(scope="session")
def full_site(tmp_path_factory):
    """The output of a site with every kind of page, from 26 February to 2 April. Tests only read it."""
    folder = tmp_path_factory.mktemp("full")
    (folder / "content" / "pages").mkdir(parents=True)
    (folder / "content" / "pages" / "about.md").write_text("# About\n\nSee the [archive](/archive/).\n", "utf-8")
    (folder / "content" / "booklet.yaml").write_text("sections: {few: {size: 6x6/5, count: 2}}\n", "utf-8")
    config = SMALL_CONFIG.replace("2026-03-08", "2026-02-26").replace("days_ahead: 2", "days_ahead: 23")
    return build_site(
        folder, config.replace("{size: expert, stage: 3}", "{size: 9x9/12, tuesday: {size: expert, stage: 3}}")
    )


@pytest.fixture(scope="session")
def full_address(full_site):
    with serving(full_site) as address:
        yield address


@pytest.fixture
def visitor(browser):
    """Return a maker of pages, each in a profile of its own with its date fixed. No script may throw."""
    contexts, faults = [], []

    def make(now=f"{TODAY}T12:00Z", **options):
        contexts.append(browser.new_context(**{"timezone_id": "UTC", **options}))
        contexts[-1].on("weberror", lambda error: faults.append(str(error.error)))
        if now:
            contexts[-1].clock.set_fixed_time(now)
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []
