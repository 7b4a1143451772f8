"""The JavaScript that every game shares. A collection gets it exactly as written."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from pydantic.alias_generators import to_camel

from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.generating.stamp import checksum, stamped, with_lf
from yukon_module.resources import data_folder

MANIFEST = "checksums.txt"
"""Stands for a stamp in each of the files beside it."""
SHARED_PREFIX = "yukon-module."
"""No game's id has a dot."""
_WIDER = (
    "decks",
    "wrap",
    "cells",
    "cells_dealt",
    "cells_refill",
    "stock",
    "draw",
    "passes",
    "goal",
    "start_points",
)


@cache
def runtime_files() -> Mapping[str, bytes]:
    files = read_folder(data_folder("generator") / "runtime")
    return {name: with_lf(files[name]) for name in files if name.endswith((".js", ".css"))}


def with_manifest(files: Mapping[str, bytes]) -> dict[str, bytes]:
    lines = (f"{checksum(with_lf(files[name])).decode()} {name}\n" for name in sorted(files))
    return {**files, MANIFEST: stamped("".join(lines))}


def shared_folder() -> str:
    """Named by its contents, so that no browser's cache can mix two versions of it."""
    return SHARED_PREFIX + checksum(with_manifest(runtime_files())[MANIFEST]).decode()[:8]


def search_for(rules: Rules) -> str:
    """The folder in solver/ with the fastest search that holds for the rules."""
    moves = (rules.build, rules.direction, rules.empty, rules.take_back, rules.wrap)
    has_twins = moves == ("alternate-colour", "down", "king", False, False)
    if has_twins and rules.goal == "runs-in-place" and not replace(rules, goal="cards").is_wider:
        return "kings"
    return "wider" if rules.is_wider else "twins" if has_twins else "general"


def rule_parts(rules: Rules) -> dict[str, str]:
    """The exports of rules/wider that the game needs, in their order, with their files."""
    parts = {
        "withTwoDecks": (rules.decks == 2, "two-decks"),
        "withCells": (rules.cells > 0, "cells"),
        "withStockToColumns": (rules.stock == "columns", "stock-to-columns"),
        "withStockToWaste": (rules.stock == "waste", "stock-to-waste"),
        "withRuns": (rules.goal == "runs", "runs"),
        "withRunsInPlace": (rules.goal == "runs-in-place", "runs"),
    }
    return {name: file for name, (applies, file) in parts.items() if applies}


def rule_values(rules: Rules) -> dict[str, object]:
    """The RuleValues of rules/rules.js."""
    changed = (key for key in _WIDER if getattr(rules, key) != getattr(Rules, key))
    return {
        "faceDown": rules.face_down,
        "faceUp": rules.face_up,
        "build": rules.build,
        "direction": rules.direction,
        "empty": rules.empty,
        "takeBack": rules.take_back,
        "foundationPoints": rules.foundation_points,
        "revealPoints": rules.reveal_points,
    } | {to_camel(key): getattr(rules, key) for key in changed}
