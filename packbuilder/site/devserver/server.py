"""Serves a site to this machine alone, as a static host would."""

import mimetypes
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread
from typing import Any, NamedTuple, Self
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
    ".woff2": "font/woff2",
}


class Reply(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = {}

    @classmethod
    def of_text(cls, text: str, status: HTTPStatus = HTTPStatus.OK) -> "Reply":
        return cls(text.encode("utf-8", "replace"), "text/plain; charset=utf-8", status)

    @classmethod
    def of_file(cls, name: str, found: bytes | Path, status: HTTPStatus = HTTPStatus.OK) -> "Reply":
        kind = _TYPES.get(Path(name).suffix.lower()) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        return cls(found.read_bytes() if isinstance(found, Path) else found, kind, status)


class SiteServer(ThreadingHTTPServer):
    """A subclass says what the site's files are."""

    request_queue_size = 64  # a page asks for many modules at once
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, port: int, base_path: str = "/") -> None:
        self.base_path = base_path
        super().__init__((HOST, port), Request)

    def file(self, name: str) -> bytes | Path | None:
        """Return a file by its name from the site's root, or None if the site has none."""
        raise NotImplementedError

    def has_folder(self, name: str) -> bool:
        return self.file(f"{name}/index.html") is not None

    def answer(self, name: str | None, request: "Request") -> Reply:
        """`name` is from the site's root, or None for an address outside the site."""
        if request.command == "POST":
            return Reply.of_text("A static site takes no POST.", HTTPStatus.METHOD_NOT_ALLOWED)
        if name is not None:
            wanted = f"{name}index.html" if not name or name.endswith("/") else name
            if (found := self.file(wanted)) is not None:
                return Reply.of_file(wanted, found)
            if self.has_folder(name):
                asked = urlsplit(request.path)
                headers = {"Location": asked._replace(path=f"{asked.path}/").geturl()}
                return Reply(b"", "text/plain", HTTPStatus.MOVED_PERMANENTLY, headers)
        return Reply.of_file("404.html", self.file("404.html") or b"Not found.", HTTPStatus.NOT_FOUND)

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}{self.base_path}"

    @contextmanager
    def running(self) -> Iterator[Self]:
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


class Request(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path, base = unquote(urlsplit(self.path).path), unquote(self.server.base_path)
        if path != base and path in ("/", base[:-1]):
            reply = Reply(b"", "text/plain", HTTPStatus.FOUND, {"Location": self.server.base_path})
        else:
            is_inside = path.startswith(base) and "\0" not in path
            reply = self.server.answer(path.removeprefix(base) if is_inside else None, self)
        self.send_response(reply.status)
        usual = {"Content-Type": reply.kind, "Content-Length": str(len(reply.body)), "Cache-Control": "no-cache"}
        for key, value in {**usual, **reply.headers}.items():
            self.send_header(key, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body)

    do_HEAD = do_POST = do_GET  # noqa: N815

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the build's messages."""
