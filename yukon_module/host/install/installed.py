"""What of ours a collection holds."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.origin import rules_of_module
from yukon_module.generating.output import files_in_place, listed_in
from yukon_module.generating.runtime import MANIFEST, SHARED_PREFIX
from yukon_module.generating.stamp import is_unedited
from yukon_module.host.checkout import Host
from yukon_module.host.install.migrations import EARLIER_FILES, earlier_ids, entry_from_files
from yukon_module.host.install.record import GAMES, Entry, read_record
from yukon_module.host.install.registration import INDEX, listed_ids


def require_collection(host: Host) -> None:
    if missing := [name for name in EARLIER_FILES if not (host.root / name).is_file()]:
        raise YukonError(
            f"{host.root} is not a collection, as it lacks {', '.join(missing)}; "
            "name a checkout of solitaire-collection."
        )


def registered_ids(host: Host) -> list[str]:
    """Those in the record, and those installed although it lacks them, as after a merge."""
    index = host.root / INDEX
    order = listed_ids(index.read_bytes()) if index.is_file() else []
    present = sorted(
        path.parent.name for path in host.root.glob(f"{GAMES}/*/register.js") if _is_installs(path)
    )
    unrecorded = [*(each for each in order if each in present), *earlier_ids(host), *present]
    return list(dict.fromkeys([*read_record(host.root), *unrecorded]))


def _is_installs(register: Path) -> bool:
    """It uses the shared runtime or has a module's manifest, unlike one from `yukon generate`."""
    content = register.read_bytes()
    is_modules = register.with_name(MANIFEST).is_file()
    return is_unedited(content) and (is_modules or f"/{SHARED_PREFIX}".encode() in content)


def installed_games(host: Host) -> dict[str, Entry]:
    """The record, with every game that it lacks taken up into it."""
    record = read_record(host.root)
    return {each: record.get(each) or entry_from_files(host, each) for each in registered_ids(host)}


def installed_game(host: Host, name: object) -> Entry | None:
    """The game with that id, if the name is one. A path or loaded rules never are."""
    is_word = isinstance(name, str) and not Path(name).suffix
    if not (is_word and (game_id := str(name).strip()) in registered_ids(host)):
        return None
    return read_record(host.root).get(game_id) or entry_from_files(host, game_id)


def deployed_rules(host: Host, entry: Entry) -> Rules | None:
    """Those that players have. The record may be ahead of them, if the owner has edited it."""
    path = host.root / GAMES / f"{entry.id}.js"
    with suppress(OSError, YukonError):
        if entry.rules and (
            found := rules_of_module(path.read_text("utf-8", "replace"), path.name)
        ):
            return replace(found, name=entry.rules.name, description=entry.rules.description)
    return entry.rules


def removable_ids(host: Host) -> list[str]:
    """The registered games, and any whose files a killed run left behind."""
    stems = {path.stem for path in (host.root / GAMES).iterdir()}
    left = (
        stem
        for stem in sorted(stems)
        if not f"{stem}.".startswith(SHARED_PREFIX)
        and any(map(is_unedited, files_in_place(host.root, f"{GAMES}/{stem}").values()))
    )
    return list(dict.fromkeys([*registered_ids(host), *left]))


def files_of(host: Host, game_id: str, changing: Collection[str]) -> dict[str, bytes]:
    """Without those that a user's module which is not `changing` has brought with it too."""
    files = files_in_place(host.root, f"{GAMES}/{game_id}")
    manifest = f"{GAMES}/{game_id}/{MANIFEST}"
    if listed := listed_in(manifest, files.get(manifest, b"")):
        names = (listed.keys() - listed_by_others(host, changing)) | {manifest}
        paths = {name: host.root / name for name in names if name.startswith(f"{GAMES}/")}
        files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    return files


def runtimes_only_of(host: Host, changing: Collection[str]) -> dict[str, bytes]:
    """The files of every shared runtime that no other game is using."""
    games = host.root / GAMES
    staying = (path for path in games.glob("*/parts.js") if path.parent.name not in changing)
    imports = b"".join(path.read_bytes() for path in staying)
    unused = (
        it for it in games.glob(f"{SHARED_PREFIX}*/") if f"/{it.name}/".encode() not in imports
    )
    return {
        name: content
        for folder in unused
        for name, content in files_in_place(host.root, f"{GAMES}/{folder.name}").items()
    }


def listed_by_others(host: Host, ids: Collection[str]) -> set[str]:
    """The files that other modules of the user's have brought with them."""
    manifests = (host.root / GAMES).glob(f"*/{MANIFEST}")
    return {
        name
        for path in manifests
        if path.parent.name not in ids
        for name in listed_in(path.relative_to(host.root).as_posix(), path.read_bytes())
    }
