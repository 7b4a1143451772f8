"""yukon fit"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from yukon_module.api.checking import fit_one
from yukon_module.checking.fitting.stages import parse_stage
from yukon_module.checking.game_options import parse_options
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


def fit_command(
    modules: ModulesArgument = None,
    rules: OptionalRulesOption = None,
    host: HostOption = None,
    site: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A built page, in a window of each size.")
    ] = None,
    stage: Annotated[
        list[str] | None,
        typer.Option(metavar="WxH", help="A size to try instead of the usual ones. Repeatable."),
    ] = None,
    option: GameOptionsOption = None,
    browser: Annotated[
        str, typer.Option(metavar="NAME", help="webkit or firefox measures the layout there.")
    ] = "chromium",
    require_pin: RequirePinOption = False,
    strict: StrictOption = False,
    as_json: JsonOption = False,
    junit: JunitOption = None,
    html: HtmlOption = None,
) -> None:
    """Check that a module fits a phone and takes real touches. This runs the module's code."""
    stages = list(map(parse_stage, stage or ()))
    root = None if site else chosen_host(host, require_pin).root
    run = partial(
        fit_one,
        rules=rules,
        host=root,
        site=site,
        stages=stages,
        options=parse_options(option or ()),
        browser=browser,
        photographs=bool(html),
    )
    report_on_each(modules, run, strict=strict, as_json=as_json, junit=junit, html=html)
