"""Serves a built site to this machine alone, as a static host would."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread
from typing import Any
from urllib.parse import unquote, urlsplit

HOST = "127.0.0.1"
# Windows takes these from its registry, where they are often wrong, and browsers refuse such modules.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
}


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for many modules at once
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, folder: Path, port: int, base_path: str) -> None:
        self.folder, self.base_path = folder, base_path
        super().__init__((HOST, port), _Handler)

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}{self.base_path}"

    @contextmanager
    def running(self) -> Iterator["PreviewServer"]:
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield self
        finally:
            self.shutdown()
            self.server_close()

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would look the host's name up, which can take seconds

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: PreviewServer
    extensions_map = _TYPES

    def send_head(self) -> Any:
        path, base = unquote(urlsplit(self.path).path), unquote(self.server.base_path)
        if path != base and path in ("/", base[:-1]):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", self.server.base_path)
            return self.end_headers()
        if not path.startswith(base) or "\0" in path:
            return self.send_error(HTTPStatus.NOT_FOUND)
        del self.headers["If-Modified-Since"]  # it counts in seconds, and a rebuild can be quicker
        return super().send_head()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path("/" + path.split("/", self.server.base_path.count("/"))[-1])

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = self.server.folder / "404.html"
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            super().send_error(code, message, explain)
            return
        self.send_response(code)
        self.send_header("Content-Type", _TYPES[".html"])
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(page.read_bytes())

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the build's messages."""
