"""The options, output and exit code that `yukon check` and `yukon fit` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich import progress

from yukon_module import Report
from yukon_module.checking.progress import Progress
from yukon_module.checking.subject import require_module
from yukon_module.checking.writers.json_document import json_document
from yukon_module.checking.writers.report_files import ReportFiles
from yukon_module.checking.writers.terminal import terminal_summary
from yukon_module.cli.output import EXIT_FAILED, err, out, print_json

ModulesArgument = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[MODULE.js]...",
        show_default=False,
        help="Game modules, whose code will be run. Without one, the module for --rules.",
    ),
]
OptionalRulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="NAME|FILE",
        help="A preset or rules file. By default those that the module was generated from.",
    ),
]
GameOptionsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="KEY=VALUE", help="Set one of the game's options. Repeatable."
    ),
]
StrictOption = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
JunitOption = Annotated[
    Path | None, typer.Option("--junit", metavar="FILE", help="Also write JUnit XML.")
]
HtmlOption = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help="Also write a self-contained page.")
]


def report_on_each(
    modules: list[Path] | None,
    run: Callable[..., Report],
    *,
    strict: bool,
    as_json: bool,
    junit: Path | None,
    html: Path | None,
) -> None:
    """Prints and writes the reports, and exits with 1 unless all are ok.

    `run` is given a module, and `on_progress`.
    """
    for path in modules or ():
        require_module(path)
    files, reports = ReportFiles(modules or (), junit, html), list[Report]()
    for module in [*(modules or ())] or [None]:
        with _progress_bar(f"Checking {module or ''}") as on_progress:
            reports.append(replace(run(module, on_progress=on_progress), is_strict=strict))
        if not as_json:
            out.print("\n" * (len(reports) > 1), terminal_summary(reports[-1]), sep="")
    files.write(*reports)
    failed = [report.subject for report in reports if not report.ok]
    if as_json:
        documents = list(map(json_document, reports))
        print_json(documents[0] if len(reports) == 1 else {"ok": not failed, "reports": documents})
    elif len(reports) > 1:
        out.print(f"\nFailed: {', '.join(failed)}" if failed else f"\nAll {len(reports)} passed.")
    if failed:
        raise typer.Exit(EXIT_FAILED)


@contextmanager
def _progress_bar(title: str) -> Iterator[Progress]:
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(
        *columns, console=err, transient=True, disable=not err.is_terminal
    ) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, known: bar.update(task, completed=done, total=known)
