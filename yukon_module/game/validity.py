"""Whether the cards that someone has listed make a position of the rules."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, pairwise
from typing import NamedTuple

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.cards import KING, SUITS, Card
from yukon_module.game.engine import counted
from yukon_module.game.parts import side_piles
from yukon_module.game.parts.runs import Runs
from yukon_module.game.position import Column, Position
from yukon_module.game.rules import Rules


class OtherPiles(NamedTuple):
    cards: dict[str, tuple[Card, ...]]
    """By the fields of PILE_KINDS."""
    pass_number: int


def checked(rules: Rules, columns: tuple[Column, ...], others: OtherPiles) -> Position:
    """With two decks, a card that is listed twice needs no mark: the later one is the copy."""
    _check_piles(rules, others)
    marked = {
        card for pile in (*(it.cards for it in columns), *others.cards.values()) for card in pile
    }
    seen: list[Card] = []
    names: set[Card] = set()

    def named(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        for card in cards:
            copy = card._replace(copy=1)
            seen.append(copy if rules.decks > 1 and card in names and copy not in marked else card)
            names.add(card)
        return tuple(seen[len(seen) - len(cards) :])

    columns = tuple(Column(named(down), named(up)) for down, up in columns)
    piles = {field: named(cards) for field, cards in others.cards.items()}
    _check_cards(rules, seen)
    number = min(others.pass_number, 2) if rules.passes == "unlimited" else others.pass_number
    position = counted(rules, Position(columns, (), pass_number=number).with_piles(piles))
    if rules.goal == "runs" and Runs(rules).without_runs(position) != position:
        raise YukonError("A column ends in a whole run, which would have left; leave it out.")
    return position


def _check_piles(rules: Rules, others: OtherPiles) -> None:
    own = {piles.kind.field: piles for piles in side_piles(rules)}
    for field, cards in others.cards.items():
        most = own[field].capacity if field in own else 0
        if most is None or len(cards) <= most:
            continue
        if field == "cells":
            fault = f"cards for {len(cards)} cells, and {rules.name} has {most}"
        elif most:
            fault = f"{len(cards)} cards in the {field}, and {rules.name} deals it {most}"
        else:
            fault = f"a {field}, which {rules.name} lacks"
        raise _of_other_rules(f"The position has {fault}")
    if rules.passes != "unlimited" and others.pass_number > rules.passes:
        fault = f"pass {others.pass_number}, and {rules.name} allows {rules.passes}"
        raise _of_other_rules(f"The position has {fault}")


def _check_cards(rules: Rules, cards: list[Card]) -> None:
    if repeated := [card for card, count in Counter(cards).items() if count > 1]:
        if rules.decks > 1:
            raise YukonError(
                f"The position lists {_listed(repeated)} too often; "
                "there are two of each card, with one marked #2 or neither."
            )
        raise YukonError(f"The position lists {_listed(repeated)} more than once; keep one.")
    if strangers := [card for card in cards if card.copy >= rules.decks]:
        raise _of_other_rules(f"The position has {strangers[0]}, but {rules.name} has one deck")
    absent = [card for card in rules.cards if card not in cards]
    if rules.goal == "cards":
        _check_foundations(cards, absent)
    elif absent and not (rules.goal == "runs" and _make_runs(rules, absent)):
        raise YukonError(
            f"The position is missing {_listed(absent)}, and in {rules.name} "
            f"{'only whole runs leave' if rules.goal == 'runs' else 'no card leaves'}; "
            "add what is missing."
        )


def _check_foundations(cards: list[Card], absent: list[Card]) -> None:
    counts = Counter(card[:2] for card in cards)
    missing = [
        card
        for card in absent
        if any(counts[card.suit, rank] > counts[card[:2]] for rank in range(1, card.rank))
    ]
    if missing:
        raise YukonError(
            f"The position is missing {_listed(missing)}, which cannot be on a foundation while "
            "a lower card of the suit is in a column; add what is missing."
        )


def _make_runs(rules: Rules, cards: list[Card]) -> bool:
    by_rank = [[card for card in cards if card.rank == rank] for rank in range(1, KING + 1)]
    return all(_can_pair(rules, lower, higher) for lower, higher in pairwise(by_rank))


def _can_pair(rules: Rules, lower: list[Card], higher: list[Card]) -> bool:
    """Whether each lower card can lie on a higher one of its own: Hall's condition, by suit."""
    groups = (group for size in range(1, 5) for group in combinations(SUITS, size))
    return len(lower) == len(higher) and all(
        len(some := [card for card in lower if card.suit in group])
        <= sum(any(rules.fits(card, top) for card in some) for top in higher)
        for group in groups
    )


def _of_other_rules(cause: str) -> OptionError:
    return OptionError(cause, "choose other rules", "choose the game with --rules")


def _listed(cards: Iterable[Card]) -> str:
    return ", ".join(map(str, cards))
