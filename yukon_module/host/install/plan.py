"""The changes that install or uninstall a game.

They are worked out from the tree alone, and each leaves a collection that loads. So after a kill,
the next run simply finds what is left to do.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue
from yukon_module.generating.imports import imported_by, needed_by
from yukon_module.generating.module import collection_files, register_file, runtime_at
from yukon_module.generating.output import (
    Change,
    changes_to,
    files_in_place,
    losses_in,
    refuse_to_overwrite,
)
from yukon_module.generating.runtime import (
    MANIFEST,
    shared_folder,
    shared_runtime,
    with_manifest,
)
from yukon_module.generating.stamp import stamped, with_lf
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import Host
from yukon_module.host.install import blocks
from yukon_module.host.install.installed import (
    GAMES,
    OWN_CATALOGUE,
    files_leaving,
    installed_language,
    listed_by_others,
    registration_files,
)
from yukon_module.host.install.registration import FILES, registration
from yukon_module.host.own_module import OwnModule

HOST_LANGUAGE = "zh-Hant"


@dataclass(frozen=True)
class Plan:
    root: Path
    game_id: str
    changes: list[Change]
    kept: dict[str, str] = field(default_factory=dict)
    """The files that an uninstall leaves, each with the reason."""

    def refuse_to_lose_edits(self) -> None:
        refuse_to_overwrite(self.root, self.changes)
        for change in self.changes:
            if change.name in FILES and blocks.is_edited(change.old or b"", self.game_id):
                raise OptionError(
                    f"The yukon-module block in {self.root / change.name} has been edited",
                    "move those edits outside it, or overwrite them by force",
                    "move those edits outside it, or add --force to lose them",
                )


def plan_install(host: Host, rules: Rules, lang: str | Path | Catalogue | None = None) -> Plan:
    """Without `lang`, a game that is already there keeps its language."""
    lang = lang or installed_language(host, rules.id) or HOST_LANGUAGE
    wording, shared = Wording(rules, lang), shared_folder()
    runtime = {f"{shared}/{name}": file for name, file in with_manifest(shared_runtime()).items()}
    own = collection_files(wording, shared, shared_runtime())
    files = {f"{GAMES}/{name}": content for name, content in (runtime | own).items()}
    needed = needed_by([f"{GAMES}/{name}" for name in own], files.get)
    statements = registration(rules.id, wording.help_html, dict(sorted(needed.items())))
    if not wording.catalogue.is_shipped:
        files[f"{GAMES}/{rules.id}/{OWN_CATALOGUE}"] = stamped(wording.catalogue.to_json())
    found = files_in_place(host.root, f"{GAMES}/{shared}") | files_leaving(host, [rules.id])
    return _installing(host, rules.id, changes_to(found, files), statements)


def plan_module_install(host: Host, module: OwnModule) -> Plan:
    """Its files go unstamped, so a manifest lists those that the host did not have already."""
    game_id, home = module.id, f"{module.id}/collection/home.js"
    own = {**imported_by([home], runtime_at(game_id).get), **module.files}
    first = list(imported_by([home, module.file], own.get))
    own |= register_file(game_id, module.meta.model_dump(by_alias=True), first)
    files = {f"{GAMES}/{name}": content for name, content in own.items()}
    statements = registration(game_id, module.help_html, files)
    manifest = f"{GAMES}/{game_id}/{MANIFEST}"
    has_block = blocks.body_of(registration_files(host)["js/games/index.js"], game_id)
    is_installed = has_block or (host.root / manifest).is_file()
    leaving = files_leaving(host, [game_id]) if is_installed else {}
    there = {
        name: (host.root / name).read_bytes() for name in files if (host.root / name).is_file()
    }
    for name in there.keys() - leaving.keys():
        if with_lf(there[name]) != with_lf(files[name]):
            raise YukonError(
                f"{host.root / name} is another file of that name; rename the module's."
            )
    ours = (files.keys() - there.keys()) | leaving.keys() | listed_by_others(host, [game_id])
    listed = {f"../{name}": own[name] for name in own if f"{GAMES}/{name}" in ours}
    changes = changes_to(there | leaving, files | {manifest: with_manifest(listed)[MANIFEST]})
    # A first manifest goes first, or after a kill the files would pass for the owner's.
    changes.sort(key=lambda change: not (change.name == manifest and change.old is None))
    return _installing(host, game_id, changes, statements)


def _installing(
    host: Host, game_id: str, changes: list[Change], statements: dict[str, str]
) -> Plan:
    edits = _edits(host, lambda name, old: blocks.with_block(old, game_id, statements[name]))
    writes = [change for change in changes if change.new is not None]
    removals = [change for change in changes if change.new is None]
    return Plan(host.root, game_id, writes + edits + removals)


def plan_uninstall(host: Host, game_id: str, also_leaving: Sequence[str] = ()) -> Plan:
    """The runtime goes too, unless a game that stays still uses it."""
    edits = _edits(host, lambda _, old: blocks.without_block(old, game_id))
    leaving = files_leaving(host, [game_id, *also_leaving])
    removals = changes_to(leaving, {})
    _refuse_to_remove_needed(host, game_id, removals)
    return Plan(host.root, game_id, edits + removals, losses_in(leaving))


def _refuse_to_remove_needed(host: Host, game_id: str, removals: list[Change]) -> None:
    """A game registered by hand has no block, and the host would fail without its files."""
    for name, content in registration_files(host).items():
        own_text = blocks.without_block(content, game_id).decode(errors="replace")
        code = re.sub(r"(?m)^\s*//.*", "", own_text)
        for change in removals:
            path = re.escape(change.name.removeprefix(GAMES))
            if re.search(rf"(\.|{GAMES}){path}['\"]", code):
                raise YukonError(
                    f"{host.root / name} names {change.name} outside a yukon-module block, "
                    "so the collection needs that file; remove those lines first."
                )


def _edits(host: Host, edit: Callable[[str, bytes], bytes]) -> list[Change]:
    changes = []
    for name, old in registration_files(host).items():
        try:
            changes.append(Change(name, old, edit(name, old)))
        except YukonError as error:
            raise YukonError(f"{host.root / name}: {error}") from error
    return [change for change in changes if change.new != change.old]
