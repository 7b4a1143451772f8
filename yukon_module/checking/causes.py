"""From all that the games showed, the findings to report: each cause once, in its shortest form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial

from yukon_module.checking.any_game import Game
from yukon_module.checking.driver import Driver, Noted, Played
from yukon_module.checking.pool import Pool
from yukon_module.checking.report import Finding
from yukon_module.checking.scope import Scope
from yukon_module.checking.scripts import Script, ScriptedFinding, shrink

_TRIES = 3
_OWNERS = {
    "hint": "hints",
    "hints": "hints",
    "hasMoves": "dead-end",
    "autoCollectStep": "collect",
    "tap": "taps",
    "tapEmpty": "taps",
    "autoTarget": "taps",
    "badge": "shown",
    "subtitle": "shown",
    "layout": "layout",
    "isWon": "ending",
    "winBonus": "ending",
    "serialize": "saves",
}
"""Several checks call each hook. If it throws, this one says so."""
_FOLLOWS_FROM = {
    "undo": ("queries", "one-commit"),
    "saves": ("same-deal", "queries", "one-commit", "undo"),
    "same-position": ("same-deal", "queries", "one-commit", "undo"),
}
"""A game that fails one of those checks usually fails this one for the same reason."""


@dataclass
class Causes:
    findings: dict[str, list[Finding]] = field(default_factory=dict)
    """By check."""
    stopped_by: dict[str, str] = field(default_factory=dict)
    """For a check whose findings only followed from another's, that other."""
    spoilt_by: str = ""
    """The first check whose failure ended a game."""

    @property
    def first_failed(self) -> str:
        failed = (
            name for name, found in self.findings.items() if any(not it.is_warning for it in found)
        )
        return self.spoilt_by or next(failed, "")


def find_causes(games: Iterable[Game], pool: Pool, scope: Scope) -> Causes:
    causes = Causes()
    sightings: dict[tuple[str, str], list[ScriptedFinding[Script]]] = {}
    for game in games:
        for each in _scripted(game.script, game.played):
            sightings.setdefault((each.check, each.finding.message), []).append(each)
    for seen in sightings.values():
        seen.sort(key=lambda each: (len(each.script.options), len(each.script.steps)))
    firsts = [seen[0] for seen in sightings.values()]
    wanted = []
    for seen in sightings.values():
        if cause := _cause_of(seen[0], firsts):
            causes.stopped_by[seen[0].check] = cause
        else:
            wanted.append((seen[0], pool.submit(partial(_shown_alone, seen[:_TRIES]))))
    results = [(first, alone.result()) for first, alone in wanted]
    has_failed = any(alone and not alone.finding.is_warning for _, alone in results)
    for first, alone in results:
        # What shows only after other checks have made their calls is likely an effect of theirs.
        if not alone and has_failed:
            continue
        found = alone or first
        repeat = scope.repeat(found.check, found.script) if alone else scope.repeat_all
        plain = Finding(**{it.name: getattr(found.finding, it.name) for it in fields(Finding)})
        located = replace(plain, where=found.script.describe(), repeat=repeat)
        causes.findings.setdefault(found.check, []).append(located)
        if _noted(found).spoils_game:
            causes.spoilt_by = causes.spoilt_by or found.check
    return causes


def _noted(found: ScriptedFinding[Script]) -> Noted:
    assert isinstance(found.finding, Noted)
    return found.finding


def _scripted(script: Script, played: Played) -> list[ScriptedFinding[Script]]:
    return [
        ScriptedFinding(it.check, it.finding, replace(script, steps=played.steps[: it.steps]))
        for it in played.findings
    ]


def _cause_of(found: ScriptedFinding[Script], others: Sequence[ScriptedFinding[Script]]) -> str:
    """The other check that reports what this finding follows from, if there is one."""
    if call := _noted(found).call:
        same = [
            it.check
            for it in others
            if _noted(it).call and it.finding.actual == found.finding.actual
        ]
        owner = next((name for name in ("runs", _OWNERS.get(call)) if name in same), same[0])
        return "" if owner in (None, found.check) else str(owner)
    failed = {it.check for it in others if not it.finding.is_warning}
    is_plain_failure = not (found.finding.is_warning or found.finding.exception)
    earlier = _FOLLOWS_FROM.get(found.check, ()) if is_plain_failure else ()
    return next((name for name in earlier if name in failed), "")


def _shown_alone(
    sightings: Sequence[ScriptedFinding[Script]], driver: Driver
) -> ScriptedFinding[Script] | None:
    """The finding as its check makes it alone, which is how the repeat command plays it."""
    check, message = sightings[0].check, sightings[0].finding.message

    def play(script: Script) -> list[ScriptedFinding[Script]]:
        return [it for it in _scripted(script, driver.play(script, [check])) if it.check == check]

    again = (it for seen in sightings for it in play(seen.script) if it.finding.message == message)
    found = next(again, None)
    return found and shrink(found, play)
