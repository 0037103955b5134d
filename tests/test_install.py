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
from scripts.build_core import can_compile
from tests.built_site import shorten_starter

pytestmark = pytest.mark.install
ROOT = Path(__file__).parents[1]


WITH_COMPILER = os.environ | {"PACKBUILDER_PURE": ""}
WITHOUT_COMPILER = WITH_COMPILER | {"CC": "no-such-compiler"}


def call(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the project in which a site has been built."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("packbuilder", "site_templates", "content", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "published", "*.so"))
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
    bare = {"cwd": tmp_path, "env": WITH_COMPILER | {"PATH": str(programs), "PYTHONPATH": ""}}
    version = call(programs / "python", "-m", "packbuilder", "--version", **bare)
    assert packbuilder.__version__ in version
    assert ("compiled" in version) == can_compile()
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
        if command.startswith("init"):
            shorten_starter(tmp_path / "site" / "content")
    for pattern in ("how-it-works/index.html", "daily/*/expert/preview.png", "print/book.pdf", "assets/**/*.woff*"):
        assert list((tmp_path / "site" / "output").glob(pattern)), pattern
    assert (tmp_path / "sheets" / "puzzles.pdf").read_bytes().startswith(b"%PDF")


def test_a_wheel_names_its_platform_only_if_it_holds_the_core(wheel):
    with zipfile.ZipFile(wheel) as archive:
        cores = [name for name in archive.namelist() if name.endswith((".so", ".pyd"))]
    assert len(cores) == can_compile()
    assert (f"-cp3{sys.version_info.minor}-abi3-" if cores else "-py3-none-any") in wheel.name


@pytest.mark.parametrize(
    ("way", "compiler"), [("wheel", False), ("git URL", False), ("editable", False), ("editable", True)]
)
def test_an_install_succeeds_with_or_without_a_compiler_and_makes_the_same_pack(way, compiler, source, tmp_path, run):
    if compiler and not can_compile():
        pytest.skip("there is no C compiler")
    environment = (WITH_COMPILER if compiler else WITHOUT_COMPILER) | {"PYTHONPATH": ""}
    copy = shutil.copytree(source, tmp_path / "copy")
    wanted = {"git URL": ["git+" + source.as_uri()], "editable": ["--editable", copy]}.get(way)
    if way == "wheel":
        call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, copy, env=environment)
        wanted = list(tmp_path.glob("*-py3-none-any.whl"))
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    call(programs / "python", "-m", "pip", "install", "--no-compile", *wanted, env=environment)
    version = call(programs / "packbuilder", "--version", env=environment)
    assert ("compiled core" if compiler else "pure Python: the core was not built") in version
    order = ["generate", "--size", "expert", "--count", "5", "--seed", "installed"]
    assert call(programs / "packbuilder", *order, env=environment) == run(*order).stdout
