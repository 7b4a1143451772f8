"""Reading users' text files, and writing sets of files all or nothing."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from yukon_module.errors import YukonError

_STAGED = re.compile(r"\.(.+)\.\d+\.new")


def read_user_text(path: Path, max_bytes: int) -> str:
    """The file's text with LF line endings, whichever way an editor saved it."""
    return decode_user_text(read_user_bytes(path, max_bytes), str(path))


def read_user_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise YukonError(f"Cannot read {path}: {error.strerror}; check the path.") from error
    except ValueError as error:
        raise YukonError(f"{str(path)[:80]!r} is no file's name; check the path.") from error
    if len(data) > max_bytes:
        size = f"{max_bytes >> 20} MB" if max_bytes % 2**20 == 0 else f"{max_bytes >> 10} KB"
        raise YukonError(f"{path} is over {size}; check that it is the right file.")
    return data


def decode_user_text(data: bytes, source: str) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = f"{source}: line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8."
        raise YukonError(message) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_folder(folder: Path) -> dict[str, bytes]:
    """Every file below the folder, by its relative path, in order."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: paths[name].read_bytes() for name in sorted(paths) if paths[name].is_file()}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write every file beside its target first, so a full disk or a refusal changes nothing."""
    new_folders: list[Path] = []
    staged: dict[Path, Path] = {}
    target = folder
    try:
        for name, content in files.items():
            target = folder / name
            for parent in reversed(target.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    new_folders.append(parent)
            if target.is_dir():
                raise YukonError(f"{target} is a folder where a file belongs; move it away.")
            staged[target] = target.with_name(f".{target.name}.{os.getpid()}.new")
            staged[target].write_bytes(content)
        for target, temporary in staged.items():
            temporary.replace(target)
    except BaseException as error:
        _remove_leftovers(list(staged.values()), new_folders)
        if isinstance(error, OSError):
            message = f"Cannot write {target}: {error.strerror}; fix that or choose another place."
            raise YukonError(message) from error
        raise
    for parent in {target.parent for target in staged}:
        earlier = staged_in(parent)
        _remove_leftovers([path for path in earlier if earlier[path] in staged], [])


def staged_in(folder: Path) -> dict[Path, Path]:
    """The hidden copies that a killed `write_files` left in the folder, each with its target."""
    matches = {path: _STAGED.fullmatch(path.name) for path in folder.glob(".*.new")}
    return {path: folder / match[1] for path, match in matches.items() if match}


def remove_files(folder: Path, names: Iterable[str]) -> None:
    """Also removes the folders below `folder` that this leaves empty."""
    for name in names:
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes other runs wait for the folder, if it exists. Windows has no lock for one."""
    if sys.platform == "win32" or not folder.is_dir():
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems refuse locks.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _remove_leftovers(files: list[Path], folders: list[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()
    for folder in reversed(folders):
        with suppress(OSError):
            folder.rmdir()
