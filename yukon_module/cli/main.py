"""The `yukon` command."""

import io
import sys
from typing import Annotated

import typer

from yukon_module import __version__
from yukon_module.cli import check, deal, fit, generate, install, page, rules, solve, survey
from yukon_module.cli.output import err
from yukon_module.errors import YukonError

EXIT_BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("serve")(page.serve_command)
app.command("build")(page.build_command)
app.command("generate")(generate.generate_command)
app.command("install")(install.install_command)
app.command("uninstall")(install.uninstall_command)
app.command("check")(check.check_command)
app.command("fit")(fit.fit_command)
app.command("rules")(rules.rules_command)
app.command("deal")(deal.deal_command)
app.command("solve", context_settings=solve.SETTINGS)(solve.solve_command)
app.command("survey")(survey.survey_command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"yukon-module {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Generate, play, solve and check Yukon solitaire for solitaire-collection."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output may become a rules file or a patch, which is UTF-8 in any locale.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        app(prog_name="yukon")
    except YukonError as error:
        err.print(f"yukon: {error}")
        sys.exit(EXIT_BAD_INPUT)
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        err.print(f"yukon: {subject}{error.strerror or error}; fix that and try again.")
        sys.exit(EXIT_BAD_INPUT)
