"""yukon install, update, status and uninstall"""

from dataclasses import asdict
from typing import Annotated

import typer

from yukon_module import Changes, install, status, uninstall, update
from yukon_module.checking.writers.text import counted
from yukon_module.cli.options import (
    ForceOption,
    JsonOption,
    ModuleOption,
    OptionalRulesOption,
    RequirePinOption,
    host_to_change,
)
from yukon_module.cli.output import EXIT_FAILED, err, exit_on_drift, out, print_json
from yukon_module.host.checkout import Host
from yukon_module.host.install.installed import removable_ids
from yukon_module.host.install.plan import EDITED_FILES
from yukon_module.host.install.proof import NotLoadingError
from yukon_module.host.install.record import RECORD
from yukon_module.host.install.registration import WORKER
from yukon_module.host.own_module import load_module

HostArgument = Annotated[
    str,
    typer.Argument(metavar="HOST", envvar="YUKON_HOST", help="A checkout of solitaire-collection."),
]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Print the diff; write nothing.")]


def install_command(
    folder: HostArgument,
    rules: OptionalRulesOption = None,
    module: ModuleOption = None,
    lang: Annotated[
        str | None,
        typer.Option(metavar="TAG|FILE", help="By default the installed games', else zh-Hant."),
    ] = None,
    dry_run: DryRunOption = False,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if the install is stale.")
    ] = False,
    require_pin: RequirePinOption = False,
    force: ForceOption = False,
) -> None:
    """Add a game to a collection, or bring it up to date."""
    host = host_to_change(folder, require_pin)
    choice = {"rules": rules, "module": module, "lang": lang}
    try:
        changes = install(host.root, **choice, check=check, dry_run=dry_run, force=force)
    except NotLoadingError as error:
        if check:
            exit_on_drift("", str(error))
        raise
    if check and changes:
        exit_on_drift(changes.diff, f"{changes.games[0]} is stale or missing; run yukon install.")
    _report(host, changes, "Installed", dry_run)


def update_command(
    folder: HostArgument, dry_run: DryRunOption = False, force: ForceOption = False
) -> None:
    """Make all of a collection's games again, from their sources and this release."""
    host = host_to_change(folder)
    changes = update(host.root, dry_run=dry_run, force=force)
    if changes or changes.games:
        _report(host, changes, "Updated", dry_run)
    else:
        out.print(_nothing_in(host))


def status_command(folder: HostArgument, as_json: JsonOption = False) -> None:
    """List a collection's games. Exit 1 unless all are current and it loads. This runs its code."""
    host = host_to_change(folder)
    found = status(host.root)
    if as_json:
        print_json({"ok": found.ok, **asdict(found)})
    else:
        width = max((len(game.id) for game in found.games), default=0)
        for game in found.games:
            details = ", ".join(filter(None, (game.origin, game.language)))
            out.print(f"{game.id:{width}}  {game.state:8} {details}".rstrip())
            for reason in game.reasons:
                out.print(f"    {reason}")
        for problem in found.problems:
            out.print(problem)
        if found.ok:
            out.print(f"All is current in {host.label}." if found.games else _nothing_in(host))
        else:
            out.print(
                f"Not all is current in {host.label}. Mend any source, then run yukon update."
            )
    if not found.ok:
        raise typer.Exit(EXIT_FAILED)


def uninstall_command(
    folder: HostArgument,
    rules: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="An installed id, a preset or a rules file.")
    ] = "yukon",
    module: ModuleOption = None,
    everything: Annotated[bool, typer.Option("--all", help="Every game of ours.")] = False,
    dry_run: DryRunOption = False,
    force: Annotated[bool, typer.Option("--force", help="Remove edited blocks too.")] = False,
) -> None:
    """Take a game out of a collection. Files that were edited or are not ours stay."""
    host = host_to_change(folder)
    present = removable_ids(host)
    if module and (rules := load_module(module, host).id) not in present:
        out.print(f"{rules} is not installed in {host.label}.")
        return
    done = uninstall(host.root, rules=rules, everything=everything, dry_run=dry_run, force=force)
    for game_id, changes in done.items():
        if dry_run:
            print(changes.diff, end="")
        elif game_id not in present:
            out.print(f"{game_id} is not installed in {host.label}.")
        else:
            out.print(f"Removed {game_id} from {host.label}.")
            for name, reason in changes.kept.items():
                out.print(f"Kept {name}, which {reason}.")
    if others := [game_id for game_id in removable_ids(host) if game_id not in done]:
        err.print(f"Still installed: {', '.join(others)}. Name one with --rules, or use --all.")


def _nothing_in(host: Host) -> str:
    return f"No game of ours is installed in {host.label}; add one with yukon install."


def _report(host: Host, changes: Changes, verb: str, dry_run: bool) -> None:
    games = ", ".join(changes.games)
    if dry_run:
        print(changes.diff, end="")
    tell = err.print if dry_run and changes else out.print
    if not changes:
        tell(f"{games} {'are' if changes.games[1:] else 'is'} up to date in {host.label}.")
    else:
        tell(
            f"Nothing was written to {host.label}."
            if dry_run
            else f"{verb} {games} in {host.label}."
        )
    for note in changes.notes:
        tell(note)
    if changes and not dry_run:
        own = [name for name in changes.files if name in (RECORD, *EDITED_FILES)]
        others = len(changes.files) - len(own)
        named = own + [f"{counted(others, 'file')} of the games"] * bool(others)
        tell(f"Changed {', '.join(named)}.")
        offer = " Returning players will be offered the update." * (WORKER in own)
        tell(f"Next, commit and deploy the folder.{offer}")
