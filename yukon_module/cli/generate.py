"""yukon generate"""

from pathlib import Path
from typing import Annotated

import typer

from yukon_module import generate, load_rules
from yukon_module.cli.options import ForceOption, LanguageOption, RulesOption
from yukon_module.cli.output import exit_on_drift, out


def generate_command(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="Such as a host's js/games.")
    ],
    rules: RulesOption = "yukon",
    lang: LanguageOption = "en",
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; print a diff and exit 1 on drift.")
    ] = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="One file, with simple hints and no solver.")
    ] = False,
    force: ForceOption = False,
) -> None:
    """Write the game's module: DIR/<id>.js, and what it needs under DIR/<id>/."""
    game = load_rules(rules)
    module = output / f"{game.id}.js"
    changes = generate(output, rules=game, lang=lang, plain=plain, check=check, force=force)
    if not changes:
        out.print(f"{module} is up to date.")
    elif check:
        exit_on_drift(changes.diff, f"{module} is out of date; run yukon generate.")
    elif plain:
        out.print(f"Wrote {module}.")
    else:
        out.print(f"Wrote {module}, with its parts in {output / game.id}.")
