from pathlib import Path

import click

from packbuilder.cli.console import note, show_progress
from packbuilder.cli.grouped_help import GroupedCommand
from packbuilder.cli.options import content_option, jobs_option, today_option

_GROUPS = {
    "Folders": "--content --output",
    "Trying it out": "--draft --today",
    "Released days": "--live --reissue --accept",
}


@click.command("build", cls=GroupedCommand, groups=_GROUPS)
@content_option
@click.option(
    "--output", type=click.Path(path_type=Path), default="output", metavar="DIR", help="Build here. Default: output."
)
@today_option
@jobs_option
@click.option("--draft", is_flag=True, help="Leave the ledger alone, so that no day is released.")
@click.option("--reissue", metavar="DATE/SLOT", multiple=True, help="Replace this puzzle with a new draw.")
@click.option(
    "--live",
    metavar="[URL]",
    is_flag=False,
    flag_value="base_url",
    help="Stop if a released day would differ from the site at this address, or else at base_url.",
)
@click.option(
    "--accept", metavar="YYYY-MM", multiple=True, help="Use this month's boards although they fail their sum."
)
def command(
    content: Path,
    output: Path,
    today: str | None,
    jobs: int | None,
    draft: bool,
    reissue: tuple[str, ...],
    live: str | None,
    accept: tuple[str, ...],
) -> None:
    """Build the daily site, and record its puzzles in the ledger.

    \b
    Examples:
      packbuilder build
      packbuilder build --live https://example.org/mines/
      packbuilder build --draft --today 2027-03-01 --output trial
      packbuilder build --reissue 2027-03-01/expert
    """
    from packbuilder.site.build import BuildOptions, build_site
    from packbuilder.site.config.schedule import parse_daily_id
    from packbuilder.site.days import parse_date, parse_month
    from packbuilder.support.problems import counted, located

    with located("--today"):
        day = None if today is None else parse_date(today)
    with located("--reissue"):
        places = sorted(set(map(parse_daily_id, reissue)))
    with located("--accept"):
        months = set(map(parse_month, accept))
    options = BuildOptions(content, output, day, jobs, draft, places, live, months)
    built = build_site(options, show_progress, lambda: note("Waiting for another build of this site to finish."))
    for line in built.notes:
        note(line)
    if draft:
        note("This is a draft: the ledger doesn't record it, so don't upload it.")
    for place in places:
        click.echo("Reissued {}/{}.".format(*place))
    changes = f"{counted(built.written, 'file')} written, {built.removed:,} removed"
    click.echo(f"Built {built.summary} in {output}: {changes}.")
