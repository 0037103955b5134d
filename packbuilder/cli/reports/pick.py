"""What `pick` lists: a table for people, or JSON for scripts."""

from collections.abc import Sequence

from packbuilder.cli.reports.check import PROFILE_HEADS, profile_cells, table
from packbuilder.formats.puzzle_json import puzzle_to_json
from packbuilder.packs.verify import Proven
from packbuilder.site.picking import Picker, as_pack_entries
from packbuilder.support.json_text import json_list


def choices_as_json(choices: Sequence[Proven]) -> str:
    return json_list(map(puzzle_to_json, as_pack_entries(choices)))


def choices_as_text(picker: Picker, choices: Sequence[Proven]) -> str:
    now = picker.puzzles.one(picker.day, picker.slot)
    rows = [[str(number), *profile_cells(one.profile)] for number, one in enumerate(choices, 1)]
    status = picker.puzzles.status(picker.day, picker.slot)
    flag = " --reissue" if status in ("released", "printed") else ""
    return "\n\n".join(
        [
            table(("choice", *PROFILE_HEADS), [["now", *profile_cells(now.puzzle.profile)], *rows]),
            f"{now.id} is {status}{f', with choice {now.choice}' if now.choice else ''}. "
            f"To take another puzzle, add --choose N{flag}. To play them first, open desk/ in `packbuilder serve`.",
        ]
    )
