"""Loading the collection in Node as it would be after an install, before any file is touched."""

import json
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from yukon_module.errors import YukonError
from yukon_module.host.install import blocks
from yukon_module.host.install.plan import Plan
from yukon_module.host.install.registration import FILES
from yukon_module.resources import data_folder
from yukon_module.tools.node import find_node

_SCRIPT = data_folder("conformance") / "installing" / "load.mjs"
_SECONDS = 30


def prove_install(plan: Plan) -> None:
    """Raises unless the id is free, and the collection would load with the game in it."""
    root, game_id = plan.root, plan.game_id
    bare = {name: blocks.without_block((root / name).read_bytes(), game_id) for name in FILES}
    before = _load(root, bare)
    if "error" in before:
        raise YukonError(f"{root} does not load as it is ({before['error']}); fix that.")
    if game_id in before["listed"] + before["indexed"] + before["explained"]:
        raise YukonError(
            f'The id "{game_id}" is already taken in {root}; give the rules file another id.'
        )
    after = _load(root, {change.name: change.new for change in plan.changes}, game_id)
    if problem := after.get("error") or _lack(after, before, game_id):
        raise YukonError(
            f"{root} would not load with the game in it ({problem}), so nothing was changed; "
            "see docs/install.md to register it by hand."
        )


def _lack(after: Any, before: Any, game_id: str) -> str | None:
    if after["listed"].count(game_id) != 1 or game_id not in after["explained"]:
        return "the game is not listed once, with its rules"
    if after["build"] == before["build"]:
        return "the cache name would not change"
    return None


def _load(root: Path, files: Mapping[str, bytes | None], game_id: str | None = None) -> Any:
    question = json.dumps(
        {"host": str(root), "files": files, "id": game_id},
        default=lambda content: content.decode(errors="replace"),
    )
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder) / "answer.json"
        try:
            command = [find_node(), _SCRIPT, answer]
            subprocess.run(command, input=question.encode(), capture_output=True, timeout=_SECONDS)
        except subprocess.TimeoutExpired:
            return {"error": f"its scripts were still running after {_SECONDS} s"}
        if not answer.is_file():
            return {"error": "its scripts stopped Node"}
        return json.loads(answer.read_text("utf-8"))
