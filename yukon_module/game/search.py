"""The reference solver: best first, on the reference engine's own positions."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from yukon_module.game.engine import key_of, legal_moves, play
from yukon_module.game.position import PILE_KINDS, Column, Move, Position
from yukon_module.game.pruning import Pruning
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict

PATIENCE = 30
"""Positions looked at without getting nearer, after which a dive is given up."""


class _Node(NamedTuple):
    position: Position
    parent: "_Node | None" = None
    move: Move | None = None


class Search:
    """Call `advance` until the verdict is known, or the budget is spent."""

    def __init__(self, rules: Rules, position: Position, pruning: Pruning | None) -> None:
        self.verdict: Verdict = "unknown"
        self.line: list[Move] = []
        self.nodes = 0
        self._rules, self._pruning = rules, pruning
        self._seen = {key_of(rules, position)}
        self._waiting = defaultdict[int, list[_Node]](list, {0: [_Node(position)]})
        self._added_distance = 0
        self._order = self._in_dives()

    @property
    def positions_kept(self) -> int:
        return len(self._seen)

    def advance(self) -> None:
        self.nodes += 1
        node = next(self._order, None)
        if node is None:
            self.verdict = "lost"
        elif node.position.is_won:
            self.verdict, self.line = "won", _line_to(node)
        else:
            for move in self._moves_worth_trying(node.position):
                self._add(_Node(play(self._rules, node.position, move), node, move))

    def _moves_worth_trying(self, position: Position) -> list[Move]:
        if self._pruning and (safe := self._pruning.safe_move(position)):
            return [safe]
        if self._pruning and self._pruning.is_dead(position):
            return []
        return legal_moves(self._rules, position)

    def _add(self, node: _Node) -> None:
        key = key_of(self._rules, node.position)
        if key not in self._seen:
            self._seen.add(key)
            aside = sum(len(getattr(node.position, field)) for field in PILE_KINDS)
            distance = sum(map(_disorder, node.position.columns)) + 5 * aside
            self._waiting[distance].append(node)
            self._added_distance = min(self._added_distance, distance)

    def _in_dives(self) -> Iterator[_Node]:
        """Every waiting node. The nearest are often lost, so dives start at each distance."""
        start = -1
        while self._waiting:
            start = distance = nearest = self._occupied_from(start + 1)
            misses = 0
            while self._waiting and misses < PATIENCE:
                distance = self._occupied_from(distance)
                node = self._waiting[distance].pop()
                if not self._waiting[distance]:
                    del self._waiting[distance]
                self._added_distance = distance
                yield node
                distance = self._added_distance
                misses = 0 if distance < nearest else misses + 1
                nearest = min(nearest, distance)

    def _occupied_from(self, least: int) -> int:
        return min((d for d in self._waiting if d >= least), default=min(self._waiting))


@lru_cache(maxsize=4096)
def _disorder(column: Column) -> int:
    """How much work the column seems to need. It decides how soon an answer comes, never which."""
    cards = column.cards
    breaks = sum(below.rank != card.rank + 1 for below, card in pairwise(cards))
    on_lower = sum(below.rank < card.rank for below, card in pairwise(cards))
    return len(cards) + 2 * breaks + 2 * on_lower + 4 * len(column.face_down)


def _line_to(node: _Node) -> list[Move]:
    line = []
    while node.parent and node.move:
        line.append(node.move)
        node = node.parent
    return line[::-1]
