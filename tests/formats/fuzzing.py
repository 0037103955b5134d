"""Damages samples of every format at random, and puts them through all that the commands do.

For a longer run than the tests make: python -m tests.formats.fuzzing ROUNDS
"""

import json
import random
import sys
from collections import Counter
from contextlib import suppress

from packbuilder.export.targets import FORMATS, export
from packbuilder.logic.errors import PackbuilderError
from packbuilder.packs.analysis.hints import advise, walk
from packbuilder.packs.check import check
from packbuilder.packs.entries import select
from tests.formats.samples import EASY_ID, PENCIL, PLAIN_GRID, PZPRV3, SAVED_GAME, SMALL, SMALL_ID, SMALL_POSITION, read

PUZZLES = [
    {"id": "a", "start": [1, 0], "layout": SMALL, "rating": {"stage": 1, "needs_count": False}, "note": [1.5]},
    {"start": [0, 0], "layout": ["..*"], "profile": {"grade": 1, "insights": 0, "routine": 0, "difficulty": 42}},
    {"recipe": {"generator": 1, "seed": "s", "size": "5x5/3", "stage": 1, "start": [0, 0]}},
    {"layout": ["*..", "..."], "paper": {"clues": ["-1-", "1-0"], "stage": 1, "total": False}},
    {"layout": ["*..", "..."], "paper": {"stage": 1, "recipe": {"chooser": 1, "seed": "s", "stage": 1}}},
    {"paper": {"clues": ["-1", "11"]}},
]
SAMPLES = {
    "tatham": f"{SMALL_ID}\nhttps://example.org/mines.html#{EASY_ID}\n6x4n4:u080809".encode(),
    "mbf": bytes.fromhex("06 04 00 04 04 00 00 02 02 03 05 03"),
    "mbf-hex": b"06 04 00 04 04 00 00 02 02 03 05 03",
    "position": SMALL_POSITION.encode(),
    "playable": b"6x4x4\n0001?H\n1101HH\nF2111H\nHH?HH?\nMSG:x",
    "puzzlink": PENCIL.replace("g2", ".2").encode(),
    "board-link": b"https://example.org/?b=64&m=1040i&start=1,0",
    "text": "\n".join(["Title", *SMALL]).encode(),
    "pasted": f"Game ID: {SMALL_ID}. (hard)\n[a]({PENCIL}&fbclid=x), or ?b=64&m=1040i.".encode(),
    "csv": b"*,,,\n,,,\n,,*,",
    "pzprv3": PZPRV3.encode(),
    "plain grid": PLAIN_GRID.encode(),
    "saved game": SAVED_GAME.encode(),
    "utf-16": SMALL_POSITION.encode("utf-16"),
    "pack": json.dumps({"format": 1, "puzzles": PUZZLES}).encode(),
}
_PIECES = [
    *(bytes([byte]) for byte in b'0123456789:,#/?&=%.*xHFmuz-\n \0\xff{}[]"'),
    *(text.encode() for text in ("9" * 5000, "%0a", "%00", "\u0663", "\u00b2", "\u0130", "\u2028", "\\ud800")),
]
_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    10**30,
    1.5,
    "",
    "x",
    "\ud800",
    [],
    [0, 0],
    [9, 9],
    [[]],
    ["*"],
    ["1-"],
    {},
    {"a": 1},
]


def damage_bytes(data, rng):
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice(
            [b"", rng.choice(_PIECES), rng.choice(_PIECES), rng.randbytes(1), data[rng.randint(0, at) : at]]
        )
        data = data[:at] + piece + data[at + rng.choice((0, 1, 1, 1, 3, len(data))) :]
    return data


def damage_pack(rng):
    """Keep the JSON valid, so that the damage reaches the fields."""
    pack = json.loads(json.dumps({"format": 1, "puzzles": [rng.choice(PUZZLES)]}))
    for _ in range(rng.choice((1, 1, 2))):
        parent, key = rng.choice(list(_places(pack)) or [(pack, "puzzles")])
        if rng.random() < 0.3:
            del parent[key]
        else:
            parent[key] = json.loads(json.dumps(rng.choice(_VALUES)))
    return json.dumps(pack).encode()


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def fuzz(kind, rounds, seed=0):
    """Count what was read and what was refused. Any error but ours is raised, with the input that caused it."""
    rng, outcomes = random.Random(f"{kind}{seed}"), Counter()
    for _ in range(rounds):
        data = damage_pack(rng) if kind == "pack" and rng.random() < 0.6 else damage_bytes(SAMPLES[kind], rng)
        try:
            _use(select(read(data)), rng)
            outcomes["read"] += 1
        except PackbuilderError:
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"input: {data!r}")
            raise
    return outcomes


def _use(reading, rng):
    entry = rng.choice(reading.entries)
    for action in (
        lambda: check(reading, profile=True),
        lambda: advise(entry, every=True),
        lambda: next(walk(entry).rounds, None),
        lambda: export(reading, rng.choice([to for to in FORMATS if to != "png"])),
    ):
        with suppress(PackbuilderError):
            action()


if __name__ == "__main__":
    for name in SAMPLES:
        print(name, dict(fuzz(name, int(sys.argv[1]), seed=sys.argv[1])), flush=True)
