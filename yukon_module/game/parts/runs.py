"""The goals in which no single card goes home. `home` has 13 for each finished run, and then 0s."""

from itertools import pairwise

from yukon_module.game.cards import KING, Card
from yukon_module.game.parts.part import Part
from yukon_module.game.position import Column, Move, Position


class Runs(Part):
    def after(self, position: Position, move: Move) -> Position:
        return self.without_runs(position)

    def without_runs(self, position: Position) -> Position:
        columns = tuple(map(self._without_runs, position.columns))
        return self.counted(position._replace(columns=columns))

    def counted(self, position: Position) -> Position:
        runs = self._finished(position)
        return position._replace(home=(KING,) * runs + (0,) * (4 * self.rules.decks - runs))

    def _finished(self, position: Position) -> int:
        return (len(self.rules.cards) - len(position.cards)) // KING

    def _without_runs(self, column: Column) -> Column:
        while self._is_run(column.face_up[-KING:]):
            column = column.under(-KING)
        return column

    def _is_run(self, cards: tuple[Card, ...]) -> bool:
        in_order = [card.rank for card in cards] == list(range(KING, 0, -1))
        return in_order and all(self.rules.fits(card, top) for top, card in pairwise(cards))


class RunsInPlace(Runs):
    def _finished(self, position: Position) -> int:
        return sum(
            self._is_run(column.face_up[index : index + KING])
            for column in position.columns
            for index, card in enumerate(column.face_up)
            if card.rank == KING
        )

    def _without_runs(self, column: Column) -> Column:
        return column
