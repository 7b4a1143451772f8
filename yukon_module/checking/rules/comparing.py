"""Playing a game in the module and in the reference engine, and finding where they part."""

from collections.abc import Iterator
from dataclasses import replace

from yukon_module.checking.driver import Driver, View
from yukon_module.checking.report import Finding
from yukon_module.checking.rules.boards import board_of, board_text
from yukon_module.checking.rules.games import Game
from yukon_module.checking.scripts import Script, ScriptedFinding
from yukon_module.game.dead_end import can_progress
from yukon_module.game.engine import legal_moves, score
from yukon_module.game.notation import format_move
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules

_SURE_POSITIONS = 40
"""A dead end that the module misses is reported only where so few positions prove it."""

_Findings = Iterator[tuple[str, Finding]]
"""Each with the name of its check."""


class Comparison:
    def __init__(self, driver: Driver, rules: Rules) -> None:
        self._driver, self._rules = driver, rules
        self.positions = 0

    def play(self, game: Game) -> list[ScriptedFinding[Game]]:
        """The first finding with each message."""
        played = list(game.played(self._rules))
        steps = tuple(step for step, _ in played)
        board = board_of(game.start) if game.is_restored else None
        observed = self._driver.observe(Script(game.deal, steps), board)
        first: dict[str, ScriptedFinding[Game]] = {}
        for count, position in enumerate([game.start, *(position for _, position in played)]):
            if count < len(observed.views):
                findings = list(self._compare(game.start, position, observed.views[count]))
            else:
                findings = [("play", _finding("The module throws", "no exception", observed.error))]
            self.positions += 1
            for check, finding in findings:
                shown = ScriptedFinding(check, finding, replace(game, steps=steps[:count]))
                first.setdefault(finding.message, shown)
            # Once the games have parted, any other difference is only a consequence.
            if any(check == "play" for check, _ in findings):
                break
        return list(first.values())

    def _compare(self, start: Position, position: Position, view: View) -> _Findings:
        expected, actual = board_text(board_of(position)), board_text(view.board)
        if expected != actual:
            yield "play", _finding("The board differs", expected, actual)
            return
        if view.is_won != position.is_won:
            yield "play", _finding("isWon() is wrong", position.is_won, view.is_won)
        if view.score != (points := score(self._rules, start, position)):
            yield "scoring", _finding("The score differs", points, view.score)
        differences = [] if position.is_won else list(self._compare_moves(position, view))
        yield from differences
        if not differences:
            yield from self._compare_dead_end(position, view.has_moves)

    def _compare_moves(self, position: Position, view: View) -> _Findings:
        foundations = view.board["foundations"]
        suits = [cards[0][-1] if cards else None for cards in foundations]
        wanted = set()
        for move in legal_moves(self._rules, position):
            if move.to is not None:
                wanted.add(format_move(move))
                continue
            # An Ace may start any empty foundation.
            suit = move.card.suit if position.home_rank(move.card.suit) else None
            wanted |= {f"{format_move(move)}{n}" for n, held in enumerate(suits, 1) if held == suit}
        offered = set(view.legal)
        if self._rules.take_back:  # The rules do not say whether an Ace may change foundations.
            at_home = {card for cards in foundations for card in cards[:1]}
            offered = {move for move in offered if not (move[:2] in at_home and ">F" in move)}
        if extra := " ".join(sorted(offered - wanted)):
            yield "play", _finding("An illegal move is allowed", f"refuses {extra}", "allowed")
        if missing := " ".join(sorted(wanted - offered)):
            yield "play", _finding("A legal move is refused", f"allows {missing}", "refused")

    def _compare_dead_end(self, position: Position, has_moves: bool) -> _Findings:
        if position.is_won:
            if not has_moves:
                yield "progress", _finding("hasMoves() is false on the winning move", True, False)
        elif not has_moves:
            if can_progress(self._rules, position):
                yield "progress", _finding("hasMoves() reports a false dead end", True, False)
        elif can_progress(self._rules, position, _SURE_POSITIONS) is False:
            missed = _finding("hasMoves() misses a dead end", False, True)
            yield "progress", replace(missed, is_warning=True)


def _finding(message: str, expected: object, actual: object) -> Finding:
    texts = (str(it).lower() if isinstance(it, bool) else str(it) for it in (expected, actual))
    return Finding(message, "", next(texts), next(texts))
