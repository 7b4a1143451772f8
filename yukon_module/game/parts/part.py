"""What the engine asks of each part of the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from yukon_module.game.cards import Card
from yukon_module.game.position import Move, PileKind, Position
from yukon_module.game.rules import Rules


class SidePiles(NamedTuple):
    """A game's piles of one kind."""

    kind: PileKind
    ids: tuple[str, ...]
    """In the module."""
    capacity: int | None = None
    """The most cards that they can hold between them."""


class Part:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @property
    def piles(self) -> tuple[SidePiles, ...]:
        return ()

    def dealt(self, position: Position, deck: list[Card]) -> Position:
        """With its share of a new deal, which it takes from the end of `deck`."""
        return position

    def cards_to_play(self, position: Position) -> int:
        """How many of its cards can leave it for good. Playing one is progress."""
        return 0

    def offers(self, position: Position) -> Iterable[Card]:
        """The cards of its own that may be played."""
        return ()

    def without(self, position: Position, card: Card) -> Position:
        """After one that it offers is taken."""
        return position

    def places_for(self, position: Position, card: Card, source: object) -> Iterable[Move]:
        """The moves into it, of a single card from a column or from the part `source`."""
        return ()

    def can_deal(self, position: Position) -> bool:
        return False

    def after(self, position: Position, move: Move) -> Position:
        """Its share of a move, once the card has left its place or changed columns."""
        return position

    def counted(self, position: Position) -> Position:
        """With `home` worked out from the cards in play."""
        return position
