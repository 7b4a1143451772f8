"""Real touches, clicks and drags on one stage."""

from dataclasses import replace
from typing import Any

from yukon_module.checking.fitting.notes import Notes, Scene
from yukon_module.checking.fitting.playwright_window import TouchWindow
from yukon_module.checking.fitting.stages import LONG_COLUMNS

_SQUEEZED_TOUCHES = 4


def touch_stage(
    window: TouchWindow, usual: Scene, long: list[dict[str, int]], notes: Notes, has_view: bool
) -> None:
    for arrangement in (None, *long):
        scene = replace(usual, arrangement=arrangement)
        scene.set_up(window)
        targets = window.call("pointer", "targets", arrangement)
        for target in _sample(targets) if has_view else targets:
            _touch_card(window, scene, target, notes, has_view)
        if has_view and arrangement:
            _use_view(window, scene, targets, notes)
    _compare_gestures(window, usual, notes)


def _sample(targets: list[Any]) -> list[Any]:
    """A column's squeezed cards all open the same view, so a few from end to end stand for all."""
    columns: dict[str, list[Any]] = {}
    for target in filter(lambda each: each["isSqueezed"], targets):
        columns.setdefault(target["pile"], []).append(target)
    chosen = [
        column[n * (len(column) - 1) // (_SQUEEZED_TOUCHES - 1)]
        for column in columns.values()
        for n in range(_SQUEEZED_TOUCHES)
    ]
    return [target for target in targets if not target["isSqueezed"] or target in chosen]


def _touch_card(
    window: TouchWindow, scene: Scene, target: Any, notes: Notes, has_view: bool
) -> None:
    window.tap(target)
    notes.touches += 1
    outcome = window.call("pointer", "takeOutcome")
    listed = outcome["listed"]
    actual = f"taps {' '.join(map(str, outcome['tapped'])) or 'nothing'}"
    if listed:
        actual += ", and opens a column view"
    if has_view and target["isSqueezed"]:
        if outcome["tapped"] or target["card"] not in listed:
            message = "A touch on a squeezed card does not just open its column"
            notes.add("column-view", scene, message, actual=actual, boxes=[target["box"]])
    elif outcome["tapped"] != [target["card"]]:
        message, expected = "A touch misses its card", f"taps {target['card']}"
        notes.add("touch", scene, message, expected=expected, actual=actual, boxes=[target["box"]])


def _use_view(window: TouchWindow, scene: Scene, targets: list[Any], notes: Notes) -> None:
    """Opens the view, measures every button, and picks one."""
    # A long press is slow, so the longer columns are opened by a tap where that can.
    is_shortest = scene.arrangement and scene.arrangement["length"] <= LONG_COLUMNS[0]
    if is_shortest or not targets[0]["isSqueezed"]:
        window.long_press(targets[-1])
    else:
        window.tap(targets[0])
    notes.views += 1
    buttons = window.call("pointer", "measureView")
    cards, listed = (" ".join(each["card"] for each in group) for group in (targets, buttons))
    if listed != cards:
        message = "The view does not list the column's face-up cards"
        notes.add("column-view", scene, message, expected=cards, actual=listed or "no view")
        window.call("pointer", "takeOutcome")
        return
    for button in filter(lambda each: each["whyUnusable"], buttons):
        actual = f"{button['card']} {button['whyUnusable']}"
        notes.add("column-view", scene, "A card is unusable in the view", actual=actual)
    chosen = buttons[len(buttons) // 2]
    box = chosen["box"]
    window.tap({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
    picked = window.call("pointer", "takeOutcome")
    if picked["tapped"] != ([] if picked["asksWhere"] else [chosen["card"]]):
        message, actual = "The view picks another card", " ".join(picked["tapped"]) or "nothing"
        notes.add("column-view", scene, message, expected=chosen["card"], actual=actual)


def _compare_gestures(window: TouchWindow, scene: Scene, notes: Notes) -> None:
    scene.set_up(window)
    for move in window.call("pointer", "moves"):
        press, results = move["press"], {}
        for name, gesture in {"tap": window.tap, "click": window.click}.items():
            gesture(press)
            results[name] = window.call("pointer", "takeResult")
        for name, drag in {
            "touch drag": window.touch_drag,
            "mouse drag": window.mouse_drag,
        }.items():
            drag(press, move["release"])
            results[name] = window.call("pointer", "takeResult")
        notes.moves += 1
        for name, actual in results.items():
            is_free = name in ("tap", "click") and not move["isTapTarget"]
            expected = results["tap"] if is_free else move["result"]
            if actual != expected:
                message = f"A {name} does not make the same move as the other gestures"
                expected = f"{move['name']}, giving {expected}"
                notes.add(
                    "gestures",
                    scene,
                    message,
                    expected=expected,
                    actual=actual,
                    boxes=[press["box"]],
                )
