"""yukon fit"""

from pathlib import Path
from typing import Annotated

import typer

from yukon_module.checking.fitting.stages import DEFAULT_STAGES, parse_stage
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
from yukon_module.errors import YukonError


def fit_command(
    module: ModuleArgument = None,
    rules: OptionalRulesOption = None,
    host: HostOption = None,
    site: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A built page, in a window of each size.")
    ] = None,
    stage: Annotated[
        list[str] | None,
        typer.Option(metavar="WxH", help="A size to try instead of the usual ones. Repeatable."),
    ] = None,
    require_pin: RequirePinOption = False,
    as_json: JsonOption = False,
    junit: JunitOption = None,
    html: HtmlOption = None,
) -> None:
    """Check that a module fits a phone and takes real touches. This runs the module's code."""
    # Imported here, or every command would wait for Playwright to load.
    from yukon_module.checking.fitting.fit import fit
    from yukon_module.checking.fitting.targets import ModuleTarget, SiteTarget

    refuse_bad_report_paths(module, junit, html)
    stages = list(dict.fromkeys(map(parse_stage, stage))) if stage else DEFAULT_STAGES
    if site and (module or rules):
        raise YukonError("--site brings its own game; give it no module and no --rules.")
    with err.status("Measuring"):
        if site:
            report = fit(SiteTarget(site), stages)
        else:
            with open_subject(module, rules, chosen_host(host, require_pin)) as subject:
                report = fit(ModuleTarget(subject), stages)
    deliver(report, as_json, junit, html)
