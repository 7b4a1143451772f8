"""yukon compare"""

import math
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from yukon_module import Rules, YukonError, load_rules
from yukon_module.checking.writers.report_files import require_report_path
from yukon_module.cli.options import JsonOption, chosen_host
from yukon_module.cli.output import err, out, print_json
from yukon_module.cli.reporting import HtmlOption
from yukon_module.files import write_files
from yukon_module.host.checkout import Host
from yukon_module.host.install.installed import deployed_rules, installed_game
from yukon_module.host.install.sources import recorded_game
from yukon_module.solving.comparison import USUAL_SECONDS, Comparison, compare
from yukon_module.solving.comparison_page import (
    comparison_page,
    difference_text,
    flips_of,
    measures_of,
    share_text,
    shares_of,
    title_of,
)


def compare_command(
    old: Annotated[
        str, typer.Argument(metavar="OLD", help="A preset, a rules file, or with --host an id.")
    ],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Likewise.")],
    host: Annotated[
        str | None,
        typer.Option(
            metavar="DIR",
            envvar="YUKON_HOST",
            help="A collection. As OLD, one of its ids is that game as installed; "
            "as NEW, it is the game as its source now stands.",
        ),
    ] = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="How long to measure. More gives narrower intervals.")
    ] = USUAL_SECONDS,
    as_json: JsonOption = False,
    html: HtmlOption = None,
) -> None:
    """Measure what a change of rules does to a game, and say what it does to players."""
    if not 0 < seconds < math.inf:
        raise YukonError(f"The time limit is {seconds}; give --seconds above 0.")
    collection = chosen_host(host)
    before, after = (
        _rules_of(old, collection, is_old=True),
        _rules_of(new, collection, is_old=False),
    )
    if html:
        require_report_path(html, [Path(name).resolve() for name in (old, new)])
    start = time.monotonic()
    with Progress(console=err, transient=True, disable=not err.is_terminal) as progress:
        task = progress.add_task("Comparing", total=seconds)
        comparison = compare(
            before,
            after,
            seconds,
            lambda: progress.update(task, completed=time.monotonic() - start),
        )
    if html:
        write_files(Path(), {str(html): comparison_page(comparison)})
    if as_json:
        print_json(asdict(comparison))
    else:
        _print(comparison)
    for warning in comparison.warnings:
        err.print(f"Warning: {warning}")


def _rules_of(name: str, host: Host, *, is_old: bool) -> Rules:
    if not (entry := installed_game(host, name)):
        return load_rules(name)
    if not entry.rules:
        raise YukonError(f"{name} is a module, which has no rules to compare; name a rules file.")
    rules = deployed_rules(host, entry) if is_old else recorded_game(host, entry).entry.rules
    return rules or entry.rules


def _print(comparison: Comparison) -> None:
    old, new = comparison.old, comparison.new
    out.print(title_of(comparison), style="bold")
    for word, side in (("Before", old), ("Now", new)):
        for sentence in side.sentences:
            out.print(f"  {word + ':':8}{sentence}")
    out.print(f"  ({'; '.join(comparison.keys) or 'The rules are the same.'})")

    row = "{:18}{:23}{:23}{:25}{:>6}  {}".format
    heading = row("", "Before", "Now", "Difference, in points", "Deals", "Undecided")
    out.print(f"\n{heading}", style="bold")
    for label, it in shares_of(comparison).items():
        figures = (share_text(it.old), share_text(it.new), difference_text(it), it.deals)
        out.print(row(label, *figures, f"{it.old.undecided} and {it.new.undecided}"))
    for (label, was), now in zip(measures_of(old).items(), measures_of(new).values(), strict=True):
        out.print(row(label, was, now, "", "", "").rstrip())
    out.print("\nThe brackets are 95% intervals, which count undecided deals both ways.")
    out.print("\n".join(flips_of(comparison)))
    out.print("\nFor players", style="bold")
    for sentence in comparison.players.values():
        out.print(f"  {sentence}")
