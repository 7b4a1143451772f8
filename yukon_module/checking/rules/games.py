"""Games for the module and the reference engine to play side by side."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from yukon_module.game.engine import IllegalMoveError, legal_moves, play
from yukon_module.game.notation import format_move, parse_move
from yukon_module.game.position import Column, Position
from yukon_module.game.rules import Rules
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.solver import Limits

HISTORY_MOVES = ("undo", "restart", "reload")
_RANDOM_MOVES = 30
_LONG_GAME_MOVES = 250
_LONG_COLUMNS = (32, 46)
_LIMITS = Limits(nodes=2000)


@dataclass(frozen=True)
class Script:
    deal: int
    start: Position
    is_restored: bool
    """Whether `start` must be loaded with `restore`, as it is not the module's own deal."""
    moves: tuple[str, ...] = ()

    def played(self, rules: Rules) -> Iterator[tuple[str, Position]]:
        """Each move that the reference can make, with the position after it."""
        past = [self.start]
        for move in self.moves:
            if past[-1].is_won or (self.is_restored and move in ("restart", "reload")):
                continue
            if move in HISTORY_MOVES:
                past = {"undo": past[:-1] or past, "restart": past[:1], "reload": past}[move]
                yield move, past[-1]
                continue
            with suppress(IllegalMoveError):
                past.append(play(rules, past[-1], parse_move(move)))
                yield move, past[-1]


def write_scripts(rules: Rules, deals: list[Script], wins: int, random: Random) -> list[Script]:
    """Random openings and long columns; whole wins, and random play from within each."""
    starts = deals[:wins] + [_with_long_column(deals[0], size) for size in _LONG_COLUMNS]
    scripts = [_wander(rules, script, _RANDOM_MOVES, random) for script in starts]
    with NodeSolver(rules) as solver:
        for script in deals:
            if wins and (line := solver.solve(script.start, _LIMITS).moves):
                wins -= 1
                moves = tuple(map(format_move, line))
                scripts.append(replace(script, moves=moves))
                for low, high in ((0.25, 0.6), (0.6, 0.95)):
                    cut = int(len(moves) * random.uniform(low, high))
                    length = _RANDOM_MOVES if wins else _LONG_GAME_MOVES
                    scripts.append(
                        _wander(rules, replace(script, moves=moves[:cut]), length, random)
                    )
    return scripts


def _with_long_column(script: Script, size: int) -> Script:
    cards = [card for column in script.start.columns for card in column.cards]
    others = len(script.start.columns) - 1
    columns = [Column(face_up=tuple(cards[size + n :: others])) for n in range(others)]
    start = Position.of([*columns, Column(tuple(cards[:2]), tuple(cards[2:size]))])
    return Script(script.deal, start, is_restored=True)


def _wander(rules: Rules, script: Script, length: int, random: Random) -> Script:
    past = [script.start, *(position for _, position in script.played(rules))]
    moves = list(script.moves)
    for _ in range(length):
        legal = legal_moves(rules, past[-1])
        if past[-1].is_won:
            break
        if legal and random.random() < 0.85:
            move = random.choice(legal)
            moves.append(format_move(move))
            past.append(play(rules, past[-1], move))
        else:
            moves.append("undo")
            past = past[:-1] or past
    return replace(script, moves=(*moves, "reload", "undo", "restart"))
