"""What -o may replace, and what it may not."""

import json

import pytest
from PIL import Image

import packbuilder
from packbuilder.export.targets import FORMATS
from tests.formats.samples import EASY_ID

ORDER = ("generate", "--size", "5x5/4", "--count", 2)
WRITERS = [(*ORDER, "--seed", "b"), ("regenerate", "pack.json"), ("export", "pack.json", "--to", "pack")]
MONTH = '{"format": 1, "puzzles": []}'


@pytest.fixture(autouse=True)
def folder(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(*ORDER, "--seed", "a", "-o", "pack.json").exit_code == 0
    (tmp_path / "content" / "published").mkdir(parents=True)
    for name in ("site.yaml", "seed.txt", "published/2026-01.json"):
        (tmp_path / "content" / name).write_text(MONTH, "utf-8")
    return tmp_path


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("name", ["site.yaml", "seed.txt", "published/2026-01.json", "published/2031-01.json"])
def test_a_sites_config_and_ledger_are_never_written(run, folder, command, name):
    result = run(*command, "--force", "-o", f"content/{name}")
    assert (result.exit_code, "belongs to a site's" in result.stderr) == (2, True)
    assert [path.read_text("utf-8") for path in (folder / "content").rglob("*.*")] == [MONTH] * 3


def test_nor_through_a_link_or_as_a_folder(run, folder):
    (folder / "link.json").symlink_to(folder / "content" / "published" / "2026-01.json")
    assert "site's ledger" in run(*WRITERS[0], "-o", "link.json").stderr
    assert "site's ledger" in run("print", "pack.json", "-o", "content/published/new").stderr
    assert "site's ledger" in run("export", "pack.json", "--to", "text", "-o", "content/published").stderr


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (WRITERS[1], "pack.json"),
        (WRITERS[2], "pack.json"),
        ((*ORDER, "--picture", "dot.txt"), "dot.txt"),
        (("generate", "--plan", "plan.yaml"), "plan.yaml"),
        (("generate", "--plan", "plan.yaml"), "dot.txt"),
    ],
)
def test_no_input_is_ever_written_over(run, folder, command, name):
    (folder / "dot.txt").write_text("#.\n", "utf-8")
    (folder / "plan.yaml").write_text("sections: {a: {size: beginner, picture: dot.txt}}", "utf-8")
    before = (folder / name).read_bytes()
    result = run(*command, "--force", "-o", folder / name)
    assert (result.exit_code, "also the input" in result.stderr, (folder / name).read_bytes()) == (2, True, before)


def test_a_pack_gives_way_to_a_given_seed_and_its_lost_puzzles_are_counted(run, folder):
    assert "no longer" not in run(*ORDER, "--seed", "a", "--count", 3, "-o", "pack.json").stderr
    assert "held 1 puzzle that it no longer has" in run(*ORDER, "--seed", "a", "-o", "pack.json").stderr
    (folder / "plan.yaml").write_text("seed: b\nsections: {a: {size: beginner}}", "utf-8")
    assert "held 2 puzzles" in run("generate", "--plan", "plan.yaml", "-o", "pack.json").stderr


@pytest.mark.parametrize("command", [ORDER, ("generate", "--plan", "plan.yaml")])
def test_a_pack_gives_way_to_a_random_seed_only_by_force(run, folder, command):
    (folder / "plan.yaml").write_text("sections: {a: {size: beginner}}", "utf-8")
    before = (folder / "pack.json").read_bytes()
    result = run(*command, "-o", "pack.json")
    assert (result.exit_code, "add --force" in result.stderr, (folder / "pack.json").read_bytes()) == (2, True, before)
    assert run(*command, "-o", "pack.json", "--force").exit_code == 0
    assert (folder / "pack.json").read_bytes() != before


