"""How values get into a sentence."""

from markupsafe import Markup

from packbuilder.wording.language import ENGLISH, fill
from packbuilder.wording.templates import template_globals


def test_only_placeholders_are_filled_and_values_stay_as_they_are():
    values = {"expert.wins": "%s {cell}", "cell": (2, 3)}
    assert fill("100%, %(cell)s { {expert.wins} {cell} %", values) == "100%, %(cell)s { %s {cell} (2, 3) %"
    assert ENGLISH.say("A 50% chance") == "A 50% chance"


def test_markup_in_one_placeholder_leaves_the_rest_as_text():
    say = template_globals(ENGLISH)["say"]
    said = say("{name} & {link}", name="<i>", link=Markup("<a>"))
    assert (type(said), said) == (Markup, "&lt;i&gt; &amp; <a>")
    assert type(say("{name} & {link}", name="<i>", link="<a>")) is str
