"""How far a run of `yukon check` goes, and how to ask for one part of it again."""

import difflib
from dataclasses import dataclass, field

from yukon_module.checking.catalogue import SUMMARIES
from yukon_module.checking.game_options import Options, as_flags
from yukon_module.checking.progress import Progress, unheard
from yukon_module.checking.scripts import Script
from yukon_module.checking.subject import Subject
from yukon_module.errors import OptionError, YukonError

MAX_DEPTH = 1000


@dataclass(frozen=True)
class Scope:
    subject: Subject
    seed: int = 1
    depth: int = 1
    only: str | None = None
    replay: Script | None = None
    options: Options = field(default_factory=dict)
    """These are not varied."""
    on_progress: Progress = unheard

    def __post_init__(self) -> None:
        if not 1 <= self.depth <= MAX_DEPTH:
            raise YukonError(f"The depth is {self.depth}; give 1 to {MAX_DEPTH}.")
        if self.seed < 0:
            raise YukonError(f"The seed is {self.seed}; give 0 or more.")
        if self.only and self.only not in SUMMARIES:
            [guess] = difflib.get_close_matches(self.only, SUMMARIES, n=1, cutoff=0)
            raise YukonError(f"There is no check {self.only!r} (did you mean {guess}?)")
        if self.replay and not self.only:
            raise OptionError(
                "A replay is played by one check", "name it as only", "name it with --only"
            )

    @property
    def counts_lines(self) -> bool:
        """Only a whole run can say which lines never ran."""
        return not self.only

    def reports(self, name: str) -> bool:
        return self.only in (None, name)

    def plays(self, name: str) -> bool:
        """Any call may hang or print, so `runs` needs the calls of every check."""
        return self.reports(name) or (self.only == "runs" and not self.replay)

    def repeat(self, name: str, script: Script | None = None) -> str:
        replay = ["--replay", str(script)] if script else []
        options = as_flags({**self.options, **(script.options if script else {})})
        return self.subject.command("check", *options, "--only", name, *replay)

    @property
    def repeat_all(self) -> str:
        extent = "--seed", str(self.seed), "--depth", str(self.depth)
        return self.subject.command("check", *as_flags(self.options), *extent)
