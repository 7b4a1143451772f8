"""Running the checks of `yukon fit`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from yukon_module.checking.exceptions import unknown_exceptions, without_excepted
from yukon_module.checking.fitting.geometry import long_columns, measure_stage
from yukon_module.checking.fitting.notes import Notes, Scene
from yukon_module.checking.fitting.playwright_window import TouchWindow
from yukon_module.checking.fitting.sizes import size_lines
from yukon_module.checking.fitting.stages import TOUCHED_STAGES, Stage
from yukon_module.checking.fitting.targets import Target, served_file
from yukon_module.checking.fitting.touching import touch_stage
from yukon_module.checking.fitting.window import PageError, Window, watched
from yukon_module.checking.game_options import Options, pairs, refuse_unread, resolved, singles
from yukon_module.checking.progress import Progress, unheard
from yukon_module.checking.report import Check, Finding, Report
from yukon_module.checking.writers.text import counted
from yukon_module.errors import MachineError
from yukon_module.host.own_module import GameOption
from yukon_module.tools.web_server import serving

SUMMARIES = {
    "opens": "the game shows, and nothing throws ({sets} of options)",
    "inside": "every card and pile is inside {stages}",
    "scrolling": "nothing scrolls",
    "overlap": "piles keep apart",
    "text": "nothing reads undefined, NaN or [object Object]",
    "size": "the cards are as large as they can be",
    "readable": "{reading}",
    "touch": "each touch reaches its card ({touches:,} tried)",
    "gestures": "tap, click and drag agree on {moves}",
    "column-view": "every card of {views} can be read and picked",
}
_BY_TOUCH = ("touch", "gestures", "column-view")


class Fitting:
    def __init__(
        self,
        window: Window,
        target: Target,
        stages: Sequence[Stage],
        options: Options | None = None,
        *,
        photographs: bool = False,
        on_progress: Progress = unheard,
    ) -> None:
        self._window, self._target, self._stages = window, target, stages
        self._given, self._photographs, self._on_progress = options or {}, photographs, on_progress
        self._notes = Notes(target.command)
        self._variants: list[Options] = []
        self._exceptions: list[str] = []

    def report(self) -> Report:
        window, notes, obstacle = self._window, self._notes, ""
        with serving(partial(served_file, self._target)) as url:
            try:
                with watched(window):
                    self._measure(url)
                errors = window.errors[:1]
            except PageError as error:
                errors, obstacle = [str(error)], "stopped by the failure of opens"
            except MachineError as error:
                errors, obstacle = [], error.cause
        notes.findings["opens"] = [notes.failure_to_open(each) for each in errors]
        notes.findings["opens"] += unknown_exceptions(self._exceptions)
        has_touch = isinstance(window, TouchWindow)
        names = [name for name in SUMMARIES if has_touch or name not in _BY_TOUCH]
        checks = [
            self._check(name, "" if name == "opens" and errors else obstacle)
            for name in names
            if name != "column-view" or self._target.is_ours
        ]
        checks = without_excepted(checks, self._exceptions)
        labels = self._target.labels
        return Report("fit", *labels, checks, notes.screenshots, exceptions=self._exceptions)

    def _measure(self, url: str) -> None:
        window = self._window
        self._open(url, {})
        declared = window.call("stage", "declared")
        self._exceptions = declared["exceptions"]
        offered = [GameOption.model_validate(each) for each in declared["options"]]
        given = resolved(self._given, offered)
        refuse_unread(given, [*(each.key for each in offered), *self._target.mentioned(given)])
        others = (*singles(offered, given), *pairs(offered, given))
        self._variants = [given, *({**given, **each} for each in others)]
        for number, options in enumerate(self._variants):
            if options:
                self._open(url, options)
            while not window.call("reach", "surveyOn"):
                pass
            # Real touches are slow, so other options get them on one stage.
            touched = 1 if number else TOUCHED_STAGES
            for index, stage in enumerate(self._stages):
                self._on_progress(
                    number * len(self._stages) + index, len(self._variants) * len(self._stages)
                )
                self._measure_stage(
                    Scene(stage, options=options), index < touched, is_usual=not number
                )

    def _open(self, url: str, options: Options) -> None:
        self._notes.options = options
        self._window.set_size(self._stages[0])
        self._target.open(self._window, url, options)
        self._window.call("stage", "stopPainting")

    def _measure_stage(self, scene: Scene, is_touched: bool, *, is_usual: bool) -> None:
        window, notes, has_view = self._window, self._notes, self._target.is_ours
        window.resize(scene.stage)
        columns = long_columns(window)
        long = columns[-1] if columns else []
        measure_stage(window, scene, columns, notes, has_view)
        if is_touched and isinstance(window, TouchWindow):
            touch_stage(window, scene, long, notes, has_view)
        if self._photographs:
            usual = replace(scene, arrangement=next(iter(long), None))
            notes.photograph(window, usual, always=is_usual or scene.stage == self._stages[0])

    def _check(self, name: str, obstacle: str) -> Check:
        notes = self._notes
        counts = {
            "sets": counted(max(1, len(self._variants)), "set"),
            "stages": counted(len(self._stages), "stage"),
            "touches": notes.touches,
            "moves": counted(notes.moves, "move"),
            "views": counted(notes.views, "long column"),
        }
        summary = SUMMARIES[name].format(reading=_reading(notes), **counts)
        findings = notes.findings[name]
        if name == "gestures" and not (notes.moves or obstacle):
            message = "Deal 1 has no move on a readable card to try"
            findings = [Finding(message, is_warning=True, exception="idle-taps")]
        measurements = {"readable": notes.measurements, "size": notes.sizes}.get(name, ())
        lines = size_lines(notes) if name == "size" else ()
        return Check(name, summary, findings, measurements, obstacle, lines)


def _reading(notes: Notes) -> str:
    rows = [row for row in notes.measurements if row["corner_cut_from"] is not None]
    if not rows:
        return "no corner is cut"
    first = rows[0]
    cut = f"on {first['stage']}, corners are cut from {first['corner_cut_from']} cards"
    px = first["opening_px"]  # None where the deal covers no face-up card.
    return cut if px is None else f"{cut}, and {px} px of each card shows on the deal"
