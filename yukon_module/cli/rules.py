"""yukon rules"""

from dataclasses import asdict
from typing import Annotated

import typer

from yukon_module import load_rules
from yukon_module.cli.options import ForceOption, JsonOption, OutputFileOption
from yukon_module.cli.output import out, print_json, print_or_write
from yukon_module.errors import YukonError
from yukon_module.generating.rules_file import preset_names
from yukon_module.generating.rules_template import format_rules


def rules_command(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME|FILE]", help="The rules to print as a file.")
    ] = None,
    output: OutputFileOption = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """List the presets, or print one as a commented file to start from."""
    if output and as_json:
        raise YukonError("-o writes a rules file, and --json prints; give only one of the two.")
    if name and as_json:
        print_json(asdict(load_rules(name)))
    elif name or output:
        print_or_write(format_rules(load_rules(name or "yukon")), output, force)
    elif as_json:
        print_json([asdict(load_rules(preset)) for preset in preset_names()])
    else:
        _list_presets()


def _list_presets() -> None:
    row = "{:18}{:18}{:12}{:7}{:9}{}".format
    out.print(row("id", "build", "direction", "empty", "columns", "more"), style="bold")
    for rules in map(load_rules, preset_names()):
        more = {
            "2 decks": rules.decks == 2,
            f"{rules.cells} cells": rules.cells,
            "stock": rules.stock != "none",
            rules.goal: rules.goal != "cards",
        }
        listed = ", ".join(filter(more.get, more))
        out.print(
            row(
                rules.id, rules.build, rules.direction, rules.empty, str(rules.column_count), listed
            ).rstrip()
        )
