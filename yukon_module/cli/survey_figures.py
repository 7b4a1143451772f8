"""What `yukon survey` prints. The JSON field names are public."""

from dataclasses import asdict
from typing import get_args

from yukon_module.cli.output import out, print_json
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.solving.openings import Group, Openings
from yukon_module.solving.tally import Histogram, Tally, wilson_interval

_FEATURES = {
    "opening_moves": "Opening moves",
    "aces_on_top": "Aces on top",
    "aces_in_reach": "Aces in reach (face up)",
}
_PERCENTILES = {"p50": 50, "p90": 90, "p99": 99, "max": 100}


def print_solver_figures(
    rules: Rules,
    tally: Tally,
    as_json: bool,
    openings: Openings | None,
    greedy: dict[str, Histogram],
) -> None:
    """With `openings` come the greedy player's figures for the same deals."""
    counts = {verdict: tally.verdicts[verdict] for verdict in get_args(Verdict)}
    intervals = {verdict: wilson_interval(count, tally.deals) for verdict, count in counts.items()}
    times = {name: tally.times.percentile(percent) for name, percent in _PERCENTILES.items()}
    if as_json:
        figures: dict[str, object] = {**counts, "intervals": intervals, "ms": times}
        if openings:
            groups = {f"by_{name}": list(map(asdict, it)) for name, it in openings.groups.items()}
            figures["openings"] = _greedy_document(greedy) | groups
        print_json({"rules": rules.id, "deals": tally.deals, **figures})
        return
    out.print(f"{rules.name}, {tally.deals:,} deal{'s' * (tally.deals != 1)}", style="bold")
    for verdict, count in counts.items():
        low, high = intervals[verdict]
        share = count / tally.deals
        out.print(f"{verdict:8}{count:>10,}{share:>9.2%}   95% interval {low:.2%} to {high:.2%}")
    out.print("ms a deal: " + ", ".join(f"{name} {ms:g}" for name, ms in times.items()))
    if openings:
        out.print()
        print_greedy_figures(rules, greedy, as_json=False)
        for name, each in openings.groups.items():
            _print_groups(_FEATURES[name], each)


def _print_groups(feature: str, groups: list[Group]) -> None:
    row = "{:<24}{:>7}{:>8}   {:15}{:>9}".format
    out.print("\n" + row(feature, "deals", "won", "95% interval", "undecided"), style="bold")
    for it in groups:
        interval = "{:.0%} to {:.0%}".format(*it.interval)
        out.print(row(it.value, f"{it.deals:,}", f"{it.won / it.deals:.1%}", interval, it.unknown))


def _greedy_document(seen: dict[str, Histogram]) -> dict[str, object]:
    mean = {field: histogram.mean for field, histogram in seen.items()}
    low, median, high = (seen["cards_home"].percentile(percent) for percent in (10, 50, 90))
    home = {"mean": mean["cards_home"], "median": median, "p10": low, "p90": high}
    counts = {name: seen[name][True] for name in ("no_opening_move", "won")}
    return {**mean, **counts, "cards_home": home}


def print_fair_figures(rules: Rules, seen: dict[str, Histogram], as_json: bool) -> None:
    deals, won = seen["won"].total(), seen["won"][True]
    low, high = interval = wilson_interval(won, deals)
    if as_json:
        print_json({"rules": rules.id, "deals": deals, "won": won, "interval": interval})
        return
    out.print(f"{rules.name}, {deals:,} deals, fair player", style="bold")
    out.print(f"{'won':8}{won:>10,}{won / deals:>9.2%}   95% interval {low:.2%} to {high:.2%}")


def print_greedy_figures(rules: Rules, seen: dict[str, Histogram], as_json: bool) -> None:
    mean = {field: histogram.mean for field, histogram in seen.items()}
    deals, won, stuck = seen["won"].total(), seen["won"][True], seen["no_opening_move"][True]
    low, median, high = (seen["cards_home"].percentile(percent) for percent in (10, 50, 90))
    if as_json:
        print_json({"rules": rules.id, "deals": deals, **_greedy_document(seen)})
        return
    out.print(f"{rules.name}, {deals:,} deals, greedy player", style="bold")
    for label, figure in {
        "Opening moves, an Ace once per foundation": f"{mean['opening_moves_per_foundation']:.3f}",
        "Opening moves, an Ace once": f"{mean['opening_moves']:.3f}",
        "Deals with no opening move": stuck,
        "Deals with an Ace on top": f"{mean['ace_on_top']:.2%}",
        "Cards home: mean / median / middle 80%": (
            f"{mean['cards_home']:.3f} / {median} / {low}–{high}"
        ),
        "Moves": f"{mean['moves']:.3f}",
        "Cards still face down": f"{mean['face_down']:.3f}",
        "Wins": won,
    }.items():
        out.print(f"{label:44}{figure}")
