"""Foundations that take one card at a time. `home` has each suit's heights, the tallest first."""

from collections import Counter
from collections.abc import Iterable

from yukon_module.game.cards import KING, SUITS, Card
from yukon_module.game.parts.part import Part
from yukon_module.game.position import Move, Position


class Foundations(Part):
    def offers(self, position: Position) -> Iterable[Card]:
        """Where a top card's copy is home too, a position does not say which is which."""
        if not self.rules.take_back:
            return ()
        in_play = position.cards if self.rules.decks > 1 else ()
        decks = self.rules.decks
        heights = {(index // decks, rank) for index, rank in enumerate(position.home) if rank}
        tops = (
            Card(SUITS[suit], rank, copy) for copy in range(decks) for suit, rank in sorted(heights)
        )
        return [card for card in tops if card not in in_play]

    def without(self, position: Position, card: Card) -> Position:
        return self._with_height_changed(position, card, card.rank, card.rank - 1)

    def places_for(self, position: Position, card: Card, source: object) -> Iterable[Move]:
        is_next = source is not self and card.rank - 1 in self._heights(position, card)
        return [Move(card, None)] if is_next else ()

    def after(self, position: Position, move: Move) -> Position:
        if move.to is not None:
            return position
        return self._with_height_changed(position, move.card, move.card.rank - 1, move.card.rank)

    def counted(self, position: Position) -> Position:
        in_play = Counter(card[:2] for card in position.cards)
        home = (
            sum(in_play[suit, rank] <= most for rank in range(1, KING + 1))
            for suit in SUITS
            for most in reversed(range(self.rules.decks))
        )
        return position._replace(home=tuple(home))

    def _heights(self, position: Position, card: Card) -> tuple[int, ...]:
        first = SUITS.index(card.suit) * self.rules.decks
        return position.home[first : first + self.rules.decks]

    def _with_height_changed(self, position: Position, card: Card, old: int, new: int) -> Position:
        first, heights = SUITS.index(card.suit) * self.rules.decks, [*self._heights(position, card)]
        heights[heights.index(old)] = new
        home = list(position.home)
        home[first : first + len(heights)] = sorted(heights, reverse=True)
        return position._replace(home=tuple(home))
