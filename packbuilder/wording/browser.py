"""The part of a language that scripts need, as the module that takes the place of assets/js/catalogue.js."""

import json

from packbuilder.wording.catalogues import translations_used_in
from packbuilder.wording.language import Language


def catalogue_module(words: Language) -> bytes:
    translations = translations_used_in(words, lambda file: file.endswith((".js", "wording/names.py")))
    catalogue = {"locale": words.locale, "pluralForms": words.plural_forms, "translations": translations}
    return f"export const catalogue = {json.dumps(catalogue, ensure_ascii=False, separators=(',', ':'))};\n".encode()
