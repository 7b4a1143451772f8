"""Running git."""

import hashlib
import os
import subprocess
from pathlib import Path

# Inside a git hook these would point at another repository.
_IGNORED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_INDEX_FILE")
_SETTINGS = {
    "LC_ALL": "C",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_TERMINAL_PROMPT": "0",
    # A download ends once it has stalled for this many seconds.
    "GIT_HTTP_LOW_SPEED_TIME": "20",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",
}


class GitError(Exception):
    """The message says what went wrong, and can follow "as"."""


def git(folder: Path, *arguments: str, online: bool = False, seconds: float = 60) -> str:
    """What git printed."""
    environment = {name: value for name, value in os.environ.items() if name not in _IGNORED}
    # A partial clone must not go to the network for a commit it lacks.
    offline = () if online else ("-c", "protocol.allow=never")
    options = ("--no-replace-objects", "-c", f"core.hooksPath={os.devnull}", *offline)
    try:
        run = subprocess.run(
            ["git", "-C", folder, *options, *arguments],
            env=environment | _SETTINGS,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
        )
    except OSError as error:
        raise GitError("git is not installed") from error
    except subprocess.TimeoutExpired as error:
        raise GitError(f"git got no answer in {seconds:g} s") from error
    if run.returncode == 0:
        return run.stdout
    complaint = run.stderr.strip().partition("\n")[0].removeprefix("fatal: ")
    if "not a git repository" in complaint:
        raise GitError("it is not a git clone")
    raise GitError(f'git says "{complaint}"')


def blob_ids(folder: Path, commit: str) -> dict[str, str]:
    """Git's name for the content of each file of the commit, by path."""
    git(folder, "rev-parse", "--git-dir")
    try:
        # --full-tree: the host may be vendored in a folder of a repository that has the commit.
        listing = git(folder, "ls-tree", "-rz", "--full-tree", f"{commit}^{{commit}}")
    except GitError as error:
        raise GitError("its git repository does not have that commit") from error
    entries = (entry.split(maxsplit=3) for entry in listing.split("\0") if entry)
    return {name: blob for _mode, kind, blob, name in entries if kind == "blob"}


def blob_id(content: bytes) -> str:
    """Git's name for these bytes. `git hash-object` would apply the clone's filters first."""
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()
