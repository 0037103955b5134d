"""Checks steps as a doubting reader would, with none of the program's logic."""

import re

from tests.brute_force import cells_marked, touching

_CELLS = r"[A-Z]+\d+(?:(?:, | and )[A-Z]+\d+)*"
_CLAIM = re.compile(
    rf"[Tt]he (\d) at ([A-Z]+\d+) (?:has (?:a mine|mines) at ({_CELLS}) and )?"
    rf"(?:needs|allows only) (\w+)(?: more| mines?)?(?: (?:among|in) ({_CELLS}))?"
)
_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def redrawn(rows, marks):
    return ["".join(marks.get((x, y), mark) for x, mark in enumerate(row)) for y, row in enumerate(rows)]


def citing(rows, numbers):
    """Hide all the other numbers."""
    return redrawn(rows, {cell: "s" for cell in cells_marked(rows, "012345678") if cell not in numbers})


def after(rows, step):
    return redrawn(rows, dict.fromkeys(step.safe, "s") | dict.fromkeys(step.mines, "*"))


def fits(rows, total):
    """Tell whether any layout fits, by trying the cells beside numbers one by one."""
    known, undecided = cells_marked(rows, "*"), cells_marked(rows, "?")
    quotas = [
        (touching((x, y), undecided), int(rows[y][x]) - len(touching((x, y), known)))
        for x, y in cells_marked(rows, "012345678")
    ]
    order = list(dict.fromkeys(cell for around, _ in quotas for cell in sorted(around)))
    seen = set()

    def extend(place, needs, placed):
        ahead = set(order[place:])
        if (place, needs, placed) in seen:
            return False
        seen.add((place, needs, placed))
        if any(not 0 <= need <= len(around & ahead) for (around, _), need in zip(quotas, needs, strict=True)):
            return False
        if not ahead:
            return total is None or 0 <= total - placed <= len(undecided) - len(order)
        fewer = tuple(need - (order[place] in around) for (around, _), need in zip(quotas, needs, strict=True))
        return extend(place + 1, needs, placed) or extend(place + 1, fewer, placed + 1)

    return extend(0, tuple(need for _, need in quotas), len(known))


def forces(rows, total, step):
    opposites = dict.fromkeys(step.safe, "*") | dict.fromkeys(step.mines, "s")
    return not any(fits(redrawn(rows, {cell: mark}), total) for cell, mark in opposites.items())


def replay(rows, total, steps):
    """Check each step from its own numbers and the steps before it. Return the rows at the end."""
    for step in steps:
        cited_total = total if step.uses_total else None
        assert step.safe or step.mines
        assert all(rows[y][x] == "?" for x, y in step.safe + step.mines), step
        assert forces(citing(rows, step.look), cited_total, step), (rows, step)
        if step.stage == 3:
            for dropped in step.look:
                assert not forces(citing(rows, set(step.look) - {dropped}), cited_total, step), (rows, step, dropped)
            assert not (step.uses_total and forces(citing(rows, step.look), None, step)), (rows, step)
            assert step.uses_total == ("mine total" in step.text)
        check_words(rows, step)
        rows = after(rows, step)
    return rows


def named_cells(text):
    return [
        (sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(column))) - 1, int(row) - 1)
        for column, row in re.findall(r"\b([A-Z]+)(\d+)", text or "")
    ]


def check_words(rows, step):
    """Every claim about a number must add up, and the text must name what the data holds."""
    for value, name, known, need, among in _CLAIM.findall(step.text):
        [(x, y)] = named_cells(name)
        around = named_cells(known) + named_cells(among)
        assert (x, y) in step.look, step
        assert int(rows[y][x]) == int(value) == len(named_cells(known)) + _COUNTS.index(need), step
        assert len(touching((x, y), around)) == len(around), step
    if " others" not in step.text:
        assert set(step.look + step.safe + step.mines) <= set(named_cells(step.text)), step
    assert not re.search(r"[{}|]|  | [.,]|only no|needs no|least no|too many cases", step.text), step
    assert all(line[0].isupper() and line.endswith(".") for line in step.text.split("\n")), step
