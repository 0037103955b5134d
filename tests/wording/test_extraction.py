"""How sentences and the notes for their translators are collected from the source."""

import pytest

from scripts import extract_sentences

SCRIPT = """\
import { say, sayCount } from "../words.js";
// Translators: "Go on" is a button
// that ends a pause.
const label = paused ? say("Go on") : say("Pause");
say("Board: {size}", { size: sayCount("{count} cell", "{count} cells", 9) });
"""


@pytest.fixture
def extract(tmp_path, monkeypatch):
    monkeypatch.setattr(extract_sentences, "ROOT", tmp_path)
    for folder in ("site_templates", "content/explainer"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "content/explainer/text.md").write_text("", "utf-8")
    (tmp_path / "content/explainer/illustrations.yaml").write_text("{}", "utf-8")

    def from_file(name, source):
        (tmp_path / "site_templates" / name).write_text(source, "utf-8")
        return extract_sentences.template_text()

    return from_file


def test_a_note_goes_to_the_sentence_that_it_names_and_a_call_within_a_call_is_found(extract):
    template = extract("a.js", SCRIPT)
    assert template.startswith('#. "Go on" is a button that ends a pause.\n#: site_templates/a.js\nmsgid "Go on"\n')
    assert template.count("#.") == 1
    assert 'msgid "{count} cell"\nmsgid_plural "{count} cells"' in template


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", '// ../words.js\nsay("The " + name);'),
        ("a.js", "// ../words.js\nsay(`The ${name}`);"),
        ("a.py", '\nwords.say(f"The {name}")'),
        ("a.html", '\n{{ say("Yes" if agreed else "No") }}'),
    ],
)
def test_a_sentence_that_is_put_together_is_refused(extract, name, source):
    with pytest.raises(SystemExit, match=f"{name}:2: this sentence is put together"):
        extract(name, source)
