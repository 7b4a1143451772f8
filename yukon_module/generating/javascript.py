"""Writing Python values as JavaScript source, and following a module's imports."""

import json
import posixpath
import re
import textwrap
from collections.abc import Callable, Mapping

Lookup = Callable[[str], bytes | None]
"""Gives the file at a path, or None."""

_STATIC_IMPORT = re.compile(
    rb"""(?m)(?:^|[;}])(?:\xef\xbb\xbf)?[ \t]*(?:import|export)\b[^;'"=(]*?['"](\.\.?/[^'"]+)['"]"""
)
# An import in a comment, for its type, follows `typeof` or goes on to a capitalised name.
_LATER_LOAD = re.compile(
    rb"""(?<!typeof )(?:import|new URL)\(['"](\.\.?/[^'"]+)['"](?!\)\.[A-Z])"""
)


def imported_by(entries: list[str], lookup: Lookup) -> dict[str, bytes]:
    """The entries, then each file that loading them would load at once."""
    return _reached(entries, lookup, [_STATIC_IMPORT])


def needed_by(entries: list[str], lookup: Lookup) -> dict[str, bytes]:
    """Likewise, with the files that they may load later."""
    return _reached(entries, lookup, [_STATIC_IMPORT, _LATER_LOAD])


def _reached(
    entries: list[str], lookup: Lookup, patterns: list[re.Pattern[bytes]]
) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    waiting = list(entries)
    for name in waiting:
        if name in found or (content := lookup(name)) is None:
            continue
        found[name] = content
        for target in (each for pattern in patterns for each in pattern.findall(content)):
            path = target.decode(errors="replace").partition("?")[0]
            waiting.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
    return found


def js_string(text: str) -> str:
    """A literal that is safe in a comment, and inside an HTML script element."""
    body = json.dumps(text, ensure_ascii=False)[1:-1].replace('\\"', '"').replace("'", "\\'")
    unsafe = (c for c in set(body) if not c.isprintable())
    for character in unsafe:
        body = body.replace(character, f"\\u{{{ord(character):x}}}")
    return "'" + body.replace("</", "<\\/").replace("<!--", "<\\!--") + "'"


def js_value(value: object) -> str:
    match value:
        case str():
            return js_string(value)
        case tuple() | list():
            return f"[{', '.join(map(js_value, value))}]"
        case Mapping():
            fields = "".join(f"{key}: {js_value(item)},\n" for key, item in value.items())
            return f"{{\n{textwrap.indent(fields, '  ')}}}" if value else "{}"
        case _:
            return json.dumps(value)
