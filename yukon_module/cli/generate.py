"""yukon generate"""

from pathlib import Path
from typing import Annotated

import typer

from yukon_module.cli.options import ForceOption, Language, LanguageOption, RulesOption
from yukon_module.cli.output import exit_on_drift, out
from yukon_module.generating.module import module_files
from yukon_module.generating.output import (
    changes_to,
    files_in_place,
    refuse_to_overwrite,
    write_changes,
)
from yukon_module.generating.rules_file import load_rules


def generate_command(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="Such as a host's js/games.")
    ],
    rules: RulesOption = "yukon",
    lang: LanguageOption = Language.EN,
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
    changes = changes_to(files_in_place(output, game.id), module_files(game, lang, plain=plain))
    if not changes:
        out.print(f"{module} is up to date.")
        return
    if check:
        exit_on_drift(changes, f"{module} is out of date; run yukon generate.")
    if not force:
        refuse_to_overwrite(output, changes)
    write_changes(output, changes)
    out.print(
        f"Wrote {module}." if plain else f"Wrote {module}, with its parts in {output / game.id}."
    )
