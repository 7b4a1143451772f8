"""Printing. Results go to standard output; progress and errors to standard error."""

import json
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console

from yukon_module.errors import YukonError
from yukon_module.files import write_files

EXIT_FAILED = 1
EXIT_INTERRUPTED = 130

# Markup is off so that users' text stays text.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def print_or_write(text: str, file: Path | None, force: bool) -> None:
    """Some shells re-encode redirected output, so a file to edit is better written by us."""
    if file is None:
        print(text, end="")
        return
    content = text.encode()
    if not force and file.is_file() and file.read_bytes() not in (b"", content):
        raise YukonError(f"{file} exists already; choose another name, or add --force to lose it.")
    write_files(file.parent, {file.name: content})
    out.print(f"Wrote {file}.")


def exit_on_drift(diff: str, message: str) -> NoReturn:
    print(diff, end="")
    err.print(message)
    raise typer.Exit(EXIT_FAILED)
