"""The checks that need the rules."""

from dataclasses import replace
from functools import cached_property
from random import Random

from yukon_module.checking.driver import Driver
from yukon_module.checking.report import Finding
from yukon_module.checking.rules.boards import Board, board_of, board_text, position_of, unnumbered
from yukon_module.checking.rules.cases import cases_for, judge_case
from yukon_module.checking.rules.comparing import Comparison
from yukon_module.checking.rules.games import Game, first_wins, write_games
from yukon_module.checking.scope import Scope
from yukon_module.checking.scripts import HISTORY_STEPS, Script, ScriptedFinding, shrink
from yukon_module.checking.writers.text import counted
from yukon_module.errors import YukonError
from yukon_module.game.deal import MAX_DEAL, deal
from yukon_module.game.notation import format_position
from yukon_module.game.position import PILE_KINDS
from yukon_module.game.rules import Rules
from yukon_module.generating.graded_deals import graded_deals

_WINS = 6
_DEALS_PER_WIN = 40
"""Under some rules only a few deals in a hundred can be won."""


class Judge:
    """Does each piece of work when a check first needs it."""

    def __init__(self, driver: Driver, rules: Rules, scope: Scope) -> None:
        self._driver, self._rules, self._scope = driver, rules, scope
        self._comparison = Comparison(driver, rules)
        self._random = Random(scope.seed)
        count = _WINS * _DEALS_PER_WIN * scope.depth
        numbers = [1, *(self._random.randint(1, MAX_DEAL) for _ in range(count)), MAX_DEAL]
        # Some presets are won too seldom for that.
        numbers += [number for listed in graded_deals(rules).values() for number in listed[:2]]
        self._numbers = [scope.replay.deal] if scope.replay else numbers
        [first] = driver.openings(self._numbers[:1])
        self.has_the_piles = _pile_counts(first) == _pile_counts(board_of(rules, deal(rules, 1)))
        self.coverage = ""
        """What the games came to, once they are played."""

    @property
    def wins(self) -> list[Script]:
        """Whole wins of the module's own deals, which random play would seldom find."""
        return [win for win in self._wins if not win.is_restored] if self.has_the_piles else []

    def findings(self, name: str) -> list[Finding]:
        if name == "deal-shape":
            return self._check_shape()
        if name == "deal-numbers":
            return self._check_numbers()
        if name == "rule-cases":
            repeat = self._scope.repeat(name)
            cases = cases_for(self._rules)
            found = (each for case in cases for each in judge_case(self._driver, self._rules, case))
            return [replace(finding, repeat=repeat) for finding in found]
        of_check = (each for each in self._findings_of_games if each.check == name)
        findings = [self._located(shrink(each, self._comparison.play)) for each in of_check]
        if name == "play" and not (self._scope.replay or self.wins):
            message = "No deal tried was won, so no end was played"
            findings.append(Finding(message, is_warning=True, exception="seldom-won"))
        return findings

    @cached_property
    def _openings(self) -> list[Board]:
        return self._driver.openings(self._numbers)

    @cached_property
    def _deals(self) -> tuple[Game, ...]:
        """The module's own where possible, so that wrong numbering spoils nothing else."""
        own = (position_of(self._rules, opening) for opening in self._openings)
        return tuple(
            Game(number, start=start or deal(self._rules, number), is_restored=start is None)
            for number, start in zip(self._numbers, own, strict=True)
        )

    @cached_property
    def _wins(self) -> tuple[Game, ...]:
        return first_wins(self._rules, self._deals, _WINS * self._scope.depth)

    @cached_property
    def _findings_of_games(self) -> list[ScriptedFinding[Game]]:
        """For each message, the finding that is nearest to a deal."""
        if replay := self._scope.replay:
            games = [replace(self._deals[0], steps=tuple(map(_for_reference, replay.steps)))]
        else:
            deals = self._deals[: _WINS * self._scope.depth]
            games = write_games(self._rules, deals, self._wins, self._random)
        found = [each for game in games for each in self._comparison.play(game)]
        wins = sum(game.positions(self._rules)[-1].is_won for game in games)
        self.coverage = f"{counted(self._comparison.positions, 'position')}, {counted(wins, 'win')}"
        nearest: dict[str, ScriptedFinding[Game]] = {}
        for each in sorted(found, key=lambda it: (it.script.is_restored, len(it.script.steps))):
            nearest.setdefault(each.finding.message, each)
        return list(nearest.values())

    def _check_shape(self) -> list[Finding]:
        rules = self._rules
        expected = _shape(board_of(rules, deal(rules, 1)))
        for game, opening in zip(self._deals, self._openings, strict=True):
            if _shape(opening) != expected or game.is_restored:
                actual = (
                    _shape(opening) if _shape(opening) != expected else board_text(rules, opening)
                )
                where, repeat = f"deal {game.deal}", self._scope.repeat("deal-shape", game)
                return [Finding("The deal has another shape", where, expected, actual, repeat)]
        return []

    def _check_numbers(self) -> list[Finding]:
        typed = self._driver.openings(self._numbers, typed=True)
        for number, opening in zip(self._numbers, typed, strict=True):
            dealt = board_of(self._rules, deal(self._rules, number))
            expected, actual = (board_text(self._rules, it) for it in (dealt, opening))
            if expected != actual:
                where, repeat = f"deal {number}", self._scope.repeat("deal-numbers", Script(number))
                return [Finding("The number gives another deal", where, expected, actual, repeat)]
        return []

    def _located(self, found: ScriptedFinding[Game]) -> Finding:
        game = found.script
        if game.is_restored:  # No deal number leads to its start.
            where = " then ".join((format_position(game.start), *game.steps))
            repeat = f"{self._scope.repeat_all} --only {found.check}"
        else:
            where = game.describe(format_position(game.positions(self._rules)[-2:][0]))
            repeat = self._scope.repeat(found.check, game)
        return replace(found.finding, where=where, repeat=repeat)


def _for_reference(step: str) -> str:
    """The reference engine has no taps and no Collect, and does not number its foundations."""
    if step in ("deal", "tap:stock"):
        return "deal"
    if ">" not in step and step not in HISTORY_STEPS:
        raise YukonError(f"The checks of the rules cannot play {step}; give its move, as in 7H>3.")
    return unnumbered(step)


def _shape(board: Board) -> str:
    down = [sum(card[0] == "-" for card in column) for column in board["columns"]]
    up = [len(column) - hidden for column, hidden in zip(board["columns"], down, strict=True)]
    count = sum(len(cards) for piles in board.values() for cards in piles)
    others = "".join(
        f", {sum(map(len, board[kind.name]))} in {field}"
        for field, kind in PILE_KINDS.items()
        if kind.name in board
    )
    foundations = len(board["foundations"])
    return f"{count} cards, face down {down}, face up {up}, {foundations} foundations{others}"


def _pile_counts(board: Board) -> dict[str, int]:
    return {key: len(piles) for key, piles in board.items()}
