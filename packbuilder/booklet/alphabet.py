"""Whether the packaged fonts can print a language."""

from packbuilder.render.fonts import Face, missing_characters
from packbuilder.support.problems import quoted
from packbuilder.wording.catalogues import translations_used_in
from packbuilder.wording.language import ENGLISH, Language

_PRINTED = ("packbuilder/booklet/", "packbuilder/wording/")  # the sources of the sentences on paper
_MOST_SHOWN = 8


def why_unprintable(words: Language) -> str:
    """Return "" if every sentence can be printed. A sheet with gaps in its rules or its proofs is of no use."""
    if words == ENGLISH:
        return ""
    translations = translations_used_in(words, lambda file: file.startswith(_PRINTED))
    texts = [words.listed(["A1", "B1", "C1"]), *(form for forms in translations.values() for form in forms)]
    if not (missing := missing_characters(" ".join(texts), Face.SANS)):
        return ""
    return (
        f"the language {quoted(words.code)} uses {quoted(' '.join(missing[:_MOST_SHOWN]))}, which the fonts for paper "
        "lack: they have Latin, Greek and Cyrillic letters."
    )
