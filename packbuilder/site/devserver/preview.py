"""Previews a site: builds a draft in a temporary folder, serves it, and builds again after each change."""

import errno
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from watchfiles import watch

from packbuilder.logic.errors import InputError, PackbuilderError
from packbuilder.site.build import BuildOptions, Built, build_site
from packbuilder.site.config.settings import read_config
from packbuilder.site.devserver.server import PreviewServer
from packbuilder.support.pool import Progress

USUAL_PORT = 8000
_QUIET_MS = 200


class DraftSite:
    def __init__(self, announce: Callable[[str], None], note: Callable[[str], None], progress: Progress) -> None:
        self._announce, self._note, self._progress = announce, note, progress
        self._built: Built | None = None

    def run(self, content: Path, today: date | None, jobs: int | None, port: int | None) -> None:
        """Go on until interrupted. Only a first build that fails ends it with an error."""
        base_path = read_config(content).base_path
        with TemporaryDirectory(prefix="packbuilder-") as folder:
            options = BuildOptions(content, Path(folder), today, jobs, draft=True, served=True)
            with _listen(options.output, port, base_path).running() as server:
                # The first build is inside the loop, so that a change made during it is seen.
                for changes in watch(content, rust_timeout=_QUIET_MS, yield_on_timeout=True):
                    if self._built is None:
                        self._show(build_site(options, self._progress), server)
                    elif changes:
                        self._rebuild(replace(options, spare=self._built.days), server)

    def _rebuild(self, options: BuildOptions, server: PreviewServer) -> None:
        try:
            self._show(build_site(options, self._progress), server)
        except (PackbuilderError, OSError) as error:
            self._note(f"{error}\nStill serving the last good build.")

    def _show(self, built: Built, server: PreviewServer) -> None:
        for line in built.notes:
            if self._built is None or line not in self._built.notes:
                self._note(line)
        server.base_path = built.config.base_path
        if self._built is None:
            self._announce(f"Serving a draft at {server.address} until you press Ctrl-C.")
            self._announce(f"The embed is previewed at {server.address}embed/")
        else:
            self._announce(f"Rebuilt. Reload {server.address} to see the change.")
        self._built = built


def _listen(folder: Path, port: int | None, base_path: str) -> PreviewServer:
    try:
        return PreviewServer(folder, USUAL_PORT if port is None else port, base_path)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return PreviewServer(folder, 0, base_path)
        raise InputError(f"can't listen on that port ({error.strerror}). Choose another with --port.") from error
