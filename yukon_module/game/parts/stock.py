"""A stock, which deals to the columns or to a waste."""

from collections.abc import Iterable
from itertools import zip_longest

from yukon_module.game.cards import Card
from yukon_module.game.parts.part import Part, SidePiles
from yukon_module.game.position import DEAL, PILE_KINDS, Move, Position


class _Stock(Part):
    @property
    def piles(self) -> tuple[SidePiles, ...]:
        return (SidePiles(PILE_KINDS["stock"], ("stock",)),)

    def dealt(self, position: Position, deck: list[Card]) -> Position:
        return position._replace(stock=tuple(deck))

    def cards_to_play(self, position: Position) -> int:
        return len(position.stock + position.waste)


class StockToColumns(_Stock):
    def can_deal(self, position: Position) -> bool:
        return bool(position.stock)

    def after(self, position: Position, move: Move) -> Position:
        if move != DEAL:
            return position
        count = len(position.columns)
        dealt = zip_longest(position.columns, position.stock[::-1][:count])
        columns = tuple(column.with_block((card,) if card else ()) for column, card in dealt)
        return position._replace(columns=columns, stock=position.stock[:-count])


class StockToWaste(_Stock):
    @property
    def piles(self) -> tuple[SidePiles, ...]:
        return (*super().piles, SidePiles(PILE_KINDS["waste"], ("waste",)))

    def offers(self, position: Position) -> Iterable[Card]:
        return position.waste[-1:]

    def without(self, position: Position, card: Card) -> Position:
        return position._replace(waste=position.waste[:-1])

    def can_deal(self, position: Position) -> bool:
        return bool(
            position.stock or (position.waste and position.pass_number != self.rules.passes)
        )

    def after(self, position: Position, move: Move) -> Position:
        if move != DEAL:
            return position
        stock, waste, draw = position.stock, position.waste, self.rules.draw
        if stock:
            return position._replace(stock=stock[:-draw], waste=waste + stock[::-1][:draw])
        # With no limit, all passes after the first are alike.
        number = 2 if self.rules.passes == "unlimited" else position.pass_number + 1
        return position._replace(stock=waste[::-1], waste=(), pass_number=number)
