"""How deals open, and how that bears on whether they can be won."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from yukon_module.game.cards import ACE
from yukon_module.game.deal import deal
from yukon_module.game.engine import legal_moves
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.solving.tally import Row, interval_with_undecided


class Opening(NamedTuple):
    opening_moves: int
    aces_on_top: int
    """Those that can go home at once."""
    aces_in_reach: int
    """Those that lie face up in a column."""


@dataclass(frozen=True)
class Group:
    """The deals that have one value of a feature."""

    value: int
    deals: int
    won: int
    unknown: int
    interval: tuple[float, float]


def opening_of(rules: Rules, start: Position) -> Opening:
    on_top = sum(column.face_up[-1].rank == ACE for column in start.columns)
    face_up = sum(card.rank == ACE for column in start.columns for card in column.face_up)
    return Opening(len(legal_moves(rules, start)), on_top * (rules.goal == "cards"), face_up)


class Openings:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._verdicts = {
            name: defaultdict[int, Counter[Verdict]](Counter) for name in Opening._fields
        }

    def add(self, row: Row) -> None:
        for name, value in opening_of(self._rules, deal(self._rules, row.deal))._asdict().items():
            self._verdicts[name][value][row.verdict] += 1

    @property
    def groups(self) -> dict[str, list[Group]]:
        """For each feature of an Opening."""
        return {
            name: [_group_of(value, by_value[value]) for value in sorted(by_value)]
            for name, by_value in self._verdicts.items()
        }


def _group_of(value: int, verdicts: Counter[Verdict]) -> Group:
    deals, won, unknown = verdicts.total(), verdicts["won"], verdicts["unknown"]
    return Group(value, deals, won, unknown, interval_with_undecided(won, unknown, deals))
