"""yukon new"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from yukon_module.cli.output import out
from yukon_module.generating.starter import write_starter


def new_command(
    game_id: Annotated[str, typer.Argument(metavar="ID", help="Such as my-golf.")],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="Where to write.")
    ] = Path(),
) -> None:
    """Start a game of your own for the host: a small one that works, with comments and types."""
    module = write_starter(output, game_id)
    out.print(f"Wrote {module}. Play it with: yukon serve --module {shlex.quote(str(module))}")
