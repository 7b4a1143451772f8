"""A static web server on loopback."""

import mimetypes
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from yukon_module.errors import OptionError

Lookup = Callable[[str], bytes | None]
"""Gives the file at a relative path, or None."""

# Windows takes types from its registry, where .js is often wrong for modules.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".webmanifest": "application/manifest+json",
}


def folder_lookup(folder: Path) -> Lookup:
    def read(name: str) -> bytes | None:
        if ".." in Path(name).parts or Path(name).anchor:
            return None
        try:
            return (folder / name).read_bytes()
        except (OSError, ValueError):
            return None

    return read


def is_free_port(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


@contextmanager
def serving(
    source: Path | Lookup, port: int = 0, headers: Mapping[str, str] | None = None
) -> Iterator[str]:
    """Serve a folder or a lookup while the block runs. Yields the URL, which ends in a slash."""
    lookup = folder_lookup(source) if isinstance(source, Path) else source
    try:
        server = _Server(("127.0.0.1", port), _handler(lookup, headers or {}))
    except OSError as error:
        cause = f"Cannot listen on port {port}: {error.strerror}"
        raise OptionError(cause, "fix that", "choose another with --port") from error
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # A page asks for all its modules at once.


def _handler(lookup: Lookup, headers: Mapping[str, str]) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            """A browser may drop a connection at any time, also between two requests."""
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path)
            name = (path + "index.html" if path.endswith("/") else path).lstrip("/")
            content = lookup(name)
            if content is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", _content_type(name))
            self.send_header("Content-Length", str(len(content)))
            for key, value in {"Cache-Control": "no-cache", **headers}.items():
                self.send_header(key, value)
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content)

        def do_HEAD(self) -> None:
            self.do_GET()

        def log_message(self, format: str, *args: object) -> None:
            """Only the command line prints."""

    return Handler


def _content_type(name: str) -> str:
    kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
