import json
from typing import Any

import click

from packbuilder.cli.console import ANSWER_IS_NO, note, show_progress
from packbuilder.cli.grouped_help import GroupedCommand
from packbuilder.cli.input_options import INPUT_GROUP, INPUT_HELP, input_options, read_chosen
from packbuilder.cli.options import jobs_option, language_option
from packbuilder.support.json_text import json_list

_GROUPS = {**INPUT_GROUP, "The answer": "--all --walkthrough --json --language"}


@click.command("hint", cls=GroupedCommand, groups=_GROUPS, epilog=INPUT_HELP)
@input_options
@click.option("--all", "every", is_flag=True, help="List every provable cell, not only the next move.")
@click.option("--walkthrough", is_flag=True, help="Explain the whole board. With --json, a whole pack.")
@click.option("--json", "as_json", is_flag=True, help='Print {"stage", "clues", "safe", "mines", "steps"}.')
@language_option
@jobs_option
def command(
    every: bool, walkthrough: bool, as_json: bool, language: str | None, jobs: int | None, **chosen: Any
) -> None:
    """Explain the next move of a position, or of a board after its first click.

    The exit status is 1 if a guess is needed.

    \b
    Examples:
      packbuilder hint position.mine
      packbuilder hint pack.json --id 1 --all --json
      packbuilder hint 9x9:4,4,m00b7d48a3e0231c419200 --walkthrough
    """
    from packbuilder.cli.reports.hint import show_hint
    from packbuilder.cli.reports.walkthrough import show_walkthrough
    from packbuilder.packs.analysis.fields import all_walkthroughs, walkthrough_fields
    from packbuilder.packs.analysis.hints import advise, walk
    from packbuilder.packs.entries import only_entry
    from packbuilder.support.problems import located
    from packbuilder.wording.catalogues import language_from_option

    words = language_from_option(language)
    note(*words.notes)
    reading = read_chosen(**chosen)
    if walkthrough and as_json and reading.entries[1:]:
        walked = all_walkthroughs(reading, words, jobs, show_progress)
        click.echo(json_list(walked))
        needs_guess = any(fields["solvable"] is False for fields in walked)
    else:
        entry = only_entry(reading)
        with located(reading.name):
            if walkthrough and as_json:
                fields = walkthrough_fields(words, entry)
                click.echo(json.dumps(fields))
                needs_guess = fields["solvable"] is False
            elif walkthrough:
                needs_guess = show_walkthrough(walk(entry), words)
            else:
                advice = advise(entry, every)
                show_hint(advice, as_json, words)
                needs_guess = advice.needs_guess
    if needs_guess:
        raise click.exceptions.Exit(ANSWER_IS_NO)
