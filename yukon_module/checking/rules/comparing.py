"""Playing a script in the module and in the reference engine, and finding where they part."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from yukon_module.checking.driver import Driver
from yukon_module.checking.rules.boards import board_of, board_text
from yukon_module.checking.rules.games import Script
from yukon_module.game.dead_end import can_progress
from yukon_module.game.engine import legal_moves, score
from yukon_module.game.notation import format_move
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules

_SHRINK_MOVES = 2500
_SURE_POSITIONS = 40
"""A dead end that the module misses is reported only where so few positions prove it."""


@dataclass(frozen=True)
class Fault:
    check: str
    message: str
    expected: str
    actual: str
    is_warning: bool = False


@dataclass(frozen=True)
class Sighting:
    fault: Fault
    script: Script
    """Ends with the move that shows the fault."""
    before: Position
    """The position before that move."""


class Comparison:
    def __init__(self, driver: Driver, rules: Rules) -> None:
        self._driver, self._rules = driver, rules
        self.positions = 0

    def play(self, script: Script) -> tuple[dict[str, Sighting], list[str]]:
        """The first sighting of each fault by its message, and the script as session.js steps."""
        played = list(script.played(self._rules))
        moves = tuple(move for move, _ in played)
        positions = [script.start, *(position for _, position in played)]
        board = board_of(script.start) if script.is_restored else None
        answer = self._driver.ask("observe", deal=script.deal, board=board, moves=moves)
        sightings: dict[str, Sighting] = {}
        for count, position in enumerate(positions):
            if count < len(answer["views"]):
                faults = list(self._faults(script.start, position, answer["views"][count]))
            else:
                faults = [Fault("play", "The module throws", "no exception", answer["error"])]
            self.positions += 1
            for fault in faults:
                shown = replace(script, moves=moves[:count])
                sighting = Sighting(fault, shown, positions[max(0, count - 1)])
                sightings.setdefault(fault.message, sighting)
            # Once the games have parted, any other difference is only a consequence.
            if any(fault.check == "play" for fault in faults):
                break
        return sightings, answer["steps"]

    def shrink(self, best: Sighting) -> Sighting:
        """Leaves out ever smaller runs of moves for as long as the same fault shows."""
        budget = _SHRINK_MOVES // (10 if best.fault.is_warning else 1)
        size = len(best.script.moves)
        while size:
            start = 0
            while start < len(moves := best.script.moves) and budget > 0:
                budget -= len(moves)
                shorter = replace(best.script, moves=moves[:start] + moves[start + size :])
                found = self.play(shorter)[0].get(best.fault.message)
                best, start = (found, start) if found else (best, start + size)
            size //= 2
        return best

    def _faults(self, start: Position, position: Position, view: Any) -> Iterator[Fault]:
        expected, actual = board_text(board_of(position)), board_text(view)
        if expected != actual:
            yield Fault("play", "The board differs", expected, actual)
            return
        if view["isWon"] != position.is_won:
            yield Fault("play", "isWon() is wrong", *_words(position.is_won))
        if view["score"] != (points := score(self._rules, start, position)):
            yield Fault("scoring", "The score differs", str(points), str(view["score"]))
        differences = [] if position.is_won else list(self._legal_differences(position, view))
        yield from differences
        if not differences:
            yield from self._dead_end_faults(position, view["hasMoves"])

    def _legal_differences(self, position: Position, view: Any) -> Iterator[Fault]:
        suits = [cards[0][-1] if cards else None for cards in view["foundations"]]
        wanted = set()
        for move in legal_moves(self._rules, position):
            suit = move.card.suit if position.home_rank(move.card.suit) else None
            numbers = [
                str(n) for n, held in enumerate(suits, 1) if held == suit and move.to is None
            ]
            wanted |= {f"{format_move(move)}{number}" for number in numbers or [""]}
        offered = set(view["legal"])
        if self._rules.take_back:  # The rules do not say whether an Ace may change foundations.
            at_home = {card for cards in view["foundations"] for card in cards[:1]}
            offered = {move for move in offered if not (move[:2] in at_home and ">F" in move)}
        if extra := " ".join(sorted(offered - wanted)):
            yield Fault("play", "An illegal move is allowed", f"refuses {extra}", "allowed")
        if missing := " ".join(sorted(wanted - offered)):
            yield Fault("play", "A legal move is refused", f"allows {missing}", "refused")

    def _dead_end_faults(self, position: Position, has_moves: bool) -> Iterator[Fault]:
        if position.is_won:
            if not has_moves:
                yield Fault("progress", "hasMoves() is false on the winning move", *_words(True))
        elif not has_moves:
            if can_progress(self._rules, position):
                yield Fault("progress", "hasMoves() reports a false dead end", *_words(True))
        elif can_progress(self._rules, position, _SURE_POSITIONS) is False:
            yield Fault("progress", "hasMoves() misses a dead end", *_words(False), is_warning=True)


def _words(expected: bool) -> tuple[str, str]:
    return ("true", "false") if expected else ("false", "true")
