"""The players that a survey can measure besides the solver. None plays by chance."""

from dataclasses import dataclass
from functools import cache

from yukon_module.game.deal import deal
from yukon_module.game.engine import face_down_count, replay
from yukon_module.game.greedy import play_greedily
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.solving.coach import Coach
from yukon_module.solving.openings import opening_of

PlayedRow = dict[str, int]
"""By the player's columns. Yes and no are 1 and 0."""
_ENDING = ("deal", "won", "moves", "cards_home", "face_down")


@dataclass(frozen=True)
class GreedyPlayer:
    rules: Rules
    name = "greedy"
    batch_size = 100
    columns = (
        *_ENDING,
        "opening_moves",
        "opening_moves_per_foundation",
        "no_opening_move",
        "ace_on_top",
    )

    def play(self, number: int) -> PlayedRow:
        start = deal(self.rules, number)
        opening, aces, _ = opening_of(self.rules, start)
        # The second count has an Ace once for each empty foundation.
        figures = (
            opening,
            opening + (self.rules.foundation_count - 1) * aces,
            int(opening == 0),
            int(aces > 0),
        )
        values = (*_ending(number, *play_greedily(self.rules, start)), *figures)
        return dict(zip(self.columns, values, strict=True))


@dataclass(frozen=True)
class FairPlayer:
    rules: Rules
    budget: int | None
    name = "fair"
    batch_size = 2
    columns = _ENDING

    def play(self, number: int) -> PlayedRow:
        start = deal(self.rules, number)
        line = _coach(self.rules).play_fairly(start, self.budget)
        values = _ending(number, replay(self.rules, start, line), len(line))
        return dict(zip(self.columns, values, strict=True))


Player = GreedyPlayer | FairPlayer


def _ending(number: int, end: Position, moves: int) -> tuple[int, ...]:
    return number, int(end.is_won), moves, sum(end.home), face_down_count(end)


@cache
def _coach(rules: Rules) -> Coach:
    """It lasts as long as its worker. Node ends by itself when that does."""
    return Coach(rules).__enter__()
