"""The sentence for each kind of claim. assets/js/wording/claims.js has the same ones, so one translation serves both.

Other languages inflect, so a place holds only a number, a cell's name or a list of names.
One count picks the plural.
"""

from collections.abc import Iterable
from functools import partial
from typing import assert_never

from packbuilder.logic.explain import Claim
from packbuilder.logic.grid import Cell, cell_name
from packbuilder.wording.language import Language


def names(cells: Iterable[Cell], words: Language) -> str:
    listed = [cell_name(cell) for cell in cells]
    return words.listed(listed) if listed[1:] else "".join(listed)


def sentence_of(claim: Claim, words: Language) -> str:
    places = {name: words.number(value) for name, value in claim.counts.items()}
    places |= {"cells": names(claim.cells, words), "besides": names(claim.besides, words)}
    places |= {"clue": names(claim.look, words), "case": ".".join(map(str, claim.case))}
    places["digits"] = "1-2-1" if len(claim.look) == 3 else "1-2-2-1"
    count, say = claim.counts["count"], partial(words.say, **places)

    def say_count(one: str, many: str) -> str:
        return words.say_count(one, many, count, **places)

    match claim.kind:
        case "zero":
            # Translators: In hints, {number} is the digit on an open cell and {clue} is that cell's name, such as C4.
            return say("The 0 at {clue} touches no mine.")
        case "zero_so":
            # Translators: {cells} and {besides} are names of cells: "C4", or "C4, D4 and E4".
            return say_count(
                "The 0 at {clue} touches no mine, so {cells} is safe.",
                "The 0 at {clue} touches no mine, so {cells} are safe.",
            )
        case "full":
            # Translators: {besides} are the mines that the number touches, and the plural follows them.
            return say_count(
                "The {number} at {clue} already has its mine at {besides}.",
                "The {number} at {clue} already has its mines at {besides}.",
            )
        case "full_so":
            # Translators: {besides} are the mines that the number touches. The plural follows {cells}.
            return say_count(
                "With {besides}, the {number} at {clue} has enough mines, so {cells} is safe.",
                "With {besides}, the {number} at {clue} has enough mines, so {cells} are safe.",
            )
        case "tight":
            # Translators: it needs as many mines as it has undecided cells, so each of those is a mine.
            return say_count(
                "The {number} at {clue} has only {count} cell left for its mine.",
                "The {number} at {clue} has only {count} cells left for its mines.",
            )
        case "tight_so":
            return say_count(
                "The {number} at {clue} has only {count} cell left for its mine, so {cells} is a mine.",
                "The {number} at {clue} has only {count} cells left for its mines, so {cells} are mines.",
            )
        case "tight_more":
            # Translators: "more" is besides the mines that are known. {count} is the same in both places.
            return say_count(
                "The {number} at {clue} needs {count} more mine and has only {count} cell left.",
                "The {number} at {clue} needs {count} more mines and has only {count} cells left.",
            )
        case "tight_more_so":
            return say_count(
                "The {number} at {clue} needs {count} more mine and has {count} cell left, so {cells} is a mine.",
                "The {number} at {clue} needs {count} more mines and has {count} cells left, so {cells} are mines.",
            )
        case "plain_mines":
            return say_count(
                "{cells} is a mine: it touches a number that needs all its closed neighbours.",
                "{cells} are mines: each touches a number that needs all its closed neighbours.",
            )
        case "plain_mines_marked":
            # Translators: the cells are highlighted on the board, as they are too many to name.
            return say_count(
                "The {count} marked cell is a mine: it touches a number that needs all its closed neighbours.",
                "The {count} marked cells are mines: each touches a number that needs all its closed neighbours.",
            )
        case "overfull":
            # Translators: {besides} are the mines, proven or supposed. This disproves a supposition.
            return say("The {number} at {clue} would touch too many mines: {besides}.")
        case "short":
            # Translators: {room} is a number of mines.
            return say_count(
                "The {number} at {clue} still needs {count} mine, but has room for only {room}.",
                "The {number} at {clue} still needs {count} mines, but has room for only {room}.",
            )
        case "no_room":
            return say_count(
                "The {number} at {clue} still needs {count} mine, but has no cell left.",
                "The {number} at {clue} still needs {count} mines, but has no cell left.",
            )
        case "pattern":
            # Translators: {clue} lists three or four cells, and {digits} is 1-2-1 or 1-2-2-1.
            return say("{clue} form the pattern {digits}.")
        case "pattern_reduced":
            # Translators: each number is counted less the mines that are known to touch it.
            return say("With their known mines taken off, {clue} form the pattern {digits}.")
        case "needs":
            # Translators: exactly so many. {cells} are all its undecided neighbours, and may be one cell.
            return say_count(
                "The {number} at {clue} needs {count} mine among {cells}.",
                "The {number} at {clue} needs {count} mines among {cells}.",
            )
        case "needs_more":
            # Translators: "more" is besides the mines that are known to touch it.
            return say_count(
                "The {number} at {clue} needs {count} more mine among {cells}.",
                "The {number} at {clue} needs {count} more mines among {cells}.",
            )
        case "at_least":
            # Translators: {room} is a number of mines, and {besides} are the cells that could hold them.
            return say_count(
                "There is room for only {room} in {besides}, so at least {count} mine lies in {cells}.",
                "There is room for only {room} in {besides}, so at least {count} mines lie in {cells}.",
            )
        case "apart":
            # Translators: The groups of cells were named in the sentences before.
            return say_count(
                "These groups share no cell, so that makes {count} mine.",
                "These groups share no cell, so that makes {count} mines.",
            )
        case "filled":
            # Translators: "those cells" were just shown to hold that many mines, so this number has no more elsewhere.
            return say_count(
                "The {number} at {clue} touches those cells too, and allows only {count} mine.",
                "The {number} at {clue} touches those cells too, and allows only {count} mines.",
            )
        case "filled_more":
            # Translators: "more" is besides the mines that are known to touch it.
            return say_count(
                "The {number} at {clue} touches those cells too, and allows only {count} more mine.",
                "The {number} at {clue} touches those cells too, and allows only {count} more mines.",
            )
        case "overfilled":
            # Translators: "that" is the number of mines that those cells were just shown to hold.
            return say("That is too many for the {number} at {clue}, which touches those cells too.")
        case "overfilled_more":
            # Translators: {besides} are known mines that the number touches. They count on top of the others.
            return say("With {besides}, that is too many for the {number} at {clue}, which touches those cells too.")
        case "spilled":
            # Translators: another number still lacks mines. They can't touch this one, so they lie in {cells}.
            return say_count(
                "No more mines fit beside the {number} at {clue}, so {cells} is a mine.",
                "No more mines fit beside the {number} at {clue}, so {cells} are mines.",
            )
        case "allows":
            # Translators: at most so many. {cells} are the cells that it shares with another number.
            return say_count(
                "The {number} at {clue} allows only {count} mine in {cells}.",
                "The {number} at {clue} allows only {count} mines in {cells}.",
            )
        case "allows_more":
            # Translators: at most so many, besides the mines that are known to touch it.
            return say_count(
                "The {number} at {clue} allows only {count} more mine in {cells}.",
                "The {number} at {clue} allows only {count} more mines in {cells}.",
            )
        case "elsewhere":
            # Translators: "the rest" is the mines that it needs beyond those that the shared cells can hold.
            return say_count(
                "The {number} at {clue} must get the rest elsewhere, so {cells} is a mine.",
                "The {number} at {clue} must get the rest elsewhere, so {cells} are mines.",
            )
        case "remainder":
            # Translators: exactly so many mines lie somewhere among {cells}.
            return say_count("That leaves {count} mine for {cells}.", "That leaves {count} mines for {cells}.")
        case "all_groups_full":
            # Translators: enough mines. The groups of cells and their limits were named in the sentences before.
            return say("The {number} at {clue} gets enough only if each group holds all that it may.")
        case "completes":
            # Translators: a number is complete when it has all its mines. The plural follows {cells}.
            return say_count(
                "That completes the {number} at {clue}, so {cells} is safe.",
                "That completes the {number} at {clue}, so {cells} are safe.",
            )
        case "completes_all":
            # Translators: {clue} lists two or more cells. The plural follows {cells}.
            return say_count(
                "That completes the numbers at {clue}, so {cells} is safe.",
                "That completes the numbers at {clue}, so {cells} are safe.",
            )
        case "starved":
            return say("That leaves too few mines for the {number} at {clue}.")
        case "total":
            # Translators: The mine total is the number of mines on the whole board.
            return say("The mine total is {total}.")
        case "total_more":
            # Translators: {found} is the number of mines that are proven or supposed so far.
            return say_count(
                "The mine total is {total}: with {found} placed, {count} mine is left.",
                "The mine total is {total}: with {found} placed, {count} mines are left.",
            )
        case "total_used":
            # Translators: all the mines of the board are accounted for.
            return say("That uses up the mine total.")
        case "total_tight":
            # Translators: "it" and "them" are the mines that are left, which are as many as the cells.
            return say_count("Only {count} cell is left to hold it.", "Only {count} cells are left to hold them.")
        case "total_tight_rest":
            return say_count(
                "That leaves {count} mine, and only {count} other cell to hold it.",
                "That leaves {count} mines, and only {count} other cells to hold them.",
            )
        case "total_passed":
            return say_count(
                "That makes {count} mine, but the mine total is {total}.",
                "That makes {count} mines, but the mine total is {total}.",
            )
        case "total_overused":
            # Translators: left of the mine total, which is fewer than the numbers need.
            return say_count("But only {count} mine is left.", "But only {count} mines are left.")
        case "total_short":
            # Translators: {room} is a number of mines.
            return say("But the remaining cells have room for only {room}.")
        case "total_short_rest":
            # Translators: {room} is a number of mines.
            return say_count(
                "That leaves {count} mine, but elsewhere there is room for only {room}.",
                "That leaves {count} mines, but elsewhere there is room for only {room}.",
            )
        case "total_no_room":
            return say_count(
                "That leaves {count} mine, but no cell to hold it.",
                "That leaves {count} mines, but no cell to hold them.",
            )
        case "overlap":
            # Translators: "that" is what the numbers need. A mine that touches two of them counts for both.
            return say_count(
                "That adds up to {count} mine, but the numbers can share a mine in {cells}.",
                "That adds up to {count} mines, but the numbers can share a mine in {cells}.",
            )
        case "overlap_least":
            # Translators: "they" are the numbers on the board that were just named.
            return say_count(
                "Even if they share all that they can, they take {count} mine.",
                "Even if they share all that they can, they take {count} mines.",
            )
        case "overlap_most":
            return say_count(
                "That makes {count} mine at most, and fewer if the numbers share a mine in {cells}.",
                "That makes {count} mines at most, and fewer if the numbers share a mine in {cells}.",
            )
        case "total_reached":
            # Translators: the cells can hold the mine total, but not one mine more.
            return say("That is only just enough for the mine total.")
        case "shared_mines":
            # Translators: the numbers must share a mine in each of {cells}, or they would need more than are left.
            return say_count(
                "Any less sharing would take too many mines, so {cells} is a mine.",
                "Any less sharing would take too many mines, so {cells} are mines.",
            )
        case "shared_safe":
            # Translators: if two numbers shared a mine in {cells}, the board would have too few mines.
            return say_count(
                "Sharing a mine would fall short of the total, so {cells} is safe.",
                "Sharing a mine would fall short of the total, so {cells} are safe.",
            )
        case "safe":
            return say_count("So {cells} is safe.", "So {cells} are safe.")
        case "mines":
            return say_count("So {cells} is a mine.", "So {cells} are mines.")
        case "rest_safe":
            # Translators: all the undecided cells that were not just named.
            return say_count("So the {count} other cell is safe.", "So the {count} other cells are safe.")
        case "rest_mines":
            return say_count("So the {count} other cell is a mine.", "So the {count} other cells are mines.")
        case "suppose_safe":
            # Translators: {cells} is one cell.
            return say("Suppose that {cells} is safe.")
        case "suppose_mine":
            # Translators: {cells} is one cell.
            return say("Suppose that {cells} is a mine.")
        case "split":
            # Translators: {cells} is one cell, to be tried first as a mine and then as safe.
            return say("Now try {cells} both ways.")
        case "case_safe":
            # Translators: {case} is a label such as 2 or 1.2, and {cells} is one cell.
            return say("Case {case}: {cells} is safe.")
        case "case_mine":
            # Translators: {case} is a label such as 1 or 2.1, and {cells} is one cell.
            return say("Case {case}: {cells} is a mine.")
        case "refuted_safe":
            # Translators: {cells} is one cell.
            return say("That can't be, so {cells} is safe.")
        case "refuted_mine":
            # Translators: {cells} is one cell.
            return say("That can't be, so {cells} is a mine.")
        case "cases_safe":
            # Translators: {cells} is one cell.
            return say("Every case fails, so {cells} is safe.")
        case "cases_mine":
            # Translators: {cells} is one cell.
            return say("Every case fails, so {cells} is a mine.")
        case "likewise":
            # Translators: {cells} is one cell or several.
            return say("The same reasoning works for {cells}.")
        case "likewise_rest":
            return say_count(
                "The same reasoning works for the {count} other cell that none of these numbers touches.",
                "The same reasoning works for the {count} other cells that none of these numbers touches.",
            )
        case "unwritten":
            # Translators: A clue is a number on the board, or the mine total.
            return say_count(
                "This step takes {count} clue at once, and has too many cases to write out.",
                "This step takes {count} clues at once, and has too many cases to write out.",
            )
    assert_never(claim.kind)
