"""A page under test, with real touches and clicks, and a time limit on everything it does."""

import os
import signal
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from playwright.sync_api import Browser, Error

from yukon_module.checking.fitting.stages import Stage

Point = Mapping[str, float]
PROBES = "__fit"
_LIMIT_SECONDS = 10
_LONG_PRESS_SECONDS = 0.6
_DRAG_STEPS = 4
_CALL = f"""async ([file, name, ...given]) =>
    (await import(`/{PROBES}/fitting/${{file}}.js`))[name](...given)"""
_TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class PageError(Exception):
    """The page threw or hung."""


class Window:
    def __init__(self, browser: Browser) -> None:
        context = browser.new_context(has_touch=True, service_workers="block", bypass_csp=True)
        self.page = context.new_page()
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self._devtools = context.new_cdp_session(self.page)
        self.last_sign_of_life = time.monotonic()

    def call(self, file: str, name: str, *given: object) -> Any:
        """Calls an export of a script in conformance/fitting."""
        self.last_sign_of_life = time.monotonic()
        return self.page.evaluate(_CALL, [file, name, *given])

    def resize(self, stage: Stage) -> None:
        self.page.set_viewport_size({"width": stage.width, "height": stage.height})
        self.page.evaluate(_TWO_FRAMES)

    def tap(self, point: Point) -> None:
        self.page.touchscreen.tap(point["x"], point["y"])

    def long_press(self, point: Point) -> None:
        self._touch("touchStart", point)
        time.sleep(_LONG_PRESS_SECONDS)
        self._touch("touchEnd")

    def click(self, point: Point) -> None:
        self.page.mouse.click(point["x"], point["y"])

    def touch_drag(self, start: Point, end: Point) -> None:
        self._touch("touchStart", start)
        for step in range(1, _DRAG_STEPS + 1):
            share = step / _DRAG_STEPS
            self._touch("touchMove", {a: start[a] + share * (end[a] - start[a]) for a in "xy"})
        self._touch("touchEnd")

    def mouse_drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(start["x"], start["y"])
        self.page.mouse.down()
        self.page.mouse.move(end["x"], end["y"], steps=_DRAG_STEPS)
        self.page.mouse.up()

    def _touch(self, kind: str, *points: Point) -> None:
        touches = [{"x": point["x"], "y": point["y"]} for point in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


@contextmanager
def watched_window(browser: Browser) -> Iterator[Window]:
    """Playwright waits for a stuck page for ever, so the browser is ended if it falls silent."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    browser_id = next(process["id"] for process in processes if process["type"] == "browser")
    window, is_over, has_hung = Window(browser), threading.Event(), threading.Event()

    def watch() -> None:
        while not is_over.wait(0.5):
            if time.monotonic() - window.last_sign_of_life > _LIMIT_SECONDS:
                has_hung.set()
                with suppress(OSError):
                    os.kill(browser_id, signal.SIGTERM)
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield window
    except Error as error:
        cause = (window.errors or [error.message])[0].partition("\n")[0]
        hang = f"it gave no answer within {_LIMIT_SECONDS} s"
        raise PageError(
            hang if has_hung.is_set() else cause.removeprefix("Page.evaluate: ")
        ) from error
    finally:
        is_over.set()
        with suppress(Error):
            window.page.context.close()
