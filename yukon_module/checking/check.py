"""Running the checks of `yukon check`."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from typing import Any

from yukon_module.checking.catalogue import ANY_GAME, SUMMARIES, YUKON_FAMILY
from yukon_module.checking.driver import Driver, ModuleError, syntax_error_line
from yukon_module.checking.host_checks import check_pin, check_recordings
from yukon_module.checking.report import Check, Finding, Report
from yukon_module.checking.rules.judge import Judge
from yukon_module.checking.scope import Scope, describe_steps
from yukon_module.errors import YukonError
from yukon_module.game.deal import MAX_DEAL

_GAMES = 12
_STEPS = 100


def check_module(scope: Scope) -> Report:
    subject = scope.subject
    host_checks = (
        {} if subject.host.is_stand_in else {"pin": check_pin, "recordings": check_recordings}
    )
    with ThreadPoolExecutor(1) as meanwhile, Driver(subject) as driver:
        wanted = (run for name, run in host_checks.items() if scope.includes(name))
        of_host = [meanwhile.submit(run, subject.host) for run in wanted]
        checks = _Run(driver, scope).checks() + [check.result() for check in of_host]
    if not checks:
        raise YukonError(f"The check {scope.only} does not apply here; add --rules or --host.")
    return Report("check", subject.label, subject.host.label, checks)


class _Run:
    def __init__(self, driver: Driver, scope: Scope) -> None:
        self._driver, self._scope = driver, scope
        self._rules = scope.subject.rules
        self._done: dict[str, Check] = {}

    def checks(self) -> list[Check]:
        """Whatever stops the run fails one check, and the rest are reported as not run."""
        stopped_by = ""
        try:
            stopped_by = self._load()
            if not stopped_by:
                self._play()
        except ModuleError as error:
            stopped_by = "runs" if "loads" in self._done else "loads"
            self._fail(stopped_by, "The module cannot be run", self._with_line(str(error)))
        if printed := self._driver.printed.strip():
            self._fail("runs", "The module prints to standard output", printed)
        names = ANY_GAME | (YUKON_FAMILY if self._rules else {})
        reason = f"stopped by the failure of {stopped_by}"
        return [
            self._done.get(name) or Check(name, SUMMARIES[name], could_not_run=reason)
            for name in names
            if self._scope.includes(name) or name == stopped_by
        ]

    def _load(self) -> str:
        loaded = self._driver.ask("load")
        self._rules = self._scope.subject.rules_for(loaded["id"])
        self._record("loads", [])
        self._record("exports", [self._finding("exports", each) for each in loaded["breaches"]])
        return "" if loaded["hasClass"] else "exports"

    def _play(self) -> None:
        scope = self._scope
        needs_rules = not (scope.replay and scope.only in ANY_GAME)
        judge = Judge(self._driver, self._rules, scope) if self._rules and needs_rules else None
        scripts = self._scripts(judge)
        # A step that throws is the fault of one check, not of every check that would make it.
        safe = [{**s, "steps": s["steps"][:-1]} if s.get("throws") else s for s in scripts]
        for name in ANY_GAME:
            if name not in self._done and scope.includes(name):
                found = self._driver.ask(
                    "runCheck", name=name, scripts=scripts if name == "runs" else safe
                )
                self._record(name, [self._finding(name, breach) for breach in found])
        if "runs" in self._done:
            steps, wins = (
                sum(len(s["steps"]) for s in scripts),
                sum(s.get("isWon", 0) for s in scripts),
            )
            self._note("runs", f"{len(scripts)} games, {steps:,} steps, {wins} wins")
        if judge:
            self._judge(judge)

    def _scripts(self, judge: Judge | None) -> Any:
        scope = self._scope
        if scope.replay:
            return [scope.replay._asdict()]
        random = Random(scope.seed)
        deals = [1, *(random.randint(1, MAX_DEAL) for _ in range(_GAMES * scope.depth - 1))]
        starts = [{"deal": deal, "steps": []} for deal in deals] + (judge.lines if judge else [])
        return self._driver.ask("writeScripts", seed=scope.seed, starts=starts, length=_STEPS)

    def _judge(self, judge: Judge) -> None:
        for name in filter(self._scope.includes, YUKON_FAMILY):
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

    def _finding(self, name: str, breach: Any) -> Finding:
        deal, steps = breach.get("deal"), breach.get("steps", ())
        where = describe_steps(deal, steps) if deal else ""
        details = (breach["expected"], breach["actual"], self._scope.repeat(name, deal, steps))
        return Finding(breach["message"], where, *details, is_warning=breach["isWarning"])

    def _with_line(self, error: str) -> str:
        line = syntax_error_line(self._scope.subject) if error.startswith("SyntaxError") else None
        return f"{error} (line {line})" if line else error
