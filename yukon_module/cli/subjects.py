"""What `solve`, `hint` and `review` are asked about: text as typed, a file, or standard input."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from yukon_module.cli.options import Command
from yukon_module.errors import YukonError
from yukon_module.files import decode_user_text, read_user_text
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.foreign_boards import KPAT_SUFFIX, kpat_refusal

MAX_BYTES = 64 * 1024
# A position may start with a face-down card, which looks like an option.
SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
Read = TypeVar("Read")

BoardArgument = Annotated[
    str,
    typer.Argument(
        metavar="N|POSITION|FILE",
        help="A deal number, a board, a file with either, or - for standard input.",
    ),
]
NamedRulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="NAME|FILE",
        help="A preset or rules file. By default the preset that the input names, else yukon.",
    ),
]


class BoardCommand(Command):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """As an ordinary short option, -h would also be found in the card -qh."""
        return super().parse_args(ctx, ["--help" if word == "-h" else word for word in args])


def read_subject(
    subject: str, chosen: str | None, parse: Callable[[str, Rules | None], Read]
) -> Read:
    rules = None if chosen is None else load_rules(chosen)
    if subject == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise YukonError(f"Standard input is over {MAX_BYTES // 1024} KB; give one position.")
        return parse(decode_user_text(data, "standard input"), rules)
    # Unlike Path.exists, this takes text that is too long to be a file's name.
    is_file = os.path.exists(subject) and not subject.isdecimal()  # noqa: PTH110
    is_link = re.search(r"://|\?\w+=", subject)
    looks_like_path = not re.search(r"[|\n]", subject) and re.search(r"/|\.[A-Za-z]+\Z", subject)
    if not (is_file or (looks_like_path and not is_link)):
        return parse(subject, rules)
    if is_file and subject.lower().endswith(KPAT_SUFFIX):  # It may be too large to look into.
        raise kpat_refusal()
    text = read_user_text(Path(subject), MAX_BYTES)
    try:
        return parse(text, rules)
    except YukonError as error:
        raise YukonError(f"{subject}: {error.on_command_line}") from error
