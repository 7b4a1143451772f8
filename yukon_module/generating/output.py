"""Bringing a folder in line with a module's files, without harming anything that is not ours."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.files import read_folder
from yukon_module.generating.stamp import has_stamp, is_unedited, with_lf


@dataclass(frozen=True)
class Change:
    name: str
    old: bytes | None
    new: bytes | None
    """None stands for no file."""

    @property
    def diff(self) -> str:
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
    """A file that is no longer wanted goes only if it is ours and unedited."""
    changes = []
    for name in sorted({*found, *wanted}):
        old, new = found.get(name), wanted.get(name)
        if old is None or (is_unedited(old) if new is None else with_lf(old) != new):
            changes.append(Change(name, old, new))
    return changes


def refuse_to_overwrite(root: Path, changes: list[Change]) -> None:
    for change in changes:
        if change.old is not None and not is_unedited(change.old):
            cause = "has been edited" if has_stamp(change.old) else "was not written by yukon"
            raise YukonError(
                f"{root / change.name} {cause}; move it away, or add --force to overwrite it."
            )
