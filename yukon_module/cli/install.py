"""yukon install and yukon uninstall"""

from typing import Annotated

import typer

from yukon_module import install, load_rules, uninstall
from yukon_module.cli.options import (
    ForceOption,
    ModuleOption,
    OptionalRulesOption,
    RequirePinOption,
    describe_host,
    host_to_change,
)
from yukon_module.cli.output import err, exit_on_drift, out
from yukon_module.host.install.installed import installed_ids
from yukon_module.host.site import chosen_module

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
        typer.Option(metavar="TAG|FILE", help="By default the installed game's, else zh-Hant."),
    ] = None,
    dry_run: DryRunOption = False,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if the install is stale.")
    ] = False,
    require_pin: RequirePinOption = False,
    force: ForceOption = False,
) -> None:
    """Add the game to a collection, or bring it up to date."""
    host = host_to_change(folder, require_pin)
    game = chosen_module(host, rules, module) or load_rules(rules or "yukon")
    description = describe_host(host)
    changes = install(
        host.root, rules=rules, module=module, lang=lang, check=check, dry_run=dry_run, force=force
    )
    if not changes:
        out.print(f"{game.id} is up to date in {description}.")
    elif check:
        exit_on_drift(changes.diff, f"{game.id} is stale or missing; run yukon install.")
    elif dry_run:
        print(changes.diff, end="")
        err.print(f"Nothing was written to {description}.")
    else:
        out.print(f"Installed {game.id} in {description}.")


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
    """Take the game out of a collection. Files that were edited or are not ours stay."""
    host = host_to_change(folder)
    if own := chosen_module(host, None, module):
        rules = own.id
        if rules not in installed_ids(host):
            out.print(f"{rules} is not installed in {host.label}.")
            return
    done = uninstall(host.root, rules=rules, everything=everything, dry_run=dry_run, force=force)
    for game_id, changes in done.items():
        if dry_run:
            print(changes.diff, end="")
        elif not changes:
            out.print(f"{game_id} is not installed in {host.label}.")
        else:
            out.print(f"Removed {game_id} from {host.label}.")
            for name, reason in changes.kept.items():
                out.print(f"Kept {name}, which {reason}.")
    if others := [game_id for game_id in installed_ids(host) if game_id not in done]:
        err.print(f"Still installed: {', '.join(others)}. Name one with --rules, or use --all.")
