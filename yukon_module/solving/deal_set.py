"""Sets of deal numbers that take little memory however many they hold."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain


class DealSet:
    """Kept as runs of consecutive numbers, in order."""

    def __init__(self, runs: Iterable[range] = ()) -> None:
        self._runs: list[range] = []
        # In order, each joins the end of the list, and nothing has to be moved up for it.
        for run in sorted(set(runs), key=lambda run: run.start):
            self.add(run)

    def add(self, run: range) -> None:
        first = bisect_right(self._runs, run.start - 1, key=lambda other: other.stop)
        end = bisect_right(self._runs, run.stop, key=lambda other: other.start)
        joined = [run, *self._runs[first:end]]
        self._runs[first:end] = [range(min(r.start for r in joined), max(r.stop for r in joined))]

    def __contains__(self, deal: int) -> bool:
        index = bisect_right(self._runs, deal, key=lambda run: run.start)
        return index > 0 and deal in self._runs[index - 1]

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self._runs)

    def __len__(self) -> int:
        return sum(map(len, self._runs))
