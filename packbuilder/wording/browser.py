"""The part of a language that scripts need, as the module that takes the place of assets/js/catalogue.js."""

import json

from packbuilder.wording.catalogues import sentences
from packbuilder.wording.language import Language


def catalogue_module(words: Language) -> bytes:
    translations = {
        english: forms
        for english, forms in words.translations.items()
        if any(file.endswith(".js") for file, _ in sentences()[english].locations)
    }
    catalogue = {"locale": words.locale, "pluralForms": words.plural_forms, "translations": translations}
    return f"export const catalogue = {json.dumps(catalogue, ensure_ascii=False, separators=(',', ':'))};\n".encode()
