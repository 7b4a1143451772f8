"""Finding Node."""

import os
import re
import shutil
import subprocess
from functools import cache
from importlib import metadata
from pathlib import Path

from yukon_module.errors import YukonError

# We need module.register, which came with 20.6 and was then added to 18.19, but never to 19.
OLDEST_NODE = (18, 19)
_LACKING = ((19, 0), (20, 6))
_REMEDY = "install Node 20.6 or later (18.19 also serves), or set YUKON_NODE to one"


def find_node() -> Path:
    """The Node named by YUKON_NODE, else the one on PATH, else the one inside Playwright."""
    if setting := os.environ.get("YUKON_NODE"):
        node = Path(shutil.which(setting) or setting)
        if not is_recent_node(node):
            raise YukonError(f"YUKON_NODE is {setting}, which is no usable Node; {_REMEDY}.")
        return node
    for candidate in (shutil.which("node"), _playwright_node()):
        if candidate and is_recent_node(Path(candidate)):
            return Path(candidate)
    raise YukonError(f"Node was not found; {_REMEDY}.")


def node_environment() -> dict[str, str]:
    """We make no requests, and reading extra certificates can treble Node's time to start."""
    return {name: value for name, value in os.environ.items() if name != "NODE_EXTRA_CA_CERTS"}


@cache
def is_recent_node(program: Path) -> bool:
    try:
        run = subprocess.run([program, "--version"], capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return False
    printed = re.match(r"v(\d+)\.(\d+)", run.stdout)
    version = (int(printed[1]), int(printed[2])) if printed else (0, 0)
    return version >= OLDEST_NODE and not _LACKING[0] <= version < _LACKING[1]


def _playwright_node() -> str:
    name = "node.exe" if os.name == "nt" else "node"
    return str(metadata.distribution("playwright").locate_file(f"playwright/driver/{name}"))
