"""What is said of a position apart from its next step: wrong flags, the odds of a guess, and why no layout fits."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction

from packbuilder.logic.errors import ImpossiblePositionError
from packbuilder.logic.explain import Contradiction, Outlook, contradiction
from packbuilder.logic.explain.telling import MOST_LISTED
from packbuilder.logic.grid import KNIGHT, Cell, cell_name
from packbuilder.logic.position import Position
from packbuilder.wording.claims import names
from packbuilder.wording.language import ENGLISH, Language
from packbuilder.wording.steps import paragraph

_LARGEST_SPOKEN_DENOMINATOR = 1000


def wrong_flags_text(cells: Sequence[Cell] | None, words: Language) -> str:
    """None stands for flags that could not be checked."""
    if cells is None:
        return words.say("The flags were not checked, as part of this position is too hard to enumerate.")
    if not cells:
        return ""
    return words.say_count(
        "The flag on {cells} is wrong: that cell is provably safe.",
        "The flags on {cells} are wrong: those cells are provably safe.",
        len(cells),
        cells=names(cells, words),
    )


def outlook_text(outlook: Outlook, words: Language) -> str:
    return " ".join(_outlook_sentences(outlook, words))


def _outlook_sentences(outlook: Outlook, words: Language) -> Iterator[str]:
    mines, toss = outlook.mines, outlook.fifty_fifty
    if outlook.finished:
        yield words.say("No safe cell is left to find.")
    else:
        yield words.say("No cell is provably safe, so this position needs a guess.")
    if len(mines) > MOST_LISTED:
        yield words.say_count("{count} cell must be a mine.", "{count} cells must be mines.", len(mines))
    elif mines:
        yield words.say_count(
            "{cells} must be a mine.", "{cells} must be mines.", len(mines), cells=names(mines, words)
        )
    if outlook.finished:
        return
    if toss:
        yield words.say(
            "{cells} are a true 50/50: the mines can lie in two ways there, "
            "and nothing that you open elsewhere will tell which.",
            cells=names(toss, words),
        )
    if not outlook.has_total:
        yield words.say("Without the mine total there are no exact chances to give.")
    elif not outlook.chances:
        yield words.say("The exact chances are too hard to work out here.")
    elif toss != outlook.safest:
        yield _safest(outlook.safest, words)
        yield _chance(outlook.chances[outlook.safest[0]], words)


def _safest(cells: Sequence[Cell], words: Language) -> str:
    if len(cells) > MOST_LISTED:
        return words.say_count(
            "{count} cell is the safest, such as {cell}.",
            "{count} cells are the safest, such as {cell}.",
            len(cells),
            cell=cell_name(cells[0]),
        )
    return words.say_count(
        "The safest cell is {cells}.", "The safest cells are {cells}.", len(cells), cells=names(cells, words)
    )


def _chance(chance: Fraction, words: Language) -> str:
    # Three significant digits, without the zeros that would end them.
    decimals = len(f"{float(f'{float(chance) * 100:.3g}'):f}".rstrip("0").partition(".")[2])
    percent = words.percent(float(chance), decimals)
    if chance.denominator > _LARGEST_SPOKEN_DENOMINATOR:
        return words.say("The chance of a mine there is about {percent}.", percent=percent)
    top, bottom = map(words.number, chance.as_integer_ratio())
    # Translators: a fraction, as in "1 in 3 (33.3%)".
    return words.say(
        "The chance of a mine there is {top} in {bottom} ({percent}).", top=top, bottom=bottom, percent=percent
    )


def behind_text(count: int, grid: str, words: Language) -> str:
    """Name the cells behind the boundary all at once, for a list of chances."""
    if grid == KNIGHT:
        return words.say_count(
            # Translators: in place of the names of cells. A number "reaches" those that are a knight's move away.
            "the {count} cell that no number reaches",
            "the {count} cells that no number reaches",
            count,
        )
    return words.say_count(
        # Translators: in a list of chances, in place of the names of cells.
        "the {count} cell that touches no number",
        "the {count} cells that touch no number",
        count,
    )


@contextmanager
def contradiction_named(position: Position) -> Iterator[None]:
    """Make the refusal of an impossible position name just the numbers at fault. Like all errors, it is in English."""
    try:
        yield
    except ImpossiblePositionError as error:
        if found := contradiction(position, error):
            raise ImpossiblePositionError(_refusal(position, found), found.numbers) from None
        raise


def _refusal(position: Position, found: Contradiction) -> str:
    numbers = [f"the {position.number(cell)} at {cell_name(cell)}" for cell in found.numbers]
    if len(numbers) > MOST_LISTED:
        numbers[MOST_LISTED - 1 :] = [f"{len(numbers) - MOST_LISTED + 1} other numbers"]
    blamed, total = ENGLISH.listed(numbers), f"a mine total of {position.mine_count}"
    if found.uses_total:
        fault = f"{blamed} can't be right with {total}." if numbers else f"{total} can't be right."
        advice = "Check the total and the numbers."
    elif numbers[1:]:
        fault, advice = f"{blamed} contradict each other.", "Check those numbers and the cells that they count."
    else:
        fault, advice = f"{blamed} can't be right.", "Check that number and the cells that it counts."
    return " ".join(filter(None, [fault, paragraph(found.claims, ENGLISH), advice]))
