"""Finding and starting Chromium."""

import asyncio
import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from yukon_module.errors import YukonError

Result = TypeVar("Result")
_NAMES = (
    "chromium-headless-shell",  # First, as it opens a window in under half the time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_REMEDY = "install it (Debian: apt-get install chromium) or set YUKON_CHROMIUM to its path"


@contextmanager
def open_chromium() -> Iterator[Browser]:
    """A headless Chromium: the one named by YUKON_CHROMIUM, else Playwright's, else PATH's."""
    with sync_playwright() as playwright:
        program = _find_chromium(playwright)
        try:
            browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        except Error as error:
            raise YukonError(f"Chromium at {program} did not start; {_REMEDY}.") from error
        try:
            yield browser
        finally:
            browser.close()


def outside_event_loop(work: Callable[[], Result]) -> Result:
    """Playwright refuses to start in a thread that has an event loop, as in a notebook."""
    if not _has_event_loop():
        return work()
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work).result()


def _has_event_loop() -> bool:
    try:
        return bool(asyncio.get_running_loop())
    except RuntimeError:
        return False


def _find_chromium(playwright: Playwright) -> str:
    if setting := os.environ.get("YUKON_CHROMIUM"):
        return shutil.which(setting) or setting
    if Path(playwright.chromium.executable_path).is_file():
        return playwright.chromium.executable_path
    for name in _NAMES:
        if program := shutil.which(name):
            return program
    raise YukonError(f"Chromium was not found; {_REMEDY}.")
