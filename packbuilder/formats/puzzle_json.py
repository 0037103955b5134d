"""One puzzle of a pack, to and from JSON values."""

from types import NoneType
from typing import Any

from packbuilder.formats.spec_text import spec_to_json, take_stored_spec
from packbuilder.logic.board import GIVEN, SILENT, Board, Layout, SparseBoard
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import ABSENT, GRIDS, SQUARE, Cell
from packbuilder.logic.position import NUMBERS
from packbuilder.logic.profile import Profile
from packbuilder.logic.puzzle import NO_CLUE, Fragments, Paper, Puzzle
from packbuilder.logic.rating import Rating
from packbuilder.logic.shape import grid_of_rows
from packbuilder.logic.solver import STAGES
from packbuilder.logic.spec import NEWEST_GENERATOR, Recipe
from packbuilder.support.problems import located, quoted, suggestion

JsonObject = dict[str, Any]
RATING_KEYS = ("stage", "pair_rounds", "enumeration_rounds", "needs_count", "3bv", "opening", "score")
_CLUE_MARKS = NUMBERS + NO_CLUE + ABSENT
_NO_PAPER = Paper(())


def rating_to_json(rating: Rating) -> JsonObject:
    return dict(zip(RATING_KEYS, rating, strict=True))


def stored_rating(puzzle: Puzzle) -> JsonObject:
    """Return the rating fields that the puzzle has, which may be some or none."""
    return rating_to_json(puzzle.rating) if puzzle.rating else puzzle.fragments.rating or {}


def profile_to_json(profile: Profile) -> JsonObject:
    """`grade_at_least` is given only where the work limit left the grade unknown."""
    fields = profile._asdict()
    if profile.grade is not None:
        del fields["grade_at_least"]
    return fields


def stored_profile(puzzle: Puzzle) -> JsonObject:
    """Return the profile fields that the puzzle has, which may be some or none."""
    return puzzle.profile._asdict() if puzzle.profile else puzzle.fragments.profile or {}


def puzzle_to_json(puzzle: Puzzle) -> JsonObject:
    fields: JsonObject = {"id": puzzle.id}
    if recipe := puzzle.recipe:
        fields["recipe"] = {"generator": recipe.generator, "seed": recipe.seed, **spec_to_json(recipe.spec)}
    if puzzle.grid != SQUARE:
        fields["grid"] = puzzle.grid
    if puzzle.start:
        fields["start"] = list(puzzle.start)
    if puzzle.layout:
        fields["layout"] = puzzle.layout.rows()
    if puzzle.sparse:
        fields["sparse"] = list(puzzle.sparse)
    if rating := stored_rating(puzzle):
        fields["rating"] = dict(rating)
    if paper := puzzle.paper or puzzle.fragments.paper:
        given = {"clues": list(paper.clues) or None, "stage": paper.stage, "total": None if paper.total else False}
        fields["paper"] = {key: value for key, value in (given | {"recipe": paper.recipe}).items() if value is not None}
    if profile := profile_to_json(puzzle.profile) if puzzle.profile else puzzle.fragments.profile:
        fields["profile"] = dict(profile)
    for key, value in puzzle.extra.items():
        if key not in fields:
            fields[key] = value
        elif isinstance(value, dict) and isinstance(fields[key], dict):
            fields[key] |= {name: kept for name, kept in value.items() if name not in fields[key]}
    return fields


def puzzle_from_json(value: object, default_id: str, classic: bool = False) -> Puzzle:
    """Each reader below takes its keys out of the value; what is left over is kept as `extra`.

    In a `classic` pack, of format 1, users could keep their own data under "grid" and "sparse". That stays theirs.
    """
    if not isinstance(value, dict):
        raise InputError('this is not an object. Write {"start": [x, y], "layout": [rows]}.')
    rest = dict(value)
    name = rest.pop("id", None)
    if name is not None and type(name) not in (str, int):
        raise InputError('"id" is not text. Put it in quotes.')
    grid = _take_grid(rest, classic)
    layout = start = sparse = None
    if (rows := rest.pop("layout", None)) is not None:
        with located("layout"):
            layout = Layout.from_rows(_rows(rows), grid)
    if (pair := rest.pop("start", None)) is not None:
        start = _cell(pair)
    if (rows := rest.get("sparse")) is not None and (not classic or _are_marks(rows)):
        with located("sparse"):
            sparse = tuple(_rows(rest.pop("sparse")))
    with located("recipe"):
        recipe = _take_recipe(_part(rest, "recipe"))
    with located("rating"):
        rating = _take_rating(_part(rest, "rating"))
    with located("paper"):
        paper = _take_paper(_part(rest, "paper"), grid)
    profile = _take_profile(rest)
    extra = {key: kept for key, kept in rest.items() if kept or key not in ("recipe", "rating", "paper")}
    whole_rating = Rating(*rating.values()) if len(rating) == len(RATING_KEYS) else None
    whole_paper, whole_profile = paper if paper.clues else None, _whole_profile(profile)
    if not (layout or recipe or whole_paper or "recipe" in extra):
        raise InputError('there is no "layout" and no "recipe". Add one of them.')
    fragments = Fragments(
        None if whole_rating else rating or None,
        None if whole_profile else profile or None,
        None if whole_paper or paper == _NO_PAPER else paper,
    )
    name = default_id if name is None else str(name)
    puzzle = Puzzle(name, recipe, start, layout, whole_rating, whole_paper, extra, whole_profile, sparse, fragments)
    check_parts_fit(puzzle)
    return puzzle


