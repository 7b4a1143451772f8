"""Several Node processes with the same module in each, so that games use every core."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from typing import Self, TypeVar

from yukon_module.checking.driver import Driver
from yukon_module.checking.scope import Scope
from yukon_module.tools.bridge import NodeError

Result = TypeVar("Result")
_MOST_PROCESSES = 4


class Pool:
    """A process is started only when there is work for it."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES))
        self._own, self._lock, self._started = threading.local(), threading.Lock(), ExitStack()
        self._done = self._known = 0
        self._is_closed = False
        self.drivers: list[Driver] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._started.close()  # This ends any work in hand.
        self._threads.shutdown()

    def submit(self, work: Callable[[Driver], Result]) -> Future[Result]:
        self._count(known=1)
        return self._threads.submit(self._run, work)

    def _run(self, work: Callable[[Driver], Result]) -> Result:
        if not hasattr(self._own, "driver"):
            self._own.driver = self._start()
        result = work(self._own.driver)
        self._count(done=1)
        return result

    def _start(self) -> Driver:
        with self._lock:
            if self._is_closed:
                raise NodeError("the run is over")
            driver = self._started.enter_context(Driver(self._scope.subject))
            self.drivers.append(driver)
        driver.load(counts_lines=self._scope.counts_lines)
        driver.options = self._scope.options
        return driver

    def _count(self, done: int = 0, known: int = 0) -> None:
        with self._lock:
            self._done += done
            self._known += known
            self._scope.on_progress(self._done, self._known)
