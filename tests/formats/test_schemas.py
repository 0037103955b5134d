"""What we write fits the schemas that we publish, and has no field that they leave out."""

import json

import pytest
from jsonschema import Draft202012Validator, ValidationError

import packbuilder
from tests.formats.samples import SMALL_ID, SMALL_POSITION
from tests.formats.test_puzzle_link import FROZEN
from tests.paths import ROOT, SAMPLES

LINKS = "\n".join(sample["link"] for sample in FROZEN)
PACKS = ["pack.json", "paper-pack.json", "1.1/rich-pack.json", "1.1/rich-paper-pack.json", "1.1/ramp.json"]
PACKS += ["1.2/pack.json", "1.2/mixed-class.json"]


def validate(name, value):
    schema = json.loads((ROOT / "packbuilder/formats/schemas" / f"{name}.schema.json").read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    # Readers must allow for new fields. Our own output is held to those that are described.
    for part in schema["$defs"].keys() & {"puzzle", "walkthrough", "round", "step"}:
        schema["$defs"][part]["additionalProperties"] = False
    Draft202012Validator(schema).validate(value)


@pytest.mark.parametrize("name", PACKS)
def test_the_packs_of_earlier_releases(name):
    validate("pack", json.loads((SAMPLES / name).read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "order", ["--stage 2", "--grade 2 --kind pencil --no-total", "--grid hexagon --shape round --kind sparse"]
)
def test_new_packs(run, order):
    validate("pack", json.loads(run("generate", "--size", "7x7/10", "--seed", "schema", *order.split()).stdout))


def test_converted_and_mended_packs(run):
    validate("pack", json.loads(run("export", "-", "--to", "pack", stdin=LINKS).stdout))
    validate("pack", json.loads(run("mend", SMALL_ID).stdout))


@pytest.mark.parametrize("fault", [{"layout": ["..x"]}, {"start": [1]}, {"grid": "triangle"}, {"id": 1}])
def test_a_faulty_pack_does_not_fit(fault):
    with pytest.raises(ValidationError):
        validate("pack", {"format": 1, "puzzles": [{"id": "1", "layout": ["..*"]} | fault]})


def test_walkthroughs_of_every_kind_are_the_same_from_export_hint_and_python(run):
    source = f"{LINKS}\n{SMALL_ID}"
    exported = json.loads(run("export", "-", "--to", "walkthroughs", "--language", "de", stdin=source).stdout)
    validate("walkthroughs", exported)
    assert [one["solvable"] for one in exported] == [True] * len(FROZEN) + [False]
    hinted = run("hint", "-", "--walkthrough", "--json", "--language", "de", "--jobs", 1, stdin=source)
    assert (json.loads(hinted.stdout), hinted.exit_code) == (exported, 1)
    for number, (link, one) in enumerate(zip(source.split(), exported, strict=True), 1):
        alone = json.loads(run("hint", link, "--walkthrough", "--json", "--language", "de").stdout)
        assert one == {"id": str(number), **alone}
        assert packbuilder.walkthrough(packbuilder.read_puzzles(link)[0], language="de") == alone


def test_the_walkthrough_of_a_position_fits_and_one_with_no_words_does_not(run):
    walked = json.loads(run("hint", "-", "--walkthrough", "--json", stdin=SMALL_POSITION).stdout)
    validate("walkthroughs", walked)
    del walked["rounds"][0]["steps"][0]["text"]
    with pytest.raises(ValidationError):
        validate("walkthroughs", walked)
