"""The options that `yukon solve` and `yukon survey` share."""

import math
from typing import Annotated

import typer

from yukon_module.errors import YukonError
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import MEGABYTE, Limits

EngineOption = Annotated[
    Engine, typer.Option(case_sensitive=False, help="The tuned solver, or the plain reference.")
]
NodesOption = Annotated[
    int | None,
    typer.Option(
        "--nodes",
        "--budget",
        min=1,
        metavar="N",
        help="Give up after this many positions. Alone, it gives the same answer every time.",
    ),
]
SecondsOption = Annotated[float | None, typer.Option(metavar="S", help="Give up after this long.")]
MemoryOption = Annotated[
    int, typer.Option(min=1, max=2048, metavar="MB", help="The cap on a search's tables.")
]
PruningOption = Annotated[
    bool, typer.Option("--pruning/--no-pruning", help="Without pruning, every move is tried.")
]


def limits_of(
    nodes: int | None, seconds: float | None, memory: int, pruning: bool, usual_seconds: float
) -> Limits:
    if seconds is not None and not 0 < seconds < math.inf:
        raise YukonError(f"--seconds is {seconds}; give a time above 0.")
    if seconds is None and nodes is None:
        seconds = usual_seconds
    return Limits(nodes, seconds, memory * MEGABYTE, pruning)
