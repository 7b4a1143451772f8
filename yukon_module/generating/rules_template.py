"""Rules as a commented file to start from."""

import json

from yukon_module.game.rules import Rules
from yukon_module.generating.rules_schema import KEYS
from yukon_module.generating.toml_file import shown

_HEADING = """\
# A key that is left out has Yukon's value, or that of a preset named as in: base = "scorpion"
"""


def format_rules(rules: Rules) -> str:
    """`parse_rules` gives the same rules back."""
    lines, last_section = [_HEADING], ""
    for path, key in KEYS.items():
        section, _, name = path.rpartition(".")
        lines += [f"\n[{section}]"] if section != last_section else []
        lines += [f"# {line}" for line in key.comment.splitlines()]
        lines.append(f"{name} = {as_toml(getattr(rules, key.field))}")
        last_section = section
    return "\n".join(lines) + "\n"


def differences_from_yukon(rules: Rules) -> list[str]:
    """Lines of a rules file, such as `tableau.empty = "any"`, without the game's wording."""
    return [
        f"{path} = {as_toml(getattr(rules, key.field))}"
        for path, key in KEYS.items()
        if "." in path and key.field in rules.changed_fields
    ]


def changed_keys(old: Rules, new: Rules) -> list[str]:
    """Such as `tableau.empty "king" → "any"`."""
    values = {
        path: (getattr(old, key.field), getattr(new, key.field)) for path, key in KEYS.items()
    }
    return [
        f"{path} {shown(was)} → {shown(now)}" for path, (was, now) in values.items() if was != now
    ]


def as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
