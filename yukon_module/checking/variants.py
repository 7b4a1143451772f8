"""What only all the games together show: wins that never came, and options never played."""

from collections.abc import Iterator, Sequence

from yukon_module.checking.any_game import Variant
from yukon_module.checking.game_options import described
from yukon_module.checking.report import Finding
from yukon_module.checking.scope import Scope
from yukon_module.checking.writers.text import counted
from yukon_module.host.own_module import GameOption

_BARE_DEALS = 3
"""If so many deals come down to the stock and waste and none is won, then none can be."""


def missing_wins(variants: Sequence[Variant], scope: Scope) -> Iterator[Finding]:
    repeat = f"{scope.repeat_all} --only ending"
    unwon = [variant for variant in variants if not variant.is_won]
    for searched in (variant.searched for variant in unwon):
        if searched and len(searched.bare) >= _BARE_DEALS and not searched.endings:
            count, where = len(searched.bare), searched.bare[0].describe()
            actual = f"false in all {count} deals that came down to the stock and waste"
            yield Finding(
                "The table is cleared, but isWon() is false", where, "true", actual, repeat
            )
            return
    if unwon:
        deals = sum(variant.searched.deals for variant in unwon if variant.searched)
        where = "; ".join(described(each.options, "with ") or "with no options" for each in unwon)
        yield Finding(
            "No win was reached, so the winning move, isWon() and winBonus() went unchecked",
            where=where if len(variants) > 1 else "",
            expected="a win; a greater depth searches longer",
            actual=f"none in {counted(deals, 'deal')}",
            repeat=repeat,
            is_warning=True,
            exception="seldom-won",
        )


def unplayed_options(
    offered: Sequence[GameOption], read: set[str], scope: Scope
) -> Iterator[Finding]:
    repeat, declared = f"{scope.repeat_all} --only options", {option.key for option in offered}
    if unvaried := sorted(read - declared - scope.options.keys()):
        yield Finding(
            "An option is read, but never varied",
            expected="its values in meta.options, or one given by --option",
            actual=", ".join(unvaried),
            repeat=repeat,
            is_warning=True,
            exception="fixed-options",
        )
    if unread := sorted(declared - read - scope.options.keys()):
        yield Finding(
            "An option is declared, but never read",
            expected="that the game reads it from this.options",
            actual=", ".join(unread),
            repeat=repeat,
            is_warning=True,
            exception="fixed-options",
        )
