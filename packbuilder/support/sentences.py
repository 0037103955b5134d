"""Reads the sentences that hints are made of. The browser reads the same file."""

import json
from functools import cache

from packbuilder.logic.explain.phrases import Sentences
from packbuilder.support.resources import shipped


@cache
def load_sentences() -> Sentences:
    path = shipped("site_templates") / "assets" / "js" / "logic" / "sentences.json"
    sentences: Sentences = json.loads(path.read_text(encoding="utf-8"))
    return sentences
