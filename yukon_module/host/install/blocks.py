"""Marked blocks at the end of a host's file. Every byte outside them is left as it is."""

import re
from collections.abc import Iterator

from yukon_module.errors import YukonError
from yukon_module.generating.stamp import checksum, with_lf

# Noted in a block's first line when the file had no final line break, so that one had to be added.
_UNENDED = b" after-unended-line"
_BEGIN = rb"^[ \t]*// yukon-module begin (?P<id>%b) (?P<sum>\w+)(?P<unended>%b)?"


def installed_ids(content: bytes) -> Iterator[str]:
    for match in re.finditer(rb"// yukon-module (?:begin|end) ([\w-]+)", content):
        yield match[1].decode()


def with_block(content: bytes, game_id: str, body: str) -> bytes:
    """An earlier block for the game is replaced where it stands."""
    found = _find(content, game_id)
    if found and with_lf(found["body"]) == body.encode() and _is_intact(found):
        return content
    newline = b"\r\n" if content.count(b"\r\n") * 2 > content.count(b"\n") else b"\n"
    is_unended = bool(found["unended"] if found else content and not content.endswith(b"\n"))
    name, text = game_id.encode(), body.encode()
    begin = b"// yukon-module begin %b %b%b\n" % (name, checksum(text), _UNENDED * is_unended)
    block = (begin + text + b"// yukon-module end %b\n" % name).replace(b"\n", newline)
    if found:
        return content[: found.start()] + block + content[found.end() :]
    return content + newline * is_unended + block


def without_block(content: bytes, game_id: str) -> bytes:
    found = _find(content, game_id)
    if not found:
        return content
    before, after = content[: found.start()], content[found.end() :]
    if found["unended"] and not after:
        return re.sub(rb"\r?\n\Z", b"", before)
    if found["unended"] and (following := re.match(_BEGIN % (rb"\S+", _UNENDED), after)):
        after = after[: following.end("sum")] + _UNENDED + after[following.end() :]
    return before + after


def body_of(content: bytes, game_id: str) -> bytes:
    """The block's statements. Empty if it is missing, or if its marks do not pair up."""
    found = _search(content, game_id)
    return found["body"] if found else b""


def is_edited(content: bytes, game_id: str) -> bool:
    found = _find(content, game_id)
    return found is not None and not _is_intact(found)


def _is_intact(block: re.Match[bytes]) -> bool:
    return block["sum"] == checksum(with_lf(block["body"]))


def _search(content: bytes, game_id: str) -> re.Match[bytes] | None:
    end = rb"\r?\n(?P<body>.*?)^[ \t]*// yukon-module end (?P=id)(?:\r?\n|\Z)"
    return re.search(_BEGIN % (game_id.encode(), _UNENDED) + end, content, re.M | re.S)


def _find(content: bytes, game_id: str) -> re.Match[bytes] | None:
    found = _search(content, game_id)
    if list(installed_ids(content)).count(game_id) != (2 if found else 0):
        raise YukonError(
            f'its "yukon-module begin" and "end" lines for {game_id} do not pair up; '
            "restore them, or remove that block by hand."
        )
    return found
