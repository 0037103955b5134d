"""The entry point: finds the command, and turns errors into one line and an exit status."""

import os
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from packbuilder import __version__
from packbuilder.logic.errors import PackbuilderError

COMMANDS = ("init", "serve", "build", "generate", "regenerate", "print", "check", "hint", "export", "simulate")
_BAD_INPUT = 2
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"packbuilder.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except PackbuilderError as error:
            _fail(str(error))
        except OSError as error:
            _fail(_explain(error))
        except KeyboardInterrupt:
            _fail("Stopped.", _INTERRUPTED)


def _explain(error: OSError) -> str:
    import errno

    if error.filename is None and error.errno in (errno.EPIPE, errno.ENOSPC):
        # Python flushes standard output again at exit, which would fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if error.errno == errno.EPIPE:
        return "standard output: the reader closed the pipe before the end. To keep it all, write to a file."
    fixes = {
        errno.ENOSPC: "Free some space, and run the command again.",
        errno.EACCES: "Check the permissions, or choose another place.",
        errno.EROFS: "Choose a place that can be written.",
    }
    fix = fixes.get(error.errno or 0, "Check the path.")
    return f"{error.filename or 'output'}: {error.strerror or error}. {fix}"


def _fail(message: str, status: int = _BAD_INPUT) -> NoReturn:
    from packbuilder.cli.console import note

    note(message)
    raise click.exceptions.Exit(status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="packbuilder")
def packbuilder() -> None:
    """Make Minesweeper boards that never need a guess, and publish them.

    \b
    Examples:
      packbuilder init mysite
      packbuilder serve --content mysite/content
      packbuilder build --content mysite/content --output mysite/output
      packbuilder generate --size expert --count 10 -o pack.json
      packbuilder regenerate pack.json
      packbuilder print --size beginner --count 12 -o booklet
      packbuilder check pack.json
      packbuilder hint pack.json --id 1
      packbuilder export pack.json --to tatham
      packbuilder simulate --size expert --player complete --games 200

    Exit status: 0 done, 1 the answer is no, 2 bad input or a request that can't be met.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    packbuilder(prog_name="packbuilder")
