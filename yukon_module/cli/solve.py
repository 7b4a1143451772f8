"""yukon solve"""

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from yukon_module import Position, Rules, YukonError, solve
from yukon_module.checking.writers.report_files import require_report_paths
from yukon_module.checking.writers.text import counted
from yukon_module.cli.budget import (
    EngineOption,
    MemoryOption,
    NodesOption,
    PruningOption,
    SecondsOption,
)
from yukon_module.cli.options import JsonOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.cli.subjects import BoardArgument, NamedRulesOption, read_subject
from yukon_module.files import write_files
from yukon_module.game.notation import parse_move
from yukon_module.game.position import Position as Cards
from yukon_module.solving.board_text import deal_number_in, read_board
from yukon_module.solving.engines import Engine
from yukon_module.solving.links import PlayedGame
from yukon_module.solving.prover import MOST_STEPS, Prover
from yukon_module.solving.sentences import line_in_words, loss_in_words
from yukon_module.solving.solution_page import solution_page
from yukon_module.solving.solver import DEFAULT_MEGABYTES

SERVED_AT = "http://127.0.0.1:8000/"


def solve_command(
    subject: BoardArgument,
    rules: NamedRulesOption = None,
    engine: EngineOption = Engine.JS,
    nodes: NodesOption = None,
    seconds: SecondsOption = None,
    memory: MemoryOption = DEFAULT_MEGABYTES,
    pruning: PruningOption = True,
    words: Annotated[
        bool,
        typer.Option("--words", help="Give the line, or a short reason for a loss, as sentences."),
    ] = False,
    link: Annotated[
        bool, typer.Option("--link", help="Give a deal's line as a link that the page replays.")
    ] = False,
    site: Annotated[
        str | None,
        typer.Option(metavar="URL", help=f"The page, for --link. By default {SERVED_AT}"),
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a worked solution, as one page.")
    ] = None,
    proof: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a proof of the loss, for yukon verify to check."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Decide a deal or position: won, lost or unknown. Without a budget it tries for 10 s."""
    text, (game, cards) = read_subject(
        subject, rules, lambda text, its: (text, read_board(text, its))
    )
    number = deal_number_in(text, game, cards)
    if (link or site) and not number:
        raise YukonError("A link starts from a deal; give the deal's number, or drop --link.")
    require_report_paths([it for it in (html, proof) if it], [Path(subject[:200]).resolve()])
    if rules is None and game != Rules():
        err.print(f"Solving by the rules of {game.name}, which the board names.")
    with err.status("Solving"):
        solution = solve(
            Position(game, cards),
            seconds=seconds,
            nodes=nodes,
            memory=memory,
            pruning=pruning,
            engine=engine.value,
        )
    moves, line = solution.moves, list(map(parse_move, solution.moves))
    if html:
        with err.status("Explaining"):
            page = solution_page(game, cards, number, solution.verdict, line)
        write_files(Path(), {str(html): page})
    sentences = line_in_words(game, cards, line) if words else []
    if words and solution.verdict == "lost":
        with Prover(game) as prover:
            sentences = loss_in_words(prover.why_lost(cards))
    url = PlayedGame(game, number, line).link(site or SERVED_AT) if number and line else None
    effort = f"{counted(solution.nodes, 'node')}, {solution.ms:,.0f} ms"
    if as_json:
        asked = ({"words": sentences} if words else {}) | ({"link": url} if link or site else {})
        print_json({"verdict": solution.verdict, "moves": moves, "nodes": solution.nodes, **asked})
    elif solution.verdict == "won":
        numbered = "\n".join(f"{count:3}. {each}" for count, each in enumerate(sentences, 1))
        out.print(f"won in {counted(len(moves), 'move')} ({effort})")
        out.print(numbered or textwrap.fill(" ".join(moves), 80))
        if link or site:
            out.print(url)
    elif solution.verdict == "lost":
        out.print(f"lost: no sequence of moves wins ({effort})")
        if words:
            out.print(" ".join(sentences) or "The reason is too long for words; try --proof.")
    else:
        out.print(f"unknown: out of budget ({effort}); raise --seconds, --nodes or --memory")
    if proof:
        _write_proof(proof, game, cards, number, solution.verdict)


def _write_proof(path: Path, rules: Rules, cards: Cards, deal: int | None, verdict: str) -> None:
    certificate = None
    if verdict == "lost":
        with err.status("Proving"), Prover(rules) as prover:
            certificate = prover.prove(cards, deal)
    if not certificate:
        too_long = f"it would take over {MOST_STEPS:,} steps"
        cause = too_long if verdict == "lost" else f"the verdict is {verdict}"
        err.print(f"No proof of a loss was written, as {cause}.")
        raise typer.Exit(1)
    write_files(Path(), {str(path): certificate.to_bytes()})
    err.print(f"Wrote a proof of {counted(certificate.step_count, 'step')} to {path}.")
