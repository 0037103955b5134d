"""A language as the rest of the program uses it: sentences, plurals, lists, numbers and dates.

Babel is imported where it is needed, since most commands never need it and it is slow to load.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

PLACEHOLDER = re.compile(r"\{([\w.]+)\}")
# Above 100, every plural rule looks only at a count's last two digits, so 200 counts describe it.
PLURAL_COUNTS = range(200)

_A_MONDAY = date(2024, 1, 1)
_MOST_CACHED = 4096  # room for all of a language's sentences, or for ten years of dates


def later(sentence: str) -> str:
    """Mark a constant for the catalogue. It is translated when it is passed to `say`."""
    return sentence


def later_count(one: str, many: str) -> tuple[str, str]:
    """Mark a constant's singular and plural, for `say_count`."""
    return one, many


def fill(sentence: str, values: Mapping[str, object]) -> str:
    return _percent_format(sentence) % values


@lru_cache(_MOST_CACHED)
def _percent_format(sentence: str) -> str:
    """Turn {name} into %(name)s. `str.format` would stumble over a dot in a name, or a brace by itself."""
    return PLACEHOLDER.sub(r"%(\1)s", str(sentence).replace("%", "%%"))


@dataclass(frozen=True, slots=True)
class Language:
    code: str = "en"  # as HTML writes it: pt-BR
    locale: str = "en-GB"  # whose dates, numbers and lists it has
    digest: str = ""  # of the translations, so that equal languages have equal keys in caches
    # For each sentence, its translation, or one for each plural form.
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False, repr=False)
    plural_forms: tuple[int, ...] = field(default=(), compare=False, repr=False)  # for each of PLURAL_COUNTS
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)  # for the owner, about its catalogues

    def say(self, sentence: str, /, **values: object) -> str:
        return fill(self.translate(sentence), values)

    def say_count(self, one: str, many: str, count: int, /, **values: object) -> str:
        """Say the form that goes with `count`, which also fills the placeholder {count}."""
        return fill(self.translate_count(one, many, count), {"count": self.number(count), **values})

    def translate(self, sentence: str) -> str:
        """Return the sentence with its placeholders still open."""
        return self.translations.get(sentence, (sentence,))[0]

    def translate_count(self, one: str, many: str, count: int) -> str:
        if forms := self.translations.get(one):
            count = abs(count)
            return forms[min(self.plural_forms[count if count < 100 else 100 + count % 100], len(forms) - 1)]
        return one if count == 1 else many

    @property
    def direction(self) -> str:
        """Return "ltr" or "rtl"."""
        return _text_direction(self.locale)

    def listed(self, items: Sequence[str], joined_by: Literal["and", "or"] = "and") -> str:
        from babel.lists import format_list

        return format_list(items, "standard" if joined_by == "and" else "or", _babel_locale(self.locale))

    def number(self, value: float, decimals: int = 0) -> str:
        if isinstance(value, int) and not decimals and 0 <= value < 1000:
            return str(value)
        from babel.numbers import format_decimal

        return format_decimal(value, "#,##0" + _decimal_places(decimals), _babel_locale(self.locale))

    def percent(self, share: float, decimals: int = 0) -> str:
        """Write a share from 0 to 1 as a percentage."""
        from babel.numbers import format_percent

        locale = _babel_locale(self.locale)
        pattern = locale.percent_formats[None].pattern.replace("0", "0" + _decimal_places(decimals), 1)
        return format_percent(share, pattern, locale)

    def long_date(self, day: date) -> str:
        """Return "Monday 1 March 2027"."""
        return _date(day, "EEEE d MMMM y" if self.locale == ENGLISH.locale else "full", self.locale)

    def month_name(self, day: date) -> str:
        """Return "March 2027"."""
        from babel.dates import format_skeleton

        locale = _babel_locale(self.locale)
        return format_skeleton("yMMMM", day, locale=locale)

    def month_alone(self, day: date) -> str:
        """Return "March"."""
        return _date(day, "LLLL", self.locale)

    def weekday(self, index: int, short: bool = False) -> str:
        """Name a day of the week, from 0 for Monday."""
        return _date(_A_MONDAY.replace(day=index + 1), "ccc" if short else "cccc", self.locale)


ENGLISH = Language()


@cache
def _babel_locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code, sep="-")


@cache
def _text_direction(locale: str) -> str:
    return _babel_locale(locale).text_direction


@lru_cache(_MOST_CACHED)
def _date(day: date, pattern: str, locale: str) -> str:
    from babel.dates import format_date

    return format_date(day, pattern, _babel_locale(locale))


def _decimal_places(decimals: int) -> str:
    return "." + "0" * decimals if decimals else ""
