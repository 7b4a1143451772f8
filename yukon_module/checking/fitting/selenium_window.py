"""A window in the system's Firefox or WebKitGTK, which cannot be phone-sized, so it has a frame."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver
from urllib3.exceptions import HTTPError

from yukon_module.checking.fitting.stages import Stage
from yukon_module.checking.fitting.window import PROBES, PageError, Window
from yukon_module.errors import MachineError

_LONGEST_WAIT_SECONDS = 3600
_ROOM_FOR_BARS_PX = 200
_IN_FRAME = """const [code, argument, done] = arguments;
    const frame = document.querySelector('iframe').contentWindow;
    new Promise((resolve) => resolve(frame.eval(`(${code})`)(argument))).then(
      (value) => done({ json: JSON.stringify(value ?? null), errors: window.errors.splice(0) }),
      (error) => done({ thrown: String(error), errors: window.errors.splice(0) }));"""
_OPEN = """const [url, done] = arguments;
    const frame = document.querySelector('iframe');
    window.errors = [];
    frame.onload = () => {
      frame.contentWindow.addEventListener('error', ({ message }) => errors.push(message));
      done();
    };
    frame.src = url;"""
_RESIZE = "Object.assign(document.querySelector('iframe') ?? {}, arguments[0])"


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (WebDriverException, HTTPError, OSError) as error:
        raise MachineError("The browser stopped answering its driver") from error


class SeleniumWindow(Window):
    def __init__(self, driver: WebDriver, process_id: int) -> None:
        super().__init__(process_id)
        self._driver, self._stage = driver, Stage(300, 300)
        driver.set_script_timeout(_LONGEST_WAIT_SECONDS)  # The window's patience keeps the time.

    @_translated()
    def open(self, url: str) -> None:
        self._driver.get(urljoin(url, f"/{PROBES}/fitting/frame.html"))
        self.set_size(self._stage)
        self._driver.execute_async_script(_OPEN, url)

    @_translated()
    def evaluate(self, function: str, argument: object = None) -> Any:
        reply = self._driver.execute_async_script(_IN_FRAME, function, argument)
        self.errors += reply["errors"]
        if "thrown" in reply:
            raise PageError(reply["thrown"])
        return json.loads(reply["json"])

    @_translated()
    def set_size(self, stage: Stage) -> None:
        self._stage = stage
        self._driver.execute_script(_RESIZE, stage._asdict())

    @_translated()
    def screenshot(self) -> bytes:
        width, height = (side + _ROOM_FOR_BARS_PX for side in self._stage)
        self._driver.set_window_size(width, height)
        return self._driver.find_element("tag name", "iframe").screenshot_as_png
