"""Running figures for a survey, in flat memory."""

import math
from collections import Counter
from statistics import NormalDist
from typing import NamedTuple

from yukon_module.game.verdict import Verdict


class Row(NamedTuple):
    deal: int
    verdict: Verdict
    nodes: int
    ms: float


class Histogram(Counter[float]):
    @property
    def mean(self) -> float:
        return sum(value * count for value, count in self.items()) / self.total()

    def percentile(self, percent: float) -> float:
        """The least value with at least that share of all at or below it."""
        left = math.ceil(self.total() * percent / 100)
        for value in sorted(self):
            left -= self[value]
            if left <= 0:
                return value
        raise ValueError("The histogram is empty")


class Tally:
    def __init__(self) -> None:
        self.verdicts = Counter[Verdict]()
        self.times = Histogram()

    def add(self, row: Row) -> None:
        self.verdicts[row.verdict] += 1
        self.times[float(f"{row.ms:.3g}")] += 1

    @property
    def deals(self) -> int:
        return self.verdicts.total()


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval for a share, which stays sound near 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    centre = (count + z * z / 2) / (total + z * z)
    spread = z * math.sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def interval_with_undecided(count: int, undecided: int, total: int) -> tuple[float, float]:
    """Wide enough for the undecided to go either way."""
    return wilson_interval(count, total)[0], wilson_interval(count + undecided, total)[1]
