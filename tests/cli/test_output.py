"""Where results go, and what happens when they can't."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.formats.samples import EASY_ID

GENERATE = ["generate", "--size", "beginner"]


def started(arguments, prelude="", **streams):
    script = f"import sys; from packbuilder.cli.main import main; {prelude}\nmain()"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-c", script, *map(str, arguments)], text=True, check=False, **streams)


@pytest.fixture
def dead_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_help_that_cant_be_written_ends_in_one_line(dead_pipe):
    result = started(["--help"], stdout=dead_pipe)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith("standard output: ")


def test_a_closed_standard_output_fails_only_a_command_that_needs_it(tmp_path):
    result = started(["hint", EASY_ID], "sys.stdout = None")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith("standard output: ")
    assert started([*GENERATE, "-o", tmp_path / "pack.json"], "sys.stdout = None").returncode == 0


@pytest.mark.parametrize(("arguments", "status"), [(GENERATE, 0), (["check", "missing.json"], 2)])
def test_a_log_that_cant_be_written_leaves_the_status_true(dead_pipe, arguments, status):
    assert started(arguments, stderr=dead_pipe).returncode == status


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (EASY_ID, ["export", "--to", "text"]),
        ("sections: {a: {size: beginner}}", ["generate", "--plan"]),
    ],
)
def test_the_input_is_never_written_over(run, tmp_path, text, command):
    source = tmp_path / "input"
    source.write_text(text, "utf-8")
    result = run(*command, source, "-o", source)
    assert (result.exit_code, source.read_text("utf-8")) == (2, text)
    assert "also the input" in result.stderr


@pytest.mark.parametrize(
    ("command", "output", "protected"),
    [
        (["generate"], "old.json", "old.json"),
        (["generate"], "old.json", ""),
        (["generate"], "new.json", ""),
        (["print"], "new/booklet", ""),
    ],
)
def test_a_read_only_place_is_refused_before_the_work(run, tmp_path, monkeypatch, command, output, protected):
    (tmp_path / "old.json").write_bytes(b"old")
    # Permissions don't bind root, as whom the tests may run.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK or Path(path) != tmp_path / protected)
    hopeless = ["--size", "9x9/1", "--min-enumerations", "5"]
    result = run(*command, *hopeless, "-o", tmp_path / output)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith(f"{tmp_path / output}: Permission denied")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_slash_after_the_output_names_a_folder(run, tmp_path):
    assert run("export", EASY_ID, "--to", "mbf", "-o", f"{tmp_path}/boards/").exit_code == 0
    assert (tmp_path / "boards" / "1.mbf").is_file()


def test_a_booklet_cant_go_to_standard_output(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("print", "--size", "beginner", "-o", "-").exit_code == 2
    assert not list(tmp_path.iterdir())
