"""Whether a collection's games are what their sources and this release would make."""

from dataclasses import dataclass
from typing import Literal

from yukon_module.errors import YukonError
from yukon_module.generating.output import changes_to, losses_in
from yukon_module.generating.rules_template import changed_keys
from yukon_module.generating.runtime import MANIFEST, SHARED_PREFIX, shared_folder
from yukon_module.host.checkout import Host
from yukon_module.host.install.installed import deployed_rules, installed_game, registered_ids
from yukon_module.host.install.migrations import earlier_ids
from yukon_module.host.install.plan import EDITED_FILES, game_files, has_edited_block, plan_changes
from yukon_module.host.install.proof import load_as_it_is, refuse_conflicts
from yukon_module.host.install.record import GAMES, RECORD, Entry, read_record
from yukon_module.host.install.sources import Game, recorded_game

State = Literal["current", "stale", "edited", "broken"]


@dataclass(frozen=True)
class GameStatus:
    id: str
    state: State
    reasons: list[str]
    """Why it is not current, or what else to know of it."""
    origin: str = ""
    language: str = ""


@dataclass(frozen=True)
class Status:
    games: list[GameStatus]
    problems: list[str]
    """Those of the collection as a whole."""

    @property
    def ok(self) -> bool:
        return not self.problems and all(game.state == "current" for game in self.games)


def status_of(host: Host) -> Status:
    ids: list[str] = []
    faults: dict[str, str] = {}
    problems = []
    try:
        try:
            ids = registered_ids(host)
        finally:  # A conflict is the better name for a record that cannot be read.
            refuse_conflicts(host.root)
        faults = load_as_it_is(host.root, ids).faults
    except YukonError as error:
        problems.append(error.on_command_line)
    games = [_game_status(host, game_id, ids, faults.get(game_id)) for game_id in ids]
    if not problems:
        problems = _shared_problems(host, ids, all(game.state == "current" for game in games))
    return Status(games, problems)


def _game_status(host: Host, game_id: str, ids: list[str], fault: str | None) -> GameStatus:
    entry: Entry | None = None
    state: State
    try:
        entry = installed_game(host, game_id)
        assert entry
        game = recorded_game(host, entry)
        state, reasons = _compared(host, entry, game, ids)
        reasons += game.notes
    except YukonError as error:
        state, reasons = "broken", [error.on_command_line]
    if fault:
        state, reasons = "broken", [f"It does not load: {fault}.", *reasons]
    return GameStatus(game_id, state, reasons, *((entry.origin, entry.language) if entry else ()))


def _compared(host: Host, entry: Entry, game: Game, ids: list[str]) -> tuple[State, list[str]]:
    # A module may share files with another, and those count as its own here.
    found, wanted = game_files(
        host, [game], [entry.id] if entry.rules else [entry.id, *_modules(host, ids)]
    )
    changes = [it for it in changes_to(found, wanted) if it.name in wanted]
    if losses := [f"{it.name} {it.loss}." for it in changes if it.loss]:
        return "edited", losses
    # A module whose source is gone is made from its copy, so an edit to that changes nothing.
    edited = (name for name, loss in losses_in(found).items() if "edited" in loss)
    if losses := [f"{name} has been edited." for name in edited if name in wanted]:
        return "edited", losses
    reasons = []
    old, new = deployed_rules(host, entry), game.entry.rules
    if old and new and old != new:
        reasons.append(f"Its rules would change: {'; '.join(changed_keys(old, new))}.")
    parts = found.get(f"{GAMES}/{entry.id}/parts.js", b"")
    has_other_runtime = SHARED_PREFIX.encode() in parts and shared_folder().encode() not in parts
    if entry.id in earlier_ids(host) or has_other_runtime:
        reasons.append("Another release made it.")
    elif entry.id not in read_record(host.root):
        reasons.append(f"{RECORD} lacks it.")
    elif game.entry != entry and not reasons:
        reasons.append(f"{RECORD} disagrees with the files that it follows, and those count.")
    if changes and not reasons:
        made_from = entry.catalogue or (entry.language and "Its text") or entry.origin
        reasons.append(f"{made_from} or this release has changed, so {changes[0].name} would too.")
    return ("stale" if reasons else "current"), reasons


def _modules(host: Host, ids: list[str]) -> list[str]:
    return [each for each in ids if (host.root / GAMES / each / MANIFEST).is_file()]


def _shared_problems(host: Host, ids: list[str], are_current: bool) -> list[str]:
    try:
        paths = [host.root / name for name in EDITED_FILES]
        edited = [it for it in paths if it.is_file() and has_edited_block(it.read_bytes(), ids)]
        if edited or not are_current:
            return [f"The yukon-module block in {path} has been edited." for path in edited]
        changes = plan_changes(host, read_record(host.root)).changes
    except YukonError as error:
        return [error.on_command_line]
    return [f"{change.name} {change.loss or 'is out of date'}." for change in changes]