def check_parts_fit(puzzle: Puzzle) -> None:
    layout, paper = puzzle.layout, puzzle.paper
    if puzzle.sparse and (puzzle.start or puzzle.kind == "pencil"):
        raise InputError('a sparse puzzle has no "start" and no "paper". Remove that, or remove "sparse".')
    if layout and puzzle.start:
        Board(layout, puzzle.start)
    if layout and puzzle.sparse:
        with located("sparse"):
            SparseBoard.from_rows(layout, puzzle.sparse)
    if layout and paper and (drawn := grid_of_rows(paper.clues, _CLUE_MARKS, paper.grid)) != layout.grid:
        if (drawn.width, drawn.height) == (layout.width, layout.height):
            raise InputError(
                f"paper: the clues and the layout differ in shape. Put {ABSENT} in the same cells of both."
            )
        raise InputError(
            f"paper: the clues are {drawn.width}x{drawn.height}, but the layout is "
            f"{layout.width}x{layout.height}. Make them the same size."
        )


def _take_grid(fields: JsonObject, classic: bool) -> str:
    name = fields.get("grid")
    if name is None or (classic and name not in GRIDS[1:]):
        return SQUARE
    if name not in GRIDS:
        raise InputError(f"there is no grid {quoted(str(name))}. {suggestion(str(name), GRIDS)}")
    return str(fields.pop("grid"))


def _are_marks(rows: object) -> bool:
    marks = "." + GIVEN + SILENT + ABSENT
    return isinstance(rows, list) and bool(rows) and all(isinstance(row, str) and not row.strip(marks) for row in rows)


def _part(fields: JsonObject, key: str) -> JsonObject:
    value = fields.get(key)
    if value is not None and not isinstance(value, dict):
        raise InputError("this is not an object. Write it as {...}, or remove it.")
    part = fields[key] = dict(value or {})
    return part


def _rows(value: object) -> list[str]:
    if not (isinstance(value, list) and set(map(type, value)) == {str}):
        raise InputError("this is not a list of rows. Write each row as text, in quotes.")
    return value


def _cell(value: object) -> Cell:
    if not (isinstance(value, list) and len(value) == 2 and all(type(part) is int for part in value)):
        raise InputError('"start" is not a cell. Write it as [x, y], counted from 0.')
    return value[0], value[1]


def _take_recipe(fields: JsonObject) -> Recipe | None:
    generator = fields.get("generator", 1)
    if type(generator) is not int:
        raise InputError(f'"generator" is not a number. Use 1 to {NEWEST_GENERATOR}.')
    # A later version's recipe stays whole, and the stored board can still be used.
    if not fields or generator > NEWEST_GENERATOR:
        return None
    fields.pop("generator", None)
    seed = fields.pop("seed", None)
    if not isinstance(seed, str):
        raise InputError('"seed" is missing, or is not text. Put the seed in quotes.')
    return Recipe(take_stored_spec(fields, generator), seed, generator)


def _take_rating(fields: JsonObject) -> JsonObject:
    rating = {key: fields.pop(key) for key in RATING_KEYS if key in fields}
    for key, value in rating.items():
        if type(value) is not (bool if key == "needs_count" else int):
            wanted = "true or false" if key == "needs_count" else "a whole number"
            raise InputError(f'"{key}" is not {wanted}. Correct it, or remove the rating.')
    return rating


def _take_profile(puzzle: JsonObject) -> JsonObject:
    """Before packs had profiles, a user could keep anything under that name. It stays, and claims nothing."""
    if not isinstance(given := puzzle.get("profile"), dict):
        return {}
    stored = {key: given[key] for key in Profile._fields if key in given and type(given[key]) in (int, NoneType)}
    puzzle["profile"] = {key: value for key, value in given.items() if key not in stored}
    if stored and not puzzle["profile"]:
        del puzzle["profile"]
    return stored


def _whole_profile(stored: JsonObject) -> Profile | None:
    fields: JsonObject = {"grade_at_least": stored.get("grade")} | stored
    is_whole = len(fields) == len(Profile._fields) and None not in (fields["insights"], fields["grade_at_least"])
    return Profile(**fields) if is_whole else None


def _take_paper(fields: JsonObject, grid: str) -> Paper:
    """Read the printed clues. If the file gives only their recipe, the result has no rows."""
    if not fields:
        return _NO_PAPER
    clues = _rows(fields.pop("clues")) if "clues" in fields else []
    if clues:
        grid_of_rows(clues, _CLUE_MARKS, grid)
    stage, recipe, total = fields.pop("stage", None), fields.pop("recipe", None), fields.pop("total", True)
    if stage is not None and (type(stage) is not int or stage not in STAGES):
        raise InputError('"stage" is not 1, 2 or 3. Correct it, or remove it.')
    if not isinstance(recipe, dict | None):
        raise InputError('"recipe" is not an object. Restore it, or remove it.')
    if not isinstance(total, bool):
        raise InputError('"total" is not true or false. Correct it, or remove it.')
    return Paper(tuple(clues), stage, recipe, total, grid if clues else SQUARE)
