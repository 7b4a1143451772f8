"""The measurements of one stage."""

from dataclasses import replace
from functools import partial
from itertools import product

from yukon_module.checking.fitting.notes import Arrangement, Notes, Scene
from yukon_module.checking.fitting.sizes import measure_sizes
from yukon_module.checking.fitting.stages import LONG_COLUMNS
from yukon_module.checking.fitting.window import Window
from yukon_module.checking.game_options import described

READABLE_PX = 14
_DEALS = 3
"""Enough to fill the fan of a waste."""


def long_columns(window: Window) -> list[list[dict[str, int]]]:
    """For each column, the lengths to try: the usual ones, cut to what play can reach."""
    arrangements = []
    for column, dealt in enumerate(window.call("reach", "dealtLengths")):
        reach = window.call("reach", "reachOf", column)
        lengths = sorted({min(length, reach) for length in LONG_COLUMNS})
        arrangements.append([{"length": n, "column": column} for n in lengths if n > dealt])
    return arrangements


def measure_stage(
    window: Window, usual: Scene, columns: list[list[dict[str, int]]], notes: Notes, has_view: bool
) -> None:
    """The last column is tried at every length, and the others at their first."""
    *others, long = columns or [[]]
    every_column = [lengths[0] for lengths in others if lengths]
    dealt = [{"deals": _DEALS}] if window.call("stage", "hasStock") else []
    for hand, big_font in product(("right", "left"), (False, True)):
        # The big font fans widest, so what keeps apart with it does so without.
        arrangements: list[Arrangement] = [
            None,
            *long,
            *([*dealt, *every_column] if big_font else []),
        ]
        scene = replace(usual, hand=hand, big_font=big_font)
        scene.set_up(window)
        measured = window.call("measure", "findingsIn", arrangements)
        for arrangement, findings in zip(arrangements, measured, strict=True):
            for finding in findings:
                notes.add(
                    finding["check"],
                    replace(scene, arrangement=arrangement),
                    finding["message"],
                    actual=finding["actual"],
                    boxes=finding["boxes"],
                    is_warning=finding["isWarning"],
                    exception=finding.get("exception", ""),
                )
        if hand == "right":
            _measure_reading(window, scene, long, notes, has_view)
        if scene == usual:
            measure_sizes(window, scene, long[-1] if long else None, notes)


def _measure_reading(
    window: Window, scene: Scene, long: list[dict[str, int]], notes: Notes, has_view: bool
) -> None:
    figures = window.call("measure", "readability", [each["length"] for each in long])
    showing = list(zip(long, figures["long"], strict=True))
    px_at = {arrangement["length"]: px for arrangement, px in showing}
    notes.measurements.append(
        {
            "stage": str(scene.stage),
            "options": described(scene.options),
            "big_font": scene.big_font,
            "card_width_px": figures["cardWidth"],
            "opening_px": figures["opening"],
            "opening_unspread_px": figures["unspread"],
            **{f"px_at_{length}": px_at.get(length) for length in LONG_COLUMNS},
            "longest_column": max(px_at, default=None),
            "px_at_longest": px_at.get(max(px_at, default=0)),
            "corner_cut_from": figures["cutFrom"],
        }
    )
    if has_view:
        if boxes := figures["cramped"]:
            message, actual = "A column is not spread into its room", f"{boxes[0]['height']} px"
            notes.add("readable", scene, message, actual=actual, boxes=boxes)
        return
    warn = partial(notes.add, "readable", is_warning=True, exception="small-cards")
    if figures["cut"]:
        message, actual = "Corners are cut on the opening deal", f"{figures['opening']} px shows"
        warn(scene, message, actual=actual, boxes=figures["cut"])
    for arrangement, px in showing:
        if px is not None and px < READABLE_PX:
            warn(
                replace(scene, arrangement=arrangement),
                "A long column is too squeezed to read, and there is no column view",
                expected=f"{READABLE_PX} px of each card",
                actual=f"{px} px",
            )
