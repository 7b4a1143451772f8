"""yukon check"""

from typing import Annotated

import typer

from yukon_module.checking.check import check_module
from yukon_module.checking.scope import Scope, parse_replay
from yukon_module.checking.subject import open_subject
from yukon_module.cli.options import HostOption, JsonOption, RequirePinOption, chosen_host
from yukon_module.cli.output import err
from yukon_module.cli.reporting import (
    HtmlOption,
    JunitOption,
    ModuleArgument,
    OptionalRulesOption,
    deliver,
    refuse_bad_report_paths,
)


def check_command(
    module: ModuleArgument = None,
    rules: OptionalRulesOption = None,
    host: HostOption = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Chooses the games played.")] = 1,
    depth: Annotated[
        int, typer.Option(min=1, max=1000, metavar="N", help="Play this many times as many games.")
    ] = 1,
    only: Annotated[str | None, typer.Option(metavar="CHECK", help="Run one check.")] = None,
    replay: Annotated[
        str | None,
        typer.Option(metavar="'DEAL STEP…'", help="Play only this, as a report gave it."),
    ] = None,
    require_pin: RequirePinOption = False,
    as_json: JsonOption = False,
    junit: JunitOption = None,
    html: HtmlOption = None,
) -> None:
    """Check that a module keeps the host's contract and its rules. This runs the module's code."""
    refuse_bad_report_paths(module, junit, html)
    core = chosen_host(host, require_pin)
    with open_subject(module, rules, core) as subject, err.status("Checking"):
        steps = None if replay is None else parse_replay(replay)
        report = check_module(Scope(subject, seed, depth, only, steps))
    deliver(report, as_json, junit, html)
