"""yukon install and yukon uninstall"""

from typing import Annotated

import typer

from yukon_module.cli.options import (
    ForceOption,
    Language,
    RequirePinOption,
    RulesOption,
    describe_host,
    host_to_change,
)
from yukon_module.cli.output import err, exit_on_drift, out, print_diff
from yukon_module.files import locked
from yukon_module.generating.rules_file import load_rules
from yukon_module.host.install.plan import Plan, installed_ids, plan_install, plan_uninstall
from yukon_module.host.install.proof import prove_install
from yukon_module.host.install.transaction import carry_out

HostArgument = Annotated[
    str,
    typer.Argument(metavar="HOST", envvar="YUKON_HOST", help="A checkout of solitaire-collection."),
]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Print the diff; write nothing.")]


def install_command(
    folder: HostArgument,
    rules: RulesOption = "yukon",
    lang: Annotated[
        Language | None,
        typer.Option(case_sensitive=False, help="By default the installed game's, else zh-Hant."),
    ] = None,
    dry_run: DryRunOption = False,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if the install is stale.")
    ] = False,
    require_pin: RequirePinOption = False,
    force: ForceOption = False,
) -> None:
    """Add the game to a collection, or bring it up to date."""
    game = load_rules(rules)
    host = host_to_change(folder, require_pin)
    description = describe_host(host)
    with locked(host.root):
        plan = plan_install(host, game, lang)
        if check and plan.changes:
            exit_on_drift(plan.changes, f"{game.id} is stale or missing; run yukon install.")
        if plan.changes:
            prove_install(plan)
        if not force:
            plan.refuse_to_lose_edits()
        if dry_run:
            print_diff(plan.changes)
        elif not check:
            carry_out(plan)
    if not plan.changes:
        out.print(f"{game.id} is up to date in {description}.")
    elif dry_run:
        err.print(f"Nothing was written to {description}.")
    else:
        out.print(f"Installed {game.id} in {description}.")


def uninstall_command(
    folder: HostArgument,
    rules: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="An installed id, a preset or a rules file.")
    ] = "yukon",
    everything: Annotated[bool, typer.Option("--all", help="Every game of ours.")] = False,
    dry_run: DryRunOption = False,
    force: Annotated[bool, typer.Option("--force", help="Remove edited blocks too.")] = False,
) -> None:
    """Take the game out of a collection. Files that were edited or are not ours stay."""
    host = host_to_change(folder)
    with locked(host.root):
        installed = installed_ids(host)
        ids = (everything and installed) or [rules if rules in installed else load_rules(rules).id]
        if not force:
            for game_id in ids:
                plan_uninstall(host, game_id).refuse_to_lose_edits()
        for order, game_id in enumerate(ids):
            plan = plan_uninstall(host, game_id, also_leaving=ids[:order])
            if dry_run:
                print_diff(plan.changes)
            else:
                carry_out(plan)
                _report_removal(plan, host.label)
        if others := [game_id for game_id in installed if game_id not in ids]:
            err.print(f"Still installed: {', '.join(others)}. Name one with --rules, or use --all.")


def _report_removal(plan: Plan, place: str) -> None:
    if not plan.changes:
        out.print(f"{plan.game_id} is not installed in {place}.")
        return
    out.print(f"Removed {plan.game_id} from {place}.")
    if plan.removes_static_import:
        err.print(
            "Warning: that install was made by an earlier release. A browser that still has its "
            "js/games/index.js will show no games once the files are gone. If your server lets "
            "browsers cache, deploy yukon install first, and uninstall once their copies expire."
        )
    for name, reason in plan.kept.items():
        out.print(f"Kept {name}, which {reason}.")
