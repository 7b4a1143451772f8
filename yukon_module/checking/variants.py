"""What only all the games together show: wins that never came, and options never played."""

from collections.abc import Iterable, Iterator, Sequence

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
    offered: Sequence[GameOption], read: set[str], variants: Sequence[Variant], scope: Scope
) -> Iterator[Finding]:
    def warning(message: str, expected: str, found: Iterable[str]) -> Iterator[Finding]:
        if actual := ", ".join(found):
            repeat = f"{scope.repeat_all} --only options"
            yield Finding(message, "", expected, actual, repeat, True, "fixed-options")

    varied = [option for option in offered if option.key not in scope.options]
    yield from warning(
        "An option is read, but never varied",
        "its values in meta.options, or one given by --option",
        sorted(read - {option.key for option in offered} - scope.options.keys()),
    )
    yield from warning(
        "An option is declared, but never read",
        "that the game reads it from this.options",
        (option.key for option in varied if option.key not in read),
    )
    yield from warning(
        "Two values of an option played alike in every game",
        "other cards, moves or scores",
        (pair for option in varied if option.key in read for pair in _alike(option, variants)),
    )


def _alike(option: GameOption, variants: Sequence[Variant]) -> Iterator[str]:
    first_with: dict[tuple[str, ...], str] = {}
    for variant in variants:
        if variant.options.keys() <= {option.key}:
            name = described(variant.options or {option.key: option.values[0].value})
            digests = tuple(game.played.digest for game in variant.games)
            if first_with.setdefault(digests, name) != name:
                yield f"{first_with[digests]} and {name}"
