"""The changes that bring a collection in line with a new record.

They are worked out from the tree alone, and each leaves a collection that loads. So after a kill,
the next run simply finds what is left to do.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from yukon_module.errors import OptionError, YukonError
from yukon_module.generating.imports import needed_by
from yukon_module.generating.output import (
    Change,
    changes_to,
    files_in_place,
    losses_in,
    refuse_to_overwrite,
)
from yukon_module.generating.runtime import MANIFEST, shared_folder
from yukon_module.generating.stamp import with_lf
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import Host
from yukon_module.host.install import blocks
from yukon_module.host.install.game_files import generated_files, module_files
from yukon_module.host.install.installed import files_of, removable_ids, runtimes_only_of
from yukon_module.host.install.migrations import EARLIER_FILES
from yukon_module.host.install.record import GAMES, RECORD, Record, format_record, read_record
from yukon_module.host.install.registration import (
    ATTRIBUTES,
    INDEX,
    OFFLINE,
    WORKER,
    offline_script,
    registration,
)
from yukon_module.host.install.sources import Game

# In the order of writing: a new cache name, which sends players the update, comes last.
EDITED_FILES = (ATTRIBUTES, INDEX, "js/rules.js", "version.js", WORKER)


@dataclass(frozen=True)
class Plan:
    root: Path
    record: Record
    """As it will be."""
    changing: list[str]
    """The ids of the games that are written or removed."""
    changes: list[Change]
    kept: dict[str, str]
    """The files of those games that are not as we wrote them, each with the reason."""

    def refuse_to_lose_edits(self) -> None:
        refuse_to_overwrite(self.root, self.changes)
        for change in self.changes:
            if change.name in EDITED_FILES and has_edited_block(change.old or b"", self.changing):
                raise OptionError(
                    f"The yukon-module block in {self.root / change.name} has been edited",
                    "move those edits outside it, or overwrite them by force",
                    "move those edits outside it, or add --force to lose them",
                )


def has_edited_block(content: bytes, ids: Collection[str]) -> bool:
    return any(blocks.is_edited(content, name) for name in (blocks.ALL_GAMES, *ids))


def plan_changes(
    host: Host, record: Record, games: Sequence[Game] = (), leaving: Sequence[str] = ()
) -> Plan:
    """Writes the games and removes those that are leaving. The record's others stay as they are."""
    changing = [*(game.entry.id for game in games), *leaving]
    record = {**record, **{game.entry.id: game.entry for game in games}}
    record = {game_id: entry for game_id, entry in record.items() if game_id not in leaving}
    found, wanted = game_files(host, games, changing)
    changes = changes_to(found, wanted)
    writes = [change for change in changes if change.new is not None]
    removals = [change for change in changes if change.new is None]
    # A module's first manifest goes first, or after a kill its files would pass for the owner's.
    writes.sort(key=lambda change: not (change.name.endswith(MANIFEST) and change.old is None))
    edits = _registering(host, record, changing, changes)
    if leaving:
        _refuse_to_remove_needed(host, edits, removals)
    # While a game has files, the record has the game.
    recording = _recording(host, record)
    rest = writes + edits + removals
    ordered = rest + recording if leaving else recording + rest
    return Plan(host.root, record, changing, ordered, losses_in(found))


def game_files(
    host: Host, games: Sequence[Game], changing: Collection[str]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files that the changing games have, and those that they should have."""
    ours, found = removable_ids(host), runtimes_only_of(host, changing)
    modules = {game.entry.id for game in games if not game.entry.rules}
    for game_id in changing:
        # A module that is not installed yet may lie in the collection already, as the owner's file.
        if game_id in ours or game_id not in modules:
            found |= files_of(host, game_id, changing)
    replaceable, wanted = dict(found), dict[str, bytes]()
    for game in games:
        if isinstance(game.content, Wording):
            files = generated_files(game.content)
            found |= files_in_place(host.root, f"{GAMES}/{shared_folder()}")
        else:
            files = module_files(host, game.content, replaceable, changing)
            found |= {name: old for name in files if (old := _content(host, name)) is not None}
        for name, content in files.items():
            if with_lf(wanted.setdefault(name, content)) != with_lf(content):
                raise YukonError(f"Two of the games have different files named {name}; rename one.")
    return found, wanted


def _recording(host: Host, record: Record) -> list[Change]:
    """A record that says the same already keeps the owner's comments."""
    old = _content(host, RECORD)
    is_same = list(read_record(host.root).items()) == list(record.items())
    return (
        []
        if is_same and bool(old) == bool(record)
        else [Change(RECORD, old, format_record(record))]
    )


def _registering(
    host: Host, record: Record, changing: Collection[str], changes: list[Change]
) -> list[Change]:
    coming = {change.name: change.new for change in changes}

    def lookup(name: str) -> bytes | None:
        return coming.get(name, _content(host, name)) if name.startswith(f"{GAMES}/") else None

    loaded = needed_by([f"{GAMES}/{game_id}/register.js" for game_id in record], lookup)
    bodies = registration(record, loaded) if record else {}
    old_script = _content(host, OFFLINE)
    script = changes_to(
        {} if old_script is None else {OFFLINE: old_script},
        {OFFLINE: offline_script(loaded)} if record else {},
    )
    edits = (_edit(host, name, bodies.get(name), changing) for name in EDITED_FILES)
    changed = [change for change in edits if change.new != change.old]
    return script + changed if record else changed + script


def _edit(host: Host, name: str, body: str | None, changing: Collection[str]) -> Change:
    old = _content(host, name)
    content = old or b""
    try:
        # An earlier release gave each game a block of its own.
        for game_id in changing:
            content = blocks.without_block(content, game_id)
        if body is None:
            content = blocks.without_block(content, blocks.ALL_GAMES)
        else:
            comment = "#" if name == ATTRIBUTES else "//"
            content = blocks.with_block(content, body, comment, is_first=name == WORKER)
    except YukonError as error:
        raise YukonError(f"{host.root / name}: {error}") from error
    is_only_ours = name == ATTRIBUTES and not content and old != b""
    return Change(name, old, None if is_only_ours else content)


def _refuse_to_remove_needed(host: Host, edits: list[Change], removals: list[Change]) -> None:
    """A game registered by hand has no block, and the host would fail without its files."""
    edited: Mapping[str, bytes | None] = {change.name: change.new for change in edits}
    for name in EARLIER_FILES:
        content = edited.get(name, _content(host, name)) or b""
        for block in (blocks.ALL_GAMES, *blocks.game_ids(content)):
            content = blocks.without_block(content, block)
        code = re.sub(r"(?m)^\s*//.*", "", content.decode(errors="replace"))
        for change in removals:
            path = re.escape(change.name.removeprefix(GAMES))
            if re.search(rf"(\.|{GAMES}){path}['\"]", code):
                raise YukonError(
                    f"{host.root / name} names {change.name} outside a yukon-module block, "
                    "so the collection needs that file; remove those lines first."
                )


def _content(host: Host, name: str) -> bytes | None:
    path = host.root / name
    return path.read_bytes() if path.is_file() else None
