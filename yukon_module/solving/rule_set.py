"""The cell that says which rules made a survey's row, such as `russian:5d41402abc4b`.

Only the checksum is compared. The name before it is for people: a preset that plays the same, or
else `custom`. Users' files hold these checksums, so the way to work one out must never change.
"""

import hashlib
import re

from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.rules_template import differences_from_yukon

RULE_SET = "rule_set"
"""The column's heading."""


def rule_set_of(rules: Rules) -> str:
    checksum = _checksum_of(rules)
    presets = (name for name in preset_names() if _checksum_of(load_rules(name)) == checksum)
    return f"{next(presets, 'custom')}:{checksum}"


def checksum_in(cell: str) -> str | None:
    """None if the cell names no rule set."""
    found = re.fullmatch(r"[\w-]*:([0-9a-f]{12})", cell.strip().lower())
    return found[1] if found else None


def _checksum_of(rules: Rules) -> str:
    """Keys with Yukon's value are left out, so a key that a later release adds changes nothing."""
    lines = sorted(differences_from_yukon(rules.play))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]
