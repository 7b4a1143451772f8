"""Running the checks of `yukon fit`."""

from collections.abc import Sequence
from functools import partial

from playwright.sync_api import Browser

from yukon_module.checking.fitting.geometry import long_columns, measure_stage
from yukon_module.checking.fitting.notes import Notes, Scene
from yukon_module.checking.fitting.stages import TOUCHED_STAGES, Stage
from yukon_module.checking.fitting.targets import Target, served_file
from yukon_module.checking.fitting.touching import touch_stage
from yukon_module.checking.fitting.window import PageError, watched_window
from yukon_module.checking.report import Check, Finding, Report
from yukon_module.checking.writers.text import counted
from yukon_module.tools.web_server import serving

SUMMARIES = {
    "opens": "the game shows, and nothing throws",
    "inside": "every card and pile is inside {stages}",
    "scrolling": "nothing scrolls",
    "overlap": "columns and foundations keep apart",
    "readable": "{reading}",
    "touch": "each touch reaches its card ({touches:,} tried)",
    "gestures": "tap, click and drag agree on {moves}",
    "column-view": "every card of {views} can be read and picked",
}
# Painting is most of the work, and only a screenshot needs it.
_UNPAINTED = """
    #table * { transition: none !important; animation: none !important; }
    html:not(.photographed) #table { opacity: 0; }
"""


def fit_target(
    browser: Browser, target: Target, stages: Sequence[Stage], *, photographs: bool = False
) -> Report:
    notes, obstacle = Notes(target.command), ""
    with serving(partial(served_file, target)) as url:
        try:
            with watched_window(browser) as window:
                window.resize(stages[0])
                target.open(window, url)
                window.page.add_style_tag(content=_UNPAINTED)
                for index, stage in enumerate(stages):
                    window.resize(stage)
                    columns = long_columns(window)
                    long = columns[-1] if columns else []
                    measure_stage(window, stage, columns, notes, target.is_ours)
                    if index < TOUCHED_STAGES:
                        touch_stage(window, stage, long, notes, target.is_ours)
                    if photographs:
                        notes.photograph(window, Scene(stage, arrangement=next(iter(long), None)))
                errors = window.errors[:1]
        except PageError as error:
            errors, obstacle = [str(error)], "stopped by the failure of opens"
    notes.findings["opens"] = [
        Finding("The page fails", actual=e, repeat=target.command) for e in errors
    ]
    names = [name for name in SUMMARIES if name != "column-view" or target.is_ours]
    checks = [_check(name, notes, len(stages), obstacle) for name in names]
    return Report("fit", *target.labels, checks, notes.screenshots)


def _check(name: str, notes: Notes, stages: int, obstacle: str) -> Check:
    counts = {
        "stages": counted(stages, "stage"),
        "touches": notes.touches,
        "moves": counted(notes.moves, "move"),
        "views": counted(notes.views, "long column"),
    }
    summary = SUMMARIES[name].format(reading=_reading(notes), **counts)
    findings = notes.findings[name]
    if name == "gestures" and not (notes.moves or obstacle):
        findings = [Finding("Deal 1 has no move on a readable card to try", is_warning=True)]
    measurements = notes.measurements if name == "readable" else ()
    return Check(name, summary, findings, measurements, "" if name == "opens" else obstacle)


def _reading(notes: Notes) -> str:
    rows = [row for row in notes.measurements if row["corner_cut_from"] is not None]
    if not rows:
        return "no corner is cut"
    first = rows[0]
    cut = f"on {first['stage']}, corners are cut from {first['corner_cut_from']} cards"
    px = first["opening_px"]  # None where the deal covers no face-up card.
    return cut if px is None else f"{cut}, and {px} px of each card shows on the deal"
