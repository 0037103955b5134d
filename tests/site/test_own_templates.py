"""What owners are promised: the blocks, extending a built-in template, and a stop when a copy no longer fits."""

import shutil

import pytest

from packbuilder.support.resources import shipped
from tests.built_site import TODAY

BUILT_IN = shipped("site_templates")
PAGES = ("index", "archive", "month", "puzzle", "play", "page", "404", "how-it-works")
EXTENDING = """{{% extends "default/{name}.html" %}}
{{% block content %}}<p>Our {{{{ site.title }}}} {{{{ 3 | counted("mine") }}}}</p>{{{{ super() }}}}{{% endblock %}}"""


def changed_copy(site, name, old, new):
    text = (BUILT_IN / name).read_text("utf-8")
    assert old in text
    site.put(f"templates/{name}", text.replace(old, new))


def test_each_page_can_be_extended(site):
    site.put("pages/about.md", "# About\n")
    for name in PAGES:
        site.put(f"templates/{name}.html", EXTENDING.format(name=name))
    assert "templates" not in site.build().replace(str(site.folder), "")
    assert site.boards() == site.recorded()
    assert "Our Small Mines 3 mines" in site.read("about/index.html")


def test_the_header_and_the_footer_are_blocks(site):
    blocks = "{% block header %}<p>Top</p>{% endblock %}{% block footer %}<p>Foot</p>{{ super() }}{% endblock %}"
    site.put("templates/base.html", '{% extends "default/base.html" %}' + blocks)
    site.build()
    page = site.read(f"daily/{TODAY}/small/index.html")
    assert ("<p>Top</p>" in page, 'class="masthead' in page, "<p>Foot</p><footer" in page) == (True, False, True)


def test_a_whole_fresh_copy_fits(site):
    shutil.copytree(BUILT_IN, site.content / "templates")
    assert "templates" not in site.build().replace(str(site.folder), "")


def test_lessons_and_pencil_puzzles_use_the_owner_s_player(site):
    changed_copy(site, "_controls.html", 'data-part="grid"', 'data-part="grid" data-ours{# puzzle.rows #}')
    site.configure(days_ahead=0, schedule="{paper: {size: 6x6/5, kind: pencil}}").build()
    for path in (f"daily/{TODAY}/paper/", "learn/1-1/", "play/"):
        assert "data-ours" in site.read(f"{path}index.html")


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("_controls.html", 'data-part="grid"', "", 'it has no data-part="grid"'),
        ("_player.html", "once(player_board, ", "dict(", 'it has no data-action="another"'),
        ("assets/js/site/dates.js", "addDays", "plusDays", 'needs "addDays" from assets/js/site/dates.js'),
        ("assets/js/site/reveal.js", "{ onEachDay }", "{ bygone as onEachDay }", 'reveal.js needs "bygone"'),
    ],
)
def test_a_copy_that_no_longer_fits_stops_the_build_until_it_is_made_afresh(site, name, old, new, cause):
    changed_copy(site, name, old, new)
    said = site.refusal()
    assert f"{site.content / 'templates' / name}: this copy doesn't fit" in said
    assert cause in said
    changed_copy(site, name, old, old)
    site.build()
