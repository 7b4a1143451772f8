"""What a run of `yukon fit` has found so far."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from yukon_module.checking.fitting.stages import Stage
from yukon_module.checking.fitting.window import Window
from yukon_module.checking.game_options import Options, as_flags, described
from yukon_module.checking.report import Box, Finding, Measurement, Screenshot

Arrangement = Mapping[str, int] | None
"""A `length` for one `column`, a number of `deals` from the stock, or None for the opening deal."""


@dataclass(frozen=True)
class Scene:
    stage: Stage
    hand: str = "right"
    big_font: bool = False
    arrangement: Arrangement = None
    options: Options = field(default_factory=dict)

    def __str__(self) -> str:
        font = ", big font" if self.big_font else ""
        cards = "the opening deal"
        if self.arrangement and "deals" in self.arrangement:
            cards = f"after {self.arrangement['deals']} taps on the stock"
        elif self.arrangement:
            cards = f"{self.arrangement['length']} cards in column {self.arrangement['column'] + 1}"
        return f"{self.stage}, {self.hand} hand{font}, {cards}{described(self.options, ', with ')}"

    def set_up(self, window: Window) -> None:
        window.call("stage", "applySettings", {"hand": self.hand, "bigFont": self.big_font})
        window.call("stage", "arrange", self.arrangement)


@dataclass
class Notes:
    command: str
    options: Options = field(default_factory=dict)
    """Of the game that is open."""
    findings: defaultdict[str, list[Finding]] = field(default_factory=lambda: defaultdict(list))
    measurements: list[Measurement] = field(default_factory=list)
    sizes: list[Measurement] = field(default_factory=list)
    screenshots: list[Screenshot] = field(default_factory=list)
    touches: int = 0
    moves: int = 0
    views: int = 0
    _worst: dict[Stage, tuple[bool, Scene, list[Box]]] = field(default_factory=dict)
    _stages: dict[str, list[Stage]] = field(default_factory=dict)

    def add(
        self,
        check: str,
        scene: Scene,
        message: str,
        *,
        expected: str = "",
        actual: str = "",
        boxes: Iterable[Mapping[str, float]] = (),
        is_warning: bool = False,
        exception: str = "",
    ) -> None:
        """A message makes one finding, with its first scene and the other stages that show it."""
        stages = self._stages.setdefault(message, [])
        if scene.stage in stages:
            return
        stages.append(scene.stage)
        findings = self.findings[check]
        if len(stages) == 1:
            repeat = self._repeat("--stage", str(scene.stage))
            details = expected, actual, repeat, is_warning, exception
            findings.append(Finding(message, str(scene), *details))
        else:
            index = [finding.message for finding in findings].index(message)
            where = findings[index].where + ("; also on" if len(stages) == 2 else ",")
            findings[index] = replace(findings[index], where=f"{where} {scene.stage}")
        if scene.stage not in self._worst or (self._worst[scene.stage][0] and not is_warning):
            outlines = [
                Box(b["x"], b["y"], b["width"], b["height"], message, is_warning) for b in boxes
            ]
            self._worst[scene.stage] = (is_warning, scene, outlines)

    def failure_to_open(self, error: str) -> Finding:
        return Finding(
            "The page fails", described(self.options, "with "), "", error, self._repeat()
        )

    def photograph(self, window: Window, usual: Scene, *, always: bool) -> None:
        """The stage's first failure, else its first warning, else perhaps the usual scene."""
        if not always and usual.stage not in self._worst:
            return
        _, scene, boxes = self._worst.pop(usual.stage, (False, usual, []))
        scene.set_up(window)
        window.call("stage", "paint", True)
        image = window.screenshot()
        window.call("stage", "paint", False)
        self.screenshots.append(Screenshot(str(scene), image, *scene.stage, boxes))

    def _repeat(self, *flags: str) -> str:
        return f"{self.command} {shlex.join((*as_flags(self.options), *flags))}".rstrip()
