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
from yukon_module.generating.catalogue import Catalogue, languages, load_catalogue
from yukon_module.generating.javascript import needed_by
from yukon_module.generating.module import collection_files
from yukon_module.generating.output import (
    Change,
    changes_to,
    files_in_place,
    losses_in,
    refuse_to_overwrite,
)
from yukon_module.generating.runtime import (
    SHARED_PREFIX,
    runtime_files,
    shared_folder,
    with_manifest,
)
from yukon_module.generating.stamp import is_unedited, stamped
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import Host
from yukon_module.host.install import blocks
from yukon_module.host.install.registration import FILES, registration

GAMES = "js/games"
HOST_LANGUAGE = "zh-Hant"
_OWN_CATALOGUE = "language.txt"
"""A copy of the user's catalogue, for the next install to keep."""


@dataclass(frozen=True)
class Plan:
    root: Path
    game_id: str
    changes: list[Change]
    kept: dict[str, str] = field(default_factory=dict)
    """The files that an uninstall leaves, each with the reason."""

    @property
    def removes_static_import(self) -> bool:
        """Whether the game had the first release's block, which made the host depend on it."""
        olds = (change.old or b"" for change in self.changes if change.name in FILES)
        return any(blocks.body_of(old, self.game_id).startswith(b"import {") for old in olds)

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
    lang = lang or _installed_language(host, rules.id) or HOST_LANGUAGE
    wording, shared = Wording(rules, lang), shared_folder()
    runtime = {f"{shared}/{name}": file for name, file in with_manifest(runtime_files()).items()}
    own = collection_files(wording, shared)
    files = {f"{GAMES}/{name}": content for name, content in (runtime | own).items()}
    needed = needed_by([f"{GAMES}/{name}" for name in own], files)
    statements = registration(wording, {name: files[name] for name in sorted(needed)})
    edits = _edits(host, lambda name, old: blocks.with_block(old, rules.id, statements[name]))
    if not wording.catalogue.is_shipped:
        files[f"{GAMES}/{rules.id}/{_OWN_CATALOGUE}"] = stamped(wording.catalogue.to_json())
    found = files_in_place(host.root, f"{GAMES}/{shared}") | _files_leaving(host, [rules.id])
    changes = changes_to(found, files)
    writes = [change for change in changes if change.new is not None]
    removals = [change for change in changes if change.new is None]
    return Plan(host.root, rules.id, writes + edits + removals)


def plan_uninstall(host: Host, game_id: str, also_leaving: Sequence[str] = ()) -> Plan:
    """The runtime goes too, unless a game that stays still uses it."""
    edits = _edits(host, lambda _, old: blocks.without_block(old, game_id))
    leaving = _files_leaving(host, [game_id, *also_leaving])
    removals = changes_to(leaving, {})
    _refuse_to_remove_needed(host, game_id, removals)
    return Plan(host.root, game_id, edits + removals, losses_in(leaving))


def _files_leaving(host: Host, ids: list[str]) -> dict[str, bytes]:
    """The first game's files, and every shared runtime that only these games could be using."""
    games = host.root / GAMES
    staying = (path for path in games.glob("*/parts.js") if path.parent.name not in ids)
    imports = b"".join(path.read_bytes() for path in staying)
    files = files_in_place(host.root, f"{GAMES}/{ids[0]}")
    for folder in games.glob(f"{SHARED_PREFIX}*/"):
        if f"/{folder.name}/".encode() not in imports:
            files |= files_in_place(host.root, f"{GAMES}/{folder.name}")
    return files


def installed_ids(host: Host) -> list[str]:
    """Games with a block, or with files that a killed run left without one."""
    ids = {found for content in _read(host).values() for found in blocks.installed_ids(content)}
    for path in (host.root / GAMES).iterdir():
        if not path.name.startswith(SHARED_PREFIX) and any(
            map(is_unedited, files_in_place(host.root, f"{GAMES}/{path.stem}").values())
        ):
            ids.add(path.stem)
    return sorted(ids)


def _installed_language(host: Host, game_id: str) -> str | Catalogue | None:
    """Told by the module's heading or else its help, as a host's upgrade may replace either."""
    kept = host.root / GAMES / game_id / _OWN_CATALOGUE
    if kept.is_file() and is_unedited(kept.read_bytes()):
        return Catalogue.from_json(kept.read_text("utf-8").partition("\n")[2])
    module = host.root / GAMES / f"{game_id}.js"
    text = module.read_bytes() if module.is_file() else b""
    text += blocks.body_of(_read(host)["js/rules.js"], game_id)
    for lang in languages():
        signs = (f", in {lang}, ", f"<h3>{load_catalogue(lang).texts['goalTitle']}<")
        if any(sign.encode() in text for sign in signs):
            return lang
    return None


def _refuse_to_remove_needed(host: Host, game_id: str, removals: list[Change]) -> None:
    """A game registered by hand has no block, and the host would fail without its files."""
    for name, content in _read(host).items():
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
    for name, old in _read(host).items():
        try:
            changes.append(Change(name, old, edit(name, old)))
        except YukonError as error:
            raise YukonError(f"{host.root / name}: {error}") from error
    return [change for change in changes if change.new != change.old]


def _read(host: Host) -> dict[str, bytes]:
    if missing := [name for name in FILES if not (host.root / name).is_file()]:
        raise YukonError(
            f"{host.root} is not a collection, as it lacks {', '.join(missing)}; "
            "name a checkout of solitaire-collection."
        )
    return {name: (host.root / name).read_bytes() for name in FILES}
