"""Loading a copy of the collection in Node, before the real one is touched."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from yukon_module.errors import YukonError
from yukon_module.files import remove_files, write_files
from yukon_module.host.install import blocks
from yukon_module.host.install.plan import GAMES, Plan
from yukon_module.host.install.registration import FILES
from yukon_module.resources import data_folder
from yukon_module.tools.node import find_node

_SCRIPT = data_folder("conformance") / "installing" / "load.mjs"
_SECONDS = 30


def prove_install(plan: Plan) -> None:
    """Raises unless the id is free, and the collection would load with the game in it."""
    game_id, scripts = plan.game_id, _scripts_in(plan.root)
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "host"
        bare = {name: blocks.without_block(scripts[name], game_id) for name in FILES}
        write_files(copy, scripts | bare)
        before = _load(copy)
        if "error" in before:
            raise YukonError(f"{plan.root} does not load as it is ({before['error']}); fix that.")
        if game_id in before["listed"] + before["indexed"] + before["explained"]:
            raise YukonError(
                f'The id "{game_id}" is already taken in {plan.root}; '
                "give the rules file another id."
            )

        write_files(copy, scripts | {c.name: c.new for c in plan.changes if c.new is not None})
        remove_files(copy, (change.name for change in plan.changes if change.new is None))
        after = _load(copy, game_id)
        problem = after.get("error") or _lack(after, before, game_id)
    if problem:
        raise YukonError(
            f"{plan.root} would not load with the game in it ({problem}), so nothing was changed; "
            "see docs/install.md to register it by hand."
        )


def _lack(after: Any, before: Any, game_id: str) -> str | None:
    if after["listed"].count(game_id) != 1 or game_id not in after["explained"]:
        return "the game is not listed once, with its rules"
    if after["build"] == before["build"]:
        return "the cache name would not change"
    if f"./{GAMES}/{game_id}.js" not in after["assets"]:
        return "sw.js would not cache the game"
    return None


def _scripts_in(root: Path) -> dict[str, bytes]:
    scripts = {}
    for folder, subfolders, names in os.walk(root, followlinks=True):
        subfolders[:] = [name for name in subfolders if name != "node_modules" and name[0] != "."]
        for path in (Path(folder) / name for name in names):
            if path.suffix in (".js", ".mjs", ".json") and path.is_file():
                scripts[path.relative_to(root).as_posix()] = path.read_bytes()
    return scripts | {"package.json": b'{"type": "module"}'}


def _load(copy: Path, *game_id: str) -> Any:
    answer = copy.with_name("answer.json")
    answer.unlink(missing_ok=True)
    try:
        command: list[str | Path] = [find_node(), _SCRIPT, copy, answer, *game_id]
        subprocess.run(command, capture_output=True, timeout=_SECONDS, stdin=subprocess.DEVNULL)
    except subprocess.TimeoutExpired:
        return {"error": f"its scripts were still running after {_SECONDS} s"}
    if not answer.is_file():
        return {"error": "its scripts stopped Node"}
    return json.loads(answer.read_text("utf-8").replace(f"{copy.as_posix()}/", ""))
