"""Whether a host's core files are those of the pinned commit, by its git history or ours."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

from yukon_module.errors import YukonError
from yukon_module.host.checkout import CORE_FILES, Host
from yukon_module.host.git import GitError, blob_id, blob_ids
from yukon_module.resources import data_folder

PinState = Literal["identical", "differs", "unverifiable", "stand-in"]


@dataclass(frozen=True)
class Pin:
    repository: str
    commit: str
    version: str

    @property
    def clone(self) -> Path:
        """Where `--host pin` keeps this commit."""
        return user_cache_path("yukon-module", appauthor=False).resolve() / f"host-{self.commit}"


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


def load_pin() -> Pin:
    return Pin(**tomllib.loads((data_folder("upstream") / "pin.toml").read_text("utf-8")))


def pin_status(host: Host, pin: Pin | None = None) -> PinStatus:
    """Compares the files on disk, so it does not matter what is checked out or staged."""
    pin = pin or load_pin()
    if host.is_stand_in:
        return PinStatus(pin, "stand-in")
    try:
        pinned = _pinned_blob_ids(host.root, pin)
    except GitError as error:
        return PinStatus(pin, "unverifiable", reason=str(error))
    files = {name: (host.root / name).read_bytes() for name in CORE_FILES}
    differing = tuple(name for name in files if blob_id(files[name]) != pinned.get(name))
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
    if status.state == "stand-in":
        return "add --host pin"
    return "run `yukon check --host pin --only pin` once to get a clone to compare it with"


def _pinned_blob_ids(root: Path, pin: Pin) -> dict[str, str]:
    try:
        return blob_ids(root, pin.commit)
    except GitError:
        with suppress(GitError):
            return blob_ids(pin.clone, pin.commit)
        raise


def _ids_by_ending(content: bytes) -> set[str]:
    with_lf = content.replace(b"\r\n", b"\n")
    return {blob_id(with_lf), blob_id(with_lf.replace(b"\n", b"\r\n"))}
