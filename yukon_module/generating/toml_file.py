"""Reading the TOML files that users write: rules, sites and catalogues."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from yukon_module.errors import YukonError
from yukon_module.files import read_user_text

_BOOLEAN_VALUE = re.compile(r"=\s*(true|false)(?=\s*(#|\}|$))", re.IGNORECASE | re.MULTILINE)
# tomllib takes quadratic time and memory over the parts of a key.
_LONG_KEY = re.compile(
    r"""^[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){32}""",
    re.MULTILINE,
)


def read_toml(path: Path, max_bytes: int) -> dict[str, Any]:
    text = read_user_text(path, max_bytes)
    try:
        return parse_toml(text)
    except YukonError as error:
        raise YukonError(f"{path}: {error}") from error


def parse_toml(text: str) -> dict[str, Any]:
    if long_key := _LONG_KEY.search(text):
        raise YukonError(f"the key {shown(long_key[0].strip())} has too many dots; check it.")
    document = _loaded(text)
    if key := _key_of_huge_number(document):
        raise YukonError(f"{key[:80]} is too large for a number in TOML; give a smaller one.")
    return document


def _key_of_huge_number(document: dict[str, Any]) -> str | None:
    """TOML's integers have 64 bits. Python reads longer ones, but refuses to print the longest."""
    waiting: list[tuple[str, object]] = list(document.items())
    for key, value in waiting:
        if isinstance(value, dict):
            waiting += [(f"{key[:80]}.{name}", each) for name, each in value.items()]
        elif isinstance(value, list):
            waiting += [(key, each) for each in value]
        elif isinstance(value, int) and value.bit_length() > 64:
            return key
    return None


def _loaded(text: str) -> dict[str, Any]:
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
