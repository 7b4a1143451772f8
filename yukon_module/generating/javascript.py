"""Writing Python values as JavaScript source, and following a module's imports."""

import json
import posixpath
import re
from collections.abc import Mapping

_STATIC_IMPORT = re.compile(rb"""(?m)^(?:import|export)\b[^;'"]*?['"](\.\.?/[^'"]+)['"]""")


def imported_by(entry: str, files: Mapping[str, bytes]) -> list[str]:
    """`entry`, then each of `files` that loading it would load."""
    found = [entry]
    for name in found:
        for target in _STATIC_IMPORT.findall(files[name]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
            if path in files and path not in found:
                found.append(path)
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
            fields = "".join(f"  {key}: {js_value(item)},\n" for key, item in value.items())
            return f"{{\n{fields}}}"
        case _:
            return json.dumps(value)
