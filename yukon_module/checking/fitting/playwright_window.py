"""A window in a browser that Playwright drives. In Chromium it also takes real touches."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from playwright.sync_api import Browser, Error

from yukon_module.checking.fitting.stages import Stage
from yukon_module.checking.fitting.window import PageError, Window
from yukon_module.errors import MachineError

Point = Mapping[str, float]
_LONG_PRESS_SECONDS = 0.6
_DRAG_STEPS = 4
_GONE = re.compile(r"crashed|has been closed|Connection closed")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except Error as error:
        cause = error.message.partition("\n")[0]
        if _GONE.search(cause):
            raise MachineError(
                "The browser was ended, as happens under a limit on memory"
            ) from error
        raise PageError(cause.removeprefix("Page.evaluate: ")) from error


class PlaywrightWindow(Window):
    def __init__(self, browser: Browser, process_id: int) -> None:
        super().__init__(process_id)
        context = browser.new_context(
            has_touch=True, service_workers="block", bypass_csp=True, reduced_motion="reduce"
        )
        context.set_default_timeout(0)  # The window's patience keeps the time.
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def close(self) -> None:
        with suppress(Error):
            self.page.context.close()

    @_translated()
    def open(self, url: str) -> None:
        self.page.goto(url)

    @_translated()
    def evaluate(self, function: str, argument: object = None) -> Any:
        return self.page.evaluate(function, argument)

    @_translated()
    def set_size(self, stage: Stage) -> None:
        self.page.set_viewport_size({"width": stage.width, "height": stage.height})

    @_translated()
    def screenshot(self) -> bytes:
        return self.page.screenshot(type="jpeg", quality=80)


class TouchWindow(PlaywrightWindow):
    def __init__(self, chromium: Browser) -> None:
        listed = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        super().__init__(chromium, next(it["id"] for it in listed if it["type"] == "browser"))
        self._devtools = self.page.context.new_cdp_session(self.page)

    @_translated()
    def tap(self, point: Point) -> None:
        self.page.touchscreen.tap(point["x"], point["y"])

    def long_press(self, point: Point) -> None:
        self._touch("touchStart", point)
        time.sleep(_LONG_PRESS_SECONDS)
        self._touch("touchEnd")

    @_translated()
    def click(self, point: Point) -> None:
        self.page.mouse.click(point["x"], point["y"])

    def touch_drag(self, start: Point, end: Point) -> None:
        self._touch("touchStart", start)
        for step in range(1, _DRAG_STEPS + 1):
            share = step / _DRAG_STEPS
            self._touch("touchMove", {a: start[a] + share * (end[a] - start[a]) for a in "xy"})
        self._touch("touchEnd")

    @_translated()
    def mouse_drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(start["x"], start["y"])
        self.page.mouse.down()
        self.page.mouse.move(end["x"], end["y"], steps=_DRAG_STEPS)
        self.page.mouse.up()

    @_translated()
    def _touch(self, kind: str, *points: Point) -> None:
        touches = [{"x": point["x"], "y": point["y"]} for point in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
