"""The part of `print` that takes its puzzles from a site's ledger."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from packbuilder.cli.console import note, show_progress
from packbuilder.cli.options import combined
from packbuilder.formats.lengths import parse_length
from packbuilder.formats.spec_text import Parsers, parse_each
from packbuilder.logic.errors import InputError
from packbuilder.logic.keys import flag_for
from packbuilder.support.problems import counted

_OWN = ("days", "slot", "bare")
_SHARED = ("output", "content", "dpi", "qr", "force", "jobs")

days_options = combined(
    click.option("--days", metavar="FROM..TO", help="Write the site's pencil puzzles of these days, with --bare."),
    click.option("--slot", metavar="NAME", help="With --days: only this slot. Default: every pencil slot."),
    click.option("--bare", metavar="WIDTH", help="With --days: each grid alone, this wide, such as 90mm."),
)


def asks_for_days(options: dict[str, Any]) -> bool:
    return any(options[name] is not None for name in _OWN)


def print_days(options: dict[str, Any], output: Path, jobs: int | None) -> None:
    from packbuilder.booklet.page_setup import SETUP_PARSERS, PageSetup
    from packbuilder.site.config.schedule import parse_slot_name
    from packbuilder.site.day_figures import FigureRequest, write_figures
    from packbuilder.site.days import parse_days

    _check_flags(options)
    parsers: Parsers = {"days": parse_days, "slot": parse_slot_name, "bare": parse_length, "dpi": SETUP_PARSERS["dpi"]}
    read = parse_each(parsers, options, flag_for)
    first, last = read["days"]
    dpi, qr = read.get("dpi", PageSetup().dpi), options["qr"] is not None
    request = FigureRequest(options["content"], first, last, read.get("slot"), read["bare"], dpi, qr, options["force"])
    count, notes = write_figures(request, output, jobs, show_progress)
    note(*notes)
    note(f"Wrote {counted(count, 'proven puzzle')} to {output}, each with its answer and captions.")


def _check_flags(options: dict[str, Any]) -> None:
    if options["days"] is None or options["bare"] is None:
        raise InputError(
            "a site's figures need both --days and --bare, as in --days 2027-03-01..2027-03-07 --bare 90mm."
        )
    if options["qr"]:
        raise InputError("--qr: with --days the codes lead to the site at base_url. Leave the address out.")
    context = click.get_current_context()
    for parameter in context.command.params:
        name = parameter.name or ""
        if name not in (*_OWN, *_SHARED) and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            typed = parameter.opts[-1] if isinstance(parameter, click.Option) else "An INPUT"
            raise InputError(
                f"{typed} can't go with --days, which prints the site's puzzles as they are. Leave it out."
            )
