"""Asking a JavaScript module questions in Node. bridge.mjs is the other side."""

import json
import queue
import re
import secrets
import signal
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from yukon_module.errors import MachineError
from yukon_module.tools.node import find_node, node_environment
from yukon_module.tools.patience import POLL_SECONDS, Patience

_MAX_PRINTED_LINE = 2**20
_KEPT_CHARACTERS = 300
_SECONDS_TO_EXPLAIN = 1
_NO_MEMORY = re.compile(r"(?i)out of memory|\bOOM\b|bad_alloc|allocation failed|uv_thread_create")
_OWN_HEAP_IS_FULL = re.compile(
    r"Reached heap limit|near heap limit|invalid (array|table) (length|size)"
)
_SENT_FROM_OUTSIDE = {"SIGKILL", "SIGTERM", "SIGHUP", "SIGXCPU"}


class Answer(BaseModel):
    """The shape of a reply. JavaScript spells the fields in camel case, in dataclasses too."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, defer_build=True)


AnAnswer = TypeVar("AnAnswer", bound=Answer)


class NodeError(Exception):
    """The JavaScript threw, fell silent, ended the process or answered in another shape."""


class Bridge:
    """A Node process that lasts for a `with` block, and answers with the script's exports."""

    def __init__(self, script: Path, *node_options: str, seconds: float | None = None) -> None:
        """`seconds` is how long it may stay silent after a question, as Patience counts time."""
        self._mark, self._seconds = secrets.token_hex(8), seconds
        main = Path(__file__).resolve().with_suffix(".mjs")
        self._arguments = [*node_options, str(main), self._mark, script.as_uri()]
        self._replies = queue.SimpleQueue[str | None]()
        self._has_answered = False
        self.printed = ""
        """The start of whatever else has been written to standard output."""

    def __enter__(self) -> Self:
        command = [str(find_node()), *self._arguments]
        self._errors = tempfile.TemporaryFile()  # A pipe that nobody reads would stall Node.
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=node_environment(),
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

    def ask(self, question: str, shape: type[AnAnswer], /, **given: object) -> AnAnswer:
        """Calls the export named `question` with one object, of the given fields.

        Raises NodeError, or MachineError if the fault is not the JavaScript's.
        """
        assert self._process.stdin
        request = json.dumps({"question": question, "given": given})
        with suppress(OSError):  # If Node has ended, the reader will say so.
            self._process.stdin.write(request.encode() + b"\n")
            self._process.stdin.flush()
        while not (reply := json.loads(self._next_reply())):
            self._has_answered = True  # An empty reply only says that work goes on.
        if "error" in reply:
            if "Array buffer allocation failed" in reply["error"]:
                raise MachineError("Node ran out of memory")
            raise NodeError(reply["error"])
        try:
            return shape.model_validate(reply["answer"])
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, (question, *first["loc"])))
            raise NodeError(f"it gave {first['input']!r:.80} as {place}") from error

    def _next_reply(self) -> str:
        try:
            reply = self._wait(self._seconds)
        except TimeoutError:
            reply = self._interrupt()
        if reply is None:
            self._replies.put(None)  # For any later question.
            raise self._cause_of_exit()
        return reply

    def _wait(self, seconds: float | None) -> str | None:
        patience = seconds and Patience(self._process.pid, seconds)
        while True:
            with suppress(queue.Empty):
                return self._replies.get(timeout=POLL_SECONDS)
            if patience and patience.has_run_out():
                raise TimeoutError

    def _interrupt(self) -> str:
        """Code that can be interrupted then replies with an error, which says where it was."""
        with suppress(ValueError, TimeoutError):  # Windows cannot send this signal.
            self._process.send_signal(signal.SIGINT)
            if reply := self._wait(_SECONDS_TO_EXPLAIN):
                return reply
        raise NodeError(f"it gave no answer within {self._seconds:g} s")

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            while line := stream.readline(_MAX_PRINTED_LINE):
                if line.startswith(self._mark.encode()):
                    line += b"" if line.endswith(b"\n") else stream.readline()
                    if line.endswith(b"\n"):  # Else Node ended half-way through it.
                        self._replies.put(line[len(self._mark) :].decode(errors="replace"))
                elif line.strip() and len(self.printed) < _KEPT_CHARACTERS:
                    self.printed = (self.printed + line.decode(errors="replace"))[:_KEPT_CHARACTERS]
        self._replies.put(None)

    def _cause_of_exit(self) -> Exception:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=30)
        self._errors.seek(0)
        errors, status = self._errors.read(2**16).decode("latin-1"), self._process.returncode or 0
        name = next((each.name for each in signal.Signals if each == -status), f"signal {-status}")
        ending = f"killed by {name}" if status < 0 else f"exit status {status}"
        if name in _SENT_FROM_OUTSIDE:
            return MachineError(f"Node was {ending}, as happens under a limit on memory or time")
        if _NO_MEMORY.search(errors) and not _OWN_HEAP_IS_FULL.search(errors):
            return MachineError("Node ran out of memory")
        if not self._has_answered:
            return MachineError(f"Node did not start ({ending})")
        said = re.search(r"(?im)^(\w*|fatal )error\b.*", errors)
        return NodeError(f"it ended the process ({said[0].strip()[:200] if said else ending})")
