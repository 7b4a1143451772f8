"""A static web host whose habits a test chooses."""

import mimetypes
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


class StaticHost(ThreadingHTTPServer):
    """Set its attributes at any time."""

    request_queue_size = 128
    block_on_close = False
    has_folder_index = True
    is_behind_cdn = False
    """The CDN keeps scripts and styles, but not HTML, and takes no notice of a query."""
    fallback = None
    """The page that answers for a missing file."""
    status = None
    """Answers everything, if it is set."""
    delay = 0

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.headers, self.types = dict(files), {"Cache-Control": "max-age=600"}, {}
        self.requests, self._kept = [], {}
        self.redirect = lambda path: None
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def publish(self, files):
        self.files = dict(files)

    def wait(self, seconds):
        time.sleep(seconds)

    def close_connection_now(self):
        """For `redirect` to call."""
        raise ConnectionResetError

    def find(self, name):
        if self.is_behind_cdn and name.endswith((".js", ".css")) and name in self.files:
            self._kept.setdefault(name, self.files[name])
        return self._kept.get(name, self.files.get(name))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        host, name = self.server, unquote(urlsplit(self.path).path)
        host.requests.append(name)
        time.sleep(host.delay)
        if name.endswith("/") and host.has_folder_index:
            name += "index.html"
        content = host.find(name[1:])
        if host.status:
            self.answer(
                host.status, b"<h1>Back soon</h1>", "text/html", {"Cache-Control": "no-store"}
            )
        elif target := host.redirect(self.path):
            self.answer(302, b"", "text/html", {"Location": target})
        elif content is not None:
            kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
            self.answer(200, content, host.types.get(name.rpartition(".")[2], kind))
        else:
            self.answer(200 if host.fallback else 404, host.fallback or b"Not found", "text/html")

    def answer(self, status, content, kind, headers=()):
        self.send_response(status)
        own = {"Content-Type": kind or "text/plain", "Content-Length": len(content)}
        for key, value in (own | self.server.headers | dict(headers)).items():
            self.send_header(key, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def static_host(files):
    with StaticHost(files) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
