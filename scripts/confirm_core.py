"""Has Python's solver confirm a million boards from the compiled core. It takes some minutes, so CI leaves it out.

    python -m scripts.confirm_core confirmed.log --shard 1 2 &
    python -m scripts.confirm_core confirmed.log --shard 2 2

Each finished batch adds a line to the log, and a later run with the same build of the core goes on from there.
"""

import sys
from collections import Counter
from pathlib import Path

import click

from packbuilder.core import absence, native
from packbuilder.logic.rating import rate
from packbuilder.logic.spec import RANDOM_START, Recipe, Size, Spec
from packbuilder.packs.generate import make_puzzle

BATCH = 500
# Each order, and how many batches of it make up the million.
MIX = {
    "Beginner": (Spec(Size(9, 9, 10)), 680),
    "Intermediate": (Spec(Size(16, 16, 40)), 500),
    "Expert": (Spec(Size(30, 16, 99)), 300),
    "9x9/16 at stage 3": (Spec(Size(9, 9, 16), stage=3), 200),
    "12x7/24 from any start": (Spec(Size(12, 7, 24), start=RANDOM_START), 160),
    "40x3/24": (Spec(Size(40, 3, 24)), 100),
    "30x16/170": (Spec(Size(30, 16, 170)), 20),
    "30x30/240": (Spec(Size(30, 30, 240)), 20),
    "9x9/16 at grade 3 with 8 insights": (Spec(Size(9, 9, 16), grade=3, min_insights=8), 19),
    "Expert at grade 4 with 25 insights": (Spec(Size(30, 16, 99), grade=4, min_insights=25), 1),
}


def confirm(name: str, batch: int) -> None:
    spec = MIX[name][0]
    for number in range(batch * BATCH, (batch + 1) * BATCH):
        recipe = Recipe(spec, f"confirm {number}")
        puzzle = make_puzzle("", recipe)  # which has Python measure a rich board's profile, and hold it to the order
        if puzzle.board.layout.mine_count != spec.size.mine_count or rate(puzzle.board) != puzzle.rating:
            sys.exit(f"Python does not confirm the core's board for {recipe}.")


def finished(log: Path) -> set[tuple[str, int]]:
    """Return the batches that were confirmed with this build. A line that was cut short doesn't count."""
    lines = (line.split("\t") for line in log.read_text("utf-8").splitlines()) if log.exists() else ()
    return {(line[0], int(line[1])) for line in lines if line[2:] == [str(native.SOURCE_CHECKSUM)]}


@click.command()
@click.argument("log", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--shard", type=(int, int), default=(1, 1), metavar="K N", help="Do the Kth of N parts of the work.")
def main(log: Path, shard: tuple[int, int]) -> None:
    """Solve the core's boards again in Python, and compare the ratings."""
    if absence:
        sys.exit(f"There is nothing to confirm, as {absence}.")
    if not 1 <= shard[0] <= shard[1]:
        raise click.BadParameter("K must be from 1 to N.", param_hint="--shard")
    batches = [(name, batch) for name, (_, count) in MIX.items() for batch in range(count)]
    done = finished(log)
    for name, batch in batches[shard[0] - 1 :: shard[1]]:
        if (name, batch) not in done:
            confirm(name, batch)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{name}\t{batch}\t{native.SOURCE_CHECKSUM}\n")
    counts = Counter(name for name, _ in finished(log))
    for name in MIX:
        print(f"{counts[name] * BATCH:>9,} {name}")
    print(f"{counts.total() * BATCH:>9,} of {len(batches) * BATCH:,} boards are confirmed")


if __name__ == "__main__":
    main()
