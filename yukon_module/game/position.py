"""Positions and moves, both immutable."""

from collections.abc import Iterable
from typing import NamedTuple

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


class Position(NamedTuple):
    columns: tuple[Column, ...]
    home: tuple[int, ...]
    """How many cards each foundation holds, as the rules' goal counts them."""
    cells: frozenset[Card] = frozenset()
    stock: tuple[Card, ...] = ()
    waste: tuple[Card, ...] = ()
    """Both are listed bottom card first."""
    pass_number: int = 1

    @classmethod
    def of(cls, columns: Iterable[Column]) -> "Position":
        """With one deck and Yukon's goal: every card outside `columns` is home."""
        columns = tuple(columns)
        suits = [card.suit for column in columns for card in column.cards]
        return cls(columns, tuple(KING - suits.count(suit) for suit in SUITS))

    def home_rank(self, suit: str) -> int:
        """With one deck and Yukon's goal: the highest rank of the suit that is home, or 0."""
        return self.home[SUITS.index(suit)]

    @property
    def cards(self) -> list[Card]:
        """Those that are not home."""
        in_columns = (card for column in self.columns for card in column.cards)
        return [*in_columns, *sorted(self.cells), *self.stock, *self.waste]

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
