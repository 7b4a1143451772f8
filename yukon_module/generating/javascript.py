"""Writing Python values as JavaScript source."""

import json
import textwrap
from collections.abc import Mapping


def js_string(text: str) -> str:
    """A literal that is safe in a comment, and inside an HTML script element."""
    body = json.dumps(text, ensure_ascii=False)[1:-1].replace('\\"', '"').replace("'", "\\'")
    unsafe = (c for c in set(body) if not c.isprintable())
    for character in unsafe:
        body = body.replace(character, f"\\u{{{ord(character):x}}}")
    return "'" + body.replace("</", "<\\/").replace("<!--", "<\\!--") + "'"


def _js_key(key: str) -> str:
    return key if key.isidentifier() else js_string(key)


def js_value(value: object) -> str:
    match value:
        case str():
            return js_string(value)
        case tuple() | list():
            return f"[{', '.join(map(js_value, value))}]"
        case Mapping():
            fields = "".join(f"{_js_key(key)}: {js_value(item)},\n" for key, item in value.items())
            return f"{{\n{textwrap.indent(fields, '  ')}}}" if value else "{}"
        case _:
            return json.dumps(value)
