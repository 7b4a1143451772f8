"""The folder that a build is written to. A list of checksums says which files in it are ours."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from yukon_module.errors import OptionError
from yukon_module.files import locked, remove_files, staged_in, write_files
from yukon_module.generating.output import Change
from yukon_module.generating.stamp import with_lf

SUMS = "SHA256SUMS"
_JOURNAL = ".yukon-build"
"""The sums of the old files and the new while a build is written, as a kill may leave both."""


def sums_of(files: Mapping[str, bytes]) -> bytes:
    """In the format of `sha256sum --check`."""
    return _listing((name, _sha256(files[name])) for name in sorted(files))


def write_site(folder: Path, files: Mapping[str, bytes], *, force: bool = False) -> None:
    """Replaces an earlier build, whole or interrupted, and leaves other files be."""
    with locked(folder):
        listed = _listed_in(folder)
        ours = {name for name, digest in listed if digest in _digests_at(folder / name)}
        for name, content in files.items():
            path = folder / name
            is_free = name in ours or (name == SUMS and ours) or not path.is_file()
            if not (force or is_free or with_lf(path.read_bytes()) == with_lf(content)):
                raise OptionError(
                    f"{path} is not as yukon build left it",
                    "choose another folder, or overwrite it by force",
                    "choose another folder, or add --force",
                )
        listed |= {(name, _sha256(content)) for name, content in files.items()}
        # The journal is first to take its place, and the files that name the others are last.
        order = sorted(files, key=lambda name: "/" not in name)
        write_files(folder, {_JOURNAL: _listing(sorted(listed)), **{n: files[n] for n in order}})
        remove_files(folder, [*_staged_below(folder), *(ours - files.keys()), _JOURNAL])


def drift_in(folder: Path, files: Mapping[str, bytes]) -> list[Change]:
    """What writing the build would change."""
    names = sorted({*files, *(name for name, _ in _listed_in(folder))})
    found = {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}
    return changes_between(found, files)


def changes_between(found: Mapping[str, bytes], files: Mapping[str, bytes]) -> list[Change]:
    """Other line endings are no drift."""
    names = sorted({*found, *files})
    changes = (Change(name, found.get(name), files.get(name)) for name in names)
    return [c for c in changes if (c.old and with_lf(c.old)) != (c.new and with_lf(c.new))]


def enclosing_collection(folder: Path) -> Path | None:
    """The collection whose service worker would take over a page published in the folder."""
    marks = ("sw.js", "version.js", "js/games/index.js")
    places = (folder.resolve(), *folder.resolve().parents)
    return next((at for at in places if all((at / name).is_file() for name in marks)), None)


def _listed_in(folder: Path) -> set[tuple[str, str]]:
    lists = [folder / SUMS, folder / _JOURNAL, *_sums_from_before_the_journal(folder)]
    text = "\n".join(path.read_text("latin-1") for path in lists if path.is_file())
    entries = re.findall(r"(?m)^(\w{64})  ((?:\w[\w.-]*/)*\.?\w[\w.-]*)$", text)
    return {(name, digest) for digest, name in entries}


def _sums_from_before_the_journal(folder: Path) -> list[Path]:
    """Migration: a killed build of the first release left no journal, but it had staged its sums
    before it renamed any file."""
    return [path for path, target in staged_in(folder).items() if target.name == SUMS]


def _staged_below(folder: Path) -> list[str]:
    """What killed builds left, of any game."""
    patterns = ("css/**/", "js/**/", "[0-9a-f]" * 12 + "/**/")
    places = [folder, *(place for pattern in patterns for place in folder.glob(pattern))]
    return [path.relative_to(folder).as_posix() for place in places for path in staged_in(place)]


def _listing(entries: Iterable[tuple[str, str]]) -> bytes:
    return "".join(f"{digest}  {name}\n" for name, digest in entries).encode()


def _digests_at(path: Path) -> set[str]:
    """With either line ending too, as git may have changed them."""
    if not path.is_file():
        return set()
    content = path.read_bytes()
    return set(map(_sha256, (content, with_lf(content), with_lf(content).replace(b"\n", b"\r\n"))))


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
