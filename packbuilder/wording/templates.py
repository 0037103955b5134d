"""`say` and `say_count` for templates, where a placeholder may hold markup but a sentence is always text."""

from collections.abc import Mapping
from functools import cache

from markupsafe import Markup, escape

from packbuilder.logic.profile import DIFFICULTIES
from packbuilder.wording.language import Language, fill


def template_globals(words: Language) -> dict[str, object]:
    fixed = cache(words.say)  # every puzzle's page says the same hundred sentences

    def say(sentence: str, /, **values: object) -> str:
        return _filled(words.translate(sentence), values) if values else fixed(sentence)

    def say_count(one: str, many: str, count: int, /, **values: object) -> str:
        return _filled(words.translate_count(one, many, count), {"count": words.number(count), **values})

    return {
        "say": say,
        "say_count": say_count,
        "words": words,
        "difficulties": [words.say(name) for name in DIFFICULTIES],
    }


def _filled(sentence: str, values: Mapping[str, object]) -> str:
    for value in values.values():
        if isinstance(value, Markup):
            return Markup(fill(str(escape(sentence)), {name: escape(one) for name, one in values.items()}))
    return fill(sentence, values)  # plain text, which the template escapes
