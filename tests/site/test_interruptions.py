"""Builds that are killed, and builds that meet."""

import errno
import fcntl
import os
import shutil
import stat
import subprocess
import sys
import tempfile
from datetime import date
from pathlib import Path

import pytest

from packbuilder.logic.spec import Recipe, Size, Spec
from packbuilder.packs.generate import make_puzzle
from packbuilder.site.ledger.entries import LedgerEntry
from packbuilder.site.ledger.files import Ledger
from packbuilder.support import folder_locks
from packbuilder.support.atomic import TEMPORARY_SUFFIX
from tests.site.owner import Site, snapshot


def states_during(action, folder, copies, monkeypatch, endings=""):
    """Run `action`, and return a copy of `folder` as a kill before each rename or removal would leave it."""
    states = []

    def copying_first(original):
        def step(path, *arguments, **options):
            if Path(path).is_relative_to(folder) and Path(arguments[0] if arguments else path).as_posix().endswith(
                endings
            ):
                states.append(shutil.copytree(folder, copies / str(len(states))))
            return original(path, *arguments, **options)

        return step

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", copying_first(os.replace))
        patch.setattr(Path, "unlink", copying_first(Path.unlink))
        action()
    assert states
    for leftover in list(copies.rglob(f".{os.getpid()}{TEMPORARY_SUFFIX}")):
        leftover.rename(leftover.with_name(f".0{TEMPORARY_SUFFIX}"))  # as if another process had left it
    return states


def one_day_in(*months):
    recipe = Recipe(Spec(Size(5, 5, 3)), "any")
    return {date(2026, month, 15): {"a": LedgerEntry(make_puzzle(f"2026-{month:02}-15/a", recipe))} for month in months}


@pytest.mark.parametrize(
    ("old", "new", "today"),
    [
        ((), (3, 4, 5), date(2026, 5, 20)),
        ((3, 4), (1, 2, 3, 4, 5, 6), date(2026, 6, 20)),
        ((2, 3, 4, 5, 6), (2, 3), date(2026, 3, 20)),
        ((3, 4, 5), (8, 9), date(2026, 1, 1)),
    ],
)
def test_a_kill_between_month_files_leaves_a_sound_ledger(tmp_path, monkeypatch, old, new, today):
    content = tmp_path / "content"
    content.mkdir()
    Ledger(content, date(2026, 1, 1)).save(one_day_in(*old))

    def save(folder):
        Ledger(folder, today).save(one_day_in(*new))

    for state in states_during(lambda: save(content), content, tmp_path, monkeypatch):
        assert Ledger(state, date(2030, 1, 1)).days.keys() >= one_day_in(*set(old) & set(new)).keys()
        save(state)
        assert snapshot(state) == snapshot(content)


@pytest.mark.slow
def test_the_next_build_finishes_the_job_of_a_killed_one(site, run, tmp_path, monkeypatch):
    site.build()
    (site.output / "CNAME").write_text("example.org", "utf-8")
    site.configure(seed="another", title="New", days_ahead=2)
    moments = ("2026-03.json", "site.json", "12/small/preview.png", "10/small/index.html", "13/small/index.html")
    for state in states_during(site.build, site.folder, tmp_path, monkeypatch, moments):
        Site(state, run).configure(seed="another", title="New", days_ahead=2).build()
        assert snapshot(state) == snapshot(site.folder)


@pytest.mark.slow
def test_builds_at_once_take_turns_and_a_killed_one_holds_no_lock(site):
    def start(**environment):
        command = [sys.executable, "-m", "packbuilder", *site.arguments()]
        return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | environment)

    holder = "import sys, pathlib; from packbuilder.support.folder_locks import taking_turns\n"
    holder += "with taking_turns(*map(pathlib.Path, sys.argv[1:]), print): print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holder, site.content, site.output], **pipes) as first:
        first.stdout.readline()
        builds = [start(PACKBUILDER_SEED=seed) for seed in ("one", "two")]
        assert all("Waiting for another build" in build.stderr.readline() for build in builds)
        assert not site.published.exists()
        first.kill()
    said = [build.communicate()[1] for build in builds]
    assert [build.returncode for build in builds] == [0, 0]
    assert sorted("differs" in text for text in said) == [False, True]
    assert site.boards() == site.recorded()


@pytest.mark.parametrize("shared", ["content", "output"])
@pytest.mark.parametrize("locks_folders", [True, False], ids=["another TMPDIR", "a disk that locks no folder"])
def test_sharing_either_folder_is_enough_to_wait(tmp_path, shared, locks_folders, monkeypatch):
    def stop_waiting():
        raise InterruptedByTestError

    def flock(handle, how, real=fcntl.flock):
        if stat.S_ISDIR(os.fstat(handle).st_mode):
            raise OSError(errno.EBADF, "Bad file descriptor")
        real(handle, how)

    if locks_folders:
        monkeypatch.setattr("tempfile.gettempdir", lambda: tempfile.mkdtemp(dir=tmp_path))
    else:
        monkeypatch.setattr(fcntl, "flock", flock)
    ours = {"content": tmp_path / "a", "output": tmp_path / "a-out"}
    theirs = {"content": tmp_path / "b", "output": tmp_path / "b-out"} | {shared: ours[shared]}
    for name in "ab":
        (tmp_path / name).mkdir()
    with (
        folder_locks.taking_turns(**ours, on_wait=stop_waiting),
        pytest.raises(InterruptedByTestError),
        folder_locks.taking_turns(**theirs, on_wait=stop_waiting),
    ):
        pass
    assert not ours["output"].exists()


class InterruptedByTestError(Exception):
    pass
