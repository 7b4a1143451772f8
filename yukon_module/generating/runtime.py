"""The JavaScript that every game shares."""

import re
from collections.abc import Mapping
from functools import cache

from pydantic.alias_generators import to_camel

from yukon_module.files import read_folder
from yukon_module.game.rules import WORDING, Rules
from yukon_module.generating.bundling import bundled
from yukon_module.generating.stamp import checksum, stamped, with_lf
from yukon_module.resources import data_folder

MANIFEST = "checksums.txt"
"""Stands for a stamp in each of the files beside it."""
SHARED_PREFIX = "yukon-module."
"""No game's id has a dot."""
_ALWAYS_GIVEN = (
    "face_down",
    "face_up",
    "build",
    "direction",
    "empty",
    "take_back",
    "foundation_points",
    "reveal_points",
)


@cache
def runtime_files() -> Mapping[str, bytes]:
    files = read_folder(data_folder("generator") / "runtime")
    return {name: with_lf(files[name]) for name in files if name.endswith((".js", ".css", ".svg"))}


def game_heads() -> list[str]:
    """What games import for their first card, with what only some share. See bundling.py."""
    core = ("rules/rules", "rules/part", "rules/runs", "solver/solver", "session/words")
    later = r"solver/.*/search\.js|rules/(piles|goals)/.*"
    named = [f"{name}.js" for name in (*core, "session/worker-client", "session/session")]
    return named + [name for name in runtime_files() if re.fullmatch(later, name)]


@cache
def shared_runtime() -> Mapping[str, bytes]:
    """As a collection gets it: joined into a few files, but not minified."""
    own = (
        "collection/home",
        "collection/game",
        "table/attach",
        "collection/screen",
        "session/jobs",
    )
    files = bundled(runtime_files(), [*game_heads(), *(f"{name}.js" for name in own)])
    only_for_the_page = ("session/plain-session.js", "host/stylesheet.js")
    return {name: files[name] for name in files if name not in only_for_the_page}


def with_manifest(files: Mapping[str, bytes]) -> dict[str, bytes]:
    lines = (f"{checksum(with_lf(files[name])).decode()} {name}\n" for name in sorted(files))
    return {**files, MANIFEST: stamped("".join(lines))}


def shared_folder() -> str:
    """Named by its contents, so that no browser's cache can mix two versions of it."""
    return SHARED_PREFIX + checksum(with_manifest(shared_runtime())[MANIFEST]).decode()[:8]


def rule_values(rules: Rules) -> dict[str, object]:
    """The RuleValues of rules/types.d.ts. They name a save's rules, so a new key must stay out of
    them for as long as it has Yukon's value."""
    given = (*_ALWAYS_GIVEN, *(name for name in rules.changed_fields if name not in WORDING))
    return {to_camel(name): getattr(rules, name) for name in given}
