"""yukon solve"""

import os
import re
import sys
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from yukon_module.cli.budget import (
    EngineOption,
    MemoryOption,
    NodesOption,
    PruningOption,
    SecondsOption,
    limits_of,
)
from yukon_module.cli.options import JsonOption, RulesOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.errors import YukonError
from yukon_module.files import decode_user_text, read_user_text
from yukon_module.game.deal import deal, parse_deal_number
from yukon_module.game.notation import format_move, parse_position
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import DEFAULT_MEGABYTES

USUAL_SECONDS = 10
MAX_BYTES = 64 * 1024
# A position may start with a face-down card, which looks like an option.
SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


def solve_command(
    subject: Annotated[
        str,
        typer.Argument(
            metavar="N|POSITION|FILE",
            help="A deal number, a position, a file with either, or - for standard input.",
        ),
    ],
    rules: RulesOption = "yukon",
    engine: EngineOption = Engine.JS,
    nodes: NodesOption = None,
    seconds: SecondsOption = None,
    memory: MemoryOption = DEFAULT_MEGABYTES,
    pruning: PruningOption = True,
    as_json: JsonOption = False,
) -> None:
    """Decide a deal or position: won, lost or unknown. Without a budget it tries for 10 s."""
    game = load_rules(rules)
    position = _position(game, subject)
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


def _position(rules: Rules, subject: str) -> Position:
    if subject == "-":
        return _parse(rules, decode_user_text(sys.stdin.buffer.read(MAX_BYTES), "standard input"))
    # Unlike Path.exists, this takes text that is too long to be a file's name.
    is_file = os.path.exists(subject) and not subject.isdecimal()  # noqa: PTH110
    if not (is_file or re.fullmatch(r"[^|\n]*(/.*|\.[A-Za-z]+)", subject)):
        return _parse(rules, subject)
    text = read_user_text(Path(subject), MAX_BYTES)
    try:
        return _parse(rules, text)
    except YukonError as error:
        raise YukonError(f"{subject}: {error}") from error


def _parse(rules: Rules, text: str) -> Position:
    if re.fullmatch(r"\s*[#+-]?[\d.,]+\s*", text):
        return deal(rules, parse_deal_number(text))
    return parse_position(rules, text)
