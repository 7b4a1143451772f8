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


class Position(NamedTuple):
    columns: tuple[Column, ...]
    home: tuple[int, ...]
    """How many cards of each suit are on the foundations, in the order of SUITS."""

    @classmethod
    def of(cls, columns: Iterable[Column]) -> "Position":
        """The position in which every card outside `columns` is home."""
        columns = tuple(columns)
        suits = [card.suit for column in columns for card in column.cards]
        return cls(columns, tuple(KING - suits.count(suit) for suit in SUITS))

    def home_rank(self, suit: str) -> int:
        """The highest rank of the suit that is home, or 0."""
        return self.home[SUITS.index(suit)]

    @property
    def is_won(self) -> bool:
        return all(rank == KING for rank in self.home)


class Move(NamedTuple):
    card: Card
    to: int | None
    """The index of a column, or None for the card's foundation."""
