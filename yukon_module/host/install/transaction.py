"""Carrying out a plan, all or nothing."""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.generating.output import Change
from yukon_module.generating.runtime import SHARED_PREFIX
from yukon_module.host.install.plan import EDITED_FILES, Plan
from yukon_module.host.install.record import GAMES

_STAGED = ".yukon-new"


def carry_out(plan: Plan) -> None:
    """Every new file is written beside its target first, so a full disk changes nothing."""
    targets = {change: _through_links(plan.root / change.name) for change in plan.changes}
    for target in targets.values():
        _refuse_read_only(target)
    done: list[Change] = []
    try:
        for change, target in targets.items():
            if change.new is not None:
                _stage(target, change.new)
        for change, target in targets.items():
            done.append(change)
            _commit(target, change.new)
    except BaseException as error:
        for change in reversed(done):
            with suppress(OSError):
                _put_back(targets[change], change.old)
        if isinstance(error, OSError):
            message = f"Cannot write {target}: {error.strerror}. Nothing was changed; fix that."
            raise YukonError(message) from error
        raise
    finally:
        below = (name for change in plan.changes for name in Path(change.name).parts[2:3])
        _clear_leftovers(plan.root, *plan.changing, *below)


def _through_links(path: Path) -> Path:
    """A link is written through, not replaced. Unlike Path.resolve, this survives a loop."""
    return Path(os.path.realpath(path))


def _refuse_read_only(target: Path) -> None:
    folder = next(parent for parent in target.parents if parent.exists())
    if target.is_dir() or not folder.is_dir():
        obstacle = target if target.is_dir() else folder
        raise YukonError(f"{obstacle} is in the way of the game's files; move it.")
    for path in (target, folder):
        # The mode is the owner's wish, even where root could write anyway.
        if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise YukonError(f"{path} is read-only, so nothing was changed; make it writable.")


def _staged(target: Path) -> Path:
    return target.with_name(f".{target.name}{_STAGED}")


def _stage(target: Path, content: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with _staged(target).open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, _staged(target))
        with suppress(OSError, AttributeError):
            os.chown(_staged(target), target.stat().st_uid, target.stat().st_gid)


def _commit(target: Path, content: bytes | None) -> None:
    if content is None:
        target.unlink(missing_ok=True)
    else:
        _staged(target).replace(target)


def _put_back(target: Path, old: bytes | None) -> None:
    if old is not None:
        _stage(target, old)
    _commit(target, old)


def _clear_leftovers(root: Path, *own_folders: str) -> None:
    """Staged files, of this run or of one that was killed, and the games' empty folders."""
    games = root / GAMES
    staged = list(games.rglob(f".*{_STAGED}"))
    folders = {*own_folders, *(path.relative_to(games).parts[0] for path in staged)}
    folders |= {path.name for path in games.glob(f"{SHARED_PREFIX}*")}
    for path in (*staged, *(_staged(_through_links(root / name)) for name in EDITED_FILES)):
        with suppress(OSError):
            path.unlink()
    for name in folders:
        for folder, _, _ in os.walk(games / name, topdown=False):
            with suppress(OSError):
                Path(folder).rmdir()
