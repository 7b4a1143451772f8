"""A Node process that runs a module, which may throw, hang, print or exit."""

import json
import queue
import re
import secrets
import subprocess
import tempfile
import threading
from contextlib import suppress
from typing import Any, Self

from yukon_module.checking.subject import Subject
from yukon_module.resources import data_folder
from yukon_module.tools.node import find_node

_SCRIPT = data_folder("conformance") / "checking" / "driver.mjs"
_SILENT_SECONDS = 8
_MAX_LINE = 2**24
_KEPT_CHARACTERS = 300


class ModuleError(Exception):
    """The module threw where no check could catch it."""


class ModuleStoppedError(ModuleError):
    """The module hung, or ended the process. Nothing more can be asked of it."""


class Driver:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._mark = secrets.token_hex(8)
        self._replies = queue.Queue[Any]()
        self.printed = ""
        """The start of what the module has written to standard output."""

    def __enter__(self) -> Self:
        setup = {
            "mark": self._mark,
            "module": self._subject.path.as_uri(),
            "games": self._subject.games_folder.as_uri().removesuffix("/") + "/",
            "hostScripts": (self._subject.host.root / "js").as_uri() + "/",
        }
        self._errors = tempfile.TemporaryFile()
        self._process = subprocess.Popen(
            [find_node(), "--max-old-space-size=1024", "--no-warnings", _SCRIPT, json.dumps(setup)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )
        threading.Thread(target=self._read, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()
        self._errors.close()

    def ask(self, job: str, **request: object) -> Any:
        assert self._process.stdin
        with suppress(OSError):  # The reader then reports the end.
            self._process.stdin.write(json.dumps({"job": job, **request}).encode() + b"\n")
            self._process.stdin.flush()
        reply: Any = {}
        while reply == {}:  # An empty reply only says that work goes on.
            try:
                reply = self._replies.get(timeout=_SILENT_SECONDS)
            except queue.Empty:
                raise ModuleStoppedError(f"it gave no answer within {_SILENT_SECONDS} s") from None
        if reply is None:
            raise ModuleStoppedError(self._cause_of_exit())
        if "error" in reply:
            raise (ModuleStoppedError if reply["isHang"] else ModuleError)(reply["error"])
        return reply["result"]

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            while line := stream.readline(_MAX_LINE).decode(errors="replace"):
                if line.startswith(self._mark):
                    self._replies.put(json.loads(line.removeprefix(self._mark)))
                elif line.strip() and len(self.printed) < _KEPT_CHARACTERS:
                    self.printed = (self.printed + line)[:_KEPT_CHARACTERS]
        self._replies.put(None)

    def _cause_of_exit(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=2)
        self._errors.seek(0)
        said = re.search(r"(?im)^(\w*|fatal )error\b.*", self._errors.read(2**16).decode("latin-1"))
        return f"it ended the process ({said[0][:200] if said else self._process.returncode})"


def syntax_error_line(subject: Subject) -> int | None:
    """An import's SyntaxError does not say where it is."""
    command: list[Any] = [find_node(), "--input-type=module", "--check"]
    run = subprocess.run(command, input=subject.path.read_bytes(), capture_output=True, timeout=30)
    line = re.search(rb"\[stdin\]:(\d+)", run.stderr)
    return int(line[1]) if line else None
