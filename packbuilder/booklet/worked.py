"""Worked solutions: a small diagram for each step that single numbers can't take, with the routine shown as done."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from packbuilder.booklet.diagram import COLUMN_GAP, DiagramStyle, StepDiagram, diagram_rows, name_room
from packbuilder.booklet.figure import PUZZLE
from packbuilder.booklet.fitted_text import fit_text
from packbuilder.booklet.flow import PageBlock, break_pages, stacked
from packbuilder.booklet.frame import Frame, Letterhead, fit_heading
from packbuilder.booklet.items import Item, by_part
from packbuilder.booklet.planning import part_heading
from packbuilder.booklet.sheet import Sheet
from packbuilder.logic.errors import TooHardError
from packbuilder.logic.explain import Explanation, paper_walkthrough
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.logic.patterns import LINES
from packbuilder.logic.position import Deduction, Position
from packbuilder.logic.solver import PAIRS, SINGLE
from packbuilder.packs.verify import Proven
from packbuilder.render.fonts import Face
from packbuilder.render.shapes import MM, Box, Line
from packbuilder.wording.claims import names
from packbuilder.wording.language import Language
from packbuilder.wording.steps import pattern_name, text_of

WORKED_NAME = "solutions.pdf"
_SHOWN_WHOLE = 12  # cells along a side; of a larger grid, a step shows only its own part
_WINDOW = 9
_LONGEST_ARGUMENT = 420  # characters; a longer one is summed up
_MOST_NAMED = 12
_LEAST_CELL, _LARGEST_CELL, _LEAST_COLUMN = 3.8 * MM, 5.5 * MM, 42 * MM
_TEXT_SIZE, _NAME_SIZE = 8.5, 7


def worked_diagrams(words: Language, puzzle: Proven) -> list[StepDiagram]:
    """Begin with the first step if no step is deep, and end with the answer."""
    clues, position = puzzle.paper.clues, puzzle.paper.position(puzzle.layout)
    diagrams: list[StepDiagram] = []
    after_deep, first = position, None
    with suppress(TooHardError):
        for played in paper_walkthrough(position):
            position = played.before
            first = first or _diagram(clues, position, played.steps[0], words)
            for step in played.steps if played.stage > SINGLE else ():
                diagrams.append(_diagram(clues, position, step, words))
                bitboard = position.grid.bitboard
                position = after_deep = position.knowing(Deduction(bitboard(step.safe), bitboard(step.mines)))
            position = played.after
    if position.undecided:
        ending, after_deep = words.say("Only one way to place the remaining mines fits all the clues."), position
    elif diagrams:
        ending = words.say("Single numbers finish the puzzle.")
    else:
        ending, diagrams = words.say("Single numbers decide every cell."), [first] if first else []
    if after_deep.undecided or not diagrams:
        cells, mines = position.grid.cells, puzzle.layout.mines
        rest = cells(after_deep.undecided & ~mines), cells(after_deep.undecided & mines)
        diagrams.append(StepDiagram(clues, ending, (), *rest, *_known(after_deep), shaded=False))
    return [diagram._replace(text=f"{number}. {diagram.text}") for number, diagram in enumerate(diagrams, 1)]


def worked_pdf(letterhead: Letterhead, items: Sequence[Item], diagrams: Mapping[int, list[StepDiagram]]) -> bytes:
    """`diagrams` are by the puzzles' places. The pages are set twice, to count them without holding them all."""
    from packbuilder.render.pdf import pdf_bytes

    words = letterhead.words
    notes = (
        words.say("Each step rings its numbers and shades what they prove. A dot is a mine, and a tick is safe."),
        words.say("Grey marks come from earlier steps, or from single numbers in between."),
    )
    frame = Frame(letterhead, words.say("Worked solutions"), notes)
    body = frame.body().inset(0, 1.5 * MM)
    count = sum(1 for _ in break_pages(_blocks(items, diagrams, body, words), body.height))
    pages = enumerate(break_pages(_blocks(items, diagrams, body, words), body.height), 1)
    drawings = (Sheet(frame, stacked(page, body.y)).draw({}, number, count) for number, page in pages)
    return pdf_bytes(drawings, words.say("{title}: worked solutions", title=letterhead.title), language=words.code)


def _known(position: Position) -> tuple[list[Cell], list[Cell]]:
    return position.grid.cells(position.safe ^ position.shown), position.grid.cells(position.mines)


def _diagram(clues: Sequence[str], position: Position, step: Explanation, words: Language) -> StepDiagram:
    text = _told(position, step, words)
    return StepDiagram(clues, text, step.look, step.safe, step.mines, *_known(position), _window(position, step))


