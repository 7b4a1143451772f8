"""What the engine asks of each part of the rules."""

from collections.abc import Iterable

from yukon_module.game.cards import Card
from yukon_module.game.position import Move, Position
from yukon_module.game.rules import Rules


class Part:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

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
