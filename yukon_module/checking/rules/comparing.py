"""Playing a game in the module and in the reference engine, and finding where they part."""

from collections.abc import Iterator
from dataclasses import replace

from yukon_module.checking.driver import Driver, View
from yukon_module.checking.report import Finding
from yukon_module.checking.rules.boards import board_of, board_text, unnumbered
from yukon_module.checking.rules.games import Game
from yukon_module.checking.scripts import Script, ScriptedFinding
from yukon_module.game.cards import ACE, Card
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
        board = board_of(self._rules, game.start) if game.is_restored else None
        observed = self._driver.observe(Script(game.deal, steps), board)
        first: dict[str, ScriptedFinding[Game]] = {}
        moves = 0
        for count, position in enumerate([game.start, *(position for _, position in played)]):
            moves = _moves_after(steps[count - 1], moves) if count else 0
            points = self._rules.start_points + score(self._rules, game.start, position, moves)
            if count < len(observed.views):
                findings = list(self._compare(position, points, observed.views[count]))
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

    def _compare(self, position: Position, points: int, view: View) -> _Findings:
        rules = self._rules
        expected, actual = (board_text(rules, it) for it in (board_of(rules, position), view.board))
        if expected != actual:
            yield "play", _finding("The board differs", expected, actual)
            return
        if view.is_won != position.is_won:
            yield "play", _finding("isWon() is wrong", position.is_won, view.is_won)
        if view.score != points:
            yield "scoring", _finding("The score differs", points, view.score)
        differences = [] if position.is_won else list(self._compare_moves(position, view))
        yield from differences
        if not differences:
            yield from self._compare_dead_end(position, view.has_moves)

    def _compare_moves(self, position: Position, view: View) -> _Findings:
        rules, foundations = self._rules, view.board["foundations"]
        at_home = {card for cards in foundations for card in cards}
        wanted = set()
        for move in legal_moves(rules, position):
            if move.to is None:  # It may go on any foundation that has reached it.
                below = [str(Card(move.card.suit, move.card.rank - 1))] * (move.card.rank > ACE)
                tops = ([card[:2] for card in cards[-1:]] for cards in foundations)
                wanted |= {
                    f"{format_move(move)}{n}" for n, top in enumerate(tops, 1) if top == below
                }
            else:
                wanted.add(_either_copy(format_move(move), at_home))
        # The rules do not say whether a card may change foundations, or cells.
        in_cells = set(map(str, position.cells)) if rules.cells_refill else set()
        unsaid = {"F": at_home if rules.take_back else set(), "C": in_cells}
        offered = {
            _either_copy(move, at_home)
            for move in (step if ">F" in step else unnumbered(step) for step in view.legal)
            if move.partition(">")[0] not in unsaid.get(move.partition(">")[2][:1], ())
        }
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
            yield "progress", replace(missed, is_warning=True, exception="dead-ends")


def _moves_after(step: str, moves: int) -> int:
    """How many moves lead to the position after the step."""
    return {"undo": max(0, moves - 1), "restart": 0, "reload": moves}.get(step, moves + 1)


def _either_copy(move: str, at_home: set[str]) -> str:
    """The reference does not know which of two copies tops a foundation."""
    return move.replace("#2", "") if move.partition(">")[0] in at_home else move


def _finding(message: str, expected: object, actual: object) -> Finding:
    texts = (str(it).lower() if isinstance(it, bool) else str(it) for it in (expected, actual))
    return Finding(message, "", next(texts), next(texts))
