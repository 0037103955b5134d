"""A paper puzzle's `recipe`, to and from JSON values, and the options that go into it."""

from dataclasses import asdict, fields
from typing import Any, NamedTuple

from packbuilder.formats.spec_text import parse_number, parse_percentage
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError
from packbuilder.logic.paper import NEWEST_CHOOSER, ClueRecipe
from packbuilder.logic.solver import STAGES
from packbuilder.support.problems import quoted

_COUNTS = ("same_stage_clues", "gentle_clues")


class ExtraClues(NamedTuple):
    amount: int = 0
    percent: bool = False  # of the safe cells

    @classmethod
    def parse(cls, text: str) -> "ExtraClues":
        percent = text.strip().endswith("%")
        try:
            amount = parse_percentage(text) if percent else parse_number(text)
        except InputError as error:
            raise InputError(
                f"{quoted(text)} is not an amount. Use a count such as 5, or a share such as 20%."
            ) from error
        if percent and amount > 100:
            raise InputError(f"{amount}% is more than all the safe cells. Use 0% to 100%.")
        return cls(amount, percent)

    def count_for(self, layout: Layout) -> int:
        safe_count = layout.safe.bit_count()
        return (self.amount * safe_count + 99) // 100 if self.percent else min(self.amount, safe_count)


class ClueOptions(NamedTuple):
    extra: ExtraClues = ExtraClues()
    total: bool = True  # whether puzzles may rely on the mine total


def recipe_to_json(recipe: ClueRecipe) -> dict[str, Any]:
    """Leave out the options that weren't used."""
    usual = asdict(ClueRecipe(""))
    kept = {key: value for key, value in asdict(recipe).items() if key == "stage" or value != usual[key]}
    return {"chooser": NEWEST_CHOOSER, "seed": recipe.seed} | kept


def recipe_from_json(values: object) -> ClueRecipe:
    if not isinstance(values, dict):
        raise InputError("the paper recipe is not an object. Restore it.")
    if values.get("chooser", 1) != NEWEST_CHOOSER:
        raise InputError(
            f"this version has no clue chooser {quoted(str(values['chooser']))}; its newest is {NEWEST_CHOOSER}. "
            "Upgrade packbuilder."
        )
    known: dict[str, Any] = {"seed": None}
    known |= {field.name: values[field.name] for field in fields(ClueRecipe) if field.name in values}
    for key, value in known.items():
        if fix := _fault(key, value):
            raise InputError(f'"{key}" in the paper recipe is not {fix}. Restore it.')
    return ClueRecipe(**known)


def _fault(key: str, value: object) -> str | None:
    """Return what the value should have been, if it isn't."""
    if key in _COUNTS:
        return None if type(value) is int and value >= 0 else "a whole number"
    if key == "stage":
        return None if type(value) is int and value in STAGES else "1, 2 or 3"
    if key == "total":
        return None if isinstance(value, bool) else "true or false"
    return None if isinstance(value, str) else "text"
