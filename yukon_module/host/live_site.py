"""A page that follows the files it is built from."""

import threading
from collections.abc import Callable
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.host.build import site_files
from yukon_module.host.checkout import Host
from yukon_module.host.site import Site


class LiveSite:
    """Holds the last good build. The first must succeed."""

    def __init__(self, read_site: Callable[[], Site], host: Host) -> None:
        self._read_site, self._host = read_site, host
        self._lock = threading.Lock()
        self._is_broken = False
        self._seen: dict[Path, tuple[int, ...] | None] = {}
        self._build()

    def refresh(self, *, is_page_load: bool = False) -> str | None:
        """Rebuilds if a file has changed, and then says what came of it.

        A broken site is also tried again on each load, as its cure may be a file not yet watched.
        """
        with self._lock:
            changed = [path for path in self._seen if self._seen[path] != _version(path)]
            if not (changed or (self._is_broken and is_page_load)):
                return None
            self._seen = {path: _version(path) for path in self._seen}
            try:
                self._build()
            except (YukonError, OSError) as error:
                self._is_broken = True
                return f"{error} Still serving the last good build." if changed else None
            return f"Rebuilt{''.join(f' from {path}' for path in changed[:1])}; reload the page."

    def _build(self) -> None:
        site = self._read_site()
        self._seen = {path: _version(path) for path in site.sources}
        self.files = site_files(site, self._host)
        self._is_broken = False


def _version(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