@pytest.mark.parametrize(
    "command", [*WRITERS, ("export", EASY_ID, "--to", "tatham"), ("export", EASY_ID, "--to", "png")]
)
@pytest.mark.parametrize(
    "own", ["Buy milk", '{"puzzles": "mine"}', f"My best board\n{EASY_ID}", ".#.\n###\n", "*..\n...\n"]
)
def test_a_file_of_another_kind_gives_way_only_by_force(run, folder, command, own):
    (folder / "own").write_text(own, "utf-8")
    result = run(*command, "-o", "own")
    assert (result.exit_code, "add --force" in result.stderr, (folder / "own").read_text("utf-8")) == (2, True, own)
    assert run(*command, "-o", "own", "--force").exit_code == 0
    assert (folder / "own").read_bytes() != own.encode()


@pytest.mark.parametrize("to", [*FORMATS, "curve-svg", "walkthroughs", "link --site example.org"])
def test_an_export_replaces_an_earlier_one_or_an_empty_file(run, folder, to):
    (folder / "out").touch()
    command = ("export", "pack.json", "--to", *to.split(), "-o", "out")
    assert [run(*command, "--id", one).exit_code for one in (1, 2)] == [0, 0]


def test_a_picture_that_the_user_made_or_edited_gives_way_only_by_force(run, folder):
    for to in ("png", "curve-svg"):
        assert run("export", "pack.json", "--id", 1, "--to", to, "-o", to).exit_code == 0
    with Image.open(folder / "png") as picture:
        picture.verify()
    Image.new("L", (4, 4)).save(folder / "png", "PNG")
    (folder / "curve-svg").write_bytes((folder / "curve-svg").read_bytes().replace(b"</svg>", b"<g/></svg>"))
    for to in ("png", "curve-svg"):
        command = ("export", "pack.json", "--id", 1, "--to", to, "-o", to)
        assert [run(*command, *flags).exit_code for flags in ((), ("--force",), ())] == [2, 0, 0]


def test_a_recorded_game_replaces_only_another(run, folder):
    simulate = ("simulate", "--size", "5x5/4", "--player", "complete", "--games", 1, "--record")
    assert [run(*simulate, "game.json", "--seed", seed).exit_code for seed in "ab"] == [0, 0]
    assert "add --force" in run(*simulate, "pack.json").stderr
    assert run(*simulate, "pack.json", "--force").exit_code == 0


def test_one_file_in_the_way_stops_a_whole_folder(run, folder):
    (folder / "d").mkdir()
    (folder / "d" / "2.txt").write_text("Buy milk", "utf-8")
    assert run("export", "pack.json", "--to", "text", "-o", "d").exit_code == 2
    assert [path.read_text("utf-8") for path in (folder / "d").iterdir()] == ["Buy milk"]


def test_the_writers_of_the_api_keep_the_same_rules(folder):
    pack = packbuilder.read_pack("pack.json")
    exported = packbuilder.export_puzzles(pack, "pack")
    for write in (exported.write, lambda path, **more: packbuilder.write_pack(pack, path, **more)):
        (folder / "own").write_text("Buy milk", "utf-8")
        with pytest.raises(packbuilder.InputError, match="force=True"):
            write("own")
        with pytest.raises(packbuilder.InputError, match="site's config"):
            write("content/site.yaml", force=True)
        write("own", force=True)
        write("pack.json")
        assert len(json.loads((folder / "own").read_bytes())["puzzles"]) == 2


def test_an_export_in_python_spares_its_input():
    with pytest.raises(packbuilder.InputError, match="also the input"):
        packbuilder.export_puzzles("pack.json", "pack", puzzle_id=1).write("pack.json", force=True)


def test_a_booklets_pack_gives_way_only_by_force(run):
    assert run("print", "pack.json", "--no-sheets", "-o", "lesson").exit_code == 0
    command = (*WRITERS[0], "-o", "lesson/puzzles.json")
    assert [run(*command, *flags).exit_code for flags in ((), ("--force",))] == [2, 0]


def test_an_export_in_python_goes_into_a_new_folder_that_ends_in_a_slash(folder):
    packbuilder.export_puzzles("pack.json", "text", puzzle_id=1).write("boards/")
    assert [path.name for path in (folder / "boards").iterdir()] == ["1.txt"]
