"""Printing. Results go to standard output; progress and errors to standard error."""

import json
from typing import NoReturn

import typer
from rich.console import Console

EXIT_FAILED = 1
EXIT_INTERRUPTED = 130

# Markup is off so that users' text stays text.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def exit_on_drift(diff: str, message: str) -> NoReturn:
    print(diff, end="")
    err.print(message)
    raise typer.Exit(EXIT_FAILED)
