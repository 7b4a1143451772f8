"""Printing. Results go to standard output; progress and errors to standard error."""

import json
from collections.abc import Iterable
from typing import NoReturn

import typer
from rich.console import Console

from yukon_module.generating.output import Change

EXIT_FAILED = 1
EXIT_INTERRUPTED = 130

# Markup is off so that users' text stays text.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def print_diff(changes: Iterable[Change]) -> None:
    print("".join(change.diff for change in changes), end="")


def exit_on_drift(changes: Iterable[Change], message: str) -> NoReturn:
    print_diff(changes)
    err.print(message)
    raise typer.Exit(EXIT_FAILED)