def _told(position: Position, step: Explanation, words: Language) -> str:
    """A hint tells a step in many short sentences. Beside a diagram, a pair of numbers needs only two."""
    if step.stage == PAIRS:
        told = f"{_pair_reason(position, step, words)} {_conclusion(step, words)}"
        # Translators: {pattern} is a pattern's name, and {step} is whole sentences.
        named = words.say("{pattern}: {step}", pattern=pattern_name(step.pattern, words), step=told)
        return named if step.pattern in LINES else told
    if len(whole := text_of(step, words)) <= _LONGEST_ARGUMENT:
        return whole
    if step.uses_total:
        reason = words.say("Try each way to place mines around the ringed numbers, and count them against the total.")
    else:
        reason = words.say("Try each way to place mines around the ringed numbers: all that fit agree on some cells.")
    return f"{reason} {_conclusion(step, words)}"


def _pair_reason(position: Position, step: Explanation, words: Language) -> str:
    grid, needs = position.grid, position.needs()
    # The number that touches the decided cells, or of both kinds the mines, comes first.
    decided = grid.bitboard(step.mines or step.safe)
    one, other = sorted(step.look, key=lambda cell: not grid.spread(grid.bit(cell), decided))
    places = {"one": position.number(one), "cell": cell_name(one)}
    places |= {"other": position.number(other), "other_cell": cell_name(other)}
    if step.mines:
        # Translators: {one} and {other} are the digits on two cells, and {allowed} is a number of mines.
        return words.say_count(
            "The {one} at {cell} still needs {count} mine, and the {other} at {other_cell} allows only {allowed} "
            "in the cells that they share.",
            "The {one} at {cell} still needs {count} mines, and the {other} at {other_cell} allows only {allowed} "
            "in the cells that they share.",
            grid.digit(needs, one),
            allowed=grid.digit(needs, other),
            **places,
        )
    return words.say(
        "Whatever the {other} at {other_cell} still needs also touches the {one} at {cell}, and completes it.", **places
    )


def _conclusion(step: Explanation, words: Language) -> str:
    if len(step.safe + step.mines) > _MOST_NAMED:
        return words.say("That decides the shaded cells.")
    mines, safe = names(step.mines, words), names(step.safe, words)
    if step.mines and step.safe:
        # Translators: to dot is to draw a dot in a cell, and to tick is to draw a tick. The places list cells.
        return words.say("So dot {mines}, and tick {safe}.", mines=mines, safe=safe)
    return words.say("So dot {mines}.", mines=mines) if step.mines else words.say("So tick {safe}.", safe=safe)


def _window(position: Position, step: Explanation) -> tuple[Cell, Cell] | None:
    """Return the corners of a part of the grid that holds all that the step is about."""
    grid = position.grid
    if max(grid.width, grid.height) <= _SHOWN_WHOLE or step.uses_total:
        return None
    cells = [*step.look, *step.safe, *step.mines]
    firsts, lasts = [], []
    for along, side in zip(zip(*cells, strict=True), (grid.width, grid.height), strict=True):
        length = min(side, max(_WINDOW, max(along) - min(along) + 3))
        firsts.append(max(0, min(side - length, (min(along) + max(along) - length + 1) // 2)))
        lasts.append(firsts[-1] + length - 1)
    return (firsts[0], firsts[1]), (lasts[0], lasts[1])


def _blocks(
    items: Sequence[Item], diagrams: Mapping[int, list[StepDiagram]], body: Box, words: Language
) -> Iterator[PageBlock]:
    for part, members in by_part(items):
        section = fit_heading(part_heading(part, words), body.width * 0.6)
        for item in members:
            name = fit_text(
                words.say("Puzzle {number}", number=item.number), Face.SERIF_BOLD, body.width * 0.4, 13, 9, 1
            )
            height = max(name.height, section.height) + 1
            rule = Line(((0, height), (body.width, height)), thickness=0.5)
            yield PageBlock(
                height - 2 * MM, [*name.at(0, 0), *section.at(body.width, 1, "right"), rule], 6 * MM, keep=True
            )
            for style, alike in groupby(diagrams[item.place], lambda diagram: _style_for(diagram, body)):
                yield from diagram_rows(list(alike), style, body.width)


def _style_for(diagram: StepDiagram, body: Box) -> DiagramStyle:
    """Use as many columns as leave the cells readable, and keep the diagram within a page."""
    lattice = diagram.lattice(_LEAST_CELL, _NAME_SIZE)
    column = max(_LEAST_COLUMN, lattice.span[0] + name_room(_NAME_SIZE))
    columns = max(1, int((body.width + COLUMN_GAP) / (column + COLUMN_GAP)))
    largest = min(_LARGEST_CELL if columns > 2 else _LEAST_CELL * 1.15, body.height * 0.6 / lattice.height)
    return DiagramStyle(columns, largest, _TEXT_SIZE, _NAME_SIZE, PUZZLE.look)
