"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Language(StrEnum):
    EN = "en"
    ZH_HANT = "zh-Hant"


RulesOption = Annotated[
    str,
    typer.Option("--rules", metavar="NAME|FILE", help="A preset (see yukon rules) or rules file."),
]
HostOption = Annotated[
    Path | None,
    typer.Option(
        "--host",
        metavar="DIR",
        envvar="YUKON_HOST",
        help="A checkout of solitaire-collection. Without one, the stand-in is used.",
    ),
]
LanguageOption = Annotated[
    Language, typer.Option("--lang", case_sensitive=False, help="The language of the game's text.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]
RequirePinOption = Annotated[
    bool,
    typer.Option("--require-pin", help="Stop unless the host is byte-identical to the pin."),
]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Overwrite files that were edited or are not ours.")
]
