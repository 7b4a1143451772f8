"""Keeping a collection's games: adding, updating and removing them, and saying how they stand."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from yukon_module.api.changes import Changes
from yukon_module.files import locked
from yukon_module.game.rules import Rules
from yukon_module.generating.effects import line_on_players
from yukon_module.generating.rules_file import as_rules, preset_names
from yukon_module.generating.rules_template import changed_keys
from yukon_module.host.checkout import Host
from yukon_module.host.install.installed import (
    deployed_rules,
    files_of,
    installed_games,
    registered_ids,
    removable_ids,
    require_collection,
)
from yukon_module.host.install.migrations import (
    earlier_ids,
    entry_from_files,
    warning_for_static_import,
)
from yukon_module.host.install.plan import plan_changes
from yukon_module.host.install.proof import prove_plan, refuse_conflicts
from yukon_module.host.install.record import Record, read_record
from yukon_module.host.install.sources import Game, named_game, recorded_game
from yukon_module.host.install.status import Status, status_of
from yukon_module.host.install.transaction import carry_out
from yukon_module.host.pinned_clone import changeable_host
from yukon_module.host.site import refuse_rules_with_module


def install(
    host: str | Path,
    *,
    rules: Rules | str | Path | None = None,
    module: str | Path | None = None,
    lang: str | Path | None = None,
    check: bool = False,
    dry_run: bool = False,
    force: bool = False,
) -> Changes:
    """Adds the game to a collection, or brings it up to date.

    `check` compares, and raises if the collection does not load. `dry_run` raises whatever the
    install would.
    """
    refuse_rules_with_module(rules, module)
    with _collection(host) as collection:
        refuse_conflicts(collection.root)
        record = installed_games(collection)
        game = named_game(collection, record, rules, module, lang)
        notes = _notes_on_naming(record, game, rules)
        # A file has one id, so a game that it was installed as before no longer follows it.
        record = {
            game_id: replace(entry, source="") if entry.source == game.entry.source else entry
            for game_id, entry in record.items()
        }
        # Games of earlier releases come along, as their blocks give way to the shared ones.
        earlier = [record[each] for each in earlier_ids(collection) if each != game.entry.id]
        others = [recorded_game(collection, entry, follows_source=False) for entry in earlier]
        done = _write(collection, record, [game, *others], check, dry_run, force)
    return replace(done, notes=[*notes, *done.notes])


def update(host: str | Path, *, dry_run: bool = False, force: bool = False) -> Changes:
    """Makes every game again from its source and this release, wholly or not at all."""
    with _collection(host) as collection:
        refuse_conflicts(collection.root)
        record = installed_games(collection)
        games = [recorded_game(collection, entry) for entry in record.values()]
        return _write(collection, record, games, False, dry_run, force)


def status(host: str | Path) -> Status:
    """Writes nothing. It runs the collection's code, and that of any module's source."""
    with _collection(host) as collection:
        return status_of(collection)


def uninstall(
    host: str | Path,
    *,
    rules: Rules | str | Path = "yukon",
    everything: bool = False,
    dry_run: bool = False,
    force: bool = False,
) -> dict[str, Changes]:
    """Takes out one game, or every game of ours, and returns the changes by the game's id.

    `rules` may also be the id of a game that is installed.
    """
    with _collection(host) as collection:
        present = removable_ids(collection)
        ids = (everything and present) or [str(rules) if rules in present else as_rules(rules).id]
        recorded, earlier = read_record(collection.root), earlier_ids(collection)
        record = {
            each: recorded.get(each) or entry_from_files(collection, each)
            for each in registered_ids(collection)
            if each not in ids and (each in recorded or each not in earlier)
        }
        plan = plan_changes(collection, record, leaving=ids)
        # What the games share counts as the last one's.
        owners = {name: each for each in ids for name in files_of(collection, each, ids)}
        if not force:
            plan.refuse_to_lose_edits()
        if not dry_run:
            carry_out(plan)
    for warning in {warning_for_static_import(plan.changes, each) for each in ids}:
        if warning and not dry_run:
            warnings.warn(warning, stacklevel=2)
    return {
        each: Changes(
            [change for change in plan.changes if owners.get(change.name, ids[-1]) == each],
            {name: why for name, why in plan.kept.items() if owners.get(name, ids[-1]) == each},
        )
        for each in ids
    }


@contextmanager
def _collection(folder: str | Path) -> Iterator[Host]:
    host = changeable_host(Path(folder))
    require_collection(host)
    with locked(host.root):
        yield host


def _write(
    host: Host, record: Record, games: list[Game], check: bool, dry_run: bool, force: bool
) -> Changes:
    notes = [note for game in games for note in game.notes + _notes_on_rules(host, record, game)]
    plan = plan_changes(host, record, games)
    prove_plan(plan)
    if not (check or force):
        plan.refuse_to_lose_edits()
    if not (check or dry_run):
        carry_out(plan)
    return Changes(plan.changes, notes=notes, games=plan.changing)


def _notes_on_rules(host: Host, record: Record, game: Game) -> list[str]:
    entry = record.get(game.entry.id)
    old, new = entry and deployed_rules(host, entry), game.entry.rules
    if not (entry and old and new):
        return []
    if old == new:
        is_overruled = entry.source == game.entry.source and entry.rules != new
        return [f"{new.id} follows {entry.origin}, so the record's edit is undone."] * is_overruled
    return [f"{new.id} changes: {'; '.join(changed_keys(old, new))}.", *line_on_players(old, new)]


def _notes_on_naming(record: Record, game: Game, name: object) -> list[str]:
    new, old = game.entry, record.get(game.entry.id)
    notes = [
        f'{new.source} had the id "{entry.id}", and that game stays; uninstall it if it should go.'
        for entry in record.values()
        if new.source and entry.source == new.source and entry.id != new.id
    ]
    is_named_by_id = name in (None, new.id) and new.rules is not None
    if is_named_by_id and new.id in preset_names() and old and not new.is_preset:
        notes.append(
            f"{new.id} keeps the rules of {new.origin}; name preset:{new.id} for the preset's own."
        )
    elif old and (
        old.source != new.source or (old != new and not new.source and not is_named_by_id)
    ):
        notes.append(f"This replaces the {old.id} that was made from {old.origin}.")
    return notes
