"""Running the checks of `yukon check`."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from yukon_module.checking.any_game import Games, Variant
from yukon_module.checking.catalogue import ANY_GAME, SUMMARIES, YUKON_FAMILY
from yukon_module.checking.causes import find_causes
from yukon_module.checking.driver import Driver, syntax_error_line
from yukon_module.checking.exceptions import unknown_exceptions, without_excepted
from yukon_module.checking.game_options import Options, pairs, refuse_unread, resolved, singles
from yukon_module.checking.host_checks import check_pin, check_recordings
from yukon_module.checking.pool import Pool
from yukon_module.checking.report import Check, Finding, Report, SourceFile
from yukon_module.checking.rules.judge import Judge
from yukon_module.checking.scope import Scope
from yukon_module.checking.scripts import Script
from yukon_module.checking.variants import missing_wins, unplayed_options
from yukon_module.checking.writers.text import counted
from yukon_module.errors import MachineError, OptionError
from yukon_module.host.own_module import GameOption
from yukon_module.tools.bridge import NodeError

_PLAYED = [name for name in ANY_GAME if name not in ("loads", "exports")]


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
    return Report(
        "check",
        subject.label,
        subject.host.label,
        without_excepted(checks, run.exceptions),
        rules=run.rules_label,
        coverage=run.coverage,
        exceptions=run.exceptions,
    )


class _Run:
    def __init__(self, driver: Driver, scope: Scope) -> None:
        self._driver, self._scope = driver, scope
        self._pool: Pool | None = None
        self._rules = scope.subject.rules
        self._offered: list[GameOption] = []
        self._done: dict[str, Check] = {}
        self.rules_label = ""
        self.exceptions: list[str] = []
        self.coverage: list[SourceFile] = []

    @property
    def _drivers(self) -> list[Driver]:
        return [self._driver, *(self._pool.drivers if self._pool else ())]

    def checks(self) -> list[Check]:
        """Whatever stops the run fails one check, and the rest are reported as not run."""
        reason = _stopped_by("exports")
        try:
            if self._load():
                self._play()
        except NodeError as error:
            name = "runs" if "loads" in self._done else "loads"
            self._fail(name, "The module cannot be run", self._with_line(str(error)))
            reason = _stopped_by(name)
        except MachineError as error:
            reason = error.cause
        if printed := next(filter(None, (each.printed.strip() for each in self._drivers)), ""):
            self._fail("runs", "The module prints to standard output", printed)
        names = ANY_GAME | (YUKON_FAMILY if self._rules else {})
        checks = [
            self._done.get(it) or Check(it, SUMMARIES[it], could_not_run=reason) for it in names
        ]
        asked = [check for check in checks if self._scope.reports(check.name)]
        reasons = {check.could_not_run for check in asked}
        return [it for it in checks if it in asked or _stopped_by(it.name) in reasons]

    def _load(self) -> bool:
        """Whether there is a game to play."""
        scope, driver = self._scope, self._driver
        loaded = driver.load(counts_lines=scope.counts_lines)
        self._rules, self.rules_label = scope.subject.rules_for(loaded.id)
        self.exceptions = loaded.exceptions
        findings = [*loaded.findings, *unknown_exceptions(loaded.exceptions)]
        self._record("loads", [])
        self._record("exports", [replace(it, repeat=scope.repeat("exports")) for it in findings])
        if not loaded.has_class or scope.only in ("loads", "exports"):
            return False
        self._offered = driver.offered_options()
        options = resolved(scope.options, self._offered)
        if options.keys() - {option.key for option in self._offered} and not scope.replay:
            self._refuse_unread_options()
        driver.options = options
        replay = scope.replay and driver.respell(scope.replay)
        self._scope = replace(scope, options=options, replay=replay)
        return True

    def _refuse_unread_options(self) -> None:
        """Or a misspelt one would pass for having been checked."""
        for script in (Script(1), *self._driver.find_endings(1, 1, {}).endings[:1]):
            self._driver.play(script, ["queries", "shown", "ending"], "atRandom")
        self._driver.play(Script(1), [], "dealing")
        known = self._driver.read_options() | {option.key for option in self._offered}
        refuse_unread(self._scope.options, known)

    def _play(self) -> None:
        scope = self._scope
        of_any_game = list(filter(scope.plays, _PLAYED))
        of_rules = list(filter(scope.plays, YUKON_FAMILY)) if self._rules else []
        needs_rules = of_rules or (of_any_game and not scope.replay)
        with Pool(scope) as pool:
            self._pool = pool
            is_judged = needs_rules and (not of_any_game or self._deals_soundly({}))
            judge = Judge(self._driver, self._rules, scope) if self._rules and is_judged else None
            games = Games(pool, scope, of_any_game)
            if of_any_game:
                self._start(games, judge)
            by_rules = {name: _judged(name, judge) for name in of_rules if judge}
            spoilt_by = self._check_any_game(of_any_game, games.results(), pool)
            for name in of_rules:
                if spoilt_by or name not in by_rules:
                    self._stop(name, spoilt_by or "runs")
                else:
                    self._done[name] = by_rules[name]
            if scope.counts_lines:
                self.coverage = _never_ran_in_any([each.coverage() for each in self._drivers])

    def _start(self, games: Games, judge: Judge | None) -> None:
        scope, offered = self._scope, self._offered
        others = (
            ()
            if scope.replay
            else (*singles(offered, scope.options), *pairs(offered, scope.options))
        )
        for options in ({}, *others):
            # The rules are those of the game with no options.
            wins = partial(_wins_by_rules, None if options else judge)
            games.add(options, wins if self._deals_soundly(options) else None)

    def _deals_soundly(self, options: Options) -> bool:
        return not self._driver.play(Script(1, (), options), []).is_spoilt

    def _check_any_game(self, names: Sequence[str], variants: Sequence[Variant], pool: Pool) -> str:
        """Returns the check whose failure ended a game under the usual options, if any."""
        scope, games = self._scope, [game for variant in variants for game in variant.games]
        causes = find_causes(games, pool, scope)
        is_cut_short = 2 * sum(game.played.is_spoilt for game in games) > len(games)
        for name in dict.fromkeys((*names, *causes.findings)):
            self._record(name, causes.findings.get(name, []))
            # With one check asked for, its report must say what ended the games.
            is_stopped = causes.spoilt_by and (is_cut_short or scope.only)
            cause = causes.stopped_by.get(name, causes.spoilt_by if is_stopped else "")
            if cause and name not in causes.findings:
                self._stop(name, cause)
        if "runs" in names:
            steps = counted(sum(len(game.script.steps) for game in games), "step")
            wins = counted(sum(game.played.is_won for game in games), "win")
            self._note("runs", f"{counted(len(games), 'game')}, {steps}, {wins}")
        if not scope.replay:
            self._judge_variants(names, variants, causes.first_failed)
        usual = variants[0].games if variants else []
        return causes.spoilt_by if any(game.played.is_spoilt for game in usual) else ""

    def _judge_variants(
        self, names: Sequence[str], variants: Sequence[Variant], failed: str
    ) -> None:
        if "options" in names and not self._done["options"].could_not_run:
            read = set().union(*(each.read_options() for each in self._drivers))
            self._add("options", list(unplayed_options(self._offered, read, variants, self._scope)))
            self._note("options", counted(len(variants), "set"))
        if "ending" in names and self._done["ending"].status == "pass":
            missing = list(missing_wins(variants, self._scope))
            if missing and failed:
                self._stop("ending", failed)
            else:
                self._add("ending", missing)

    def _record(self, name: str, findings: Sequence[Finding]) -> None:
        self._done[name] = Check(name, SUMMARIES[name], findings)

    def _add(self, name: str, findings: Sequence[Finding]) -> None:
        earlier = self._done[name].findings if name in self._done else ()
        self._record(name, [*earlier, *findings])

    def _stop(self, name: str, cause: str) -> None:
        self._done[name] = Check(name, SUMMARIES[name], could_not_run=_stopped_by(cause))

    def _note(self, name: str, coverage: str) -> None:
        self._done[name] = replace(self._done[name], summary=f"{SUMMARIES[name]} ({coverage})")

    def _fail(self, name: str, message: str, actual: str) -> None:
        self._add(name, [Finding(message, actual=actual, repeat=self._scope.repeat_all)])

    def _with_line(self, error: str) -> str:
        line = syntax_error_line(self._scope.subject) if error.startswith("SyntaxError") else None
        return f"{error} (line {line})" if line else error


def _stopped_by(name: str) -> str:
    return f"stopped by the failure of {name}"


def _wins_by_rules(judge: Judge | None) -> Sequence[Script]:
    return judge.wins if judge else []


def _judged(name: str, judge: Judge) -> Check:
    if not (judge.has_the_piles or name in ("deal-shape", "deal-numbers")):
        return Check(
            name, SUMMARIES[name], could_not_run="the module has other piles than the rules"
        )
    findings = judge.findings(name)
    return Check(name, SUMMARIES[name] + (f" ({judge.coverage})" * (name == "play")), findings)


def _never_ran_in_any(coverages: Sequence[Sequence[SourceFile]]) -> list[SourceFile]:
    merged: dict[tuple[str, ...], SourceFile] = {}
    for file in (each for coverage in coverages for each in coverage):
        earlier = merged.get(key := (file.name, *file.lines), file)
        merged[key] = replace(file, never_ran=sorted({*file.never_ran} & {*earlier.never_ran}))
    return list(merged.values())
