"""A made-up language: English with an accent on every vowel, 40% longer, and between marks.

A word with a plain vowel was not translated, and a mark without its partner shows a text that was cut short.
"""

import re
from html.parser import HTMLParser
from itertools import cycle

from packbuilder.wording.catalogues import sentences
from packbuilder.wording.po_file import forms_of

# Russian has three plural forms, and its dates and lists have no Latin letter. Hebrew runs from right to left.
CODE, RIGHT_TO_LEFT = "ru", "he"
OPEN, CLOSE = "‹", "›"  # noqa: RUF001
FORM_MARKS = "¹²³"
HOSTILE = """</script><img src=x onerror="alert('&amp;')">]]>"""
_RULE = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
_GROWTH = 0.4
_ACCENTED = dict(zip("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ", strict=True))
_TO_HEBREW = ord("\N{HEBREW LETTER ALEF}") - ord("a")
_KEPT = re.compile(r"(\{[\w.]+\}|`[^`]*`|\]\([^)]*\))")  # places, and Markdown's code and addresses
_NO_LANGUAGE = re.compile(r"https?://\S+|\b[A-Z]{1,2}[0-9]*\b")  # addresses, and names of cells and columns


def translated(english):
    """Vowels are repeated until the text is long enough, so that words grow as German's do."""
    parts = _KEPT.split(english)
    parts[::2] = [[_ACCENTED.get(letter, letter) for letter in part] for part in parts[::2]]
    spots = [(part, at) for part in parts[::2] for at, letter in enumerate(part) if letter in _ACCENTED.values()]
    wanted = round(sum(map(len, parts[::2])) * _GROWTH)
    for _, (part, at) in zip(range(wanted), cycle(spots), strict=False):
        part[at] += part[at][0]
    return OPEN + "".join("".join(part) for part in parts) + CLOSE


def in_hebrew_letters(english):
    """A second made-up language, for right to left. Its whole sentences end in HOSTILE."""
    parts = _KEPT.split(english)
    parts[::2] = [re.sub("[a-z]", lambda letter: chr(ord(letter[0]) + _TO_HEBREW), part.lower()) for part in parts[::2]]
    return "".join(parts) + HOSTILE * english.endswith(".")


def write_catalogue(content, code=CODE, translate=translated):
    entries = [f'msgid ""\nmsgstr "Plural-Forms: {_RULE}\\n"']
    for message in sentences().values():
        one, *many = forms_of(message.id)
        if many:
            forms = [translate(english) + mark for english, mark in zip([one, *many, *many], FORM_MARKS, strict=True)]
            lines = [
                f"msgid_plural {_quoted(*many)}",
                *(f"msgstr[{n}] {_quoted(form)}" for n, form in enumerate(forms)),
            ]
        else:
            lines = [f"msgstr {_quoted(translate(one))}"]
        entries.append("\n".join([f"msgid {_quoted(one)}", *lines]))
    (content / "locales").mkdir(parents=True, exist_ok=True)
    (content / "locales" / f"{code}.po").write_text("\n\n".join(entries), "utf-8")


def english_in(texts, allowed=()):
    """Return the words that were not translated. `allowed` are texts that belong to no language."""
    text = "\n".join(texts)
    for own in allowed:
        text = text.replace(own, " ")
    return set(re.findall(r"\b[A-Za-z]*[aeiouyAEIOUY][A-Za-z]*\b", _NO_LANGUAGE.sub(" ", text)))


def is_cut_short(text):
    return text.count(OPEN) != text.count(CLOSE)


class Markup(HTMLParser):
    """What a page, feed or picture says, to the eye or to a screen reader, and which kinds of element it has."""

    _SPOKEN = ("alt", "title", "aria-label", "aria-description", "aria-roledescription", "placeholder", "label")
    _UNSPOKEN = ("script", "style", "code", "id", "published", "updated", "generator")

    def __init__(self, text):
        super().__init__()
        self.texts, self.tags, self._within = [], set(), None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        self.tags.add((tag, *sorted(values)))
        self.texts += [values[name] for name in self._SPOKEN if values.get(name)]
        if re.search("(description|title|site_name|alt)$", values.get("name") or values.get("property") or ""):
            self.texts.append(values.get("content", ""))
        if tag in self._UNSPOKEN:
            self._within = tag

    def handle_endtag(self, tag):
        if tag == self._within:
            self._within = None

    def handle_data(self, data):
        if not self._within and data.strip():
            self.texts.append(data)


def _quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
