"""Finding and reading rules files."""

import difflib
import re
import tomllib
from pathlib import Path
from typing import Any

from yukon_module.errors import YukonError
from yukon_module.files import read_user_text
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_schema import plain_word, validate_rules
from yukon_module.resources import data_folder

MAX_BYTES = 64 * 1024
_PRESETS = data_folder("generator") / "presets"
_BOOLEAN_VALUE = re.compile(r"=\s*(true|false)(?=\s*(#|\}|$))", re.IGNORECASE | re.MULTILINE)


def preset_names() -> list[str]:
    """Yukon first, then the rest in alphabetical order."""
    names = (path.stem for path in _PRESETS.glob("*.toml"))
    return sorted(names, key=lambda name: (name != "yukon", name))


def rules_path(name_or_path: str | Path) -> Path:
    """The file that a preset's name or a path stands for. A preset wins over a file so named."""
    text = str(name_or_path)
    if plain_word(text) in preset_names():
        return _PRESETS / f"{plain_word(text)}.toml"
    path = Path(text)
    if path.suffix or len(path.parts) > 1 or path.is_file():
        return path
    close = difflib.get_close_matches(plain_word(text), preset_names(), n=1)
    raise YukonError(
        f"There is no preset or rules file {text!r}; the presets are {', '.join(preset_names())}"
        + (f" (did you mean {close[0]}?)" if close else ".")
    )


def load_rules(name_or_path: str | Path = "yukon") -> Rules:
    """The rules of a preset, or of a rules file."""
    path = rules_path(name_or_path)
    return parse_rules(read_user_text(path, MAX_BYTES), str(path))


def as_rules(rules: Rules | str | Path) -> Rules:
    return rules if isinstance(rules, Rules) else load_rules(rules)


def parse_rules(text: str, source: str) -> Rules:
    """Valid rules, or an error that starts with `source`."""
    try:
        return validate_rules(_parse_toml(text))
    except YukonError as error:
        raise YukonError(f"{source}: {error}") from error


def _parse_toml(text: str) -> dict[str, Any]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # TOML knows only lower-case true and false; people also write True.
            return tomllib.loads(_BOOLEAN_VALUE.sub(lambda match: match[0].lower(), text))
    except (ValueError, RecursionError) as error:
        number = re.search(r"at line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        line = lines[min(int(number[1]), len(lines)) - 1] if number else lines[-1]
        raise YukonError(
            f"this is not valid TOML: {error}, in {line.strip()[:80]!r}; write each key once, as "
            'key = value, with text in straight double quotes, such as build = "same-suit".'
        ) from error
