"""Reading catalogues, and a site's own texts, as earlier releases named their parts."""

import re
from typing import Any

_RENAMED_KEYS = {"whyfreescell": "whyFromCell"}
_RETIRED_KEYS = {"reviewonly", "goaltitle", "kind"}
_MERGED_SECTIONS = {"wider": "game"}


def present_key(key: str) -> str:
    return _RENAMED_KEYS.get(key.lower(), key)


def is_retired(key: str) -> bool:
    return re.sub(r"[\s_-]", "", key).lower() in _RETIRED_KEYS


def with_present_sections(document: dict[str, Any]) -> dict[str, Any]:
    merged = dict(document)
    for old, new in _MERGED_SECTIONS.items():
        if isinstance(merged.get(old), dict):
            # A text with no section is read like any other, and "game" is also a text's key.
            texts = merged.pop(old)
            merged |= {new: merged[new] | texts} if isinstance(merged.get(new), dict) else texts
    return merged
