"""yukon check"""

from functools import partial
from typing import Annotated

import typer

from yukon_module.api.checking import check_one
from yukon_module.checking.game_options import parse_options
from yukon_module.checking.scope import MAX_DEPTH
from yukon_module.cli.options import HostOption, JsonOption, RequirePinOption, chosen_host
from yukon_module.cli.reporting import (
    GameOptionsOption,
    HtmlOption,
    JunitOption,
    ModulesArgument,
    OptionalRulesOption,
    StrictOption,
    report_on_each,
)


def check_command(
    modules: ModulesArgument = None,
    rules: OptionalRulesOption = None,
    host: HostOption = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Chooses the games played.")] = 1,
    depth: Annotated[
        int, typer.Option(min=1, max=MAX_DEPTH, metavar="N", help="Play N times as many games.")
    ] = 1,
    only: Annotated[str | None, typer.Option(metavar="CHECK", help="Run one check.")] = None,
    replay: Annotated[
        str | None,
        typer.Option(metavar="'DEAL STEP…'", help="Play only this, as a report gave it."),
    ] = None,
    option: GameOptionsOption = None,
    require_pin: RequirePinOption = False,
    strict: StrictOption = False,
    as_json: JsonOption = False,
    junit: JunitOption = None,
    html: HtmlOption = None,
) -> None:
    """Check that a module keeps the host's contract and its rules. This runs the module's code."""
    root = chosen_host(host, require_pin).root
    run = partial(
        check_one,
        rules=rules,
        host=root,
        seed=seed,
        depth=depth,
        only=only,
        replay=replay,
        options=parse_options(option or ()),
    )
    report_on_each(modules, run, strict=strict, as_json=as_json, junit=junit, html=html)
