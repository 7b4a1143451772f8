"""Carrying out a plan, all or nothing."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.generating.output import Change
from yukon_module.host.install.plan import GAMES, Plan
from yukon_module.host.install.registration import FILES

_STAGED = ".yukon-new"


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Two runs at once would each drop the other's block. Windows has no lock for a folder."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(root, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems refuse locks.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def carry_out(plan: Plan) -> None:
    """Every new file is written beside its target first, so a full disk changes nothing."""
    # A link is written through, not replaced.
    targets = {change: (plan.root / change.name).resolve() for change in plan.changes}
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
        _clear_leftovers(plan)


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


def _clear_leftovers(plan: Plan) -> None:
    """Staged files and empty folders, of this run or of one that was killed."""
    games = plan.root / GAMES
    staged = [_staged((plan.root / name).resolve()) for name in FILES]
    staged += games.rglob(f".*{_STAGED}")
    for path in staged:
        with suppress(OSError):
            path.unlink()
    for folder, _, _ in os.walk(games / plan.game_id, topdown=False):
        with suppress(OSError):
            Path(folder).rmdir()
