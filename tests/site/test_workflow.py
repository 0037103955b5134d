"""docs/publish.yml, with its shell steps run against a git repository on this machine."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

from tests.built_site import ledger_puzzles

WORKFLOW = yaml.load((Path(__file__).parents[2] / "docs" / "publish.yml").read_text("utf-8"), yaml.BaseLoader)
STEPS = {step.get("name") or step["uses"].partition("@")[0]: step for step in WORKFLOW["jobs"]["publish"]["steps"]}


def shell(script, folder, seed="", **variables):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {"PATH": path, "HOME": str(folder), "PACKBUILDER_SEED": seed, **variables}
    return subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, check=False)


def test_it_runs_daily_or_by_hand_and_deploys_last():
    assert WORKFLOW["on"].keys() == {"schedule", "workflow_dispatch"}
    assert STEPS["Build"]["env"] == {"PACKBUILDER_SEED": "${{ secrets.PACKBUILDER_SEED }}"}
    assert list(STEPS)[-4:] == ["Build", "Push the ledger", "actions/upload-pages-artifact", "actions/deploy-pages"]


def test_it_installs_the_pinned_commit_once_both_placeholders_are_filled_in(tmp_path):
    script = 'python() { echo "$@"; }\n' + STEPS["Install packbuilder"]["run"]
    filled = {"PACKBUILDER_REPOSITORY": "https://example.org/packbuilder", "PACKBUILDER_VERSION": "bcace0d"}
    assert b"git+https://example.org/packbuilder@bcace0d" in shell(script, tmp_path, **filled).stdout
    for name, placeholder in WORKFLOW["env"].items():
        result = shell(script, tmp_path, **filled | {name: placeholder})
        assert (result.returncode, result.stdout) == (1, b"")
        assert name.encode() in result.stderr


def test_its_steps_build_and_push_the_ledger(site, tmp_path):
    site.configure(seed=None, first_day=None, days_ahead=0)
    setup = """git init --bare -b main ../origin; git init -b main; git add content
        git -c user.name=Owner -c user.email=owner@example.org commit -m Start; git remote add origin ../origin
        git push -u origin main"""
    assert shell(setup, site.folder).returncode == 0
    build, push = STEPS["Build"]["run"], STEPS["Push the ledger"]["run"]
    assert b"Add the secret" in shell(build, site.folder).stderr
    for script in (build, push, push):
        result = shell(script, site.folder, "from the secret")
        assert result.returncode == 0, result.stderr
    assert shell("git clone origin clone", tmp_path).returncode == 0
    assert ledger_puzzles(tmp_path / "clone").keys() == site.boards().keys() != set()
    assert not (tmp_path / "clone" / "output").exists()
