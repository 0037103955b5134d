"""What differs on Windows, played out on any system; and running out of memory."""

import json
import os
import sys
from types import SimpleNamespace

import click.core
import pytest

from packbuilder.cli import main
from packbuilder.support import atomic


class _Windows:
    name = "nt"

    def __getattr__(self, name):
        return getattr(os, name)


@pytest.mark.parametrize("seed", ["big $$ prize", "$HOME", "*", "~/x"])
def test_a_seed_is_taken_as_typed_and_a_path_may_begin_at_home(seed, monkeypatch, tmp_path, capsys):
    for module in (main, click.core):
        monkeypatch.setattr(module, "os", _Windows())
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(
        sys, "argv", ["packbuilder", "generate", "--size", "beginner", "--seed", seed, "-o", "~/p.json"]
    )
    with pytest.raises(SystemExit, match="0"):
        main.main()
    assert f"--seed '{seed}'" in capsys.readouterr().err
    assert json.loads((tmp_path / "p.json").read_bytes())["puzzles"]


def hold(monkeypatch, refusals, code):
    """Have `os.replace` fail as it does while another program has the file open. Return the waits."""
    waits, replace = [], os.replace

    def held(source, target):
        if len(waits) < refusals:
            error = PermissionError(13, "Access is denied")
            error.winerror = code
            raise error
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=waits.append))
    return waits


def test_a_file_that_is_held_for_a_moment_is_written(monkeypatch, tmp_path):
    hold(monkeypatch, 3, 32)
    atomic.write_atomically(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new"


@pytest.mark.parametrize(("code", "longest"), [(5, 3), (None, 0)])
def test_a_file_that_stays_held_is_given_up_and_kept(monkeypatch, tmp_path, code, longest):
    (tmp_path / "a").write_bytes(b"old")
    waits = hold(monkeypatch, 1000, code)
    with pytest.raises(PermissionError):
        atomic.write_atomically(tmp_path / "a", b"new")
    assert sum(waits) <= longest
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_running_out_of_memory_is_status_two(run, monkeypatch):
    monkeypatch.setattr("packbuilder.packs.generate.make_pack", lambda *_: bytearray(1 << 60))
    result = run("generate", "--size", "beginner")
    assert result.exit_code == 2
    assert "not enough memory" in result.stderr
