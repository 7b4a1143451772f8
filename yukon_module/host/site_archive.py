"""A build as one zip file, as game portals take it."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from yukon_module.errors import OptionError, YukonError
from yukon_module.files import write_files
from yukon_module.generating.output import Change
from yukon_module.host.site_folder import SUMS, changes_between, sums_of

_UNIX, _READABLE_FILE = 3, 0o100644 << 16
_MOST_BYTES = 2**28


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def write_archive(path: Path, files: Mapping[str, bytes], *, force: bool = False) -> None:
    """Replaces an earlier build's archive, and any other file only by force."""
    found = _files_in(path)
    if path.exists() and not force and found.pop(SUMS, None) != sums_of(found):
        raise OptionError(
            f"{path} is not as yukon build left it",
            "choose another name, or overwrite it by force",
            "choose another name, or add --force",
        )
    write_files(path.parent, {path.name: _zipped(files)})


def drift_in_archive(path: Path, files: Mapping[str, bytes]) -> list[Change]:
    return changes_between(_files_in(path), files)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes anywhere: no dates, and no compression, whose output varies with zlib."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def _files_in(path: Path) -> dict[str, bytes]:
    """Nothing, if it is no archive that we could have written."""
    if path.is_dir():
        raise YukonError(f"{path} is a folder; remove it, or give the archive another name.")
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
            if sum(entry.file_size for entry in entries) > _MOST_BYTES or any(
                entry.compress_type != zipfile.ZIP_STORED or entry.flag_bits for entry in entries
            ):
                return {}
            return {entry.filename: archive.read(entry) for entry in entries}
    except (FileNotFoundError, zipfile.BadZipFile):
        return {}
