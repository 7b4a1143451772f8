"""Opening a window in the browser that was asked for."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import Error, sync_playwright

from yukon_module.checking.fitting.playwright_window import PlaywrightWindow, TouchWindow
from yukon_module.checking.fitting.window import Window
from yukon_module.errors import YukonError
from yukon_module.tools.chromium import open_chromium


@contextmanager
def open_window(browser: str) -> Iterator[Window]:
    """Playwright's own build of Firefox or WebKit if it has one, and otherwise the system's."""
    with ExitStack() as stack:
        if browser == "chromium":
            yield stack.enter_context(closing(TouchWindow(stack.enter_context(open_chromium()))))
        else:
            yield _playwrights(browser, stack) or _systems(browser, stack)


def _playwrights(browser: str, stack: ExitStack) -> Window | None:
    kind = stack.enter_context(sync_playwright())[browser]
    if not Path(kind.executable_path).is_file():
        return None
    earlier = psutil.Process().children(recursive=True)
    try:
        started = stack.enter_context(closing(kind.launch()))
    except Error as error:
        remedy = f"run: playwright install --with-deps {browser}"
        raise YukonError(f"Playwright's {browser} did not start; {remedy}.") from error
    # Playwright does not say which process it has started.
    new = [each for each in psutil.Process().children(recursive=True) if each not in earlier]
    return PlaywrightWindow(started, next(each.pid for each in new if each.parent() not in new))


def _systems(browser: str, stack: ExitStack) -> Window:
    # Imported here, or Chromium would wait for Selenium to load.
    from yukon_module.checking.fitting.selenium_window import SeleniumWindow
    from yukon_module.tools.system_browsers import open_system_browser

    driver = stack.enter_context(open_system_browser(browser))
    return SeleniumWindow(driver, driver.service.process.pid)
