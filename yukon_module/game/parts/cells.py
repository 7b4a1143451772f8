"""Cells, each of which holds one card."""

from collections.abc import Iterable

from yukon_module.game.cards import Card
from yukon_module.game.parts.foundations import Foundations
from yukon_module.game.parts.part import Part, SidePiles
from yukon_module.game.position import CELL, PILE_KINDS, Move, Position


class Cells(Part):
    @property
    def piles(self) -> tuple[SidePiles, ...]:
        ids = tuple(f"c{index}" for index in range(self.rules.cells))
        return (SidePiles(PILE_KINDS["cells"], ids, len(ids)),)

    def dealt(self, position: Position, deck: list[Card]) -> Position:
        count = self.rules.cells * self.rules.cells_dealt
        return position._replace(cells=frozenset(deck.pop() for _ in range(count)))

    def offers(self, position: Position) -> Iterable[Card]:
        return sorted(position.cells)

    def without(self, position: Position, card: Card) -> Position:
        return position._replace(cells=position.cells - {card})

    def places_for(self, position: Position, card: Card, source: object) -> Iterable[Move]:
        has_room = self.rules.cells_refill and len(position.cells) < self.rules.cells
        return (
            [Move(card, CELL)] if has_room and not isinstance(source, Cells | Foundations) else ()
        )

    def after(self, position: Position, move: Move) -> Position:
        return (
            position._replace(cells=position.cells | {move.card}) if move.to == CELL else position
        )
