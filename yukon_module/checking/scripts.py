"""A script is a deal and the steps played on it, in the notation of docs/checking.md."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from yukon_module.checking.game_options import Options, described
from yukon_module.checking.report import Finding
from yukon_module.errors import YukonError
from yukon_module.game.deal import parse_deal_number
from yukon_module.game.notation import format_move, parse_move

HISTORY_STEPS = ("undo", "restart", "reload")
_FEW_STEPS = 8
_SHRINK_STEPS = 3000
"""How many steps may be played to shrink one failure. A warning gets a tenth."""


@dataclass(frozen=True)
class Script:
    deal: int
    steps: tuple[str, ...] = ()
    options: Options = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return " ".join((str(self.deal), *self.steps))

    def describe(self, before_last: str = "") -> str:
        """A long one is shown by its end, with the position before the last step if given."""
        deal, steps = f"{self.deal}{described(self.options, ' with ')}", self.steps
        if len(steps) <= _FEW_STEPS:
            return f"deal {deal}, after {' '.join(steps)}" if steps else f"deal {deal}, as dealt"
        ending = f"{steps[-1]} from {before_last}" if before_last else " ".join(steps[-3:])
        return f"deal {deal}, after {len(steps)} moves that end with {ending}"


def parse_script(text: str) -> Script:
    """Only the game knows its cards and piles, so `Driver.respell` finishes the job."""
    deal, *steps = text.split() or [""]
    return Script(parse_deal_number(deal), tuple(map(_tidied, steps)))


def _tidied(step: str) -> str:
    with suppress(YukonError):
        return format_move(parse_move(step))
    return step


AScript = TypeVar("AScript", bound=Script)


@dataclass(frozen=True)
class ScriptedFinding(Generic[AScript]):
    """A finding of a check, with a script whose last step shows it."""

    check: str
    finding: Finding
    script: AScript


def shrink(
    best: ScriptedFinding[AScript], play: Callable[[AScript], Iterable[ScriptedFinding[AScript]]]
) -> ScriptedFinding[AScript]:
    """Leaves out options and ever smaller runs of steps, while `play` gives the same message."""
    message = best.finding.message
    budget = _SHRINK_STEPS // (10 if best.finding.is_warning else 1)

    def found_in(script: AScript) -> ScriptedFinding[AScript] | None:
        return next((each for each in play(script) if each.finding.message == message), None)

    for key in best.script.options:
        others = {name: value for name, value in best.script.options.items() if name != key}
        best = found_in(replace(best.script, options=others)) or best
    size = len(best.script.steps)
    while size:
        start = 0
        while start < len(steps := best.script.steps) and budget > 0:
            shorter = replace(best.script, steps=steps[:start] + steps[start + size :])
            budget -= len(shorter.steps) + 1
            same = found_in(shorter)
            best, start = (same, start) if same else (best, start + size)
        size //= 2
    return best
