"""Fills in the templates of the sentences file.

`{name}` is a value: text as it is, a count in words, or a list joined with "and".
`{name|one|many}` picks a wording by whether the count, or the length of the list, is 1.
"""

import re
from collections.abc import Mapping, Sequence

Sentences = Mapping[str, str]
Value = str | int | Sequence[str]

_FIELD = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}")
_SENTENCE_START = re.compile(r"(?:^|[.\n] ?)[a-z]")
_MOST_LISTED = 8
_LISTED_OF_MANY = 6


def fill(sentences: Sentences, key: str, **values: Value) -> str:
    def field(match: re.Match[str]) -> str:
        value = values[match[1]]
        if match[2] is not None:
            return match[2] if (value if isinstance(value, int) else len(value)) == 1 else match[3]
        if isinstance(value, int):
            words = sentences["counts"].split()
            return words[value] if 0 <= value < len(words) else str(value)
        return value if isinstance(value, str) else _listed(sentences, value)

    return _FIELD.sub(field, sentences[key])


def _listed(sentences: Sentences, items: Sequence[str]) -> str:
    if len(items) > _MOST_LISTED:
        items = [*items[:_LISTED_OF_MANY], fill(sentences, "others", count=len(items) - _LISTED_OF_MANY)]
    if len(items) < 2:
        return "".join(items)
    return fill(sentences, "and", first=", ".join(items[:-1]), last=items[-1])


def prose(parts: Sequence[str]) -> str:
    """Join sentences, and begin each with a capital."""
    text = " ".join(filter(None, parts)).replace(" \n", "\n").replace("\n ", "\n")
    return _SENTENCE_START.sub(lambda start: start[0].upper(), text)
