"""Positions to explain, as rows and a total."""

import json
import random
from functools import cache

from packbuilder.logic.board import Board, Layout
from packbuilder.logic.explain import paper_walkthrough
from packbuilder.logic.game import Game
from packbuilder.logic.grid import grid_of
from packbuilder.logic.position import Position
from tests.paths import CASES

# In these, two pairs of one round share a mine, so after the first the second is no longer a pair.
SIMPLIFIED_PAIRS = [
    (["??1", "1??", "3??", "???", "?53", "1??"], 8),
    (["???2?32", "??2????", "?1?2243", "?1111??", "????1?2"], 7),
    (["???", "???", "???", "11?", "?21", "1??", "?1?", "???"], 2),
]
# In these, one stage 3 step settles cells that another of the same round would speak of.
OVERTAKEN_STEPS = [
    (["???3?", "?22??", "2?332", "3?*2?", "???2?"], 9, "square"),
    (["??2??", "3?s??", "??343", "34*??", "??3?2"], 9, "square"),
    (["_?????_", "????323", "????1??", "?2s2??s", "_??44?_"], 10, "wrapped"),
    (["5????", "4s???", "????4", "?6?45", "??5??"], 13, "wrapped"),
]


def read_cases(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def reference_positions():
    """Yield the rows, the total and the stated answer of each reference case."""
    for case in read_cases("positions.jsonl"):
        head, *rows = case["mine_file"].split()
        yield [row.replace("H", "?").replace("F", "?") for row in rows], int(head.split("x")[2]), case


@cache
def hard_positions(games=90):
    """List the positions of some dense games at which single numbers and pairs give no safe cell."""
    rng, found = random.Random(1), []
    for _ in range(games):
        width, height, total = rng.choice([(9, 9, 25), (8, 8, 16), (12, 12, 45), (16, 16, 60), (14, 3, 11)])
        grid, start = grid_of(width, height), (width // 2, height // 2)
        free = grid.cells(grid.all_cells ^ grid.spread(grid.bit(start)))
        game = Game.started(Board(Layout(grid, grid.bitboard(rng.sample(free, total))), start))
        game.play(2)
        while not game.won:
            found.append(([row.replace("*", "?") for row in game.position().rows()], total))
            if not game.play_deeper_round():
                game.open(grid.bit(rng.choice(grid.cells(game.position().undecided & game.layout.safe))))
            game.play(2)
    return found


def scattered_position(rng, side=7):
    """Return a position with numbers strewn as on paper, where arguments run longest."""
    cells = [(x, y) for y in range(side) for x in range(side)]
    mines = set(rng.sample(cells, side * side * 3 // 8))

    def mark(x, y):
        count = sum(max(abs(x - u), abs(y - v)) == 1 for u, v in mines)
        return str(count) if (x, y) not in mines and 1 < count < 5 and rng.random() < 0.6 else "?"

    return ["".join(mark(x, y) for x in range(side)) for y in range(side)], len(mines)


@cache
def pencil_positions():
    """List what a solver on paper sees before each round, with the total and without."""
    rng = random.Random(3)
    puzzles = [scattered_position(rng, rng.choice([5, 6, 7])) for _ in range(30)]
    puzzles += [(rows, None) for rows, _ in puzzles[:10]] + [(rows, total) for rows, total, _ in paper_puzzles()]
    rounds = (played for puzzle in puzzles for played in paper_walkthrough(Position.from_rows(*puzzle)))
    return [
        (played.before.rows(), played.before.mine_count) for played in rounds if played.stage > 1 or rng.random() < 0.2
    ]


def paper_puzzles():
    """Yield the rows, the total and the stated grade of each reference paper puzzle."""
    for case in read_cases("profiles.jsonl"):
        if "paper" in case:
            rows = [row.replace("-", "?") for row in case["paper"]["clues"]]
            yield rows, "".join(case["layout"]).count("*"), case["profile"]["grade"]


def lattice(side):
    """Return rows that are too hard to enumerate."""
    return ["".join("4" if x % 2 and y % 2 else "?" for x in range(side)) for y in range(side)]
