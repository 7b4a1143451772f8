"""Dealing, playing and solving.

Cards and moves are text in the notation, so that the engine's own types stay free to change.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from yukon_module.errors import YukonError
from yukon_module.game import deal as dealing
from yukon_module.game import engine as reference
from yukon_module.game import notation
from yukon_module.game.position import Position as Cards
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.generating.rules_file import as_rules
from yukon_module.solving.board_text import read_board
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import DEFAULT_MEGABYTES, limits_of

_USUAL_SECONDS = 10


@dataclass(frozen=True, repr=False)
class Position:
    """The cards of a game at one moment, with its rules. `str` gives the notation."""

    rules: Rules
    _cards: Cards

    def __str__(self) -> str:
        return notation.format_position(self._cards)

    def __repr__(self) -> str:
        return f"<Position of {self.rules.name}: {self}>"

    @property
    def columns(self) -> tuple[tuple[str, ...], ...]:
        """Bottom card first, with a minus sign before a face-down card."""
        return tuple(map(notation.format_column, self._cards.columns))

    @property
    def is_won(self) -> bool:
        return self._cards.is_won

    def legal_moves(self) -> list[str]:
        """Such as 7H>3 and AD>F. A game that is won has none."""
        moves = [] if self.is_won else reference.legal_moves(self.rules, self._cards)
        return list(map(notation.format_move, moves))

    def play(self, *moves: str) -> "Position":
        """The position after the moves. This one stays as it is."""
        if not all(isinstance(move, str) for move in moves):
            raise YukonError("Each move must be a text of its own; give a list as play(*moves).")
        position = self
        for move in map(notation.parse_move, moves):
            if (text := notation.format_move(move)) not in position.legal_moves():
                raise YukonError(f"{text} is illegal in {position!r}; play one of its legal moves.")
            position = Position(self.rules, reference.play(self.rules, position._cards, move))
        return position


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[str, ...]
    """A line that wins. Empty unless the verdict is won."""
    nodes: int
    ms: float


def deal(number: int, *, rules: Rules | str | Path = "yukon") -> Position:
    """The deal with that number, from 1 to 2147483647."""
    game = as_rules(rules)
    return Position(game, dealing.deal(game, dealing.parse_deal_number(str(number))))


def parse_position(text: str, *, rules: Rules | str | Path | None = None) -> Position:
    """Reads any board that `yukon solve` does. By default the rules are the preset it names."""
    return Position(*read_board(text, None if rules is None else as_rules(rules)))


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int = DEFAULT_MEGABYTES,
    pruning: bool = True,
    engine: Literal["js", "python"] = "js",
) -> Solution:
    """Won, lost, or unknown within the budget, which is 10 s if none is given."""
    if not isinstance(position, Position):
        raise YukonError(f"{position!r:.40} is no Position; make one with deal or parse_position.")
    if engine not in list(Engine):
        raise YukonError(f"There is no engine {engine!r}; choose {' or '.join(Engine)}.")
    limits = limits_of(nodes, seconds, memory, pruning, _USUAL_SECONDS)
    with Engine(engine).solver(position.rules) as solver:
        found = solver.solve(position._cards, limits)
    moves = tuple(map(notation.format_move, found.moves))
    return Solution(found.verdict, moves, found.nodes, found.ms)
