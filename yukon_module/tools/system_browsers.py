"""Starting the system's Firefox or WebKitGTK, which Selenium can drive and Playwright cannot."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.firefox.webdriver import WebDriver as Firefox
from selenium.webdriver.webkitgtk.webdriver import WebDriver as WebKit

from yukon_module.errors import YukonError

Driver = TypeVar("Driver", Firefox, WebKit)
_REMEDIES = {
    "firefox": "run `playwright install firefox`, or install Firefox and geckodriver",
    "webkit": "run `playwright install webkit`, or on Debian install webkit2gtk-driver and xvfb",
}


@contextmanager
def open_system_browser(name: str) -> Iterator[Firefox | WebKit]:
    """Each is given its driver's path, so Selenium downloads nothing."""
    try:
        with _firefox() if name == "firefox" else _webkit() as driver:
            yield driver
    except FileNotFoundError as error:
        raise YukonError(f"{error} was not found; {_REMEDIES[name]}.") from error
    except WebDriverException as error:
        cause = str(error.msg).partition("\n")[0]
        raise YukonError(f"{name} did not start ({cause}); {_REMEDIES[name]}.") from error


def _program(*names: str) -> str:
    # `make test-browsers` puts geckodriver in the virtual environment.
    folders = os.pathsep.join((*os.get_exec_path(), f"{sys.prefix}/gecko/bin"))
    for name in names:
        if found := shutil.which(name, path=folders):
            return found
    raise FileNotFoundError(names[0])


@contextmanager
def _firefox() -> Iterator[Firefox]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with _quitting(Firefox(options, webdriver.FirefoxService(_program("geckodriver")))) as driver:
        yield driver


@contextmanager
def _webkit() -> Iterator[WebKit]:
    program = _program("WebKitWebDriver")
    browser = next(Path("/usr").glob("lib*/**/webkit*gtk-*/MiniBrowser"), None)
    if not browser:
        raise FileNotFoundError("WebKitGTK's MiniBrowser")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with _display() as display:
        service = webdriver.WebKitGTKService(program, env={**os.environ, **display})
        with _quitting(WebKit(options, service)) as driver:
            yield driver


@contextmanager
def _quitting(driver: Driver) -> Iterator[Driver]:
    try:
        yield driver
    finally:
        with suppress(Exception):  # A browser that hung has been ended already.
            driver.quit()


@contextmanager
def _display() -> Iterator[dict[str, str]]:
    """WebKitGTK cannot run without a screen, so it gets a virtual one where there is none."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield {}
        return
    command = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1600x1200x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield {"DISPLAY": f":{server.stdout.readline().decode().strip()}"}
        finally:
            server.terminate()
