"""Running the checks of `yukon check`."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

from yukon_module.checking.catalogue import ANY_GAME, SUMMARIES, YUKON_FAMILY
from yukon_module.checking.driver import Driver, Endings, RandomGame, syntax_error_line
from yukon_module.checking.host_checks import check_pin, check_recordings
from yukon_module.checking.report import Check, Finding, Report, SourceFile
from yukon_module.checking.rules.judge import Judge
from yukon_module.checking.scope import Scope
from yukon_module.checking.scripts import Script, ScriptedFinding, shrink
from yukon_module.checking.writers.text import counted
from yukon_module.errors import OptionError
from yukon_module.game.deal import MAX_DEAL
from yukon_module.tools.bridge import NodeError

_GAMES = 12
_STEPS = 100
_OF_THE_DEAL = {"same-deal", "layout", "later-host"}
"""These play no further than the first move."""
_BARE_DEALS = 3
"""If so many deals come down to the stock and waste and none is won, then none can be."""


def check_module(scope: Scope) -> Report:
    subject = scope.subject
    host_checks = (
        {} if subject.host.is_stand_in else {"pin": check_pin, "recordings": check_recordings}
    )
    with ThreadPoolExecutor(1) as meanwhile, Driver(subject) as driver:
        wanted = (check for name, check in host_checks.items() if scope.reports(name))
        of_host = [meanwhile.submit(check, subject.host) for check in wanted]
        run = _Run(driver, scope)
        checks = run.checks() + [check.result() for check in of_host]
    if not checks:
        raise OptionError(
            f"The check {scope.only} does not apply here",
            "give rules or a host",
            "add --rules or --host",
        )
    labels = subject.label, subject.host.label
    return Report("check", *labels, checks, rules=run.rules_label, coverage=run.coverage)


class _Run:
    def __init__(self, driver: Driver, scope: Scope) -> None:
        self._driver, self._scope = driver, scope
        self._rules = scope.subject.rules
        self._done: dict[str, Check] = {}
        self.rules_label = ""
        self.coverage: list[SourceFile] = []

    def checks(self) -> list[Check]:
        """Whatever stops the run fails one check, and the rest are reported as not run."""
        stopped_by = ""
        try:
            stopped_by = self._load()
            if not stopped_by:
                self._play()
                self.coverage = self._driver.coverage() if self._scope.counts_lines else []
        except NodeError as error:
            stopped_by = "runs" if "loads" in self._done else "loads"
            self._fail(stopped_by, "The module cannot be run", self._with_line(str(error)))
        if printed := self._driver.printed.strip():
            self._fail("runs", "The module prints to standard output", printed)
        names = ANY_GAME | (YUKON_FAMILY if self._rules else {})
        reason = f"stopped by the failure of {stopped_by}"
        return [
            self._done.get(name) or Check(name, SUMMARIES[name], could_not_run=reason)
            for name in names
            if self._scope.reports(name) or name == stopped_by
        ]

    def _load(self) -> str:
        """The check whose failure leaves nothing to play, if any."""
        loaded = self._driver.load(counts_lines=self._scope.counts_lines)
        self._rules, self.rules_label = self._scope.subject.rules_for(loaded.id)
        repeat = self._scope.repeat("exports")
        self._record("loads", [])
        self._record("exports", [replace(finding, repeat=repeat) for finding in loaded.findings])
        return "" if loaded.has_class else "exports"

    def _play(self) -> None:
        if self._scope.replay:
            self._scope = replace(self._scope, replay=self._driver.respell(self._scope.replay))
        scope = self._scope
        of_any_game = [name for name in ANY_GAME if name not in self._done and scope.plays(name)]
        of_rules = list(filter(scope.plays, YUKON_FAMILY))
        needs_rules = of_rules or (of_any_game and not scope.replay)
        judge = Judge(self._driver, self._rules, scope) if self._rules and needs_rules else None
        if of_any_game:
            self._check_any_game(of_any_game, judge)
        if judge:
            self._check_rules(of_rules, judge)

    def _check_any_game(self, names: list[str], judge: Judge | None) -> None:
        scope, searched = self._scope, None
        if scope.replay:
            games = [RandomGame(script=scope.replay, throws=False, is_won=False)]
        else:
            random = Random(scope.seed)
            deals = [1, *(random.randint(1, MAX_DEAL) for _ in range(_GAMES * scope.depth - 1))]
            endings = judge.wins if judge else []
            if not endings and not _OF_THE_DEAL.issuperset(names):
                searched = self._driver.find_endings(scope.seed, scope.depth)
                endings = searched.endings
            starts = [*map(Script, deals), *endings]
            games = self._driver.play_at_random(starts, _STEPS, scope.seed)
        whole = [game.script for game in games]
        # A step that throws fails `runs`, and not every other check that would make it.
        safe = [replace(g.script, steps=g.script.steps[: -1 if g.throws else None]) for g in games]
        for name in names:
            play = partial(self._driver.run_check, name)
            found = play(*(whole if name == "runs" else safe))
            self._record(name, [self._located(shrink(each, play)) for each in found])
        wins = sum(game.is_won for game in games)
        if "runs" in names:
            steps = counted(sum(len(each.steps) for each in whole), "step")
            self._note("runs", f"{counted(len(games), 'game')}, {steps}, {counted(wins, 'win')}")
        if "ending" in names and not (wins or scope.replay or self._done["ending"].findings):
            self._record("ending", [self._without_a_win(searched)])

    def _without_a_win(self, searched: Endings | None) -> Finding:
        repeat = f"{self._scope.repeat_all} --only ending"
        if searched and len(searched.bare) >= _BARE_DEALS and not searched.endings:
            actual = (
                f"false in all {len(searched.bare)} deals that came down to the stock and waste"
            )
            where = searched.bare[0].describe()
            return Finding(
                "The table is cleared, but isWon() is false", where, "true", actual, repeat
            )
        return Finding(
            "No win was reached, so the winning move, isWon() and winBonus() went unchecked",
            expected="a win; a greater depth searches longer",
            actual=f"none in {counted(searched.deals, 'deal')}" if searched else "none",
            repeat=repeat,
            is_warning=True,
        )

    def _check_rules(self, names: list[str], judge: Judge) -> None:
        for name in names:
            if judge.has_the_piles or name in ("deal-shape", "deal-numbers"):
                self._record(name, judge.findings(name))
            else:
                reason = "the module has other piles than the rules"
                self._done[name] = Check(name, SUMMARIES[name], could_not_run=reason)
        if judge.has_the_piles and "play" in self._done:
            self._note("play", judge.coverage)

    def _record(self, name: str, findings: list[Finding]) -> None:
        self._done[name] = Check(name, SUMMARIES[name], findings)

    def _note(self, name: str, coverage: str) -> None:
        self._done[name] = replace(self._done[name], summary=f"{SUMMARIES[name]} ({coverage})")

    def _fail(self, name: str, message: str, actual: str) -> None:
        earlier = self._done[name].findings if name in self._done else ()
        self._record(
            name, [*earlier, Finding(message, actual=actual, repeat=self._scope.repeat_all)]
        )

    def _located(self, found: ScriptedFinding[Script]) -> Finding:
        repeat = self._scope.repeat(found.check, found.script)
        return replace(found.finding, where=found.script.describe(), repeat=repeat)

    def _with_line(self, error: str) -> str:
        line = syntax_error_line(self._scope.subject) if error.startswith("SyntaxError") else None
        return f"{error} (line {line})" if line else error
