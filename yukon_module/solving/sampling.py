"""Putting one question about deals 1, 2, 3 and so on to two sets of rules, for a given time."""

import itertools
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from yukon_module.game.rules import Rules
from yukon_module.solving.coach import Coach
from yukon_module.solving.survey import usable_cores

Answer = TypeVar("Answer")
_MOST_THREADS = 8


class Sampler:
    def __init__(
        self, coaches: list[list[Coach]], pool: ThreadPoolExecutor, on_tick: Callable[[], None]
    ) -> None:
        self._coaches, self._pool, self._on_tick = coaches, pool, on_tick

    def sample(
        self, ask: Callable[[Coach, int], Answer], deadline: float
    ) -> list[tuple[Answer, Answer]]:
        """The old and the new answer for each deal from 1 on. Every deal that is begun is
        finished, as dropping the slow ones would favour the easy."""
        numbers, answers = itertools.count(1), dict[int, tuple[Answer, Answer]]()

        def work(sides: list[Coach]) -> None:
            while True:
                number = next(numbers)
                given = [ask(coach, number) for coach in sides]
                answers[number] = given[0], given[-1]
                if time.monotonic() >= deadline:
                    return

        running = [self._pool.submit(work, sides) for sides in self._coaches]
        while wait(running, timeout=0.1).not_done:
            self._on_tick()
        for each in running:
            each.result()
        return [answers[number] for number in sorted(answers)]


@contextmanager
def sampler(old: Rules, new: Rules, on_tick: Callable[[], None]) -> Iterator[Sampler]:
    """Each thread only waits for Node processes of its own. Rules that play alike share one."""
    sides, threads = list(dict.fromkeys([old.play, new.play])), min(usable_cores(), _MOST_THREADS)
    # The processes end first, which is what stops the threads after Ctrl-C.
    with ThreadPoolExecutor(threads) as pool, ExitStack() as stack:
        coaches = [[stack.enter_context(Coach(it)) for it in sides] for _ in range(threads)]
        yield Sampler(coaches, pool, on_tick)
