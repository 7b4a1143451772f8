"""The commands of `yukon`."""

from collections.abc import Callable
from typing import Annotated

import typer

from yukon_module import __version__
from yukon_module.cli import (
    check,
    compare,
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
    verify,
)
from yukon_module.cli.options import Command
from yukon_module.cli.subjects import SETTINGS, BoardCommand

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "serve": page.serve_command,
    "build": page.build_command,
    "generate": generate.generate_command,
    "install": install.install_command,
    "update": install.update_command,
    "status": install.status_command,
    "compare": compare.compare_command,
    "uninstall": install.uninstall_command,
    "new": new.new_command,
    "check": check.check_command,
    "fit": fit.fit_command,
    "rules": rules.rules_command,
    "config": page.config_command,
    "catalogue": page.catalogue_command,
    "deal": deal.deal_command,
    "solve": solve.solve_command,
    "verify": verify.verify_command,
    "hint": hint.hint_command,
    "review": review.review_command,
    "survey": survey.survey_command,
}
for _name, _function in _COMMANDS.items():
    if _name in ("deal", "solve", "hint"):
        app.command(_name, cls=BoardCommand, context_settings=SETTINGS)(_function)
    else:
        app.command(_name, cls=Command)(_function)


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
