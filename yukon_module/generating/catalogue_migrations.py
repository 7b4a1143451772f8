"""Reading catalogues, and a site's own texts, as earlier releases named their parts."""

from typing import Any

_RENAMED_KEYS = {"whyfreescell": "whyFromCell"}
_MERGED_SECTIONS = {"wider": "game"}


def present_key(key: str) -> str:
    return _RENAMED_KEYS.get(key.lower(), key)


def with_present_sections(document: dict[str, Any]) -> dict[str, Any]:
    merged = dict(document)
    for old, new in _MERGED_SECTIONS.items():
        if isinstance(merged.get(old), dict):
            # A text with no section is read like any other, and "game" is also a text's key.
            texts = merged.pop(old)
            merged |= {new: merged[new] | texts} if isinstance(merged.get(new), dict) else texts
    return merged
