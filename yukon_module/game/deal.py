"""Deal numbers. A number means the same board for ever, so nothing here may change."""

from collections.abc import Iterator

from yukon_module.errors import YukonError
from yukon_module.game.cards import DECK, Card
from yukon_module.game.position import Column, Position
from yukon_module.game.rules import Rules

MAX_DEAL = 2**31 - 1
_WORD = 2**32


def mulberry32(seed: int) -> Iterator[int]:
    """The host's random numbers, as 32-bit integers."""
    state = seed
    while True:
        state = (state + 0x6D2B79F5) % _WORD
        mixed = (state ^ state >> 15) * (state | 1) % _WORD
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) % _WORD
        yield mixed ^ mixed >> 14


def shuffled_deck(seed: int) -> list[Card]:
    deck = list(DECK)
    for last, number in zip(range(len(deck) - 1, 0, -1), mulberry32(seed), strict=False):
        other = number * (last + 1) // _WORD
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def deal(rules: Rules, number: int) -> Position:
    deck = shuffled_deck(number)

    def take(count: int) -> tuple[Card, ...]:
        return tuple(deck.pop() for _ in range(count))

    sizes = zip(rules.face_down, rules.face_up, strict=True)
    return Position.of(Column(take(down), take(up)) for down, up in sizes)


def parse_deal_number(text: str) -> int:
    digits = text.strip().removeprefix("#")
    if digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= MAX_DEAL:
        return int(digits)
    raise YukonError(f"{text[:40]!r} is not a deal; give a whole number from 1 to {MAX_DEAL}.")
