"""Telling whether a survey's rows were made under given rules.

Verdicts say little, as two games may both win nearly every deal. But a search always takes the
same number of nodes, and under other rules it seldom takes that many.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from yukon_module.game.deal import deal
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import Limits, Solver
from yukon_module.solving.tally import Row

_MOST_ROWS = 32
_TELLING_NODES = 100
"""Enough to tell games apart, and quick."""
_QUICK_NODES = 2000


def sample_of(rows: Iterable[Row]) -> list[Row]:
    """The most telling row of each stretch. Stretches double in length as the rows go on."""
    sample: list[Row] = []
    stretch = 1
    for index, row in enumerate(rows):
        if index == stretch * _MOST_ROWS:
            sample = [min(sample[at : at + 2], key=_drawback) for at in range(0, _MOST_ROWS, 2)]
            stretch *= 2
        if index % stretch:
            sample[-1] = min(sample[-1], row, key=_drawback)
        else:
            sample.append(row)
    return sample


def first_stranger(sample: list[Row], rules: Rules, engine: Engine, limits: Limits) -> Row | None:
    """A row that no engine gives again, with or without pruning. The given way is tried first."""
    ways = list(product(Engine, (True, False)))
    ways.sort(key=lambda way: way != (engine, limits.pruning))
    left = sorted(sample, key=_drawback)
    most_nodes = _most_nodes(sample)
    for other_engine, pruning in ways:
        if left:
            with other_engine.solver(rules) as solver:
                way = replace(limits, pruning=pruning)
                left = [row for row in left if not _recurs(row, solver, way, most_nodes)]
    return left[0] if left else None


def preset_behind(sample: list[Row], engine: Engine, limits: Limits) -> Rules | None:
    """The preset that gives every row again."""
    if all(row.verdict == "unknown" for row in sample):
        return None
    for rules in map(load_rules, preset_names()):
        with engine.solver(rules) as solver:
            if all(_recurs(row, solver, limits, _most_nodes(sample)) for row in sample):
                return rules
    return None


def _most_nodes(sample: list[Row]) -> int:
    """If all took long, one is still solved to the end, or nothing would have been shown."""
    decided = (row.nodes for row in sample if row.verdict != "unknown")
    return max(_QUICK_NODES, min(decided, default=0))


def _drawback(row: Row) -> tuple[bool, int]:
    return row.verdict == "unknown", abs(row.nodes - _TELLING_NODES)


def _recurs(row: Row, solver: Solver, limits: Limits, most_nodes: int) -> bool:
    budget = replace(limits, nodes=min(row.nodes, most_nodes) + 1, seconds=10 + row.ms / 100)
    again = solver.solve(deal(solver.rules, row.deal), budget, shorten=False)
    if again.verdict == "unknown":
        return row.verdict == "unknown" or row.nodes > most_nodes
    if row.verdict == "unknown":
        return again.nodes >= row.nodes
    return (again.verdict, again.nodes) == (row.verdict, row.nodes)
