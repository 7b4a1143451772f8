"""The files that one game has in a collection, by path below its root."""

from collections.abc import Collection, Mapping

from yukon_module.errors import YukonError
from yukon_module.generating.imports import imported_by
from yukon_module.generating.module import collection_files, register_file
from yukon_module.generating.runtime import MANIFEST, shared_folder, shared_runtime, with_manifest
from yukon_module.generating.stamp import stamped, with_lf
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import Host
from yukon_module.host.install.installed import listed_by_others
from yukon_module.host.install.record import GAMES
from yukon_module.host.install.sources import OWN_CATALOGUE, OWN_HELP
from yukon_module.host.own_module import OwnModule


def generated_files(wording: Wording) -> dict[str, bytes]:
    """With the runtime that all such games share."""
    shared = shared_folder()
    files = {f"{shared}/{name}": file for name, file in with_manifest(shared_runtime()).items()}
    files |= collection_files(wording, shared, shared_runtime())
    if not wording.catalogue.is_shipped:
        files[f"{wording.rules.id}/{OWN_CATALOGUE}"] = stamped(wording.catalogue.to_json())
    return {f"{GAMES}/{name}": content for name, content in files.items()}


def module_files(
    host: Host, module: OwnModule, replaceable: Mapping[str, bytes], changing: Collection[str]
) -> dict[str, bytes]:
    """Its files go unstamped, so a manifest lists those that the host did not have already.

    `replaceable` are the files that the `changing` games have now.
    """
    home = f"{module.id}/collection/home.js"
    own = {home: shared_runtime()["collection/home.js"], **module.files}
    first = list(imported_by([home, module.file], own.get))
    meta = module.meta.model_dump(by_alias=True)
    own |= register_file(module.id, meta, module.help_html, first)
    own[f"{module.id}/{OWN_HELP}"] = module.help_html.encode()
    files = {f"{GAMES}/{name}": content for name, content in own.items()}
    others = {name for name in files if name not in replaceable and (host.root / name).is_file()}
    for name in others:
        if with_lf((host.root / name).read_bytes()) != with_lf(files[name]):
            raise YukonError(
                f"{host.root / name} is another file of that name; rename the module's."
            )
    hosts_own = others - listed_by_others(host, changing)
    listed = {f"../{name}": own[name] for name in own if f"{GAMES}/{name}" not in hosts_own}
    return files | {f"{GAMES}/{module.id}/{MANIFEST}": with_manifest(listed)[MANIFEST]}
