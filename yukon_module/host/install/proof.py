"""Loading a collection in Node, as it is or as a plan would leave it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.host.install import blocks
from yukon_module.host.install.migrations import EARLIER_FILES
from yukon_module.host.install.plan import Plan
from yukon_module.host.install.record import RECORD
from yukon_module.host.install.registration import ATTRIBUTES
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge, NodeError

_SCRIPT = data_folder("conformance") / "installing" / "load.mjs"
_SECONDS = 30
_PAGE_FILES = ("*.js", "*.html", "*.webmanifest", "css/*.css", "js/**/*.js", RECORD, ATTRIBUTES)
_CONFLICT = re.compile(rb"(?m)^(<{7}|>{7})( |\r?$)")


class NotLoadingError(YukonError):
    """The collection is broken, whatever we install."""


class Loaded(Answer):
    listed: list[object]
    """The ids in GAMES, which are whatever a fork's games say."""
    indexed: list[str]
    explained: list[str]
    build: str
    faults: dict[str, str]
    """Why each game that was tried and failed did so."""


def refuse_conflicts(root: Path) -> None:
    """Git's marks may stand in a file that only a browser would load."""
    paths = sorted({path for pattern in _PAGE_FILES for path in root.glob(pattern)})
    marked = [it for it in paths if it.is_file() and _CONFLICT.search(it.read_bytes())]
    if marked:
        names = ", ".join(path.relative_to(root).as_posix() for path in marked)
        raise NotLoadingError(
            f"There is a merge conflict in {names}; resolve that (either side will do for our "
            "generated text), and then run yukon update."
        )


def load_as_it_is(root: Path, ids: Sequence[str] = ()) -> Loaded:
    return _load_host(root, {}, ids)


def prove_plan(plan: Plan) -> None:
    """Raises unless the ids are free, and the collection would load with the games in it."""
    root, ids = plan.root, [each for each in plan.changing if each in plan.record]
    bare = {name: (root / name).read_bytes() for name in EARLIER_FILES}
    for block in (blocks.ALL_GAMES, *plan.changing):
        bare = {name: blocks.without_block(content, block) for name, content in bare.items()}
    before = _load_host(root, bare, ())
    for game_id in ids:
        if game_id in (*before.listed, *before.indexed, *before.explained):
            raise YukonError(
                f'The id "{game_id}" is already taken in {root}; give the game another id.'
            )
    if problem := _problem_after(plan, ids, before):
        raise YukonError(
            f"{root} would not load with our games in it ({problem}), so nothing was changed; "
            "see docs/install.md to register them by hand."
        )


def _problem_after(plan: Plan, ids: list[str], before: Loaded) -> str | None:
    try:
        after = _load(plan.root, {change.name: change.new for change in plan.changes}, ids)
    except NodeError as error:
        return str(error)
    for game_id in ids:
        if game_id in after.faults:
            return f"{game_id}: {after.faults[game_id]}"
        if after.listed.count(game_id) != 1 or game_id not in after.explained:
            return f"{game_id} is not listed once, with its rules"
    return "the cache name would not change" if ids and after.build == before.build else None


def _load_host(root: Path, files: Mapping[str, bytes], ids: Sequence[str]) -> Loaded:
    try:
        return _load(root, files, ids)
    except NodeError as error:
        raise NotLoadingError(f"{root} does not load as it is ({error}); fix that.") from error


def _load(root: Path, files: Mapping[str, bytes | None], ids: Sequence[str]) -> Loaded:
    """In a new process each time, as Node loads a module only once."""
    texts = {
        name: None if data is None else data.decode(errors="replace")
        for name, data in files.items()
    }
    with Bridge(_SCRIPT, seconds=_SECONDS) as node:
        return node.ask("load", Loaded, host=str(root), files=texts, ids=list(ids))
