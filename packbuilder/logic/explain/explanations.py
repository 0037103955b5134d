"""One step of reasoning as data: its clues, the cells that it decides, its pattern and its claims."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from packbuilder.logic.explain.claims import Claim, Reader
from packbuilder.logic.explain.comparison import Comparison
from packbuilder.logic.explain.deep import Argument, Indirect
from packbuilder.logic.explain.patterns import Pattern, pattern_of
from packbuilder.logic.explain.telling import MOST_LISTED, tell_comparison, tell_refutation, verdict
from packbuilder.logic.explain.view import TOTAL, Facts, View, those
from packbuilder.logic.grid import Cell
from packbuilder.logic.solver import SINGLE


class Explanation(NamedTuple):
    """The numbers in `look`, with the earlier steps and perhaps the total, force these cells."""

    stage: int
    look: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    uses_total: bool
    pattern: Pattern
    claims: tuple[Claim, ...]

    @property
    def clue_count(self) -> int:
        return clues_combined(self.stage, len(self.look), self.uses_total)


def clues_combined(stage: int, number_count: int, uses_total: bool) -> int:
    """A step of stage 1 may gather many numbers, but it reads each by itself."""
    return 1 if stage == SINGLE else number_count + uses_total


def explain_argument(argument: Argument, view: View, apart: bool = False) -> Explanation:
    """With `apart`, no claim holds both a reason and its conclusion, so that a hint can hold the latter back."""
    pattern: Pattern
    if isinstance(argument, Comparison):
        pattern, claims = pattern_of(view, argument), tell_comparison(Reader(view), argument, apart)
    else:
        pattern, claims = "mine-count" if TOTAL in argument.numbers else "supposing", _indirect(Reader(view), argument)
    return _explanation(view, argument.stage, argument.numbers, argument.decides, pattern, claims)


def plain_mines(singles: Sequence[Argument], view: View) -> Explanation:
    """Gather into one step the numbers that need all their closed neighbours."""
    numbers, mines = [found.numbers[0] for found in singles], {cell: True for one in singles for cell in one.decides}
    if len(mines) > MOST_LISTED:  # so many rings would bury the mines that the reader is to see
        claim = Reader(view).claim("plain_mines_marked", decides=mines)
    else:
        claim = Reader(view).claim("plain_mines", numbers, decides=mines)
    return _explanation(view, SINGLE, numbers, mines, "single", [claim])


def _explanation(
    view: View, stage: int, clues: Iterable[int], decides: Facts, pattern: Pattern, claims: list[Claim]
) -> Explanation:
    cited = set(clues)
    safe, mines = view.cells(those(decides, False)), view.cells(those(decides, True))
    return Explanation(stage, view.cells(cited - {TOTAL}), safe, mines, TOTAL in cited, pattern, tuple(claims))


def _indirect(reader: Reader, argument: Indirect) -> list[Claim]:
    target, refutation = argument.target, argument.refutation
    is_mine = argument.decides[target]
    if refutation is None:
        claims = [reader.claim("unwritten", argument.numbers, count=len(argument.numbers))]
        claims.append(verdict(reader, [], {target: is_mine}))
    else:
        inner = reader.supposing(refutation.supposed)
        claims = [inner.claim("suppose_safe" if is_mine else "suppose_mine", cells=[target])]
        claims += tell_refutation(inner, refutation)
        if refutation.cases:
            claims.append(reader.claim("cases_mine" if is_mine else "cases_safe", decides={target: is_mine}))
        else:
            claims.append(reader.claim("refuted_mine" if is_mine else "refuted_safe", decides={target: is_mine}))
    if twins := {cell: is_mine for cell in argument.decides if cell != target}:
        claims.append(reader.claim("likewise_rest" if len(twins) > MOST_LISTED else "likewise", decides=twins))
    return claims
