from pathlib import Path
from typing import Any

import click

from packbuilder.cli.console import note, show_progress
from packbuilder.cli.options import jobs_option, order_options


@click.command("print")
@click.argument("pack_file", metavar="[PACK]", required=False)
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, metavar="DIR", help="Write here.")
@order_options
@click.option(
    "--extra-clues",
    is_flag=False,
    flag_value="15%",
    metavar="[N|N%]",
    help="Print N more numbers, or N% of the safe cells more, for gentler puzzles. Alone: 15%.",
)
@click.option("--no-total", is_flag=True, help="Make puzzles that don't rely on the mine total, as puzz.link needs.")
@click.option("--skip-unfit", is_flag=True, help="Name the entries of PACK that can't be printed, and print the rest.")
@click.option("--title", metavar="TEXT", help="The title on each sheet. Default: the plan's or the pack's.")
@click.option("--paper", metavar="SIZE", help="a4 (the default), letter, a5, a3, legal, or a size such as 6x9in.")
@click.option("--per-page", metavar="1|2|4|6|auto", help="Default: as many as fit with cells of 7 mm.")
@click.option("--gutter", metavar="LENGTH", help="Widen the inner margin for binding, such as by 6mm or 0.25in.")
@click.option("--dpi", metavar="N", help="The resolution of the PNGs. Default: 300.")
@click.option("--single", is_flag=True, help="Also write each puzzle and answer as a cropped PNG, in DIR/single.")
@jobs_option
def command(output: Path, jobs: int | None, **options: Any) -> None:
    """Make puzzles for a pencil, as PDFs and PNG sheets with answers.

    Give a PACK whose layouts to use, or order new puzzles with --size or --plan.

    \b
    Examples:
      packbuilder print --size beginner --stage 1 --count 12 --title "Class 4B" -o booklet
      packbuilder print --plan levels.yaml --paper 6x9in --gutter 0.25in -o book
      packbuilder print booklet/puzzles.json --paper letter -o booklet-letter
    """
    from packbuilder.booklet.folder import check_folder, summarise_booklet, write_booklet
    from packbuilder.booklet.pages import items_of_pack, lay_out
    from packbuilder.cli.print_request import request_from
    from packbuilder.logic.errors import InputError

    if str(output) == "-":
        raise InputError("-o -: a booklet is several files, so it can't go to standard output. Name a folder.")
    request = request_from(options)
    check_folder(output, lay_out(request.items, request.setup, request.title), options["single"])
    pack = request.make(jobs)
    pages = lay_out(items_of_pack(pack), request.setup, request.title)
    for warning in pages.warnings():
        note(f"Warning: {warning}")
    write_booklet(pack, pages, output, options["single"], jobs, show_progress)
    note(summarise_booklet(pack, pages, output))
    if advice := request.advice(output):
        note(advice)
