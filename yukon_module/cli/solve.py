"""yukon solve"""

import os
import re
import sys
import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from yukon_module.cli.budget import (
    EngineOption,
    MemoryOption,
    NodesOption,
    PruningOption,
    SecondsOption,
    limits_of,
)
from yukon_module.cli.options import JsonOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.errors import YukonError
from yukon_module.files import decode_user_text, read_user_text
from yukon_module.game.notation import format_move
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.board_text import read_board
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import DEFAULT_MEGABYTES

USUAL_SECONDS = 10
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
    game, position = _read(subject, rules)
    if rules is None and game != Rules():
        err.print(f"Solving by the rules of {game.name}, which the board names.")
    limits = limits_of(nodes, seconds, memory, pruning, USUAL_SECONDS)
    with engine.solver(game) as solver, err.status("Solving"):
        solution = solver.solve(position, limits)
    moves = [format_move(move) for move in solution.moves]
    effort = f"{solution.nodes:,} nodes, {solution.ms:,.0f} ms"
    if as_json:
        print_json({"verdict": solution.verdict, "moves": moves, "nodes": solution.nodes})
    elif solution.verdict == "won":
        out.print(f"won in {len(moves)} moves ({effort})\n{textwrap.fill(' '.join(moves), 80)}")
    elif solution.verdict == "lost":
        out.print(f"lost: no sequence of moves wins ({effort})")
    else:
        out.print(f"unknown: out of budget ({effort}); raise --seconds, --nodes or --memory")


def _read(subject: str, chosen: str | None) -> tuple[Rules, Position]:
    rules = None if chosen is None else load_rules(chosen)
    if subject == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise YukonError(f"Standard input is over {MAX_BYTES // 1024} KB; give one position.")
        return read_board(decode_user_text(data, "standard input"), rules)
    # Unlike Path.exists, this takes text that is too long to be a file's name.
    is_file = os.path.exists(subject) and not subject.isdecimal()  # noqa: PTH110
    if not (is_file or re.fullmatch(r"[^|\n]*(/.*|\.[A-Za-z]+)", subject)):
        return read_board(subject, rules)
    text = read_user_text(Path(subject), MAX_BYTES)
    try:
        return read_board(text, rules)
    except YukonError as error:
        raise YukonError(f"{subject}: {error.on_command_line}") from error
