"""Times whole processes, and prints the rows of a report."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Timing(NamedTuple):
    seconds: float
    peak_mb: float  # of the largest single process


def time_process(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> Timing:
    """Run a command with its output thrown away. It must succeed."""
    with tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode(errors='replace')}")
    return Timing(seconds, usage.ru_maxrss * _BYTES_PER_RSS_UNIT / 1e6)


def time_packbuilder(*arguments: str | int | Path, pure: bool = False) -> Timing:
    environment = os.environ | {"PACKBUILDER_PURE": "1"} if pure else None
    return time_process([sys.executable, "-m", "packbuilder", *map(str, arguments)], environment)


def time_tatham(count: int, size: str) -> Timing:
    """Time Simon Tatham's Mines on a size written as WIDTHxHEIGHT/MINES."""
    program = shutil.which("sgt-mines") or shutil.which("/usr/games/sgt-mines")
    if program is None:
        sys.exit("The benchmarks compare with Simon Tatham's Mines. Install it: apt-get install sgt-puzzles")
    return time_process([program, "--generate", str(count), size.replace("/", "n")])


def report(work: str, measured: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "SHORT"
    print(f"{work:<44} {measured:<64} {target:<24} {verdict}".rstrip(), flush=True)
