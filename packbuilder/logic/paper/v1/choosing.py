"""Chooses the clues: print every number, then drop them in seeded order while the solver still finishes.

A clue that is needed once is needed among fewer clues too, so one pass is enough. Each choice
rests on a fact of the position, so a recipe gives the same clues however the solver searches.
"""

from packbuilder.logic.board import Layout
from packbuilder.logic.errors import InputError
from packbuilder.logic.grid import Bitboard, Cell, cell_name
from packbuilder.logic.paper.clue_recipe import ClueRecipe
from packbuilder.logic.paper.proof import printed
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import ENUMERATION, PAIRS, SINGLE, Budget, enumerate_layouts, next_round, play_on_paper
from packbuilder.logic.solver.stretch import stretches
from packbuilder.logic.stream import Stream

# A clue stays if, without it, stages 1 and 2 would leave more numbers than this in one stretch.
# Nobody could work through that by hand, and the solver's work grows steeply beyond it.
MOST_TIED_NUMBERS = 100


def choose_clues(layout: Layout, recipe: ClueRecipe) -> Bitboard:
    """Return the cells whose numbers are printed. Raises InputError if no choice of them will do."""
    _check_fit(layout, recipe.total)
    clues = layout.safe
    for cell in _shuffled(layout, recipe.seed):
        clue = layout.grid.bit(cell)
        if _can_spare(clue, printed(layout, clues ^ clue, recipe.total), layout, recipe.stage):
            clues ^= clue
    clues = _add_same_stage_clues(layout, clues, recipe)
    return add_gentle_clues(layout, clues, recipe)


def add_gentle_clues(layout: Layout, clues: Bitboard, recipe: ClueRecipe) -> Bitboard:
    """Add the recipe's gentle clues. Adding 2 and later 3 gives the same as adding 5."""
    spare = _spare_clues(layout, clues, recipe.seed)
    stuck = layout.grid.all_cells
    for _ in range(min(recipe.gentle_clues, len(spare))):
        stuck = stuck and play_on_paper(printed(layout, clues, recipe.total), SINGLE)[0].undecided
        clue = next((clue for clue in spare if clue & stuck), spare[0])
        spare.remove(clue)
        clues |= clue
    return clues


def _check_fit(layout: Layout, total: bool) -> None:
    if not layout.mines or not layout.safe:
        raise InputError(f"it has {'only' if layout.mines else 'no'} mines, so there is nothing to work out.")
    if not total and (walled_in := layout.mines & ~layout.grid.spread(layout.safe)):
        cell = cell_name(layout.grid.cells(walled_in)[0])
        raise InputError(f"no number touches the mine at {cell}, so only the mine total can reveal it.")


def _shuffled(layout: Layout, seed: str) -> list[Cell]:
    cells = layout.grid.cells(layout.safe)
    return Stream(seed).sample(cells, len(cells))


def _spare_clues(layout: Layout, clues: Bitboard, seed: str) -> list[Bitboard]:
    return [clue for clue in map(layout.grid.bit, _shuffled(layout, seed)) if not clue & clues]


def _can_spare(clue: Bitboard, position: Position, layout: Layout, deepest: int) -> bool:
    """Tell whether `position`, which the solver finishes with `clue`, is finished without it."""
    grid = layout.grid
    around = grid.spread(clue)
    while position.undecided & around and (played := next_round(position, min(deepest, PAIRS))):
        position = position.knowing(played[1])
    if not position.undecided & around:
        return True  # the other clues decide every cell that this one touches
    if deepest < ENUMERATION:
        return False
    # A second answer usually differs only near the clue, so first look there, with the far cells taken as known.
    far = ~grid.spread(grid.spread(around))
    if not _has_one_answer(position.knowing(Deduction(layout.safe & far, layout.mines & far))):
        return False
    tied = max((stretch.numbers.bit_count() for stretch in stretches(position)), default=0)
    return tied <= MOST_TIED_NUMBERS and _has_one_answer(position)


def _has_one_answer(position: Position) -> bool:
    return not position.knowing(enumerate_layouts(position, Budget())).undecided


def _add_same_stage_clues(layout: Layout, clues: Bitboard, recipe: ClueRecipe) -> Bitboard:
    wanted = clues.bit_count() + recipe.same_stage_clues
    for clue in _spare_clues(layout, clues, recipe.seed):
        if clues.bit_count() == wanted:
            break
        trial = printed(layout, clues | clue, recipe.total)
        if recipe.stage == SINGLE or play_on_paper(trial, recipe.stage - 1)[0].undecided:
            clues |= clue
    return clues
