"""yukon survey"""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.progress import MofNCompleteColumn, Progress

from yukon_module.cli.budget import (
    EngineOption,
    MemoryOption,
    NodesOption,
    PruningOption,
    SecondsOption,
)
from yukon_module.cli.options import JsonOption, RulesOption
from yukon_module.cli.output import EXIT_INTERRUPTED, err
from yukon_module.cli.survey_figures import print_greedy_figures, print_solver_figures
from yukon_module.errors import YukonError
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.deal_list import read_deals
from yukon_module.solving.deal_set import DealSet
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import DEFAULT_MEGABYTES, limits_of
from yukon_module.solving.survey import play_deals, solve_deals
from yukon_module.solving.survey_file import SurveyFile
from yukon_module.solving.table import open_table
from yukon_module.solving.tally import Row, Tally

USUAL_SECONDS = 1
Item = TypeVar("Item")


class Player(StrEnum):
    SOLVER = "solver"
    GREEDY = "greedy"


def survey_command(
    deals: Annotated[
        list[str],
        typer.Argument(metavar="DEALS", help="Such as 1-3000 or 5,8,13, or a file of numbers."),
    ],
    rules: RulesOption = "yukon",
    player: Annotated[
        Player, typer.Option(case_sensitive=False, help="Who plays.")
    ] = Player.SOLVER,
    engine: EngineOption = Engine.JS,
    nodes: NodesOption = None,
    seconds: SecondsOption = None,
    memory: MemoryOption = DEFAULT_MEGABYTES,
    pruning: PruningOption = True,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a row for each deal. A rerun goes on from there."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="By default, one a core.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Statistics over many deals. Without a budget each deal gets 1 s."""
    game, wanted = load_rules(rules), read_deals(*deals)
    if player is Player.GREEDY:
        if csv:
            raise YukonError("--csv lists the solver's verdicts; drop it, or drop --player greedy.")
        print_greedy_figures(game, _tracked(play_deals(game, wanted, jobs), len(wanted)), as_json)
        return

    limits = limits_of(nodes, seconds, memory, pruning, USUAL_SECONDS)
    tally, done = Tally(), DealSet()
    with ExitStack() as stack:
        if csv:
            table = stack.enter_context(open_table(csv, Row._fields, err.print))
            file = SurveyFile(table, game, engine, limits)
            for row in file.resume(wanted, jobs, err.print):
                if row.deal not in done:
                    done.add(range(row.deal, row.deal + 1))
                    tally.add(row)
        if done:
            err.print(f"Going on from {csv}, which has {len(done):,} of these deals.")
        rows = solve_deals(
            game, (deal for deal in wanted if deal not in done), engine, limits, jobs
        )
        try:
            for row in _tracked(rows, len(wanted) - len(done)):
                if csv:
                    file.append(row)
                tally.add(row)
        except KeyboardInterrupt:
            remedy = "run the same command to go on" if csv else "with --csv a survey can resume"
            err.print(f"Stopped after {tally.deals:,} of {len(wanted):,} deals; {remedy}.")
            raise typer.Exit(EXIT_INTERRUPTED) from None
        finally:
            rows.close()
    print_solver_figures(game, tally, as_json)


def _tracked(items: Iterable[Item], total: int) -> Iterator[Item]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as progress:
        yield from progress.track(items, total, description="Deals")
