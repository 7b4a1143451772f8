"""yukon solve"""

import os
import re
import sys
import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from yukon_module import Position, Rules, YukonError, load_rules, parse_position, solve
from yukon_module.cli.budget import (
    EngineOption,
    MemoryOption,
    NodesOption,
    PruningOption,
    SecondsOption,
)
from yukon_module.cli.options import JsonOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.files import decode_user_text, read_user_text
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import DEFAULT_MEGABYTES

MAX_BYTES = 64 * 1024
# A position may start with a face-down card, which looks like an option.
SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


class SolveCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """As an ordinary short option, -h would also be found in the card -qh."""
        return super().parse_args(ctx, ["--help" if word == "-h" else word for word in args])


def solve_command(
    subject: Annotated[
        str,
        typer.Argument(
            metavar="N|POSITION|FILE",
            help="A deal number, a board, a file with either, or - for standard input.",
        ),
    ],
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="A preset or rules file. By default the preset that the board names, else yukon.",
        ),
    ] = None,
    engine: EngineOption = Engine.JS,
    nodes: NodesOption = None,
    seconds: SecondsOption = None,
    memory: MemoryOption = DEFAULT_MEGABYTES,
    pruning: PruningOption = True,
    as_json: JsonOption = False,
) -> None:
    """Decide a deal or position: won, lost or unknown. Without a budget it tries for 10 s."""
    position = _read(subject, rules)
    if rules is None and position.rules != Rules():
        err.print(f"Solving by the rules of {position.rules.name}, which the board names.")
    with err.status("Solving"):
        solution = solve(
            position,
            seconds=seconds,
            nodes=nodes,
            memory=memory,
            pruning=pruning,
            engine=engine.value,
        )
    moves = solution.moves
    effort = f"{solution.nodes:,} nodes, {solution.ms:,.0f} ms"
    if as_json:
        print_json({"verdict": solution.verdict, "moves": moves, "nodes": solution.nodes})
    elif solution.verdict == "won":
        out.print(f"won in {len(moves)} moves ({effort})\n{textwrap.fill(' '.join(moves), 80)}")
    elif solution.verdict == "lost":
        out.print(f"lost: no sequence of moves wins ({effort})")
    else:
        out.print(f"unknown: out of budget ({effort}); raise --seconds, --nodes or --memory")


def _read(subject: str, chosen: str | None) -> Position:
    rules = None if chosen is None else load_rules(chosen)
    if subject == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise YukonError(f"Standard input is over {MAX_BYTES // 1024} KB; give one position.")
        return parse_position(decode_user_text(data, "standard input"), rules=rules)
    # Unlike Path.exists, this takes text that is too long to be a file's name.
    is_file = os.path.exists(subject) and not subject.isdecimal()  # noqa: PTH110
    if not (is_file or re.fullmatch(r"[^|\n]*(/.*|\.[A-Za-z]+)", subject)):
        return parse_position(subject, rules=rules)
    text = read_user_text(Path(subject), MAX_BYTES)
    try:
        return parse_position(text, rules=rules)
    except YukonError as error:
        raise YukonError(f"{subject}: {error.on_command_line}") from error
