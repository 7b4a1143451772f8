"""Whether a host's core files are those of the pinned commit, by its own git clone."""

import hashlib
import os
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from yukon_module.errors import YukonError
from yukon_module.host.checkout import CORE_FILES, Host
from yukon_module.resources import data_folder

PinState = Literal["identical", "differs", "unverifiable", "stand-in"]


@dataclass(frozen=True)
class Pin:
    repository: str
    commit: str
    version: str


@dataclass(frozen=True)
class PinStatus:
    pin: Pin
    state: PinState
    differing: tuple[str, ...] = ()
    line_endings_only: tuple[str, ...] = ()
    """Those of `differing` that match once line endings are ignored."""
    reason: str | None = None
    """Why the state is `unverifiable`."""

    @property
    def summary(self) -> str:
        """A phrase that can follow the host's label and a colon."""
        pin = f"the pin ({self.pin.commit[:8]}, version {self.pin.version})"
        match self.state:
            case "identical":
                return f"byte-identical to {pin}"
            case "differs":
                return f"differs from {pin} {self._differences()}"
            case "unverifiable":
                return f"cannot be verified against {pin}, as {self.reason}"
            case "stand-in":
                return f"this project's own implementation of the contract, not {pin}"

    @property
    def is_only_line_endings(self) -> bool:
        return self.state == "differs" and self.differing == self.line_endings_only

    def _differences(self) -> str:
        if self.is_only_line_endings:
            return f"only in the line endings of {', '.join(self.differing)}"
        return "in " + ", ".join(
            f"{name} (only line endings)" if name in self.line_endings_only else name
            for name in self.differing
        )

    def as_json(self) -> dict[str, object]:
        return {
            "state": self.state,
            "summary": self.summary,
            "repository": self.pin.repository,
            "commit": self.pin.commit,
            "differing": list(self.differing),
            "line_endings_only": list(self.line_endings_only),
        }


class _UnverifiableError(Exception):
    """The message completes "cannot be verified, as"."""


def load_pin() -> Pin:
    return Pin(**tomllib.loads((data_folder("upstream") / "pin.toml").read_text("utf-8")))


def pin_status(host: Host, pin: Pin | None = None) -> PinStatus:
    """Compares the files on disk, so it does not matter what is checked out or staged."""
    pin = pin or load_pin()
    if host.is_stand_in:
        return PinStatus(pin, "stand-in")
    try:
        pinned = _pinned_blob_ids(host.root, pin.commit)
    except _UnverifiableError as error:
        return PinStatus(pin, "unverifiable", reason=str(error))
    files = {name: (host.root / name).read_bytes() for name in CORE_FILES}
    differing = tuple(name for name in files if _blob_id(files[name]) != pinned.get(name))
    endings = tuple(name for name in differing if pinned.get(name) in _ids_by_ending(files[name]))
    return PinStatus(pin, "differs" if differing else "identical", differing, endings)


def require_pin(host: Host, pin: Pin | None = None) -> PinStatus:
    """The status of a host that is byte-identical to the pin. Any other host is an error."""
    status = pin_status(host, pin)
    if status.state == "identical":
        return status
    verb = "is " if status.state == "stand-in" else ""
    subject = host.label[0].upper() + host.label[1:]
    raise YukonError(f"{subject} {verb}{status.summary}; {_remedy(status)}, or drop --require-pin.")


def _remedy(status: PinStatus) -> str:
    if status.is_only_line_endings:
        return "check those files out again with core.autocrlf=false"
    if status.state == "differs":
        return f"restore those files from commit {status.pin.commit}"
    return f"use a full git clone of {status.pin.repository} at commit {status.pin.commit}"


def _pinned_blob_ids(root: Path, commit: str) -> dict[str, str]:
    inside = _git(root, "rev-parse", "--git-dir")
    if inside.returncode != 0:
        complaint = inside.stderr.strip().partition("\n")[0].removeprefix("fatal: ")
        if "not a git repository" in complaint:
            raise _UnverifiableError("it is not a git clone")
        raise _UnverifiableError(f"git refuses to read it ({complaint})")
    # --full-tree: the host may be vendored in a folder of a repository that has the commit.
    listing = _git(root, "ls-tree", "--full-tree", f"{commit}^{{commit}}", "--", *CORE_FILES)
    if listing.returncode != 0:
        raise _UnverifiableError("its git repository does not have that commit")
    entries = (line.split() for line in listing.stdout.splitlines())
    return {name: blob_id for _mode, _kind, blob_id, name in entries}


def _git(root: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    # Inside a git hook these would point at another repository.
    ignored = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
    environment = {name: value for name, value in os.environ.items() if name not in ignored}
    # A partial clone must not go to the network for a commit it lacks.
    offline = ("-c", "protocol.allow=never")
    try:
        return subprocess.run(
            ["git", "--no-replace-objects", *offline, *arguments],
            cwd=root,
            env={**environment, "LC_ALL": "C", "GIT_NO_LAZY_FETCH": "1"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=60,
        )
    except OSError as error:
        raise _UnverifiableError("git is not installed") from error
    except subprocess.TimeoutExpired as error:
        raise _UnverifiableError("git did not answer") from error


def _blob_id(content: bytes) -> str:
    """Git's name for these bytes. `git hash-object` would apply the clone's filters first."""
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


def _ids_by_ending(content: bytes) -> set[str]:
    with_lf = content.replace(b"\r\n", b"\n")
    return {_blob_id(with_lf), _blob_id(with_lf.replace(b"\n", b"\r\n"))}
