"""Deal numbers. A number means the same board for ever, so nothing here may change."""

import re
from collections.abc import Iterator

from yukon_module.errors import YukonError
from yukon_module.game.cards import DECK, Card
from yukon_module.game.parts import parts_of
from yukon_module.game.position import Column, Position
from yukon_module.game.rules import Rules

MAX_DEAL = 2**31 - 1
_WORD = 2**32
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.'’_\s])\d{3}(\1\d{3})*")


def mulberry32(seed: int) -> Iterator[int]:
    """The host's random numbers, as 32-bit integers."""
    state = seed
    while True:
        state = (state + 0x6D2B79F5) % _WORD
        mixed = (state ^ state >> 15) * (state | 1) % _WORD
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) % _WORD
        yield mixed ^ mixed >> 14


def shuffled_deck(seed: int, cards: tuple[Card, ...] = DECK) -> list[Card]:
    deck = list(cards)
    for last, number in zip(range(len(deck) - 1, 0, -1), mulberry32(seed), strict=False):
        other = number * (last + 1) // _WORD
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def deal(rules: Rules, number: int) -> Position:
    deck = shuffled_deck(number, rules.cards)

    def take(count: int) -> tuple[Card, ...]:
        return tuple(deck.pop() for _ in range(count))

    sizes = zip(rules.face_down, rules.face_up, strict=True)
    columns = tuple(Column(take(down), take(up)) for down, up in sizes)
    position = Position(columns, (0,) * 4 * rules.decks)
    for part in parts_of(rules):
        position = part.dealt(position, deck)
    return position


def parse_deal_number(text: str, decimal_mark: str = ".") -> int:
    """Also reads 12,345 and the like, and a spreadsheet's 5.00."""
    written = text.strip().removeprefix("#")
    if written[-4:] == f"{decimal_mark}000" and written[:-4].isdecimal() and len(written) < 8:
        whole = written[:-4]
        raise YukonError(f"{written} is ambiguous; write {whole} or {whole}000.")
    digits = re.sub(rf"[{decimal_mark}]0+$", "", without_thousands_marks(written))
    if digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= MAX_DEAL:
        return int(digits)
    raise YukonError(f"{text[:40]!r} is not a deal; give a whole number from 1 to {MAX_DEAL}.")


def without_thousands_marks(number: str) -> str:
    return re.sub(r"\D", "", number) if _IN_THOUSANDS.fullmatch(number) else number
