// The sentence for each kind of claim. packbuilder/wording/claims.py has the same ones, with notes for translators.
import { cellName } from "../logic/grid.js";
import { listed, number, say, sayCount } from "../words.js";

/** @param {import("../logic/claims.js").Claim} claim @param {number} width of the board @returns {string} */
export function sentenceOf(claim, width) {
  const names = (/** @type {number[]} */ cells) => listed(cells.map((cell) => cellName(cell, width)));
  const { count } = claim.counts;
  const places = {
    ...Object.fromEntries(Object.entries(claim.counts).map(([name, value]) => [name, number(value)])),
    cells: names(claim.cells),
    besides: names(claim.besides),
    clue: names(claim.look),
    case: claim.case.join("."),
    digits: claim.look.length === 3 ? "1-2-1" : "1-2-2-1",
  };
  switch (claim.kind) {
    case "zero":
      return say("The 0 at {clue} touches no mine.", places);
    case "zero_so":
      return sayCount(
        "The 0 at {clue} touches no mine, so {cells} is safe.",
        "The 0 at {clue} touches no mine, so {cells} are safe.",
        count,
        places,
      );
    case "full":
      return sayCount(
        "The {number} at {clue} already has its mine at {besides}.",
        "The {number} at {clue} already has its mines at {besides}.",
        count,
        places,
      );
    case "full_so":
      return sayCount(
        "With {besides}, the {number} at {clue} has enough mines, so {cells} is safe.",
        "With {besides}, the {number} at {clue} has enough mines, so {cells} are safe.",
        count,
        places,
      );
    case "tight":
      return sayCount(
        "The {number} at {clue} has only {count} cell left for its mine.",
        "The {number} at {clue} has only {count} cells left for its mines.",
        count,
        places,
      );
    case "tight_so":
      return sayCount(
        "The {number} at {clue} has only {count} cell left for its mine, so {cells} is a mine.",
        "The {number} at {clue} has only {count} cells left for its mines, so {cells} are mines.",
        count,
        places,
      );
    case "tight_more":
      return sayCount(
        "The {number} at {clue} needs {count} more mine and has only {count} cell left.",
        "The {number} at {clue} needs {count} more mines and has only {count} cells left.",
        count,
        places,
      );
    case "tight_more_so":
      return sayCount(
        "The {number} at {clue} needs {count} more mine and has {count} cell left, so {cells} is a mine.",
        "The {number} at {clue} needs {count} more mines and has {count} cells left, so {cells} are mines.",
        count,
        places,
      );
    case "plain_mines":
      return sayCount(
        "{cells} is a mine: it touches a number that needs all its closed neighbours.",
        "{cells} are mines: each touches a number that needs all its closed neighbours.",
        count,
        places,
      );
    case "plain_mines_marked":
      return sayCount(
        "The {count} marked cell is a mine: it touches a number that needs all its closed neighbours.",
        "The {count} marked cells are mines: each touches a number that needs all its closed neighbours.",
        count,
        places,
      );
    case "overfull":
      return say("The {number} at {clue} would touch too many mines: {besides}.", places);
    case "short":
      return sayCount(
        "The {number} at {clue} still needs {count} mine, but has room for only {room}.",
        "The {number} at {clue} still needs {count} mines, but has room for only {room}.",
        count,
        places,
      );
    case "no_room":
      return sayCount(
        "The {number} at {clue} still needs {count} mine, but has no cell left.",
        "The {number} at {clue} still needs {count} mines, but has no cell left.",
        count,
        places,
      );
    case "pattern":
      return say("{clue} form the pattern {digits}.", places);
    case "pattern_reduced":
      return say("With their known mines taken off, {clue} form the pattern {digits}.", places);
    case "needs":
      return sayCount(
        "The {number} at {clue} needs {count} mine among {cells}.",
        "The {number} at {clue} needs {count} mines among {cells}.",
        count,
        places,
      );
    case "needs_more":
      return sayCount(
        "The {number} at {clue} needs {count} more mine among {cells}.",
        "The {number} at {clue} needs {count} more mines among {cells}.",
        count,
        places,
      );
    case "at_least":
      return sayCount(
        "There is room for only {room} in {besides}, so at least {count} mine lies in {cells}.",
        "There is room for only {room} in {besides}, so at least {count} mines lie in {cells}.",
        count,
        places,
      );
    case "apart":
      return sayCount(
        "These groups share no cell, so that makes {count} mine.",
        "These groups share no cell, so that makes {count} mines.",
        count,
        places,
      );
    case "filled":
      return sayCount(
        "The {number} at {clue} touches those cells too, and allows only {count} mine.",
        "The {number} at {clue} touches those cells too, and allows only {count} mines.",
        count,
        places,
      );
    case "filled_more":
      return sayCount(
        "The {number} at {clue} touches those cells too, and allows only {count} more mine.",
        "The {number} at {clue} touches those cells too, and allows only {count} more mines.",
        count,
        places,
      );
    case "overfilled":
      return say("That is too many for the {number} at {clue}, which touches those cells too.", places);
    case "overfilled_more":
      return say("With {besides}, that is too many for the {number} at {clue}, which touches those cells too.", places);
    case "spilled":
      return sayCount(
        "No more mines fit beside the {number} at {clue}, so {cells} is a mine.",
        "No more mines fit beside the {number} at {clue}, so {cells} are mines.",
        count,
        places,
      );
    case "allows":
      return sayCount(
        "The {number} at {clue} allows only {count} mine in {cells}.",
        "The {number} at {clue} allows only {count} mines in {cells}.",
        count,
        places,
      );
    case "allows_more":
      return sayCount(
        "The {number} at {clue} allows only {count} more mine in {cells}.",
        "The {number} at {clue} allows only {count} more mines in {cells}.",
        count,
        places,
      );
    case "elsewhere":
      return sayCount(
        "The {number} at {clue} must get the rest elsewhere, so {cells} is a mine.",
        "The {number} at {clue} must get the rest elsewhere, so {cells} are mines.",
        count,
        places,
      );
    case "remainder":
      return sayCount("That leaves {count} mine for {cells}.", "That leaves {count} mines for {cells}.", count, places);
    case "all_groups_full":
      return say("The {number} at {clue} gets enough only if each group holds all that it may.", places);
    case "completes":
      return sayCount(
        "That completes the {number} at {clue}, so {cells} is safe.",
        "That completes the {number} at {clue}, so {cells} are safe.",
        count,
        places,
      );
    case "completes_all":
      return sayCount(
        "That completes the numbers at {clue}, so {cells} is safe.",
        "That completes the numbers at {clue}, so {cells} are safe.",
        count,
        places,
      );
    case "starved":
      return say("That leaves too few mines for the {number} at {clue}.", places);
    case "total":
      return say("The mine total is {total}.", places);
    case "total_more":
      return sayCount(
        "The mine total is {total}: with {found} placed, {count} mine is left.",
        "The mine total is {total}: with {found} placed, {count} mines are left.",
        count,
        places,
      );
    case "total_used":
      return say("That uses up the mine total.", places);
    case "total_tight":
      return sayCount(
        "Only {count} cell is left to hold it.",
        "Only {count} cells are left to hold them.",
        count,
        places,
      );
    case "total_tight_rest":
      return sayCount(
        "That leaves {count} mine, and only {count} other cell to hold it.",
        "That leaves {count} mines, and only {count} other cells to hold them.",
        count,
        places,
      );
    case "total_passed":
      return sayCount(
        "That makes {count} mine, but the mine total is {total}.",
        "That makes {count} mines, but the mine total is {total}.",
        count,
        places,
      );
    case "total_overused":
      return sayCount("But only {count} mine is left.", "But only {count} mines are left.", count, places);
    case "total_short":
      return say("But the remaining cells have room for only {room}.", places);
    case "total_short_rest":
      return sayCount(
        "That leaves {count} mine, but elsewhere there is room for only {room}.",
        "That leaves {count} mines, but elsewhere there is room for only {room}.",
        count,
        places,
      );
    case "total_no_room":
      return sayCount(
        "That leaves {count} mine, but no cell to hold it.",
        "That leaves {count} mines, but no cell to hold them.",
        count,
        places,
      );
    case "overlap":
      return sayCount(
        "That adds up to {count} mine, but the numbers can share a mine in {cells}.",
        "That adds up to {count} mines, but the numbers can share a mine in {cells}.",
        count,
        places,
      );
    case "overlap_least":
      return sayCount(
        "Even if they share all that they can, they take {count} mine.",
        "Even if they share all that they can, they take {count} mines.",
        count,
        places,
      );
    case "overlap_most":
      return sayCount(
        "That makes {count} mine at most, and fewer if the numbers share a mine in {cells}.",
        "That makes {count} mines at most, and fewer if the numbers share a mine in {cells}.",
        count,
        places,
      );
    case "total_reached":
      return say("That is only just enough for the mine total.", places);
    case "shared_mines":
      return sayCount(
        "Any less sharing would take too many mines, so {cells} is a mine.",
        "Any less sharing would take too many mines, so {cells} are mines.",
        count,
        places,
      );
    case "shared_safe":
      return sayCount(
        "Sharing a mine would fall short of the total, so {cells} is safe.",
        "Sharing a mine would fall short of the total, so {cells} are safe.",
        count,
        places,
      );
    case "safe":
      return sayCount("So {cells} is safe.", "So {cells} are safe.", count, places);
    case "mines":
      return sayCount("So {cells} is a mine.", "So {cells} are mines.", count, places);
    case "rest_safe":
      return sayCount("So the {count} other cell is safe.", "So the {count} other cells are safe.", count, places);
    case "rest_mines":
      return sayCount("So the {count} other cell is a mine.", "So the {count} other cells are mines.", count, places);
    case "suppose_safe":
      return say("Suppose that {cells} is safe.", places);
    case "suppose_mine":
      return say("Suppose that {cells} is a mine.", places);
    case "split":
      return say("Now try {cells} both ways.", places);
    case "case_safe":
      return say("Case {case}: {cells} is safe.", places);
    case "case_mine":
      return say("Case {case}: {cells} is a mine.", places);
    case "refuted_safe":
      return say("That can't be, so {cells} is safe.", places);
    case "refuted_mine":
      return say("That can't be, so {cells} is a mine.", places);
    case "cases_safe":
      return say("Every case fails, so {cells} is safe.", places);
    case "cases_mine":
      return say("Every case fails, so {cells} is a mine.", places);
    case "likewise":
      return say("The same reasoning works for {cells}.", places);
    case "likewise_rest":
      return sayCount(
        "The same reasoning works for the {count} other cell that none of these numbers touches.",
        "The same reasoning works for the {count} other cells that none of these numbers touches.",
        count,
        places,
      );
    case "unwritten":
      return sayCount(
        "This step takes {count} clue at once, and has too many cases to write out.",
        "This step takes {count} clues at once, and has too many cases to write out.",
        count,
        places,
      );
    default:
      throw new Error(`No sentence for ${claim.kind}`);
  }
}
