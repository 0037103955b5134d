"""A pack may claim anything. No command passes a claim on without proving it."""

import json

import pytest

from packbuilder.export.targets import FORMATS
from tests.formats.samples import EASY, SMALL

RATING = {
    "stage": 1,
    "pair_rounds": 0,
    "enumeration_rounds": 0,
    "needs_count": False,
    "3bv": 1,
    "opening": 1,
    "score": 1,
}
NEEDS_A_GUESS = {"start": [1, 0], "layout": SMALL, "rating": RATING | {"stars": 5}}
MISRATED = {"start": [4, 4], "layout": EASY, "rating": {"3bv": 1}}
WRONG_CLUE = {"layout": ["*...", "....", "..*.", "...."], "paper": {"clues": ["-00-", "----", "----", "----"]}}


def pack_of(*puzzles):
    return json.dumps({"format": 1, "puzzles": puzzles})


def exported_pack(run, *puzzles):
    result = run("export", "-", "--to", "pack", stdin=pack_of(*puzzles))
    assert result.exit_code == 0
    return json.loads(result.stdout)["puzzles"], result.stderr


def test_export_drops_or_corrects_a_false_rating(run):
    (guess, misrated), said = exported_pack(run, NEEDS_A_GUESS, MISRATED)
    assert guess["rating"] == {"stars": 5}
    assert misrated["rating"]["3bv"] == 14
    assert 'puzzle "1" (and 1 more) is false' in said
    assert 'Puzzle "1" could not be proven' in said


def test_export_drops_or_corrects_a_false_paper_stage(run):
    two_answers = {"layout": ["*..."], "paper": {"clues": ["---0"], "stage": 1}}
    easy = {"layout": ["*..."], "paper": {"clues": ["-100"], "stage": 3}}
    puzzles, said = exported_pack(run, two_answers, easy)
    assert [puzzle["paper"].get("stage") for puzzle in puzzles] == [None, 1]
    assert "(and 1 more) is false" in said


@pytest.mark.parametrize("to", FORMATS)
def test_every_format_warns_of_a_false_rating_and_of_no_true_one(run, to):
    assert "is false" in run("export", "-", "--to", to, stdin=pack_of(NEEDS_A_GUESS)).stderr
    assert "is false" not in run("export", "-", "--to", to, stdin=pack_of(MISRATED | {"rating": {"3bv": 14}})).stderr


@pytest.mark.parametrize("command", [("hint",), *(("export", "--to", to) for to in FORMATS)])
def test_clues_that_contradict_the_layout_are_refused(run, command):
    result = run(*command, "-", stdin=pack_of(WRONG_CLUE))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "the clue at B1 doesn't match the layout" in result.stderr


def test_the_pack_of_a_booklet_passes_check_whatever_its_source_claimed(run, tmp_path):
    given = pack_of(NEEDS_A_GUESS, MISRATED)
    assert run("check", "-", stdin=given).exit_code == 1
    assert run("print", "-", "--dpi", "200", "-o", tmp_path, stdin=given).exit_code == 0
    assert run("check", tmp_path / "puzzles.json").exit_code == 0


@pytest.mark.parametrize(("clue", "part"), [("-", "paper stage"), ("8", "paper")])
def test_regenerate_proves_the_clues_that_it_can_only_copy(run, clue, part):
    puzzle = {"recipe": {"seed": "a", "size": "beginner"}, "paper": {"clues": [clue * 9] * 9, "stage": 1}}
    result = run("regenerate", "-", stdin=pack_of(puzzle))
    assert result.exit_code == 1
    assert f"differs from its recipe in: {part}." in result.stderr


def test_regenerate_counts_a_lone_rating_as_compared(run):
    recipe = {"recipe": {"seed": "a", "size": "beginner"}}
    result = run("regenerate", "-", stdin=pack_of(recipe, recipe | {"rating": {"3bv": 0}}))
    assert "Made again: 2. Compared with stored: 1. Different: 1." in result.stderr


def test_a_board_of_another_size_than_its_recipe_passes_check_with_a_warning_and_loses_the_recipe(run):
    edited = {"start": [4, 4], "layout": EASY, "recipe": {"seed": "a", "size": "expert"}}
    result = run("check", "-", stdin=pack_of(edited))
    assert (result.exit_code, "not of the size that its recipe names" in result.stderr) == (0, True)
    assert "recipe" not in exported_pack(run, edited)[0][0]


def test_export_names_clues_that_have_two_answers(run):
    assert "could not be proven" in exported_pack(run, {"paper": {"clues": ["-1", "-1"]}})[1]
