"""The cell that says which rules made a survey's row, such as `russian:5d41402abc4b`.

Only the checksum is compared. The name before it is for people: a preset that plays the same, or
else `custom`.
"""

import re

from yukon_module.game.rules import Rules
from yukon_module.generating.rules_checksum import checksum_of
from yukon_module.generating.rules_file import load_rules, preset_names

RULE_SET = "rule_set"
"""The column's heading."""


def rule_set_of(rules: Rules) -> str:
    checksum = checksum_of(rules)
    presets = (name for name in preset_names() if checksum_of(load_rules(name)) == checksum)
    return f"{next(presets, 'custom')}:{checksum}"


def checksum_in(cell: str) -> str | None:
    """None if the cell names no rule set."""
    found = re.fullmatch(r"[\w-]*:([0-9a-f]{12})", cell.strip().lower())
    return found[1] if found else None
