"""yukon survey"""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from enum import StrEnum
from functools import partial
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
from yukon_module.cli.survey_figures import (
    print_fair_figures,
    print_greedy_figures,
    print_solver_figures,
)
from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.deal_list import read_deals
from yukon_module.solving.deal_set import DealSet
from yukon_module.solving.engines import Engine
from yukon_module.solving.openings import Openings
from yukon_module.solving.player_file import PlayerFile
from yukon_module.solving.players import FairPlayer, GreedyPlayer
from yukon_module.solving.solver import DEFAULT_MEGABYTES, Limits, limits_of
from yukon_module.solving.survey import play_deals, solve_deals
from yukon_module.solving.survey_file import SolverFile
from yukon_module.solving.tally import Histogram, Tally

USUAL_SECONDS = 1
Item = TypeVar("Item")


class Player(StrEnum):
    SOLVER = "solver"
    GREEDY = "greedy"
    FAIR = "fair"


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
    openings: Annotated[
        bool, typer.Option("--openings", help="Add how deals open, and how that bears on winning.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Statistics over many deals. Without a budget each deal gets 1 s."""
    game, wanted = load_rules(rules), read_deals(*deals)
    if openings and player is not Player.SOLVER:
        raise YukonError("--openings needs the solver's verdicts; drop --player.")
    if player is Player.SOLVER:
        limits = limits_of(nodes, seconds, memory, pruning, USUAL_SECONDS)
        by_opening = Openings(game) if openings else None
        tally = _survey_solver(game, wanted, engine, limits, csv, jobs, by_opening)
        greedy = _survey_player(GreedyPlayer(game), wanted, None, jobs) if openings else {}
        print_solver_figures(game, tally, as_json, by_opening, greedy)
    elif player is Player.GREEDY:
        print_greedy_figures(game, _survey_player(GreedyPlayer(game), wanted, csv, jobs), as_json)
    elif seconds is not None or engine is not Engine.JS:
        raise YukonError(
            "The fair player takes only a budget of --nodes; drop --seconds and --engine."
        )
    else:
        print_fair_figures(
            game, _survey_player(FairPlayer(game, nodes), wanted, csv, jobs), as_json
        )


def _survey_solver(
    game: Rules,
    wanted: DealSet,
    engine: Engine,
    limits: Limits,
    csv: Path | None,
    jobs: int | None,
    openings: Openings | None,
) -> Tally:
    tally = Tally()
    with ExitStack() as stack:
        file = stack.enter_context(SolverFile(csv, game, err.print)) if csv else None
        earlier = ((row.deal, row) for row in (file.resume() if file else ()))
        work = partial(solve_deals, game, engine=engine, limits=limits, jobs=jobs)
        for row in _rows(wanted, csv, earlier, work, file.append if file else None):
            tally.add(row)
            if openings:
                openings.add(row)
    return tally


def _survey_player(
    player: GreedyPlayer | FairPlayer, wanted: DealSet, csv: Path | None, jobs: int | None
) -> dict[str, Histogram]:
    seen = {column: Histogram() for column in player.columns[1:]}
    with ExitStack() as stack:
        file = stack.enter_context(PlayerFile(csv, player, jobs, err.print)) if csv else None
        earlier = ((row["deal"], row) for row in (file.resume() if file else ()))
        work = partial(play_deals, player, jobs=jobs)
        for row in _rows(wanted, csv, earlier, work, file.append if file else None):
            for column, histogram in seen.items():
                histogram[row[column]] += 1
    return seen


def _rows(
    wanted: DealSet,
    csv: Path | None,
    earlier: Iterable[tuple[int, Item]],
    work: Callable[[Iterable[int]], Generator[Item, None, None]],
    keep: Callable[[Item], None] | None,
) -> Iterator[Item]:
    """One row for each deal: those that the file has, and then new ones, which it keeps."""
    done = DealSet()
    for deal, row in earlier:
        if deal in wanted and deal not in done:
            done.add(range(deal, deal + 1))
            yield row
    if count := len(done):
        err.print(f"Going on from {csv}, which has {count:,} of these deals.")
    try:
        with closing(work(deal for deal in wanted if deal not in done)) as rows:
            for row in _tracked(rows, len(wanted) - count):
                if keep:
                    keep(row)
                count += 1
                yield row
    except KeyboardInterrupt:
        remedy = "run the same command to go on" if keep else "with --csv a survey can resume"
        err.print(f"Stopped after {count:,} of {len(wanted):,} deals; {remedy}.")
        raise typer.Exit(EXIT_INTERRUPTED) from None


def _tracked(items: Iterable[Item], total: int) -> Iterator[Item]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as progress:
        yield from progress.track(items, total, description="Deals")
