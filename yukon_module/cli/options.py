"""Options that several commands share."""

from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from yukon_module.cli.output import err
from yukon_module.errors import YukonError
from yukon_module.host.checkout import Host, open_host
from yukon_module.host.pin import load_pin, pin_status, require_pin
from yukon_module.host.pinned_clone import changeable_host, pinned_host

PIN = "pin"


RulesOption = Annotated[
    str,
    typer.Option("--rules", metavar="NAME|FILE", help="A preset (see yukon rules) or rules file."),
]
HostOption = Annotated[
    str | None,  # A Path could not tell pin from ./pin.
    typer.Option(
        "--host",
        metavar="DIR|pin",
        envvar="YUKON_HOST",
        help="A checkout of solitaire-collection, or pin to clone one. By default, the stand-in.",
    ),
]
LanguageOption = Annotated[
    str, typer.Option("--lang", metavar="TAG|FILE", help="A language, or a catalogue file.")
]
OptionalRulesOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|FILE",
        help="A preset, a rules file, or a game installed in the host. By default yukon.",
    ),
]
ModuleOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="A game module of your own, in place of rules. This runs its code."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]
OutputFileOption = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="FILE", help="Write it to this file, as UTF-8."),
]
RequirePinOption = Annotated[
    bool,
    typer.Option("--require-pin", help="Stop unless the host is byte-identical to the pin."),
]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Overwrite files that were edited or are not ours.")
]


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Otherwise the last of several games or languages would win, and the rest go unnoticed."""
        flags = [word.partition("=")[0] for word in takewhile("--".__ne__, args)]
        for flag in ("--rules", "--module", "--config", "--lang"):
            if flags.count(flag) > 1:
                raise YukonError(f"{flag} takes one value; run the command once for each.")
        return super().parse_args(ctx, args)


def chosen_host(name: str | None, must_be_pin: bool = False) -> Host:
    if name == PIN:
        return pinned_host(err.print)
    host = open_host(name)
    if must_be_pin:
        require_pin(host)
    return host


def host_to_change(name: str, must_be_pin: bool = False) -> Host:
    host = changeable_host(load_pin().clone if name == PIN else Path(name))
    if must_be_pin:
        require_pin(host)
    return host


def describe_host(host: Host) -> str:
    """A phrase that names the host and says how it stands to the pin."""
    return host.label if host.is_stand_in else f"{host.label}: {pin_status(host).summary}"
