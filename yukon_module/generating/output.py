"""Bringing a folder in line with a module's files, without harming anything that is not ours."""

import difflib
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from yukon_module.errors import OptionError
from yukon_module.files import read_folder, remove_files, write_files
from yukon_module.generating.runtime import MANIFEST, runtime_files, shared_runtime
from yukon_module.generating.stamp import checksum, has_stamp, is_unedited, with_lf


@dataclass(frozen=True)
class Change:
    name: str
    old: bytes | None
    new: bytes | None
    """None stands for no file."""
    loss: str | None = None
    """Why the old file is not ours to overwrite."""

    @property
    def diff(self) -> str:
        if any(b"\0" in (content or b"") for content in (self.old, self.new)):
            return f"Binary file {self.name} differs\n"
        old, new = (
            (content or b"").decode(errors="replace").splitlines(keepends=True)
            for content in (self.old, self.new)
        )
        names = (
            "/dev/null" if self.old is None else f"a/{self.name}",
            "/dev/null" if self.new is None else f"b/{self.name}",
        )
        lines = difflib.unified_diff(old, new, *names)
        unended = "\n\\ No newline at end of file\n"
        return "".join(line if line.endswith("\n") else line + unended for line in lines)


def files_in_place(root: Path, stem: str) -> dict[str, bytes]:
    """What is at `stem`.js and under `stem`/, by path below the root."""
    below = read_folder(root / stem)
    # No file of ours is hidden, and a killed run may leave hidden copies that look like ours.
    found = {f"{stem}/{name}": below[name] for name in below if Path(name).name[0] != "."}
    if (root / f"{stem}.js").is_file():
        found[f"{stem}.js"] = (root / f"{stem}.js").read_bytes()
    return found


def changes_to(found: Mapping[str, bytes], wanted: Mapping[str, bytes]) -> list[Change]:
    """Writes, then removals. A file that is no longer wanted goes only if it is ours and unedited.

    Manifests come last, so that after a kill the old one still says which files are ours.
    """
    losses, changes = losses_in(found), []
    for name in sorted({*found, *wanted}):
        old, new = found.get(name), wanted.get(name)
        if old is None or (name not in losses if new is None else with_lf(old) != with_lf(new)):
            changes.append(Change(name, old, new, losses.get(name)))
    return sorted(changes, key=lambda change: (change.name.endswith(MANIFEST), change.new is None))


def listed_in(name: str, content: bytes) -> dict[str, str]:
    """If the file is one of our manifests, the checksum of each path in it."""
    if not (name.endswith(f"/{MANIFEST}") and is_unedited(content)):
        return {}
    entries = (line.split(" ", 1) for line in content.decode().splitlines()[1:])
    return {
        posixpath.normpath(f"{posixpath.dirname(name)}/{path}"): digest for digest, path in entries
    }


def losses_in(found: Mapping[str, bytes]) -> dict[str, str]:
    """The files that are not as we wrote them, each with the reason."""
    listed = {
        path: digest
        for name, content in found.items()
        for path, digest in listed_in(name, content).items()
    }
    losses = {}
    for name, content in found.items():
        text = with_lf(content)
        is_listed = listed.get(name) == checksum(text).decode()
        if not (is_listed or is_unedited(text) or _is_of_runtime(text)):
            was_ours = name in listed or has_stamp(text)
            losses[name] = "has been edited" if was_ours else "was not written by yukon"
    return losses


def _is_of_runtime(text: bytes) -> bool:
    return text in runtime_files().values() or text in shared_runtime().values()


def refuse_to_overwrite(root: Path, changes: list[Change]) -> None:
    for change in changes:
        if change.loss:
            raise OptionError(
                f"{root / change.name} {change.loss}",
                "move it away, or overwrite it by force",
                "move it away, or add --force to overwrite it",
            )


def write_changes(root: Path, changes: list[Change]) -> None:
    files = {change.name: change.new for change in changes if change.new is not None}
    write_files(root, files)
    remove_files(root, (change.name for change in changes if change.new is None))
