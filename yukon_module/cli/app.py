"""The commands of `yukon`."""

from typing import Annotated

import typer

from yukon_module import __version__
from yukon_module.cli import (
    check,
    deal,
    fit,
    generate,
    hint,
    install,
    new,
    page,
    review,
    rules,
    solve,
    survey,
)
from yukon_module.cli.subjects import SETTINGS, BoardCommand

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
app.command("new")(new.new_command)
app.command("check")(check.check_command)
app.command("fit")(fit.fit_command)
app.command("rules")(rules.rules_command)
app.command("config")(page.config_command)
app.command("catalogue")(page.catalogue_command)
app.command("deal")(deal.deal_command)
app.command("solve", cls=BoardCommand, context_settings=SETTINGS)(solve.solve_command)
app.command("hint", cls=BoardCommand, context_settings=SETTINGS)(hint.hint_command)
app.command("review")(review.review_command)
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
