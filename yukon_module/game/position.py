"""Positions and moves, both immutable."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from yukon_module.game.cards import KING, SUITS, Card


class Column(NamedTuple):
    """Bottom card first. `face_up` is empty only if the whole column is."""

    face_down: tuple[Card, ...] = ()
    face_up: tuple[Card, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.face_down + self.face_up

    @property
    def top(self) -> Card | None:
        return self.face_up[-1] if self.face_up else None

    def under(self, index: int) -> "Column":
        """What stays when the face-up cards from that one on leave. An uncovered card turns."""
        if left := self.face_up[:index]:
            return Column(self.face_down, left)
        return Column(self.face_down[:-1], self.face_down[-1:])

    def with_block(self, block: tuple[Card, ...]) -> "Column":
        return Column(self.face_down, self.face_up + block)


class PileKind(NamedTuple):
    """A kind of pile beside the columns and foundations."""

    field: str
    """Of Position. It is also the pile's label in the notation."""
    name: str
    """Of one such pile, here and in the JavaScript."""
    hidden: Literal["none", "all", "covered"] = "none"
    """Which of its cards lie face down."""

    def written(self, cards: tuple[Card, ...]) -> list[str]:
        count = {"none": 0, "all": len(cards), "covered": len(cards) - 1}[self.hidden]
        return [f"{'-' * (index < count)}{card}" for index, card in enumerate(cards)]


PILE_KINDS = {
    kind.field: kind
    for kind in (
        PileKind("cells", "cell"),
        PileKind("reserve", "reserve", "covered"),
        PileKind("stock", "stock", "all"),
        PileKind("waste", "waste"),
    )
}


class Position(NamedTuple):
    columns: tuple[Column, ...]
    home: tuple[int, ...]
    """How many cards each foundation holds, as the rules' goal counts them."""
    cells: frozenset[Card] = frozenset()
    stock: tuple[Card, ...] = ()
    waste: tuple[Card, ...] = ()
    """Both are listed bottom card first."""
    pass_number: int = 1
    reserve: tuple[Card, ...] = ()

    @classmethod
    def of(cls, columns: Iterable[Column]) -> "Position":
        """With one deck and Yukon's goal: every card outside `columns` is home."""
        columns = tuple(columns)
        suits = [card.suit for column in columns for card in column.cards]
        return cls(columns, tuple(KING - suits.count(suit) for suit in SUITS))

    def home_rank(self, suit: str) -> int:
        """With one deck and Yukon's goal: the highest rank of the suit that is home, or 0."""
        return self.home[SUITS.index(suit)]

    def pile(self, field: str) -> tuple[Card, ...]:
        """The cards of one of PILE_KINDS."""
        cards = getattr(self, field)
        return cards if isinstance(cards, tuple) else tuple(sorted(cards))

    def with_piles(self, piles: Mapping[str, tuple[Card, ...]]) -> "Position":
        return self._replace(**{it: type(getattr(self, it))(piles[it]) for it in piles})

    @property
    def cards(self) -> list[Card]:
        """Those that are not home."""
        in_columns = (card for column in self.columns for card in column.cards)
        return [*in_columns, *(card for field in PILE_KINDS for card in self.pile(field))]

    @property
    def is_won(self) -> bool:
        return all(rank == KING for rank in self.home)


class Move(NamedTuple):
    card: Card
    to: int | None
    """The index of a column, CELL, or None for the card's foundation."""


# The JavaScript side has the same numbers.
CELL = -4
DEAL = Move(Card("", 0), -7)
"""Deals from the stock, or turns the waste over."""
