"""Reading the TOML files that users write: rules, sites and catalogues."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from yukon_module.errors import YukonError
from yukon_module.files import read_user_text

_BOOLEAN_VALUE = re.compile(r"=\s*(true|false)(?=\s*(#|\}|$))", re.IGNORECASE | re.MULTILINE)


def read_toml(path: Path, max_bytes: int) -> dict[str, Any]:
    text = read_user_text(path, max_bytes)
    try:
        return parse_toml(text)
    except YukonError as error:
        raise YukonError(f"{path}: {error}") from error


def parse_toml(text: str) -> dict[str, Any]:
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
            'key = value, with text in straight double quotes, such as name = "Yukon".'
        ) from error


def shown(value: object) -> str:
    """A value as a message quotes it."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else f"{text[:60]}…"
