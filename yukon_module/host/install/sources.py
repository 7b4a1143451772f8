"""Making a game from what the user names, or from what the record says that it follows."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue, load_catalogue, shipped_tag
from yukon_module.generating.rules_file import is_preset_file, load_rules, rules_path
from yukon_module.generating.stamp import is_unedited
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import Host
from yukon_module.host.install.record import GAMES, Entry, Record
from yukon_module.host.own_module import OwnModule, load_module

HOST_LANGUAGE = "zh-Hant"
OWN_CATALOGUE = "language.txt"
OWN_HELP = "help.txt"
"""These two are copies in the game's folder, for when the user's files are gone."""


@dataclass(frozen=True)
class Game:
    entry: Entry
    content: Wording | OwnModule
    notes: list[str] = field(default_factory=list)
    """What the user should know of where it came from."""


def recorded_game(host: Host, entry: Entry, *, follows_source: bool = True) -> Game:
    """From its source file, or from the collection's own copy if that is gone."""
    source = host.root / entry.source
    has_source = follows_source and source.is_file()
    content: Wording | OwnModule
    if entry.rules:
        rules = load_rules(source) if has_source else entry.rules
        content = Wording(rules, _catalogue_of(host, entry, follows_source))
        found, made = rules.id, replace(entry, rules=rules, language=content.lang)
    else:
        content = load_module(source, host) if has_source else _installed_module(host, entry)
        found, made = content.id, replace(entry, module=content.file)
    if found != entry.id:
        raise YukonError(
            f'{entry.origin} now has the id "{found}", but is installed as "{entry.id}"; '
            "change the id back, or install that file as a new game and uninstall the old one."
        )
    return Game(made, content, _notes_on_sources(host, entry))


def _notes_on_sources(host: Host, entry: Entry) -> list[str]:
    paths = filter(None, (entry.source, entry.catalogue))
    notes = [
        f"{path} is gone, so {entry.id} is made from the collection's copy."
        for path in paths
        if not (host.root / path).is_file()
    ]
    if not (entry.source or entry.is_preset):
        notes.append(f"{entry.id} follows no file; install its file once, and updates will.")
    if not entry.catalogue and kept_catalogue(host, entry.id):
        notes.append(f"{entry.id} follows no catalogue; install it with yours, and updates will.")
    return notes


def named_game(
    host: Host,
    record: Record,
    rules: Rules | str | Path | None,
    module: str | Path | None,
    lang: str | Path | None,
) -> Game:
    """An installed game's id stands for that game, and no name at all for the id yukon."""
    if module:
        own = load_module(Path(module), host)
        source, notes = _source_at(host, Path(module))
        return Game(Entry(own.id, module=own.file, source=source), own, notes)
    rules = rules or "yukon"
    if isinstance(rules, str) and (installed := record.get(rules.strip())):
        if not (lang and installed.rules):
            return recorded_game(host, installed)
        without_language = replace(installed, language=HOST_LANGUAGE, catalogue="")
        entry, notes = recorded_game(host, without_language).entry, []
    elif isinstance(rules, Rules):
        entry, notes = Entry(rules.id, rules), []
    else:
        path = rules_path(rules)
        source, notes = ("", []) if is_preset_file(path) else _source_at(host, path)
        loaded = load_rules(path)
        entry = Entry(loaded.id, loaded, source=source)
    return _in_language(host, record, entry, lang, notes)


def _in_language(
    host: Host, record: Record, entry: Entry, lang: str | Path | None, notes: list[str]
) -> Game:
    """By default that of the game which it replaces, else of the last game, else of the host."""
    assert entry.rules
    others = [each for each in record.values() if each.rules]
    like = next((each for each in others if each.id == entry.id), others[-1] if others else None)
    if lang or not like:
        catalogue = load_catalogue(lang := lang or HOST_LANGUAGE)
        path, more = ("", []) if shipped_tag(str(lang)) else _source_at(host, Path(lang))
    else:
        catalogue, path, more = _catalogue_of(host, like, True), like.catalogue, []
    entry_in_language = replace(entry, language=catalogue.tag, catalogue=path)
    return Game(entry_in_language, Wording(entry.rules, catalogue), notes + more)


def _catalogue_of(host: Host, entry: Entry, follows_source: bool) -> Catalogue:
    if follows_source and (host.root / entry.catalogue).is_file():
        return load_catalogue(host.root / entry.catalogue)
    kept = kept_catalogue(host, entry.id)
    return kept if kept and kept.tag == entry.language else load_catalogue(entry.language or "en")


def kept_catalogue(host: Host, game_id: str) -> Catalogue | None:
    kept = host.root / GAMES / game_id / OWN_CATALOGUE
    if kept.is_file() and is_unedited(kept.read_bytes()):
        return Catalogue.from_json(kept.read_text("utf-8").partition("\n")[2])
    return None


def _installed_module(host: Host, entry: Entry) -> OwnModule:
    module = load_module(host.root / GAMES / entry.module, host)
    kept = host.root / GAMES / entry.id / OWN_HELP
    return replace(module, help_html=kept.read_text("utf-8")) if kept.is_file() else module


def _source_at(host: Host, path: Path) -> tuple[str, list[str]]:
    """Its path from the collection, unless that would say where things lie on this machine."""
    file, home = path.resolve(), Path.home().resolve()
    common = next((it for it in (host.root, *host.root.parents) if file.is_relative_to(it)), None)
    names_home = file.is_relative_to(home) and not host.root.is_relative_to(home)
    if common and common.parent != common and not names_home:
        return Path(os.path.relpath(file, host.root)).as_posix(), []
    return "", [
        f"{path} lies too far from the collection to be recorded, so updates will not follow it; "
        "move it into the collection or beside it, and install it again."
    ]
