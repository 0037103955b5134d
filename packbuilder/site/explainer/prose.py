"""Turns the explainer's Markdown into HTML, with `{{ name }}` standing for a measured figure."""

import re
from collections.abc import Mapping

from markdown_it import MarkdownIt
from markupsafe import Markup

from packbuilder.logic.errors import InputError
from packbuilder.support.problems import quoted, suggestion

_FIGURE = re.compile(r"\{\{\s*(.*?)\s*\}\}")


class Prose:
    def __init__(self, figures: Mapping[str, str]) -> None:
        self._figures = figures
        self._markdown = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(["smartquotes", "table"])

    def fill(self, text: str) -> str:
        return _FIGURE.sub(lambda found: self._figure(found[1]), text)

    def html(self, text: str) -> Markup:
        return Markup(self._markdown.render(self.fill(text)))

    def inline(self, text: str) -> Markup:
        return Markup(self._markdown.renderInline(self.fill(text)))

    def _figure(self, name: str) -> str:
        if name not in self._figures:
            raise InputError(f"there is no figure {quoted(name)}. {suggestion(name, self._figures)}")
        return self._figures[name]
