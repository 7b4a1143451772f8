"""The checks that need the rules."""

from dataclasses import replace
from random import Random

from yukon_module.checking.driver import Driver
from yukon_module.checking.report import Finding
from yukon_module.checking.rules.boards import Board, board_of, board_text, position_of
from yukon_module.checking.rules.cases import cases_for, judge_case
from yukon_module.checking.rules.comparing import Comparison, Sighting
from yukon_module.checking.rules.games import Script, write_scripts
from yukon_module.checking.scope import Scope, describe_steps
from yukon_module.game.cards import SUITS
from yukon_module.game.deal import MAX_DEAL, deal
from yukon_module.game.notation import format_position
from yukon_module.game.rules import Rules

_WINS = 6
_DEALS_PER_WIN = 40
"""Under some rules only a few deals in a hundred can be won."""


class Judge:
    """Plays its games at once, so that the checks of any game can follow the same lines."""

    def __init__(self, driver: Driver, rules: Rules, scope: Scope) -> None:
        self._driver, self._rules, self._scope = driver, rules, scope
        self._comparison = Comparison(driver, rules)
        self._sightings: dict[str, Sighting] = {}
        self.lines: list[dict[str, object]] = []
        """The games that were won, as steps."""
        random = Random(scope.seed)
        count = _WINS * _DEALS_PER_WIN * scope.depth
        numbers = [1, *(random.randint(1, MAX_DEAL) for _ in range(count)), MAX_DEAL]
        self._deals = [scope.replay.deal] if scope.replay else numbers
        self._openings = driver.ask("openings", deals=self._deals, typed=False)
        first = self._openings[0]
        sizes = (len(first["columns"]), len(first["foundations"]))
        self.has_the_piles = sizes == (rules.column_count, len(SUITS))
        if self.has_the_piles:
            self._play(random)

    @property
    def coverage(self) -> str:
        return f"{self._comparison.positions:,} positions, {len(self.lines)} wins"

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
        sightings = [each for each in self._sightings.values() if each.fault.check == name]
        findings = [self._finding(self._comparison.shrink(sighting)) for sighting in sightings]
        if name == "play" and not (self.lines or self._scope.replay):
            findings.append(Finding("No deal tried was won, so no end was played", is_warning=True))
        return findings

    def _play(self, random: Random) -> None:
        starts = list(map(self._start, self._deals, self._openings))
        if replay := self._scope.replay:
            scripts = [replace(starts[0], moves=replay.steps)]
        else:
            scripts = write_scripts(self._rules, starts, _WINS * self._scope.depth, random)
        for script in scripts:
            sightings, steps = self._comparison.play(script)
            for message, sighting in sightings.items():
                both = (self._sightings.get(message, sighting), sighting)
                self._sightings[message] = min(both, key=_remoteness)
            is_won = any(position.is_won for _, position in script.played(self._rules))
            if is_won and not script.is_restored:
                self.lines.append({"deal": script.deal, "steps": steps})

    def _start(self, number: int, opening: Board) -> Script:
        """The module's own deal where possible, so that wrong numbering spoils nothing else."""
        own = position_of(self._rules, opening)
        return Script(number, own or deal(self._rules, number), is_restored=own is None)

    def _check_shape(self) -> list[Finding]:
        expected = _shape(board_of(deal(self._rules, 1)))
        for number, opening in zip(self._deals, self._openings, strict=True):
            if _shape(opening) != expected or not position_of(self._rules, opening):
                actual = _shape(opening) if _shape(opening) != expected else board_text(opening)
                repeat = self._scope.repeat("deal-shape", number)
                return [
                    Finding(
                        "The deal has another shape", f"deal {number}", expected, actual, repeat
                    )
                ]
        return []

    def _check_numbers(self) -> list[Finding]:
        typed = self._driver.ask("openings", deals=self._deals, typed=True)
        for number, opening in zip(self._deals, typed, strict=True):
            expected, actual = format_position(deal(self._rules, number)), board_text(opening)
            if expected != actual:
                repeat = self._scope.repeat("deal-numbers", number)
                return [
                    Finding(
                        "The number gives another deal", f"deal {number}", expected, actual, repeat
                    )
                ]
        return []

    def _finding(self, sighting: Sighting) -> Finding:
        fault, script = sighting.fault, sighting.script
        where = describe_steps(script.deal, script.moves, format_position(sighting.before))
        repeat = self._scope.repeat(fault.check, script.deal, script.moves)
        if script.is_restored:  # No deal number leads to its start.
            where = " ".join((format_position(script.start), *(f"then {m}" for m in script.moves)))
            repeat = f"{self._scope.repeat_all} --only {fault.check}"
        return Finding(fault.message, where, fault.expected, fault.actual, repeat, fault.is_warning)


def _remoteness(sighting: Sighting) -> tuple[bool, int]:
    """A few moves from a deal show a fault best."""
    return sighting.script.is_restored, len(sighting.script.moves)


def _shape(board: Board) -> str:
    down = [sum(card[0] == "-" for card in column) for column in board["columns"]]
    up = [len(column) - hidden for column, hidden in zip(board["columns"], down, strict=True)]
    return f"one deck, face down {down}, face up {up}, {len(board['foundations'])} foundations"
