"""Static servers that let browsers cache."""

import os
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

POLICIES = ["max-age", "last-modified"]
_DAY = 86400


def age(folder, days):
    """With only Last-Modified to go by, a browser trusts a file for a tenth of its age."""
    for path in folder.rglob("*"):
        if path.stat().st_mtime > time.time() - _DAY:
            os.utime(path, (time.time() - days * _DAY,) * 2)


@contextmanager
def caching_server(folder, policy, hostname="127.0.0.1"):
    """As `python3 -m http.server` does it. Set `page` on the result to answer all with that."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            with suppress(ConnectionError):
                if policy == "spa" and not Path(self.translate_path(self.path)).exists():
                    self.path = "/index.html"
                if server.page is None:
                    super().do_GET()
                    return
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                super().end_headers()
                self.wfile.write(server.page)

        def end_headers(self):
            if policy == "max-age":
                self.send_header("Cache-Control", "max-age=600")
            elif policy == "spa":
                self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128
        page = None

    with Server(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.url = f"http://{hostname}:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
