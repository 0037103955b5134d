"""What each lesson says, in the order of teaching. assets/js/player/view/lessons.js links to them by name."""

from typing import NamedTuple

from packbuilder.logic.explain import Pattern
from packbuilder.wording.language import later


class Sketch(NamedTuple):
    """A small picture of the idea. The solver marks what the ringed numbers prove."""

    rows: str  # of a position, with spaces between them
    ringed: str  # the names of cells
    mine_count: int | None = None


class Topic(NamedTuple):
    name: str  # in its address
    pattern: Pattern  # as a hint names the idea
    grade: int  # of the puzzles that need it
    title: str
    summary: str
    paragraphs: tuple[str, ...]
    task: str  # what a drill asks
    sketch: Sketch


COURSE = (
    Topic(
        "single-numbers",
        "single",
        1,
        later("Single numbers"),
        later("The rules, and the two moves that do most of the work."),
        (
            later(
                "Some closed cells hide mines. Open a mine and you lose; open all the other cells and you win. "
                "A number counts the mines in the eight cells around it."
            ),
            later(
                "If it touches only that many closed cells, they are all mines: flag them. "
                "Once it has its mines, as in the picture, its other neighbours are safe."
            ),
        ),
        later("Now flag the mines and open every safe cell. You cannot lose in a lesson: a guess is refused."),
        Sketch("*?? ?1? ???", "B2"),
    ),
    Topic(
        "1-1",
        "1-1",
        2,
        later("The 1-1 pattern"),
        later("Two 1s share one mine."),
        (
            later("When no number decides a cell by itself, read two together."),
            later(
                "In the picture, the first 1 has its mine in one of two cells. The second 1 touches both of them, "
                "so that is its mine too, and its third cell is safe. Look for this at the edge of the board."
            ),
        ),
        later("Find the 1-1, then finish the board."),
        Sketch("???? 1111", "A2 B2"),
    ),
    Topic(
        "1-2",
        "1-2",
        2,
        later("The 1-2 pattern"),
        later("A 2 needs more than the 1 beside it allows."),
        (
            later(
                "The 1 allows only one mine in the two cells that it shares with the 2, so the third cell of the 2 "
                "is a mine. Its other mine must be a shared one, so the third cell of the 1 is safe."
            ),
            later("Any two numbers that share cells can be compared like this. Ask how many mines those cells hold."),
        ),
        later("Find the 1-2, then finish the board."),
        Sketch("????? 11222", "B2 C2"),
    ),
    Topic(
        "1-2-1",
        "1-2-1",
        2,
        later("The 1-2-1 pattern"),
        later("The mines lie beside the 1s."),
        (
            later(
                "Along a wall of closed cells, 1-2-1 means a mine beside each 1. "
                "It is the 1-2 pattern, read once from each end."
            ),
            later("All three numbers then have their mines, so every other cell that they touch is safe."),
        ),
        later("Find the 1-2-1, then finish the board."),
        Sketch("????? 11211", "B2 C2 D2"),
    ),
    Topic(
        "1-2-2-1",
        "1-2-2-1",
        2,
        later("The 1-2-2-1 pattern"),
        later("The mines lie beside the 2s."),
        (
            later(
                "Along a wall of closed cells, 1-2-2-1 means a mine beside each 2. "
                "Read a 1-2 from either end, and it puts a mine beside the other 2."
            ),
            later("All four numbers then have their mines, so every other cell that they touch is safe."),
        ),
        later("Find the 1-2-2-1, then finish the board."),
        Sketch("???? 1221", "A2 B2 C2 D2"),
    ),
    Topic(
        "reducing",
        "reduced",
        2,
        later("Reducing a pattern"),
        later("Subtract the flags, and a pattern that you know appears."),
        (
            later(
                "What matters is how many mines a number still needs. "
                "Subtract one for each flag that it touches: a 3 with one flag acts as a 2."
            ),
            later("In the picture, the 2, 3 and 2 all touch one flag, so they act as a 1-2-1."),
        ),
        later("Subtract the flags to find a pattern, then finish the board."),
        Sketch("????? 12321 01*10", "B2 C2 D2"),
    ),
    Topic(
        "counting",
        "mine-count",
        3,
        later("Counting the mines"),
        later("Near the end, the mine counter is a clue."),
        (
            later(
                "The counter, beside the small flag, shows how many mines are left. "
                "In the picture it is one. That mine must touch the 1, so it can be nowhere else."
            ),
            later(
                "With more mines left, add up what several numbers still need, choosing ones that share no "
                "closed cell. If that uses up the counter, every other cell is safe."
            ),
        ),
        later("Compare the counter with what the numbers need, then finish the board."),
        Sketch("1??? ????", "A1", mine_count=1),
    ),
    Topic(
        "three-clues",
        "three-clues",
        3,
        later("Three clues together"),
        later("Two numbers can use up a third."),
        (
            later("When no pair decides a cell, look for a number that shares cells with two others."),
            later(
                "In the picture, each 1 puts a mine next to the 2, and they cannot be the same mine. "
                "That makes two, so the other neighbours of the 2 are safe."
            ),
        ),
        later("Find two numbers that use up a third, then finish the board."),
        Sketch("1?? ?2? ??1", "A1 B2 C3"),
    ),
    Topic(
        "supposing",
        "supposing",
        4,
        later("Supposing"),
        later("Try a mine, and see what breaks."),
        (
            later(
                "Suppose that a cell is a mine, and follow what that forces from number to number. "
                "If one ends up with too many mines or too few, the cell is safe. If none does, try another cell."
            ),
            later("In the picture, a mine at the top left would use up both 1s, and leave the 2 with only one cell."),
        ),
        later("Find a cell where a mine would break a number, then finish the board."),
        Sketch("?1? 1?2 ???", "B1 A2 C2"),
    ),
)
