"""A comparison as rows of text, and as one web page that needs no other file and runs no script."""

from yukon_module.solving.comparison import Comparison, Side
from yukon_module.solving.pages import page_from
from yukon_module.solving.paired import Paired, Share


def title_of(comparison: Comparison) -> str:
    old, new = comparison.old.name, comparison.new.name
    return f"{old}, before and now" if old == new else f"From {old} to {new}"


def shares_of(comparison: Comparison) -> dict[str, Paired]:
    return {
        "Can be won": comparison.winnable,
        "Fair player wins": comparison.fair_wins,
        **{f"{grade.title()} deals": each for grade, each in comparison.grades.items()},
    }


def share_text(share: Share) -> str:
    low, high = (100 * each for each in share.interval)
    return f"{share.share:.1%} ({low:.1f} to {high:.1f})"


def difference_text(paired: Paired) -> str:
    low, high = (100 * each for each in paired.difference.interval)
    return f"{100 * paired.difference.share:+.1f} ({low:+.1f} to {high:+.1f})"


def measures_of(side: Side) -> dict[str, str]:
    column = f"{side.usual_longest_column}, at most {side.longest_column}"
    return {
        "Moves in a win": str(side.win_moves or "no win found"),
        "Longest column": column if side.longest_column else "no move made",
        **{
            f"Cards at {window.replace('x', '×')}": "{}×{} px".format(*size)
            for window, size in side.card_sizes.items()
        },
    }


def flips_of(comparison: Comparison) -> list[str]:
    found = {"lost": comparison.now_lost, "won": comparison.now_won}
    before = {"lost": "could be won, and are now lost", "won": "were lost, and can now be won"}
    return [
        f"Deals that {before[now]}: {', '.join(map(str, deals))}."
        for now, deals in found.items()
        if deals
    ] or ["No deal was found whose verdict flips."]


def comparison_page(comparison: Comparison) -> bytes:
    return page_from(
        "comparison",
        it=comparison,
        title=title_of(comparison),
        shares=shares_of(comparison),
        share_text=share_text,
        difference_text=difference_text,
        measures=[measures_of(comparison.old), measures_of(comparison.new)],
        flips=flips_of(comparison),
    )
