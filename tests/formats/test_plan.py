import pytest

from packbuilder.formats.plan import read_plan
from packbuilder.logic.errors import InputError
from packbuilder.logic.plan import Plan, Section
from packbuilder.logic.spec import Size, Spec

CLEAN = "title: Été\nseed: 12:30\nsections:\n  big: {size: expert, opening: 20-60, start: [3, 3], count: 1000}\n"
PLAN = Plan((Section("big", Spec(Size(30, 16, 99), opening=(20, 60), start=(3, 3)), 1000),), "12:30", "Été")


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(text, encoding="utf-8"):
        (tmp_path / "plan.yaml").write_bytes(text.encode(encoding))
        return read_plan("plan.yaml", "fallback")

    monkeypatch.chdir(tmp_path)
    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_plan_reads_the_same_however_it_was_saved(read, encoding):
    assert read(CLEAN.replace("\n", "\r\n"), encoding) == PLAN


def test_a_plan_reads_the_same_however_it_was_typed(read):
    typed = """---
Title: "Été"
seed: '12:30'  # lunch
sections:
  big:
    <<: {size: 30 \N{MULTIPLICATION SIGN} 16 / 99}
    Opening: 20 \N{EN DASH} 60
    start: 3, 3
    count: 1,000
"""
    assert read(typed) == PLAN
    assert read(CLEAN.replace("  big: ", "\xa0\xa0big:\xa0")) == PLAN


def test_every_mistake_is_reported_in_one_run(read):
    with pytest.raises(InputError) as caught:
        read("titel: x\nsections:\n  a:\n    size: 9x9/80\n    stage: 5\n  b: {count: few}\n  a: {size: expert}\n")
    assert [line[:36] for line in str(caught.value).splitlines()] == [
        'plan.yaml:1: unknown key "titel". Di',
        "plan.yaml:4: 9x9/80 has too many min",
        'plan.yaml:5: there is no stage "5". ',
        "plan.yaml:6: the size is missing. Ad",
        'plan.yaml:6: "few" is not a whole nu',
        'plan.yaml:7: duplicate key "a": it i',
        "6 problems found.",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "plan.yaml:1: there are no sections"),
        ("sections:\n\ta: 1", "plan.yaml:2: this is not valid YAML"),
        ("sections: " + "[" * 1000, "nested too deeply"),
        ("sections: &a {a: *a}", "nested too deeply"),
        ("sections:\n  a: {size: expert, count: 60000}\n  b: {size: expert, count: 60000}", "100,000"),
    ],
)
def test_a_broken_plan_is_named(read, text, words):
    with pytest.raises(InputError, match=words):
        read(text)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Level #1", "Level #1"),
        ("#1 fan", "#1 fan"),
        ("Go #2 or #3 #todo # a comment", "Go #2 or #3"),
        ("Mines  # shown on top", "Mines"),
        ("Mines #todo: ask Jo", "Mines"),
        ("Level # 1", "Level"),
        ('"Level #1" #x', "Level #1"),
        ("#todo", ""),
    ],
)
def test_every_text_keeps_a_hash_that_begins_no_comment(read, typed, text):
    book_keys = ("subtitle", "author", "publisher", "copyright", "blurb")
    book = "".join(f"  {key}: {typed}\n" for key in book_keys)
    section = f"    size: beginner #easy\n    Label: {typed}\n    intro: {typed}\n"
    plan = read(f"title: {typed}\nbook:\n{book}sections:\n  a:\n{section}")
    shown = plan.sections[0].presentation
    assert {plan.title or "", shown.label, shown.intro, *(getattr(plan.book, key) for key in book_keys)} == {text}
    assert sum("put it all in quotes. If it is a comment" in note for note in plan.notes) == 8 * ("Jo" in typed)


@pytest.mark.parametrize(
    ("lines", "seed", "is_noted"),
    [
        ("seed: class #4", "class", True),
        ("title: Mines #4\nbook: yes", "book: Mines", True),
        ("title: #4\nbook: yes", "book: ", True),
        ('title: "Mines #4"\nbook: yes', "book: Mines #4", False),
        ("seed: class # 4\ntitle: Mines #4", "class", False),
        ('seed: "class #4" #x', "class #4", False),
    ],
)
def test_a_seed_ends_where_yaml_ends_it(read, lines, seed, is_noted):
    plan = read(f"{lines}\nsections: {{a: {{size: beginner}}}}")
    assert (plan.seed, '"#4" is no part of the seed' in "".join(plan.notes)) == (seed, is_noted)


def test_a_hash_between_braces_needs_quotes(read):
    with pytest.raises(InputError, match="quotes around text that has a colon or a #"):
        read("sections: {a: {size: beginner, label: Level #1}}")
    assert read('sections: {a: {size: beginner, label: "Level #1"}}').sections[0].presentation.label == "Level #1"


@pytest.mark.parametrize(
    "name", ["Niveau\u202f1", "\u0645\u06cc\u200c\u0646", "\U0001f469\u200d\U0001f52c", "a\u2009b"]
)
def test_a_name_may_hold_joiners_and_narrow_spaces(read, name):
    assert read(f"sections:\n  {name}: {{size: beginner}}").sections[0].name == name


@pytest.mark.parametrize("name", ["\\u200d", "a\\nb", "a\\u202eb", " "])
def test_a_name_must_be_visible_and_on_one_line(read, name):
    with pytest.raises(InputError, match="can't name a section"):
        read(f'sections:\n  "{name}": {{size: beginner}}')


@pytest.mark.parametrize("keys", ["grid: hexagon", "shape: ['.####', '#####', '#####', '#####']"])
def test_a_chapter_has_no_half_turn_if_the_points_of_its_ramp_rule_it_out(read, keys):
    plan = read(f"book: yes\nsections:\n  a: {{count: 2, ramp: [{{size: 5x4/3, {keys}}}, {{size: 5x4/4, {keys}}}]}}")
    assert [point.symmetry for point in plan.sections[0].points] == [None, None]
