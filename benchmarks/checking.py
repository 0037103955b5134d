"""How quickly `hint` answers, also on positions built to be hard, and how quickly `check` proves and profiles."""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import report, time_packbuilder, time_process
from packbuilder.formats import mine_file
from packbuilder.formats.recognise import parse_input
from packbuilder.logic.board import Layout
from packbuilder.logic.grid import grid_of
from packbuilder.logic.paper.proof import printed
from packbuilder.packs.analysis.hints import advise

_CASES = Path(__file__).parent.parent / "tests" / "cases" / "positions.jsonl"
_LATTICES = ((41, 0.2), (41, 0.35), (41, 0.5), (255, 0.35))  # the side, and the share of mines
_PACK_SIZE = 1000
# "Too hard to enumerate" is a fair answer here, so only a crash may count as a failure.
_ANY_ANSWER = "from packbuilder.cli.main import packbuilder; packbuilder(standalone_mode=False)"


def main() -> None:
    _reference_positions()
    with tempfile.TemporaryDirectory() as folder:
        for side, density in _LATTICES:
            _hard_position(Path(folder) / "lattice.mine", side, density)
        _reference_profiles(Path(folder) / "reference.json")
        pack = Path(folder) / "pack.json"
        time_packbuilder("generate", "--size", "expert", "--count", _PACK_SIZE, "--seed", "checking", "-o", pack)
        seconds = time_packbuilder("check", pack, "--jobs", 1).seconds
        report(f"check, {_PACK_SIZE:,} Expert boards, one core", f"{seconds:.1f} s")


def _reference_positions() -> None:
    times = []
    for line in _CASES.read_text(encoding="utf-8").splitlines():
        data = json.loads(line)["mine_file"].encode()
        began = time.perf_counter()
        advise(parse_input(data).entries[0], every=True)
        times.append(1000 * (time.perf_counter() - began))
    times.sort()
    measured = f"median {times[len(times) // 2]:.1f} ms, slowest {times[-1]:.0f} ms"
    report(f"hint --all, {len(times)} positions, in the process", measured, "50 ms each", times[-1] < 50)


def _reference_profiles(pack: Path) -> None:
    """`check` fails if it finds another profile than the one stored."""
    cases = [json.loads(line) for line in _CASES.with_name("profiles.jsonl").read_text(encoding="utf-8").splitlines()]
    pack.write_text(json.dumps({"puzzles": cases}), encoding="utf-8")
    seconds = time_packbuilder("check", pack, "--profile", "--jobs", 1).seconds
    report(f"check --profile, {len(cases)} puzzles, one core", f"{seconds:.1f} s", "under 60 s", seconds < 60)


def _hard_position(path: Path, side: int, density: float) -> None:
    """A number on every second cell of every second row ties the whole board into one stretch."""
    grid, rng = grid_of(side, side), random.Random(side)
    numbers = grid.bitboard((x, y) for x in range(1, side, 2) for y in range(1, side, 2))
    mines = grid.bitboard(cell for cell in grid.cells(grid.all_cells ^ numbers) if rng.random() < density)
    position = printed(Layout(grid, mines), numbers, total=True)
    path.write_text(mine_file.write(position, mines.bit_count()), encoding="utf-8")
    for flags in ([], ["--all"]):
        seconds, peak_mb = time_process([sys.executable, "-c", _ANY_ANSWER, "hint", path, *flags])
        work = f"{' '.join(['hint', *flags])}, {side}x{side} lattice, {density:.0%} mines"
        report(work, f"{seconds:.1f} s, {peak_mb:.0f} MB", "20 s, 1 GB", seconds < 20 and peak_mb < 1000)
