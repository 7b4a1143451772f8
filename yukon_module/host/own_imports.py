"""What a user's module imports: refusing what a browser could not load, and naming the rest so
that every static host serves it."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from yukon_module.errors import YukonError
from yukon_module.files import read_user_bytes
from yukon_module.generating.imports import (
    SCRIPT_SUFFIXES,
    Reference,
    imported_by,
    references_in,
    relative_specifier,
    syntax_tree,
)
from yukon_module.generating.javascript import js_string
from yukon_module.generating.stamp import checksum
from yukon_module.host.checkout import CORE_FILES

MAX_BYTES = 8 * 2**20
CORE = {f"../{name.removeprefix('js/')}" for name in CORE_FILES if name.startswith("js/")}
"""The host's files that a module may import, by their paths from its folder."""

# GitHub Pages leaves out names that start with "_" or ".", git often ignores node_modules, many
# servers know no type for .mjs, and zip tools and servers disagree on spaces and accents.
_SERVED_EVERYWHERE = re.compile(r"(?!node_modules$|.*\.mjs$)[A-Za-z0-9][A-Za-z0-9_.-]*")


def read_if_spelt_so(folder: Path, name: str) -> bytes | None:
    """A file in the folder or below. Windows and macOS ignore case, and a web server will not."""
    path = folder
    for part in name.split("/"):
        if not path.is_dir() or part not in (each.name for each in path.iterdir()):
            return None
        path /= part
    return read_user_bytes(path, MAX_BYTES) if path.is_file() else None


def refuse_unloadable(folder: Path, entry: str, files: Mapping[str, bytes]) -> None:
    """`files` are those that the entry needs and that exist, by path from its folder."""
    for name, content in files.items():
        for reference in references_in(name, content):
            if fault := _fault_in(reference, reference.target_from(name), files):
                raise YukonError(f"{folder / name}, line {reference.line}, {fault}.")
    # Node reads the others, and says better what is wrong with them.
    for name in files.keys() - imported_by([entry], files.get).keys():
        if name.endswith(SCRIPT_SUFFIXES) and syntax_tree(files[name]).has_error:
            raise YukonError(f"{folder / name} has a syntax error; fix that.")


def _fault_in(reference: Reference, target: str | None, files: Mapping[str, bytes]) -> str | None:
    kind, specifier = reference.kind, reference.specifier
    if target is None:
        if kind == "URL" or (kind == "import()" and re.match("https?://", specifier or "")):
            return None
        if specifier is None:
            return "computes what it imports, so that cannot be shipped; name the file in quotes"
        return (
            f"imports '{specifier}', which a browser cannot find; "
            "put that file in the module's own folder, and import it by a path that starts with ./"
        )
    if target in CORE:
        return None
    if target.startswith("../"):
        return f"needs {specifier}; move that into the module's own folder"
    if target not in files:
        return f"needs {specifier}, but no file has exactly that name; correct the path"
    if kind != "URL" and not target.endswith(SCRIPT_SUFFIXES):
        return (
            f"imports {specifier}, which not every supported browser can load as a module; "
            "export its contents from a .js file"
        )
    return None


def with_portable_names(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A file changes only if it names one that moves."""
    return {portable_name(name): _relinked(name, content) for name, content in files.items()}


def portable_name(path: str) -> str:
    return "/".join(map(_portable_part, path.split("/")))


def _portable_part(part: str) -> str:
    if part == ".." or _SERVED_EVERYWHERE.fullmatch(part):
        return part
    name = PurePosixPath(part)
    suffix = ".js" if name.suffix == ".mjs" else re.sub(r"[^.A-Za-z0-9]", "", name.suffix)
    words = re.findall(r"[A-Za-z0-9]+", name.stem)
    return "-".join([*words, checksum(part.encode()).decode()[:6]]) + suffix


def _relinked(name: str, content: bytes) -> bytes:
    for reference in reversed(references_in(name, content)):
        target = reference.target_from(name)
        if target is None or portable_name(target) == target:
            continue
        path = relative_specifier(portable_name(name), portable_name(target))
        ending = re.sub(r"^[^?#]*", "", reference.specifier or "")
        literal = js_string(path + ending)
        content = (
            content[: reference.span.start] + literal.encode() + content[reference.span.stop :]
        )
    return content
