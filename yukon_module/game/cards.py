"""Cards."""

from typing import NamedTuple

SUITS = ("S", "H", "D", "C")
RANK_LETTERS = "A23456789TJQK"
ACE = 1
KING = 13


class Card(NamedTuple):
    suit: str
    rank: int
    copy: int = 0
    """1 in the second deck."""

    @property
    def is_red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def host_id(self) -> str:
        """The id that the host gives this card, such as H13_0."""
        return f"{self.suit}{self.rank}_{self.copy}"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit + "#2" * self.copy


DECK = tuple(Card(suit, rank) for suit in SUITS for rank in range(ACE, KING + 1))
"""In the order of the host's unshuffled deck."""
TWO_DECKS = (*DECK, *(card._replace(copy=1) for card in DECK))
