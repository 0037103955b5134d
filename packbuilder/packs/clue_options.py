"""What a user may ask of the clues of a whole booklet."""

from typing import NamedTuple

from packbuilder.formats.spec_text import parse_number, parse_percentage
from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError
from packbuilder.support.problems import quoted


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
        return self.count_among(layout.safe.bit_count())

    def count_among(self, safe_count: int) -> int:
        return (self.amount * safe_count + 99) // 100 if self.percent else min(self.amount, safe_count)


class ClueOptions(NamedTuple):
    extra: ExtraClues = ExtraClues()
    total: bool = True  # whether puzzles may rely on the mine total
