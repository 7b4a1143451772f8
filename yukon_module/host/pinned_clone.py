"""The clone of the pinned commit that `--host pin` keeps in the user's cache folder."""

import os
import shutil
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.host.checkout import Host, open_host
from yukon_module.host.git import GitError, blob_id, blob_ids, git
from yukon_module.host.pin import Pin, load_pin
from yukon_module.tools.locking import lock

ANSWER_SECONDS = 10
_CLONE_SECONDS = 600
# This outranks autocrlf and every other setting that changes files as they are checked out.
_BYTE_FOR_BYTE = "* -text -filter -ident -working-tree-encoding\n"


def pinned_host(tell: Callable[[str], None]) -> Host:
    """Verifies every file, and makes the clone again if any is missing, changed or extra."""
    pin = load_pin()
    if not _is_intact(pin.clone, pin):
        pin.clone.parent.mkdir(parents=True, exist_ok=True)
        with pin.clone.with_suffix(".lock").open("ab") as file:
            lock(file, lambda: tell("Waiting for another run to clone the host."))
            if not _is_intact(pin.clone, pin):
                _replace_clone(pin, tell)
    return open_host(pin.clone)


def changeable_host(folder: Path) -> Host:
    """The checkout in the folder, unless it is this clone."""
    if folder.resolve() == load_pin().clone:
        raise YukonError(
            "The cached clone of the pin must stay unchanged; name a checkout of your own "
            "(a folder called pin is ./pin)."
        )
    return open_host(folder)


def _is_intact(folder: Path, pin: Pin) -> bool:
    paths = (path for path in folder.rglob("*") if path.is_file())
    names = (path.relative_to(folder).as_posix() for path in paths)
    try:
        return blob_ids(folder, pin.commit) == {
            name: blob_id((folder / name).read_bytes())
            for name in names
            if not name.startswith(".git/")
        }
    except (GitError, OSError):
        return False


def _replace_clone(pin: Pin, tell: Callable[[str], None]) -> None:
    """The new clone takes its place only when it is whole."""
    staged = pin.clone.with_suffix(".new")
    try:
        if _repaired(pin, staged):
            tell(f"Restored the clone at {pin.clone}, whose files had changed.")
        else:
            _download(pin, staged, tell)
        _remove(pin.clone)
        staged.rename(pin.clone)
    finally:
        with suppress(OSError):
            _remove(staged)


def _remove(clone: Path) -> None:
    """Git makes its objects read-only, and Windows refuses to delete a file that is."""
    if not clone.exists():
        return
    for path in clone.rglob("*"):
        if path.is_file() and not path.is_symlink():
            path.chmod(stat.S_IREAD | stat.S_IWRITE)
    shutil.rmtree(clone)


def _repaired(pin: Pin, staged: Path) -> bool:
    """A damaged clone's own history usually serves, with no network."""
    with suppress(GitError):
        _clone(str(pin.clone), pin, staged)
        return True
    return False


def _download(pin: Pin, staged: Path, tell: Callable[[str], None]) -> None:
    mirror = os.environ.get("YUKON_HOST_MIRROR")
    source = os.path.expanduser(mirror) if mirror else pin.repository  # noqa: PTH111
    # A mirror's address may hold a password.
    name = "the mirror in YUKON_HOST_MIRROR" if mirror else source
    tell(f"Cloning {name} into {pin.clone}.")
    try:
        # Where packets just vanish, a clone would wait for minutes.
        git(Path(), "ls-remote", "--", source, "HEAD", online=True, seconds=ANSWER_SECONDS)
        _clone(source, pin, staged)
    except GitError as error:
        raise YukonError(
            f"Cannot get the pin ({pin.commit[:8]}) from {name}, as {error}; check the network, "
            "set YUKON_HOST_MIRROR to a repository within reach, name a checkout with --host DIR, "
            "or name no host to use the stand-in."
        ) from error


def _clone(source: str, pin: Pin, folder: Path) -> None:
    _remove(folder)
    options = ("--quiet", "--no-local", "--no-checkout", "--config", "core.symlinks=false")
    git(Path(), "clone", *options, "--", source, str(folder), online=True, seconds=_CLONE_SECONDS)
    blob_ids(folder, pin.commit)  # For its plain words if the commit is missing.
    (folder / ".git/info").mkdir(exist_ok=True)
    (folder / ".git/info/attributes").write_text(_BYTE_FOR_BYTE)
    git(folder, "checkout", "--quiet", "--detach", pin.commit)
    if not _is_intact(folder, pin):
        raise GitError("the files that git wrote are not those of the commit")
