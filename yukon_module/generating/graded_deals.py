"""The deals of each grade that were found ahead, by bench/graded_deals.py."""

import json

from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import preset_that_plays_like
from yukon_module.resources import data_folder

GRADED_DEALS = data_folder("generator") / "graded-deals.json"


def graded_deals(rules: Rules) -> dict[str, list[int]]:
    """Those of the preset that plays alike, if any. An empty list means that there are too few."""
    lists: dict[str, dict[str, list[int]]] = json.loads(GRADED_DEALS.read_text("utf-8"))
    preset = preset_that_plays_like(rules)
    return lists.get(preset.id, {}) if preset else {}
