"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

SIZE_HELP = "beginner, intermediate, expert, or WIDTHxHEIGHT/MINES."


def combined(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Return one decorator that adds the options in this order."""

    def add_options(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add_options


jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes to use. Default: all cores, when it is worth it."
)
output_file_option = click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Write here, not to standard output."
)
content_option = click.option(
    "--content",
    type=click.Path(path_type=Path),
    default="content",
    metavar="DIR",
    help="The folder that holds site.yaml. Default: content.",
)
language_option = click.option(
    "--language", metavar="CODE", help="Speak this language: de, es, fr, or one in content/locales. Default: en."
)
today_option = click.option("--today", metavar="DATE", help="Build as on this day. Default: today in UTC.")

ORDER_GROUPS = {
    "What to make": "--size --count --plan --seed --sort --generator",
    "How hard": "--grade --min-insights --max-routine --pattern --no-total --stage --min-enumerations",
    "The board": "--start --opening --easy-start --picture --symmetry",
}
# What `order.plan_from` reads. Collect them with `**order`.
order_options = combined(
    click.option("--size", metavar="SIZE", help=SIZE_HELP),
    click.option("--stage", metavar="1|2|3", help="The exact stage: 1 single numbers, 2 pairs, 3 enumeration."),
    click.option("--min-enumerations", metavar="N", help="Need enumeration in at least N rounds."),
    click.option("--opening", metavar="MIN-MAX", help="How many cells the first click opens."),
    click.option("--start", metavar="X,Y|random", help="The start cell, such as 2,3 or C4. Default: the centre."),
    click.option("--easy-start", metavar="PERCENT", help="Let single numbers alone open this share of the board."),
    click.option("--grade", metavar="1..6", help="The exact grade: how many clues the hardest step combines."),
    click.option("--min-insights", metavar="N", help="Need more than single numbers at least N times."),
    click.option("--max-routine", metavar="P%", help="Let no run without an insight open more of the board (screens)."),
    click.option(
        "--pattern", metavar="NAME", help="Need 1-1, 1-2, 1-2-1, 1-2-2-1, reduced or mine-count at an insight."
    ),
    click.option("--picture", metavar="FILE", help="Fix cells from a text grid: # is a mine, . is safe and ? is free."),
    click.option("--symmetry", metavar="KIND", help="Place the printed numbers by half-turn, mirror or none (paper)."),
    click.option("--count", metavar="N", help="How many puzzles. Default: 1."),
    click.option("--seed", metavar="TEXT", help="The same seed gives the same puzzles. Default: a new one."),
    click.option("--plan", metavar="FILE", help="A YAML file that orders sections of different kinds."),
    click.option("--sort", is_flag=True, help="Put each section in order of difficulty."),
    click.option("--generator", type=int, metavar="N", help="The generator's version. Default: the first that can."),
)
