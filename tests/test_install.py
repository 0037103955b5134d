"""Installs the project as a user does. These tests download packages, so `make test-install` runs them."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

import packbuilder

pytestmark = pytest.mark.install
ROOT = Path(__file__).parents[1]


def call(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the project in which a site has been built."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("packbuilder", "site_templates", "content"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "published"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    (folder / "content" / "published").mkdir()
    (folder / "content" / "published" / "2026-01.json").write_bytes(b"{}")
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Add the project"]):
        call(*git, *arguments)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    return next(folder.iterdir())


def oldest_dependencies():
    ranges = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return [re.sub(",.*", "", wanted).replace(">=", "==") for wanted in ranges]


def test_the_wheel_is_typed_and_ships_no_ledger(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert "packbuilder/py.typed" in names
    assert not [name for name in names if "published" in name]


@pytest.mark.parametrize("way", ["wheel", "git URL", "oldest dependencies"])
def test_an_installed_copy_builds_and_prints_with_no_node_or_browser(way, source, wheel, tmp_path):
    wanted = {
        "wheel": [wheel],
        "git URL": ["git+" + source.as_uri()],
        "oldest dependencies": [wheel, *oldest_dependencies()],
    }
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    call(programs / "python", "-m", "pip", "install", *wanted[way])
    bare = {"cwd": tmp_path, "env": os.environ | {"PATH": str(programs), "PYTHONPATH": ""}}
    assert packbuilder.__version__ in call(programs / "python", "-m", "packbuilder", "--version", **bare)
    shutil.copy(ROOT / "tests" / "samples" / "pack.json", tmp_path)
    for command in (
        "init site",
        "build --content site/content --output site/output",
        "print --size beginner --count 2 -o sheets",
        "check sheets/puzzles.json",
        "regenerate pack.json",
        "hint pack.json --id expert/1",
    ):
        call(programs / "packbuilder", *command.split(), **bare)
    for pattern in ("how-it-works/index.html", "daily/*/expert/preview.png", "print/book.pdf", "assets/**/*.woff*"):
        assert list((tmp_path / "site" / "output").glob(pattern)), pattern
    assert (tmp_path / "sheets" / "puzzles.pdf").read_bytes().startswith(b"%PDF")
