"""A page under test, in any browser, with a time limit on everything it does."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psutil

from yukon_module.checking.fitting.stages import Stage
from yukon_module.errors import MachineError
from yukon_module.tools.patience import POLL_SECONDS, Patience

PROBES = "__fit"
_LIMIT_SECONDS = 10
_CALL = f"""async ([file, name, ...given]) =>
    (await import(`/{PROBES}/fitting/${{file}}.js`))[name](...given)"""
_TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class PageError(Exception):
    """The page threw or hung."""


class Window(ABC):
    """Its methods raise PageError, or MachineError if the browser is gone."""

    def __init__(self, process_id: int) -> None:
        """The process is the browser's, or one that has started it for this window alone."""
        self.process_id = process_id
        self.patience = Patience(process_id, _LIMIT_SECONDS)
        self.errors: list[str] = []
        """What the page has thrown outside our calls."""

    @abstractmethod
    def open(self, url: str) -> None: ...

    @abstractmethod
    def evaluate(self, function: str, argument: object = None) -> Any:
        """Calls a JavaScript function in the page, and waits for any promise that it returns."""

    @abstractmethod
    def set_size(self, stage: Stage) -> None: ...

    @abstractmethod
    def screenshot(self) -> bytes: ...

    def call(self, file: str, name: str, *given: object) -> Any:
        """Calls an export of a script in conformance/fitting."""
        self.patience.renew()
        return self.evaluate(_CALL, [file, name, *given])

    def resize(self, stage: Stage) -> None:
        self.set_size(stage)
        self.evaluate(_TWO_FRAMES)


@contextmanager
def watched(window: Window) -> Iterator[None]:
    """A browser's driver waits for a stuck page for ever, so a silent browser is ended."""
    is_over, has_hung = threading.Event(), threading.Event()

    def watch() -> None:
        while not is_over.wait(POLL_SECONDS):
            if window.patience.has_run_out():
                has_hung.set()
                _end(window.process_id)
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    except (PageError, MachineError) as error:
        if has_hung.is_set():
            raise PageError(f"it gave no answer within {_LIMIT_SECONDS} s") from error
        if window.errors and isinstance(error, PageError):
            raise PageError(window.errors[0].partition("\n")[0]) from error
        raise
    finally:
        is_over.set()


def _end(process_id: int) -> None:
    with suppress(psutil.Error):
        root = psutil.Process(process_id)
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                process.kill()
