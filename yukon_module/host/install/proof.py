"""Loading the collection in Node as it would be after an install, before any file is touched."""

from collections.abc import Mapping
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.host.install import blocks
from yukon_module.host.install.plan import Plan
from yukon_module.host.install.registration import FILES
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge, NodeError

_SCRIPT = data_folder("conformance") / "installing" / "load.mjs"
_SECONDS = 30


class _Collection(Answer):
    listed: list[object]
    """The ids in GAMES, which are whatever a fork's games say."""
    indexed: list[str]
    explained: list[str]
    build: str


def prove_install(plan: Plan) -> None:
    """Raises unless the id is free, and the collection would load with the game in it."""
    root, game_id = plan.root, plan.game_id
    bare = {name: blocks.without_block((root / name).read_bytes(), game_id) for name in FILES}
    try:
        before = _load(root, bare)
    except NodeError as error:
        raise YukonError(f"{root} does not load as it is ({error}); fix that.") from error
    if game_id in (*before.listed, *before.indexed, *before.explained):
        raise YukonError(
            f'The id "{game_id}" is already taken in {root}; give the game another id.'
        )
    if problem := _problem_after(plan, before):
        raise YukonError(
            f"{root} would not load with the game in it ({problem}), so nothing was changed; "
            "see docs/install.md to register it by hand."
        )


def _problem_after(plan: Plan, before: _Collection) -> str | None:
    try:
        after = _load(plan.root, {change.name: change.new for change in plan.changes}, plan.game_id)
    except NodeError as error:
        return str(error)
    if after.listed.count(plan.game_id) != 1 or plan.game_id not in after.explained:
        return "the game is not listed once, with its rules"
    return "the cache name would not change" if after.build == before.build else None


def _load(root: Path, files: Mapping[str, bytes | None], game_id: str | None = None) -> _Collection:
    """In a new process each time, as Node loads a module only once."""
    texts = {
        name: None if data is None else data.decode(errors="replace")
        for name, data in files.items()
    }
    with Bridge(_SCRIPT, seconds=_SECONDS) as node:
        return node.ask("load", _Collection, host=str(root), files=texts, id=game_id)
