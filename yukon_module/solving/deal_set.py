"""Sets of deal numbers that take little memory however many they hold."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.files import read_user_text
from yukon_module.game.deal import parse_deal_number


class DealSet:
    """Kept as runs of consecutive numbers, in order."""

    def __init__(self, runs: Iterable[range] = ()) -> None:
        self._runs: list[range] = []
        for run in runs:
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


def read_deals(argument: str) -> DealSet:
    """Numbers and ranges such as "1-3000,4005", or the name of a file of them."""
    if re.fullmatch(r"[\d\s,;#–-]*", argument) and not (argument and Path(argument[:99]).is_file()):
        deals = DealSet(_runs_in(argument))
    else:
        deals = DealSet(_runs_in_file(Path(argument)))
    if not deals:
        raise YukonError(f"{argument!r} holds no deal; give numbers or ranges, such as 1-3000.")
    return deals


def _runs_in_file(path: Path) -> Iterator[range]:
    for number, line in enumerate(read_user_text(path).split("\n"), 1):
        try:
            yield from _runs_in(re.sub(r"#(?!\d).*", "", line))
        except YukonError as error:
            raise YukonError(f"{path}, line {number}: {error}") from error


def _runs_in(text: str) -> Iterator[range]:
    for word in re.findall(r"[^\s,;]+", re.sub(r"(?<=\d)\s*[-–]\s*(?=\d)", "-", text)):
        bounds = word.split("-") if re.fullmatch(r"\d+-\d+", word) else [word, word]
        first, last = map(parse_deal_number, bounds)
        if last < first:
            raise YukonError(f"The range {word} runs backwards; write {last}-{first}.")
        yield range(first, last + 1)
