"""The options, output and exit code that `yukon check` and `yukon fit` share."""

from pathlib import Path
from typing import Annotated

import typer

from yukon_module.checking.report import Report
from yukon_module.checking.writers.html_page import html_page
from yukon_module.checking.writers.json_document import json_document
from yukon_module.checking.writers.junit import junit_xml
from yukon_module.checking.writers.terminal import terminal_summary
from yukon_module.cli.output import EXIT_FAILED, out, print_json
from yukon_module.errors import YukonError
from yukon_module.files import write_files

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


def refuse_bad_report_paths(module: Path | None, junit: Path | None, html: Path | None) -> None:
    """Call before the run, so that a slip costs neither the wait nor the module."""
    taken = [module.resolve()] if module else []
    for path in filter(None, (junit, html)):
        if path.is_dir():
            raise YukonError(f"{path} is a folder; name a file for the report.")
        if path.resolve() in taken or path.suffix in (".js", ".mjs", ".toml"):
            raise YukonError(f"A report would overwrite {path}; give it a file of its own.")
        taken.append(path.resolve())


def deliver(report: Report, as_json: bool, junit: Path | None, html: Path | None) -> None:
    """Writes the files, prints the report, and exits with 1 unless it is ok."""
    writers = ((junit, junit_xml), (html, html_page))
    write_files(Path(), {str(path): write(report) for path, write in writers if path})
    if as_json:
        print_json(json_document(report))
    else:
        out.print(terminal_summary(report))
    if not report.ok:
        raise typer.Exit(EXIT_FAILED)
