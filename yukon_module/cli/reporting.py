"""The options, output and exit code that `yukon check` and `yukon fit` share."""

from pathlib import Path
from typing import Annotated

import typer

from yukon_module import Report
from yukon_module.checking.writers.json_document import json_document
from yukon_module.checking.writers.terminal import terminal_summary
from yukon_module.cli.output import EXIT_FAILED, out, print_json

ModuleArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="[MODULE.js]",
        show_default=False,
        help="A game module, whose code will be run. Without one, the module for --rules.",
    ),
]
OptionalRulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="NAME|FILE",
        help="A preset or rules file. By default the preset with the module's id, if there is one.",
    ),
]
JunitOption = Annotated[
    Path | None, typer.Option("--junit", metavar="FILE", help="Also write JUnit XML.")
]
HtmlOption = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help="Also write a self-contained page.")
]


def deliver(report: Report, as_json: bool) -> None:
    """Prints the report, and exits with 1 unless it is ok."""
    if as_json:
        print_json(json_document(report))
    else:
        out.print(terminal_summary(report))
    if not report.ok:
        raise typer.Exit(EXIT_FAILED)
