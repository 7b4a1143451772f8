"""How far a run of `yukon check` goes, and how to ask for one part of it again."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from yukon_module.checking.catalogue import SUMMARIES
from yukon_module.checking.subject import Subject
from yukon_module.errors import YukonError
from yukon_module.game.deal import parse_deal_number

_FEW_STEPS = 8


class Replay(NamedTuple):
    deal: int
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Scope:
    subject: Subject
    seed: int = 1
    depth: int = 1
    only: str | None = None
    replay: Replay | None = None

    def __post_init__(self) -> None:
        if self.only and self.only not in SUMMARIES:
            [guess] = difflib.get_close_matches(self.only, SUMMARIES, n=1, cutoff=0)
            raise YukonError(f"There is no check {self.only!r} (did you mean {guess}?)")
        if self.replay and not self.only:
            raise YukonError("--replay needs --only, to name the check that reads its steps.")

    def includes(self, name: str) -> bool:
        return self.only in (None, name)

    def repeat(self, name: str, deal: int | None = None, steps: Sequence[str] = ()) -> str:
        replay = ["--replay", " ".join((str(deal), *steps))] if deal else []
        return self.subject.command("check", "--only", name, *replay)

    @property
    def repeat_all(self) -> str:
        return self.subject.command("check", "--seed", str(self.seed), "--depth", str(self.depth))


def parse_replay(text: str) -> Replay:
    deal, *steps = text.split() or [""]
    return Replay(parse_deal_number(deal), tuple(steps))


def describe_steps(deal: int, steps: Sequence[str], before_last: str = "") -> str:
    """A fault that needs a long game is shown by its end. The repeat command has every step."""
    if len(steps) <= _FEW_STEPS:
        return f"deal {deal}, after {' '.join(steps)}" if steps else f"deal {deal}, as dealt"
    ending = f"{steps[-1]} from {before_last}" if before_last else " ".join(steps[-3:])
    return f"deal {deal}, after {len(steps)} moves that end with {ending}"
