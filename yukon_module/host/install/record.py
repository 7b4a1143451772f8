"""The one record of which games a collection has, and what each was made from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.rules_schema import validate_rules
from yukon_module.generating.rules_template import as_toml, differences_from_yukon
from yukon_module.generating.schema import Table, validated
from yukon_module.generating.toml_file import read_toml

GAMES = "js/games"
RECORD = f"{GAMES}/yukon-module.toml"
GAME_ID = r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}"
_HEADING = "# Rewritten by yukon install and update. Paths start at the collection's root.\n"
_MAX_BYTES = 2**20


@dataclass(frozen=True)
class Entry:
    id: str
    rules: Rules | None = None
    """None for a user's module."""
    module: str = ""
    """The file below js/games that exports a user's module."""
    source: str = ""
    """The rules file or module that it follows, from the collection's root, if it has one."""
    language: str = ""
    catalogue: str = ""
    """The user's own catalogue that it follows, likewise."""

    @property
    def is_preset(self) -> bool:
        return not self.source and self.id in preset_names() and self.rules == load_rules(self.id)

    @property
    def origin(self) -> str:
        """As a phrase."""
        if self.is_preset:
            return f"the preset {self.id}"
        return self.source or ("the recorded rules" if self.rules else f"{GAMES}/{self.module}")


Record = Mapping[str, Entry]
"""By id, in the order of the home screen."""


class _Stored(Table):
    language: str = Field("", description='a tag, such as "en"')
    catalogue: str = Field("", description="the path of a catalogue")
    preset: str = Field("", description="the id of a preset")
    source: str = Field("", description="the path of a rules file or a module")
    module: str = Field("", pattern=r"^[^/\\]*$", description="the name of a file in js/games")
    rules: dict[str, Any] = Field({}, description="the keys of a rules file")


def read_record(root: Path) -> dict[str, Entry]:
    path = root / RECORD
    document = read_toml(path, _MAX_BYTES) if path.is_file() else {}
    record = {}
    for game_id, table in document.items():
        try:
            record[game_id] = _entry_of(game_id, table)
        except YukonError as error:
            raise YukonError(f"{path}, [{game_id[:64]}]: {error}") from error
    return record


def format_record(record: Record) -> bytes | None:
    """None if it is empty, as such a collection has no record."""
    tables = ("\n".join([f"[{it.id}]", *_lines_of(it), ""]) for it in record.values())
    return (_HEADING + "\n".join(tables)).encode() if record else None


def _entry_of(game_id: str, table: object) -> Entry:
    if not (re.fullmatch(GAME_ID, game_id) and isinstance(table, dict)):
        raise YukonError("this is no game's table; restore the file from git.")
    stored = validated(_Stored, table)
    document = {**({"base": stored.preset} if stored.preset else {}), **stored.rules, "id": game_id}
    rules = None if stored.module else validate_rules(document, load_rules)
    source, catalogue = (path.replace("\\", "/") for path in (stored.source, stored.catalogue))
    return Entry(game_id, rules, stored.module, source, stored.language, catalogue)


def _lines_of(entry: Entry) -> list[str]:
    rules = None if entry.is_preset else entry.rules
    texts = {
        "language": entry.language,
        "catalogue": entry.catalogue,
        "preset": entry.id * entry.is_preset,
        "source": entry.source,
        "module": entry.module,
        "rules.name": rules.name if rules and rules.name != Rules.name else "",
        "rules.description": rules.description if rules else "",
    }
    lines = [f"{key} = {as_toml(text)}" for key, text in texts.items() if text]
    return lines + [f"rules.{line}" for line in (differences_from_yukon(rules) if rules else [])]
