"""Turns an entry into a link that plays on a site."""

from dataclasses import replace
from typing import NamedTuple

from packbuilder.export.conversions import Converted, known_layout, losses
from packbuilder.formats import puzzle_link
from packbuilder.formats.entry import Credit, Entry
from packbuilder.logic.errors import InputError, RequestError
from packbuilder.logic.grid import cell_name
from packbuilder.logic.openings import best_start
from packbuilder.packs.entries import as_puzzle
from packbuilder.packs.verify import verify
from packbuilder.support.problems import located


class LinkOptions(NamedTuple):
    site: str | None = None
    title: str | None = None  # None for the one that the puzzle has
    by: str | None = None

    def check(self, to: str) -> None:
        given = {name: value for name, value in self._asdict().items() if value is not None}
        if to != "link" and given:
            name = next(iter(given))
            raise InputError(f"--{name} is for --to link{' and --to html' * (name == 'title')}. Leave it out.")
        if to == "link" and self.site is None:
            raise InputError("a link plays on a site. Name one, as in --site https://example.org/mines/.")
        for name, value in given.items():
            with located(f"--{name}"):
                puzzle_link.play_address(value) if name == "site" else puzzle_link.tidy_credit(name, value)


def to_link(options: LinkOptions, entry: Entry) -> Converted:
    assert options.site
    layout, notes = known_layout(entry), []
    puzzle = replace(as_puzzle(entry), layout=layout)
    if puzzle.kind == "screen" and puzzle.start is None:
        if not (start := best_start(layout)):
            raise RequestError("this board has no start cell, and no opening to start from. Add --start X,Y.")
        puzzle = replace(puzzle, start=start)
        notes.append(f"There was no start cell, so the link starts at {cell_name(start)}. See --start.")
    credit = []
    for key, stored in Credit.of(puzzle.extra)._asdict().items():
        with located(f'its "{key}"'):
            credit.append(puzzle_link.tidy_credit(key, stored if (given := getattr(options, key)) is None else given))
    link = puzzle_link.write(puzzle_link.play_address(options.site), puzzle, *credit)
    if not (verdict := verify(puzzle)).solvable:
        fault = "needs a guess" if verdict.stuck else "can't be proven to need no guess"
        raise RequestError(f"it {fault}, so no link was written. `packbuilder mend` finds a few changes that will do.")
    # The page proves and grades the puzzle again, so it doesn't miss the rating.
    kept = ("layout", "record", "view" if puzzle.paper else "start")
    return Converted(f"{link}\n".encode(), losses(entry, *kept), tuple(notes))
