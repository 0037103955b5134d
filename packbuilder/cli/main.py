"""The entry point: finds the command, and turns errors into one line and an exit status."""

import errno
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise
from typing import Any, NoReturn

import click

from packbuilder import __version__
from packbuilder.cli.console import discard, note, show_progress
from packbuilder.logic.errors import PackbuilderError
from packbuilder.support.text import noting_inputs

# Each is a module beside this one. They are summed up here, so that --help need load none of them.
COMMANDS = {
    "init": "Start a daily site, with a seed of its own.",
    "serve": "Preview the site as a draft, rebuilding it on every change.",
    "pick": "List other puzzles for a day, and choose one.",
    "build": "Build the daily site, and record its puzzles in the ledger.",
    "translate": "Add a language, or reword one.",
    "generate": "Make a pack of proven puzzles.",
    "regenerate": "Make a pack again from its recipes.",
    "print": "Make sheets, worksheets or a paperback.",
    "check": "Prove that boards need no guess, and rate them.",
    "mend": "Change puzzles until they need no guess.",
    "hint": "Explain the next move.",
    "export": "Convert boards to another format, and say what that loses.",
    "simulate": "Let an automatic player play plain random boards.",
}
_TEXT_OPTIONS = ("--seed", "--title", "--by", "--setter", "--id")
_VERSION_HELP = "Show the version, and whether the core in C is in use."
_OBJECTS_PER_COLLECTION = 50_000  # at Python's 700, a tenth of the time for a large pack goes to looking for cycles
_BAD_INPUT = 2
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"packbuilder.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_reported():  # --help and --version are printed here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        show_progress.begin_command()
        with _errors_reported(), noting_inputs():
            return super().invoke(ctx)


@contextmanager
def _errors_reported() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except PackbuilderError as error:
        _fail(str(error))
    except OSError as error:
        _fail(_explain(error))
    except MemoryError:
        _fail("There is not enough memory. Try --jobs 1, or fewer or smaller puzzles or files.")
    except KeyboardInterrupt:
        _fail("Stopped.", _INTERRUPTED)


def _explain(error: OSError) -> str:
    where = error.filename or "output"
    if error.filename is None and error.errno in (errno.EPIPE, errno.ENOSPC, errno.EBADF):
        where = "standard output"
        discard(sys.stdout)
    if error.errno == errno.EPIPE:
        return f"{where}: the reader closed the pipe before the end. To keep it all, write to a file."
    fixes = {
        errno.ENOSPC: "Free some space, and run the command again.",
        errno.EACCES: "Check the permissions, or choose another place.",
        errno.EBADF: "It is closed, so send it to a file or a pipe.",
        errno.ENOMEM: "Try --jobs 1, or close other programs.",
        errno.EROFS: "Choose a place that can be written.",
    }
    fix = fixes.get(error.errno or 0, "Check the path.")
    return f"{where}: {error.strerror or error}. {fix}"


def _fail(message: str, status: int = _BAD_INPUT) -> NoReturn:
    note(message)
    raise click.exceptions.Exit(status)


def _show_version(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        from packbuilder.core import absence

        click.echo(f"packbuilder, version {__version__} ({f'pure Python: {absence}' if absence else 'compiled core'})")
        context.exit()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.option("--version", is_flag=True, is_eager=True, expose_value=False, callback=_show_version, help=_VERSION_HELP)
def packbuilder() -> None:
    """Make Minesweeper boards that never need a guess, and publish them.

    \b
    Examples:
      packbuilder init mysite
      packbuilder serve --content mysite/content
      packbuilder pick 2027-03-01/expert --content mysite/content
      packbuilder build --content mysite/content --output mysite/output
      packbuilder translate de --content mysite/content
      packbuilder generate --size expert --count 10 -o pack.json
      packbuilder regenerate pack.json
      packbuilder print --size beginner --count 12 -o booklet
      packbuilder check pack.json
      packbuilder mend board.txt -o mended.json
      packbuilder hint pack.json --id 1
      packbuilder export pack.json --to tatham
      packbuilder simulate --size expert --player complete --games 200

    Exit status: 0 done, 1 the answer is no, 2 bad input or a request that can't be met.
    """


def main() -> None:
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    # A stream that was closed is None. Writing a result must then fail, and writing a note must not.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", encoding="utf-8")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    # Click would expand $NAME, %NAME% and wildcards in every argument on Windows, a seed among them.
    arguments = _with_home_folder(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
    packbuilder(arguments, prog_name="packbuilder", windows_expand_args=False)


def _with_home_folder(arguments: list[str]) -> list[str]:
    """Expand `~` at the start of a path, which the shells of Windows leave to the program."""
    return [
        os.path.expanduser(word) if word.startswith(("~/", "~\\")) and before not in _TEXT_OPTIONS else word
        for before, word in pairwise(["", *arguments])
    ]
