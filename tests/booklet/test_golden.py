"""A recipe gives the same clues for ever. If one of these fails, the change needs a new chooser number."""

from hashlib import sha256

import pytest

from packbuilder.formats.clue_recipe_json import recipe_from_json
from packbuilder.logic.board import Layout
from packbuilder.logic.grid import grid_of
from packbuilder.logic.stream import Stream
from packbuilder.packs.paper import make_paper

LAYOUT = "....*.... .*....... ...*..**. *........ ..*..*... .......*. **..*.... ......*.* ..*......"


@pytest.mark.parametrize(
    ("options", "stage", "clues"),
    [
        ({"stage": 1}, 1, "------00- 1-2-2--2- 22---1--1 -22----2- 1---1---- 2----22-1 ---1-223- -----2--- 01-------"),
        ({"stage": 2}, 2, "------00- 1-2-2--2- 2----1--1 -22----2- ----1---- 23---22-1 ---1--232 --------- 01-------"),
        ({"stage": 3}, 2, "------00- 1-2-2--2- 2----1--1 -22----2- ----1---- 23---22-1 ---1--232 --------- 01-------"),
        (
            {"stage": 3, "total": False},
            2,
            "------00- 1-2-2--2- 2----1--1 -22----2- ----1---- 23---22-1 ---1--232 --------- 0--1-1--1",
        ),
        (
            {"stage": 2, "same_stage_clues": 4},
            2,
            "------000 1-2-2--2- 2---11--1 -22----2- ----1---- 232--22-1 ---1--232 -------2- 01-------",
        ),
        (
            {"stage": 3, "gentle_clues": 4},
            2,
            "1-11--00- 1-2-2--2- 2----1--1 -22----2- ----1---- 23---22-1 ---1--232 -------2- 01-------",
        ),
    ],
)
def test_golden_clues(options, stage, clues):
    recipe = {"chooser": 1, "seed": "golden"} | options
    paper = make_paper(Layout.from_rows(LAYOUT.split()), recipe_from_json(recipe))
    assert (" ".join(paper.clues), paper.stage, paper.recipe) == (clues, stage, recipe)


# On the last of these layouts, the limit on the numbers in one stretch keeps a clue.
@pytest.mark.parametrize(("seed", "digest"), [("a", "f1af677e84d4bb27"), ("16", "163266c39f6f9261")])
def test_golden_clues_at_expert_size(seed, digest):
    grid = grid_of(30, 16)
    layout = Layout(grid, grid.bitboard(Stream(seed).sample(grid.cells(grid.all_cells), 99)))
    paper = make_paper(layout, recipe_from_json({"chooser": 1, "seed": seed, "stage": 3}))
    assert sha256(" ".join(paper.clues).encode()).hexdigest()[:16] == digest
