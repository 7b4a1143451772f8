"""What the two solvers have in common."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, Self

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.engine import IllegalMoveError, replay
from yukon_module.game.notation import format_position
from yukon_module.game.position import Move, Position
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict

MEGABYTE = 2**20
DEFAULT_MEGABYTES = 256
MAX_MEGABYTES = 2048


@dataclass(frozen=True)
class Limits:
    """A search stops at the first limit it meets. Without `seconds` it is deterministic."""

    nodes: int | None = None
    seconds: float | None = None
    max_bytes: int = DEFAULT_MEGABYTES * MEGABYTE
    pruning: bool = True


def limits_of(
    nodes: int | None, seconds: float | None, megabytes: int, pruning: bool, usual_seconds: float
) -> Limits:
    """A user's budget. With neither nodes nor seconds, it is `usual_seconds`."""
    if seconds is not None and not 0 < seconds < math.inf:
        remedy = "give a time above 0"
        raise OptionError(f"The time limit is {seconds}", remedy, "give --seconds above 0")
    if nodes is not None and nodes < 1:
        raise YukonError(f"The limit on nodes is {nodes}; give 1 or more.")
    if not 1 <= megabytes <= MAX_MEGABYTES:
        raise YukonError(f"The memory cap is {megabytes} MB; give 1 to {MAX_MEGABYTES}.")
    if seconds is None and nodes is None:
        seconds = usual_seconds
    return Limits(nodes, seconds, megabytes * MEGABYTE, pruning)


class Solution(NamedTuple):
    verdict: Verdict
    moves: list[Move]
    """Empty unless the verdict is won."""
    nodes: int
    ms: float
    """The time of the search alone."""
    effort: int = 0
    """Like `nodes`, but a slow one counts as several. Only the solver in Node gives it."""


class Solver(ABC):
    """Use it in a `with` block, for any number of positions."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        return None

    def solve(self, position: Position, limits: Limits, *, shorten: bool = True) -> Solution:
        """Any win that this returns has been replayed in the reference engine."""
        solution = self._search(position, limits, shorten)
        if solution.verdict == "won":
            self.require_win(position, solution.moves)
        return solution

    def require_win(self, position: Position, line: list[Move]) -> None:
        if not self._wins(position, line):
            raise OptionError(
                f"The solver gave a line that does not win {format_position(position)}",
                "report this as a bug, and use the other engine meanwhile",
                "report this as a bug, and use the other --engine meanwhile",
            )

    @abstractmethod
    def _search(self, position: Position, limits: Limits, shorten: bool) -> Solution: ...

    def _wins(self, position: Position, line: list[Move]) -> bool:
        try:
            return replay(self.rules, position, line).is_won
        except IllegalMoveError:
            return False
