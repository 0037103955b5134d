"""Finds a language's catalogues, ours and the owner's, checks them and lays one over the other."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from packbuilder.logic.errors import InputError
from packbuilder.support.problems import Problems, located, quoted
from packbuilder.wording.checks import check_form
from packbuilder.wording.language import ENGLISH, Language

if TYPE_CHECKING:
    from babel.messages.catalog import Message

LOCALES_FOLDER = "locales"
SHIPPED = Path(__file__).parent / LOCALES_FOLDER
TEMPLATE = SHIPPED / "messages.pot"

_CODE = re.compile(
    r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?(?:\.utf-?8)?(?:@(latin|cyrillic|devanagari))?",
    re.IGNORECASE,
)
_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}  # as gettext names them after an @


class _Catalogue(NamedTuple):
    translations: dict[str, tuple[str, ...]]
    plural_forms: tuple[int, ...]
    notes: tuple[str, ...]


def known_language(typed: str, content: Path | None = None) -> str:
    """Return the code of a language that there is a catalogue for, ours or in `content`/locales."""
    code = language_code(typed)
    known = {ENGLISH.code, *catalogue_paths(SHIPPED), *_own_paths(content)}
    if code is None or known.isdisjoint(_family(code)):
        raise InputError(
            f"there is no language {quoted(typed)}. Use one of: {', '.join(sorted(known))}. "
            f"To add one, run `packbuilder translate {code or 'CODE'}`."
        )
    return code


def load_language(typed: str, content: Path | None = None) -> Language:
    """Return the language with the owner's wording from `content`/locales over ours. de-AT builds on de."""
    code = known_language(typed, content)
    ours, theirs, family = catalogue_paths(SHIPPED), _own_paths(content), _family(code)
    locale = locale_for(code)
    paths = [found[member] for found in (ours, theirs) for member in family if member in found]
    catalogues = [(_read_ours if path.parent == SHIPPED else _read)(path, locale) for path in paths]
    words = _layered(code, locale, catalogues)
    notes = [note for catalogue in catalogues for note in catalogue.notes]
    if family[0] != ENGLISH.code and (missing := len(sentences().keys() - words.translations.keys())):
        notes.append(
            f"{paths[-1]}: {missing:,} of {len(sentences()):,} sentences have no translation or are marked fuzzy, "
            f"and stay in English. `packbuilder translate {code}` adds any that the file lacks."
        )
    if not locale.startswith(family[0]):
        notes.append(f'Nothing is known of how "{code}" writes dates, numbers and lists, so they are as in English.')
    return replace(words, notes=tuple(notes))


def language_from_option(typed: str | None) -> Language:
    """Load what --language names, which may be in content/locales."""
    with located("--language"):
        return load_language(ENGLISH.code if typed is None else typed, Path("content"))


def language_code(typed: str) -> str | None:
    """Return pt-BR for pt_br and sr-Latn for sr@latin, or None for what is no language code."""
    parts = _CODE.fullmatch(typed.strip())
    if parts is None:
        return None
    language, script, region, modifier = (part.lower() for part in parts.groups(""))
    return "-".join(filter(None, [language, script.title() or _SCRIPTS.get(modifier), region.upper()]))


def locale_for(code: str) -> str:
    """Return the nearest locale whose dates and numbers are known."""
    if code != ENGLISH.code:
        from babel import Locale, UnknownLocaleError

        for member in reversed(_family(code)):
            try:
                Locale.parse(member, sep="-")
            except (UnknownLocaleError, ValueError):
                continue
            return member
    return ENGLISH.locale


def catalogue_paths(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        # Notepad adds .txt to a name.
        named = re.fullmatch(r"([^.#].*)\.po(?:\.txt)?", path.name, re.IGNORECASE)
        if code := named and language_code(named[1]):
            if code in found:
                raise InputError(f"{path}: {found[code].name} is for the same language. Keep one of the two.")
            found[code] = path
    return found


@cache
def sentences() -> dict[str, "Message"]:
    """Return every sentence that there is to translate, by its English text."""
    from packbuilder.wording.po_file import forms_of, read_po_file

    return {forms_of(message.id)[0]: message for message in read_po_file(TEMPLATE, ENGLISH.locale).messages}


def translations_used_in(words: Language, is_wanted: Callable[[str], bool]) -> dict[str, tuple[str, ...]]:
    """Return those of the sentences in some source files, which `is_wanted` picks by their paths."""
    return {
        english: forms
        for english, forms in words.translations.items()
        if any(is_wanted(file) for file, _ in sentences()[english].locations)
    }


def _own_paths(content: Path | None) -> dict[str, Path]:
    return catalogue_paths(content / LOCALES_FOLDER) if content else {}


def _family(code: str) -> list[str]:
    """Return de and de-AT for de-AT."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(1, len(parts) + 1)]


def _read(path: Path, locale: str) -> _Catalogue:
    from packbuilder.wording.po_file import forms_of, read_po_file

    file, problems = read_po_file(path, locale), Problems(str(path))
    translations, unknown = {}, []
    for message in file.messages:
        english = forms_of(message.id)[0]
        forms = tuple(unicodedata.normalize("NFC", form).strip() for form in forms_of(message.string))
        if message.fuzzy or not any(forms):
            continue
        if english not in sentences():
            unknown.append(message.lineno)
            continue
        source, lines = forms_of(sentences()[english].id), file.form_lines[message.lineno or 0]
        for index in sorted(set(file.plural_forms)) if source[1:] else [0]:
            with problems.at(lines.get(index, message.lineno or 1)):
                if not forms[index:] or not forms[index]:
                    raise InputError(f"this sentence has plurals, and its msgstr[{index}] is missing. Fill it in.")
                check_form(forms[index], source, [n for n, form in enumerate(file.plural_forms) if form == index])
        translations[english] = forms if source[1:] else forms[:1]
    problems.raise_any()
    if not unknown:
        return _Catalogue(translations, file.plural_forms, ())
    note = (
        f"{path}:{unknown[0]}: this msgid is not one of packbuilder's sentences, so it is not used "
        f"({len(unknown):,} such in all). Run `packbuilder translate {path.name.partition('.')[0]}` to update the file."
    )
    return _Catalogue(translations, file.plural_forms, (note,))


_read_ours = cache(_read)


def _layered(code: str, locale: str, catalogues: list[_Catalogue]) -> Language:
    """Catalogues may number their plural forms differently, so there is a form for each way in which they combine."""
    by_count = list(zip(*(catalogue.plural_forms for catalogue in catalogues), strict=True))
    kinds = sorted(set(by_count))
    translations = {
        english: tuple(forms[kind[layer]] for kind in kinds) if forms[1:] else forms
        for layer, catalogue in enumerate(catalogues)
        for english, forms in catalogue.translations.items()
    }
    plural_forms = tuple(map(kinds.index, by_count))
    digest = (
        sha256(ascii((sorted(translations.items()), plural_forms)).encode()).hexdigest()[:16] if translations else ""
    )
    return Language(code, locale, digest, translations, plural_forms)
