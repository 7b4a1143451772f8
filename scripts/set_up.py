"""Provide the programs that the tests need: the system's, else a download, else Debian's."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.tools.chromium import open_chromium
from yukon_module.tools.node import OLDEST_NODE, is_recent_node

DOWNLOAD_SECONDS = 240


@dataclass(frozen=True)
class Tool:
    name: str
    works: Callable[[], bool]
    download: list[str] | None
    apt_arguments: str


def node_works() -> bool:
    node = shutil.which("node")
    return bool(node and shutil.which("npm") and is_recent_node(Path(node)))


def chromium_works() -> bool:
    try:
        with open_chromium():
            return True
    except YukonError:
        return False


def on_path(*programs: str) -> Callable[[], bool]:
    return lambda: all(map(shutil.which, programs))


TOOLS = {
    "node": Tool(
        "Node 20.6 or later, with npm,",
        node_works,
        [sys.executable, "-m", "nodeenv", "--force", "--node=lts", f"{sys.prefix}/node"],
        "nodejs npm",
    ),
    "chromium": Tool(
        "Chromium",
        chromium_works,
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
        "--no-install-recommends chromium-headless-shell fonts-liberation",
    ),
    "other-browsers": Tool(
        "Firefox with WebKitGTK",
        on_path("firefox-esr", "WebKitWebDriver", "Xvfb"),
        None,
        "firefox-esr webkit2gtk-driver xvfb",
    ),
}


def try_download(command: list[str]) -> None:
    try:
        failed = subprocess.run(command, capture_output=True, timeout=DOWNLOAD_SECONDS).returncode
    except subprocess.TimeoutExpired:
        failed = 1
    if failed:
        print("The download failed.", flush=True)


def provide(tool: Tool) -> None:
    if tool.works():
        return
    if tool.download:
        print(f"{tool.name} was not found; downloading it.", flush=True)
        try_download(tool.download)
        if tool.works():
            return
    install = f"apt-get update && apt-get install -y {tool.apt_arguments}"
    if shutil.which("apt-get") and os.geteuid() == 0:
        print(f"Running: {install}", flush=True)
        subprocess.run(install, shell=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
        if tool.works():
            return
    sys.exit(f"{tool.name} is needed. On Debian, run: sudo sh -c '{install}'")


def from_conda_forge(package: str, folder: str) -> list[str]:
    prefix = f"{sys.prefix}/{folder}"
    return ["micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", package]


def provide_geckodriver() -> None:
    """Debian has no package of it."""
    install = from_conda_forge("geckodriver", "gecko")
    if not shutil.which("geckodriver") and shutil.which("micromamba"):
        try_download(install)
    if not shutil.which("geckodriver"):
        sys.exit(f"geckodriver is needed. Put it on PATH, or run: {' '.join(install)}")


def provide_oldest_node() -> None:
    """If this fails, the tests that need it say so, and the others still run."""
    if not Path(sys.prefix, "oldest-node/bin/node").exists() and shutil.which("micromamba"):
        try_download(from_conda_forge("nodejs={}.{}.0".format(*OLDEST_NODE), "oldest-node"))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        if name == "geckodriver":
            provide_geckodriver()
        elif name == "oldest-node":
            provide_oldest_node()
        else:
            provide(TOOLS[name])
