"""Printing. Results go to standard output; progress and errors to standard error."""

import json

from rich.console import Console

# Markup is off so that users' text stays text.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))
