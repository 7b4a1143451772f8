"""Well-formed ids that would still break as a file name, a key or a class name."""

import re

from yukon_module.game.rules import Rules

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")

# Every capitalised name that the module uses beside the class's own.
_TAKEN_CLASS_NAMES = frozenset({"Game", "Math", "PARTS"})


def why_reserved(rules: Rules) -> str | None:
    if rules.id == "index":
        return "the name of the host's own js/games/index.js"
    if rules.id == "constructor":
        return "a key that every JavaScript object has"
    if _WINDOWS_DEVICE.fullmatch(rules.id):
        return "not a file name that Windows allows"
    if rules.class_name in _TAKEN_CLASS_NAMES:
        return f"unsafe as a class name, as the module already uses {rules.class_name}"
    return None
