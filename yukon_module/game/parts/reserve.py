"""A reserve: one pile whose top card is face up and can be played. Nothing goes onto it."""

from collections.abc import Iterable

from yukon_module.game.cards import Card
from yukon_module.game.parts.part import Part, SidePiles
from yukon_module.game.position import PILE_KINDS, Position


class Reserve(Part):
    @property
    def piles(self) -> tuple[SidePiles, ...]:
        return (SidePiles(PILE_KINDS["reserve"], ("reserve",), self.rules.reserve),)

    def dealt(self, position: Position, deck: list[Card]) -> Position:
        return position._replace(reserve=tuple(deck.pop() for _ in range(self.rules.reserve)))

    def cards_to_play(self, position: Position) -> int:
        return len(position.reserve)

    def offers(self, position: Position) -> Iterable[Card]:
        return position.reserve[-1:]

    def without(self, position: Position, card: Card) -> Position:
        return position._replace(reserve=position.reserve[:-1])
