"""The goals in which no single card goes home. `home` has 13 for each finished run, and then 0s."""

from functools import lru_cache
from itertools import pairwise

from yukon_module.game.cards import KING, Card
from yukon_module.game.parts.part import Part
from yukon_module.game.position import Column, Move, Position
from yukon_module.game.rules import Rules

_RUN = list(range(KING, 0, -1))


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
        while _is_run(self.rules, column.face_up[-KING:]):
            column = column.under(-KING)
        return column


class RunsInPlace(Runs):
    def _finished(self, position: Position) -> int:
        long = (column.face_up for column in position.columns if len(column.face_up) >= KING)
        return sum(_runs_in(self.rules, cards) for cards in long)

    def _without_runs(self, column: Column) -> Column:
        return column


def _is_run(rules: Rules, cards: tuple[Card, ...]) -> bool:
    in_order = len(cards) == KING and cards[0].rank == KING and [it.rank for it in cards] == _RUN
    return in_order and all(rules.fits(card, top) for top, card in pairwise(cards))


@lru_cache(maxsize=4096)  # A move leaves most columns as they were.
def _runs_in(rules: Rules, cards: tuple[Card, ...]) -> int:
    kings = (index for index, card in enumerate(cards) if card.rank == KING)
    return sum(_is_run(rules, cards[index : index + KING]) for index in kings)
