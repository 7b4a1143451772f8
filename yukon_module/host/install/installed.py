"""What of ours a collection holds."""

from yukon_module.errors import YukonError
from yukon_module.generating.catalogue import Catalogue, languages, load_catalogue
from yukon_module.generating.output import (
    files_in_place,
    listed_in,
)
from yukon_module.generating.runtime import (
    MANIFEST,
    SHARED_PREFIX,
)
from yukon_module.generating.stamp import is_unedited
from yukon_module.host.checkout import Host
from yukon_module.host.install import blocks
from yukon_module.host.install.registration import FILES

GAMES = "js/games"
OWN_CATALOGUE = "language.txt"
"""A copy of the user's catalogue, for the next install to keep."""


def files_leaving(host: Host, ids: list[str]) -> dict[str, bytes]:
    """The first game's files, and every shared runtime that only these games could be using."""
    games = host.root / GAMES
    staying = (path for path in games.glob("*/parts.js") if path.parent.name not in ids)
    imports = b"".join(path.read_bytes() for path in staying)
    files = files_in_place(host.root, f"{GAMES}/{ids[0]}")
    manifest = f"{GAMES}/{ids[0]}/{MANIFEST}"
    if listed := listed_in(manifest, files.get(manifest, b"")):
        names = (listed.keys() - listed_by_others(host, ids)) | {manifest}
        paths = {name: host.root / name for name in names if name.startswith(f"{GAMES}/")}
        files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    for folder in games.glob(f"{SHARED_PREFIX}*/"):
        if f"/{folder.name}/".encode() not in imports:
            files |= files_in_place(host.root, f"{GAMES}/{folder.name}")
    return files


def listed_by_others(host: Host, ids: list[str]) -> set[str]:
    """The files that other modules of the user's have brought with them."""
    manifests = (host.root / GAMES).glob(f"*/{MANIFEST}")
    return {
        name
        for path in manifests
        if path.parent.name not in ids
        for name in listed_in(path.relative_to(host.root).as_posix(), path.read_bytes())
    }


def installed_ids(host: Host) -> list[str]:
    """Games with a block, or with files that a killed run left without one."""
    ids = {
        found
        for content in registration_files(host).values()
        for found in blocks.installed_ids(content)
    }
    for path in (host.root / GAMES).iterdir():
        if not path.name.startswith(SHARED_PREFIX) and any(
            map(is_unedited, files_in_place(host.root, f"{GAMES}/{path.stem}").values())
        ):
            ids.add(path.stem)
    return sorted(ids)


def installed_language(host: Host, game_id: str) -> str | Catalogue | None:
    """Told by the module's heading or else its help, as a host's upgrade may replace either."""
    kept = host.root / GAMES / game_id / OWN_CATALOGUE
    if kept.is_file() and is_unedited(kept.read_bytes()):
        return Catalogue.from_json(kept.read_text("utf-8").partition("\n")[2])
    module = host.root / GAMES / f"{game_id}.js"
    text = module.read_bytes() if module.is_file() else b""
    text += blocks.body_of(registration_files(host)["js/rules.js"], game_id)

    def evidence(lang: str) -> tuple[bool, int]:
        """Related languages share some of their texts."""
        sentences = load_catalogue(lang).section("rules").values()
        return f", in {lang}, ".encode() in text, sum(
            f">{it}<".encode() in text for it in sentences
        )

    likeliest = max(languages(), key=evidence)
    return likeliest if any(evidence(likeliest)) else None


def registration_files(host: Host) -> dict[str, bytes]:
    if missing := [name for name in FILES if not (host.root / name).is_file()]:
        raise YukonError(
            f"{host.root} is not a collection, as it lacks {', '.join(missing)}; "
            "name a checkout of solitaire-collection."
        )
    return {name: (host.root / name).read_bytes() for name in FILES}
