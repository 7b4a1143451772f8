"""Games for the module and the reference engine to play side by side."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from yukon_module.checking.scripts import HISTORY_STEPS, Script
from yukon_module.game.cards import SUITS
from yukon_module.game.engine import IllegalMoveError, legal_moves, play
from yukon_module.game.notation import format_move, parse_move
from yukon_module.game.position import DEAL, Column, Move, Position
from yukon_module.game.rules import Rules
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.solver import Limits

_RANDOM_STEPS = 30
_LONG_GAME_STEPS = 250
_LONG_COLUMNS = (32, 46)
_LIMITS = Limits(nodes=2000)
_EFFORT_PER_WIN = 80_000
"""That of 40 deals, unless each node is slow."""


@dataclass(frozen=True, kw_only=True)
class Game(Script):
    """A script that the reference engine can play too."""

    start: Position
    is_restored: bool = False
    """Whether `start` must be loaded with `restore`, as it is not the module's own deal."""

    def played(self, rules: Rules) -> Iterator[tuple[str, Position]]:
        """Each step that the reference can make, with the position after it."""
        past = [self.start]
        for step in self.steps:
            if past[-1].is_won or (self.is_restored and step in ("restart", "reload")):
                continue
            if step in HISTORY_STEPS:
                past = {"undo": past[:-1] or past, "restart": past[:1], "reload": past}[step]
                yield step, past[-1]
                continue
            with suppress(IllegalMoveError):
                past.append(play(rules, past[-1], parse_move(step)))
                yield step, past[-1]

    def positions(self, rules: Rules) -> list[Position]:
        return [self.start, *(position for _, position in self.played(rules))]


@lru_cache(maxsize=4)  # Most modules for the same rules have the same deals.
def first_wins(rules: Rules, deals: tuple[Game, ...], count: int) -> tuple[Game, ...]:
    """The first deals that the solver wins quickly, with its lines."""
    wins, effort = list[Game](), 0
    with NodeSolver(rules) as solver:
        for game in deals:
            solution = solver.solve(game.start, _LIMITS)
            effort += solution.effort
            if solution.moves:
                wins.append(replace(game, steps=tuple(map(format_move, solution.moves))))
            if len(wins) == count or effort > count * _EFFORT_PER_WIN:
                break
    return tuple(wins)


def write_games(
    rules: Rules, deals: Sequence[Game], wins: Sequence[Game], random: Random
) -> list[Game]:
    """Random play from the deals and from long columns; the wins, and from within each."""
    starts = [*deals, *(_with_long_column(deals[0], size) for size in _LONG_COLUMNS)]
    games = [_wander(rules, game, _RANDOM_STEPS, random) for game in starts]
    for win in wins:
        games.append(win)
        length = _LONG_GAME_STEPS if win is wins[-1] else _RANDOM_STEPS
        for low, high in ((0.25, 0.6), (0.6, 0.95)):
            cut = int(len(win.steps) * random.uniform(low, high))
            games.append(_wander(rules, replace(win, steps=win.steps[:cut]), length, random))
    return games


def _with_long_column(game: Game, size: int) -> Game:
    cards = [card for column in game.start.columns for card in column.cards]
    others, size = len(game.start.columns) - 1, min(size, len(cards))
    columns = [Column(face_up=tuple(cards[size + n :: others])) for n in range(others)]
    start = game.start._replace(columns=(*columns, Column(tuple(cards[:2]), tuple(cards[2:size]))))
    return Game(game.deal, start=start, is_restored=True)


def is_definite(position: Position, move: Move) -> bool:
    """With two decks, the reference does not know which of two copies tops a foundation."""
    has_copies = len(position.home) > len(SUITS)
    return not has_copies or move == DEAL or any(it[:2] == move.card[:2] for it in position.cards)


def _wander(rules: Rules, game: Game, length: int, random: Random) -> Game:
    past, steps = game.positions(rules), list(game.steps)
    for _ in range(length):
        legal = [move for move in legal_moves(rules, past[-1]) if is_definite(past[-1], move)]
        if past[-1].is_won:
            break
        if legal and random.random() < 0.85:
            move = random.choice(legal)
            steps.append(format_move(move))
            past.append(play(rules, past[-1], move))
        else:
            steps.append("undo")
            past = past[:-1] or past
    return replace(game, steps=(*steps, "reload", "undo", "restart"))
