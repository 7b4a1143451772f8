"""The reference solver, held to a budget."""

import math
import time

from yukon_module.game.position import Position
from yukon_module.game.pruning import Pruning, can_prune
from yukon_module.game.rules import Rules
from yukon_module.game.search import Search
from yukon_module.solving.solver import Limits, Solution, Solver

BYTES_PER_POSITION = 1600
"""An upper estimate, which tests/solving holds against the allocator's own count."""


class PythonSolver(Solver):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._pruning = Pruning(rules) if can_prune(rules) else None

    def _search(self, position: Position, limits: Limits, shorten: bool) -> Solution:
        start = time.perf_counter()
        deadline = start + (limits.seconds or math.inf)
        search = Search(self.rules, position, self._pruning if limits.pruning else None)
        while (
            search.verdict == "unknown"
            and search.nodes < (limits.nodes or math.inf)
            and search.positions_kept * BYTES_PER_POSITION < limits.max_bytes
            and time.perf_counter() < deadline
        ):
            search.advance()
        milliseconds = 1000 * (time.perf_counter() - start)
        return Solution(search.verdict, search.line, search.nodes, milliseconds)
