"""Estimating a share under two sets of rules, and its change, from the same deals."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

from yukon_module.solving.tally import interval_with_undecided

Outcome = bool | None
"""None is undecided."""


@dataclass(frozen=True)
class Share:
    share: float
    interval: tuple[float, float]
    count: int
    undecided: int


@dataclass(frozen=True)
class Difference:
    share: float
    """The new less the old."""
    interval: tuple[float, float]


@dataclass(frozen=True)
class Paired:
    """Its intervals are at 95%, and allow for each undecided deal to go either way."""

    deals: int
    old: Share
    new: Share
    difference: Difference

    @property
    def is_clear(self) -> bool:
        """Whether the difference is too large to be chance."""
        low, high = self.difference.interval
        return low > 0 or high < 0


def paired(outcomes: Iterable[tuple[Outcome, Outcome]], *, are_same_game: bool = False) -> Paired:
    pairs = list(outcomes)
    old, new = (_share_of([pair[side] for pair in pairs]) for side in (0, 1))
    low = _paired_interval([(was is not False, now is True) for was, now in pairs])[0]
    high = _paired_interval([(was is True, now is not False) for was, now in pairs])[1]
    interval = (0.0, 0.0) if are_same_game else (low, high)
    return Paired(len(pairs), old, new, Difference(new.share - old.share, interval))


def _share_of(outcomes: list[Outcome]) -> Share:
    count, undecided, total = outcomes.count(True), outcomes.count(None), len(outcomes)
    return Share(count / total, interval_with_undecided(count, undecided, total), count, undecided)


def _paired_interval(pairs: list[tuple[bool, bool]]) -> tuple[float, float]:
    """Wald's interval with half a deal added to each of the four kinds of pair, which keeps it
    sound when few deals differ."""
    counts = Counter(pairs)
    gained, lost, total = counts[False, True] + 0.5, counts[True, False] + 0.5, len(pairs) + 2
    centre = (gained - lost) / total
    deviation = math.sqrt(gained + lost - (gained - lost) ** 2 / total) / total
    spread = NormalDist().inv_cdf(0.975) * deviation
    return max(-1.0, centre - spread), min(1.0, centre + spread)
