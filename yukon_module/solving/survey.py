"""Working through many deals on every core."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from itertools import islice
from typing import TypeVar

from yukon_module.errors import YukonError
from yukon_module.game.deal import deal
from yukon_module.game.rules import Rules
from yukon_module.solving.engines import Engine
from yukon_module.solving.players import PlayedRow, Player
from yukon_module.solving.solver import Limits, Solver
from yukon_module.solving.tally import Row

Result = TypeVar("Result")
_BATCHES_AHEAD = 64
"""For each core. Results come in order, so the others need work while one deal takes long."""


def solve_deals(
    rules: Rules, deals: Iterable[int], engine: Engine, limits: Limits, jobs: int | None = None
) -> Generator[Row, None, None]:
    work = partial(_solve, rules, engine, limits)
    return _in_parallel(work, deals, 16 if engine is Engine.JS else 1, jobs)


def play_deals(
    player: Player, deals: Iterable[int], jobs: int | None = None
) -> Generator[PlayedRow, None, None]:
    return _in_parallel(player.play, deals, player.batch_size, jobs)


def _solve(rules: Rules, engine: Engine, limits: Limits, number: int) -> Row:
    solution = _solver(rules, engine).solve(deal(rules, number), limits, shorten=False)
    return Row(number, solution.verdict, solution.nodes, solution.ms)


@cache
def _solver(rules: Rules, engine: Engine) -> Solver:
    """It lasts as long as its worker. Node ends by itself when that does."""
    return engine.solver(rules).__enter__()


def _in_parallel(
    work: Callable[[int], Result], deals: Iterable[int], batch_size: int, jobs: int | None
) -> Generator[Result, None, None]:
    jobs = jobs or usable_cores()
    remaining = iter(deals)
    running: deque[Future[list[Result]]] = deque()
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        while batch := list(islice(remaining, batch_size)):
            with _ignoring_ctrl_c() if len(running) < jobs else nullcontext():
                running.append(pool.submit(_run_batch, work, batch))
            if len(running) > _BATCHES_AHEAD * jobs:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenProcessPool as error:
        raise YukonError("A worker was killed; try a lower --memory or fewer --jobs.") from error
    finally:
        if running:
            for worker in multiprocessing.active_children():
                worker.terminate()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """The first batches start the workers, which inherit this and so load undisturbed."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _run_batch(work: Callable[[int], Result], batch: list[int]) -> list[Result]:
    return [work(number) for number in batch]


def _follow_parent() -> None:
    """The parent handles Ctrl-C, and no worker outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
