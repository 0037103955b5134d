"""How long a campaign of 500 levels takes, how even its steps are, and how soon a ramp that is too flat is refused."""

import json
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import packbuilder
from benchmarks.measure import report, time_packbuilder, time_process

_CAMPAIGN = [
    {"size": "6x6/5", "grade": 1},
    {"size": "9x9/16", "grade": 3, "min_insights": 6},
    {"size": "16x16/48", "grade": 4, "min_insights": 16},
]
_TOO_FLAT = [{"size": "5x5/4", "grade": 1}, {"size": "5x5/4", "grade": 2}]
_IS_REFUSED = """
import os, sys
os.environ["PACKBUILDER_PURE"] = "1"
import packbuilder
try:
    packbuilder.generate_from_plan(sys.argv[1])
except packbuilder.RequestError:
    sys.exit()
sys.exit("the ramp was made")
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        plan, pack = Path(folder) / "plan.yaml", Path(folder) / "pack.json"
        _write_plan(plan, 500, _CAMPAIGN)
        for pure in (False, True):
            seconds = time_packbuilder("generate", "--plan", plan, "--jobs", 1, "-o", pack, pure=pure).seconds
            report(f"500 levels, one core{', pure Python' if pure else ''}", f"{seconds:.1f} s")
        profiles = [puzzle.profile for puzzle in packbuilder.read_pack(pack).puzzles if puzzle.profile]
        steps = [(after.difficulty or 0) - (before.difficulty or 0) for before, after in pairwise(profiles)]
        largest = max(steps) / sum(steps)
        report("  its largest step", f"{largest:.1%} of the rise", "0 to 10%", min(steps) >= 0 and largest <= 0.1)
        _write_plan(plan, 100, _TOO_FLAT)
        seconds = time_process([sys.executable, "-c", _IS_REFUSED, plan]).seconds
        report("refusing a flat ramp, pure Python", f"{seconds:.1f} s", "about 15 s", seconds < 18)


def _write_plan(path: Path, count: int, ramp: object) -> None:
    path.write_text(json.dumps({"seed": "ramps", "sections": {"a": {"count": count, "ramp": ramp}}}), "utf-8")
