"""A page that follows its rules file."""

import threading
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.generating.rules_file import load_rules
from yukon_module.host.build import site_files
from yukon_module.host.checkout import Host


class LiveSite:
    """Holds the last good build. The first must succeed."""

    def __init__(self, rules_file: Path, host: Host, lang: str) -> None:
        self._rules_file, self._host, self._lang = rules_file, host, lang
        self._lock = threading.Lock()
        self._seen = self._version()
        self.files = site_files(load_rules(rules_file), host, lang)

    def refresh(self) -> str | None:
        """Rebuilds if the rules file has changed, and then says what came of it."""
        with self._lock:
            if self._seen == (version := self._version()):
                return None
            self._seen = version
            try:
                self.files = site_files(load_rules(self._rules_file), self._host, self._lang)
            except (YukonError, OSError) as error:
                return f"{error} Still serving the last good build."
            return f"Rebuilt from {self._rules_file}; reload the page."

    def _version(self) -> tuple[int, ...] | None:
        try:
            status = self._rules_file.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino
