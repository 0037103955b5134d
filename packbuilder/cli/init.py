from pathlib import Path

import click


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Start a daily site in DIR/content, with a seed of its own.

    \b
    Examples:
      packbuilder init mysite
      packbuilder init .
    """
    from packbuilder.site.starter import start_site

    for path in start_site(folder):
        click.echo(f"Wrote {path}")
    click.echo(f"Next, in {folder.resolve()}: edit content/site.yaml, and run `packbuilder serve` to look at the site.")
