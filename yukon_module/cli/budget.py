"""The options that `yukon solve` and `yukon survey` share."""

from typing import Annotated

import typer

from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import MAX_MEGABYTES

EngineOption = Annotated[
    Engine, typer.Option(case_sensitive=False, help="The tuned solver, or the plain reference.")
]
NodesOption = Annotated[
    int | None,
    typer.Option(
        "--nodes",
        min=1,
        metavar="N",
        help="Give up after this many positions. Alone, it gives the same answer every time.",
    ),
]
SecondsOption = Annotated[float | None, typer.Option(metavar="S", help="Give up after this long.")]
MemoryOption = Annotated[
    int, typer.Option(min=1, max=MAX_MEGABYTES, metavar="MB", help="The cap on a search's tables.")
]
PruningOption = Annotated[
    bool, typer.Option("--pruning/--no-pruning", help="Without pruning, every move is tried.")
]
