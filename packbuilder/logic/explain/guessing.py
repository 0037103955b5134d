"""What can still be said where no cell is provably safe."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain.contradiction import checked_provable
from packbuilder.logic.explain.phrases import Sentences, fill, prose
from packbuilder.logic.grid import FULL_DIGIT, Bitboard, Cell, cell_name
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import Budget, provable
from packbuilder.logic.solver.probability import mine_chances

_EVEN = Fraction(1, 2)
_MOST_TOSSES_TRIED = 40
_LARGEST_SPOKEN_DENOMINATOR = 1000


class Outlook(NamedTuple):
    mines: tuple[Cell, ...]  # the provable ones
    chances: dict[Cell, Fraction]  # of a mine, in each undecided cell; empty where they can't be had
    safest: tuple[Cell, ...]
    fifty_fifty: tuple[Cell, ...]  # cells that no later move can tell apart
    text: str


def outlook(position: Position, sentences: Sentences, budget: Budget | None = None) -> Outlook:
    """Describe a position in which `hint` finds no safe cell."""
    budget, grid = budget or Budget(), position.grid
    found = checked_provable(position, sentences, budget)
    known, mines = position.knowing(found), tuple(grid.cells(found.mines))
    proven = fill(sentences, "proven_mines", cells=_names(mines)) if mines else ""
    if not known.undecided:
        return Outlook(mines, dict.fromkeys(mines, Fraction(1)), (), (), prose([sentences["finished"], proven]))
    parts = [sentences["stuck"], proven]
    if position.mine_count is None:
        toss = _fifty_fifty(known, grid.cells(known.boundary), budget)
        parts += [fill(sentences, "fifty_fifty", cells=_names(toss)) if toss else "", sentences["no_total"]]
        return Outlook(mines, {}, (), toss, prose(parts))
    try:
        chances = dict.fromkeys(mines, Fraction(1)) | mine_chances(known, budget)
    except TooHardError:
        return Outlook(mines, {}, (), (), prose([*parts, sentences["no_chances"]]))
    chances = {cell: chances[cell] for cell in grid.cells(position.undecided) if cell in chances}
    least = min(chances.values())
    safest = tuple(cell for cell, chance in chances.items() if chance == least)
    toss = _fifty_fifty(known, [cell for cell, chance in chances.items() if chance == _EVEN], budget)
    if toss:
        parts.append(fill(sentences, "fifty_fifty", cells=_names(toss)))
    if toss != safest:
        parts.append(fill(sentences, "safest", cells=_names(safest), chance=_spoken(least, sentences)))
    return Outlook(mines, chances, safest, toss, prose(parts))


def _names(cells: tuple[Cell, ...]) -> list[str]:
    return [cell_name(cell) for cell in cells]


def _spoken(chance: Fraction, sentences: Sentences) -> str:
    percent = f"{float(chance) * 100:.3g}"
    key = "chance" if chance.denominator <= _LARGEST_SPOKEN_DENOMINATOR else "rough_chance"
    top, bottom = (str(part) if key == "chance" else "" for part in chance.as_integer_ratio())
    return fill(sentences, key, percent=percent, top=top, bottom=bottom)


def _fifty_fifty(position: Position, candidates: list[Cell], budget: Budget) -> tuple[Cell, ...]:
    """Find cells with just two arrangements, which look the same from every cell that could be opened."""
    grid = position.grid
    with suppress(TooHardError):
        for cell in candidates[:_MOST_TOSSES_TRIED]:
            bit = grid.bit(cell)
            if_mine = provable(position.knowing(Deduction(0, bit)), budget)
            if_safe = provable(position.knowing(Deduction(bit, 0)), budget)
            heads, tails = bit | if_mine.mines & if_safe.safe, if_mine.safe & if_safe.mines
            if _look_alike(position, heads, tails):
                return tuple(grid.cells(heads | tails))
    return ()


def _look_alike(position: Position, heads: Bitboard, tails: Bitboard) -> bool:
    grid = position.grid
    watchers = (position.shown | position.undecided) & ~(heads | tails)
    differences = (grid.count(heads) ^ grid.count(tails)) & watchers * FULL_DIGIT
    return heads.bit_count() == tails.bit_count() and not differences
