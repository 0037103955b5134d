import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from packbuilder.cli.export import command
from packbuilder.export.targets import FORMATS
from tests.formats.samples import EASY, EASY_ID, PENCIL, SMALL, SMALL_ID, SMALL_POSITION, read_one

TWO = f"{EASY_ID}\n{SMALL_ID}\n"


def pack_of(*puzzles, **fields):
    return json.dumps({"format": 1, **fields, "puzzles": puzzles})


@pytest.mark.parametrize("to", FORMATS)
def test_every_format_is_in_the_help_and_goes_to_a_file_as_to_standard_output(run, tmp_path, to):
    listed = next(option.help for option in command.params if option.name == "to")
    assert to in listed.replace(",", "").rstrip(".").split()
    piped, saved = run("export", EASY_ID, "--to", to), run("export", EASY_ID, "--to", to, "-o", tmp_path / "board")
    assert (piped.exit_code, saved.exit_code, saved.stdout) == (0, 0, "")
    assert (tmp_path / "board").read_bytes() == piped.stdout_bytes != b""


@pytest.mark.parametrize(
    ("given", "to", "said"),
    [
        (EASY_ID, "mbf", "leaves out: the start cell, 4,4."),
        (EASY_ID, "text", "leaves out: the start cell, 4,4."),
        (EASY_ID, "mine", "leaves out: the start cell, 4,4."),
        (EASY_ID, "png", "the mines"),
        (EASY_ID, "puzzlink", "the mine total"),
        (EASY_ID, "puzzlink", "Clues were added"),
        (PENCIL, "tatham", "the printed clues"),
        ("\n".join(SMALL), "tatham", "no start cell"),
        ("6x4x4\n0001FH\n1101HH\n?2111H\nHH?HH?", "pack", "which cells are open; the flags"),
        (pack_of({"start": [4, 4], "layout": EASY, "rating": {"stage": 1}}), "tatham", "recipe and rating"),
        (SMALL_ID, "pack", "could not be proven"),
    ],
)
def test_a_conversion_says_what_it_loses(run, given, to, said):
    result = run("export", "-", "--to", to, stdin=given)
    assert result.exit_code == 0
    assert said in result.stderr


@pytest.mark.parametrize(("given", "to"), [(TWO, "tatham"), (PENCIL + "\n", "puzzlink"), (SMALL_POSITION, "mine")])
def test_a_conversion_that_loses_nothing_is_silent(run, given, to):
    result = run("export", "-", "--to", to, stdin=given)
    assert (result.stdout, result.stderr) == (given, "")


def test_start_completes_a_layout(run):
    assert run("export", "-", "--to", "tatham", "--start", "4,4", stdin="\n".join(EASY)).stdout == EASY_ID + "\n"


def test_another_start_drops_the_stored_rating_and_says_so(run):
    given = pack_of({"start": [4, 4], "layout": EASY, "rating": {"opening": 1}})
    result = run("export", "-", "--to", "pack", "--start", "3,3", stdin=given)
    assert json.loads(result.stdout)["puzzles"][0]["rating"]["opening"] > 1
    assert "another start are left out" in result.stderr


def test_a_new_pack_rates_the_boards_that_are_proven(run):
    first, second = json.loads(run("export", "-", "--to", "pack", stdin=TWO).stdout)["puzzles"]
    assert (first["layout"], first["start"], first["rating"]["3bv"]) == (EASY, [4, 4], 14)
    assert second == {"id": "2", "start": [1, 0], "layout": SMALL}


def test_a_pack_keeps_the_fields_that_we_dont_know(run):
    puzzle = {"id": "b", "start": [4, 4], "layout": EASY, "rating": {"stage": 1, "stars": 5}, "author": {"name": "é"}}
    given = pack_of({"id": "a", "layout": SMALL}, puzzle, title="Mine", licence="CC0")
    result = run("export", "-", "--to", "pack", "--id", "b", stdin=given)
    assert json.loads(result.stdout) == json.loads(pack_of(puzzle, title="Mine", licence="CC0"))


def test_a_recipe_alone_is_exported_as_its_board(run):
    pack = json.loads(run("generate", "--size", "beginner", "--seed", "s").stdout)
    layout = pack["puzzles"][0].pop("layout")
    assert run("export", "-", "--to", "text", stdin=json.dumps(pack)).stdout.split() == layout


def test_several_boards_go_into_a_folder_under_safe_and_different_names(run, tmp_path):
    ids = ["2026-12-25/expert", "../../up", "UP", "nul", "\N{SNOWMAN}"]
    given = pack_of(*({"id": name, "start": [1, 0], "layout": SMALL} for name in ids))
    assert run("export", "-", "--to", "mbf", "-o", tmp_path / "out", stdin=given).exit_code == 0
    files = sorted(path for path in tmp_path.rglob("*") if path.is_file())
    assert {path.relative_to(tmp_path / "out").stem for path in files} == {
        "2026-12-25-expert",
        "up",
        "UP-3",
        "nul-4",
        "5",
    }
    assert all(read_one(path.read_bytes()).puzzle.layout.rows() == SMALL for path in files)


def test_the_picture_shows_what_the_player_sees_and_no_more(run):
    def picture(given):
        return Image.open(BytesIO(run("export", "-", "--to", "png", stdin=given).stdout_bytes))

    assert ImageChops.difference(picture(SMALL_ID), picture(SMALL_POSITION)).getbbox() is None
    left, top, right, bottom = ImageChops.difference(
        picture(SMALL_POSITION), picture(SMALL_POSITION.replace("H211", "H311"))
    ).getbbox()
    assert 0 < right - left < 40
    assert 0 < bottom - top < 40
    assert picture(SMALL_POSITION.replace("H211", "F211")).tobytes() != picture(SMALL_POSITION).tobytes()


@pytest.mark.parametrize(
    ("given", "to", "message"),
    [
        (TWO, "mbf", "Pick one with --id, or name a folder"),
        (SMALL_POSITION, "tatham", "holds no mine layout"),
        (SMALL_POSITION, "puzzlink", "holds no mine layout"),
        (SMALL_POSITION, "pack", "holds no mine layout"),
        ("mines/3/1/0", "puzzlink", "more than one fits"),
        (f"{EASY_ID}\n3x3:0,0,u008", "tatham", 'puzzle "2": Mines loads no board of fewer than 10'),
        (EASY_ID, "tathem", 'Did you mean "tatham"?'),
    ],
)
def test_a_refusal_leaves_the_output_as_it_was(run, tmp_path, given, to, message):
    output = tmp_path / "kept.txt"
    output.write_bytes(b"before")
    result = run("export", "-", "--to", to, "-o", output, stdin=given)
    assert (result.exit_code, output.read_bytes()) == (2, b"before")
    assert message in result.stderr
