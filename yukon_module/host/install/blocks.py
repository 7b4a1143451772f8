"""Marked blocks in a host's file. Every byte outside them is left as it is."""

import re
from collections.abc import Iterator

from yukon_module.errors import YukonError
from yukon_module.generating.stamp import checksum, with_lf

ALL_GAMES = "(games)"
"""The name of the block. Earlier releases wrote one for each game, named by its id."""

# Noted in a block's first line when the file had no final line break, so that one had to be added.
_UNENDED = b" after-unended-line"
_LINE = rb"(?:^|(?<=\A\xef\xbb\xbf))[ \t]*(?://|#) yukon-module "
_BEGIN = _LINE + rb"begin (?P<id>%b) (?P<sum>\w+)(?P<unended>%b)?"
_MUST_STAY_FIRST = re.compile(rb"(?:\xef\xbb\xbf)?(?:['\"]use strict['\"];?\r?\n)?")


def game_ids(content: bytes) -> Iterator[str]:
    for match in re.finditer(rb"// yukon-module (?:begin|end) ([\w-]+)", content):
        yield match[1].decode()


def with_block(content: bytes, body: str, comment: str, *, is_first: bool) -> bytes:
    """At the file's end or its start, unless it is there already, and is replaced in place."""
    found = _find(content, ALL_GAMES)
    if found and with_lf(found["body"]) == body.encode() and _is_intact(found):
        return content
    newline = b"\r\n" if content.count(b"\r\n") * 2 > content.count(b"\n") else b"\n"
    lacks_ending = not is_first and content and not content.endswith(b"\n")
    is_unended = bool(found["unended"] if found else lacks_ending)
    marks = f"{checksum(body.encode()).decode()}{_UNENDED.decode() * is_unended}"
    begin, end = (f"{comment} yukon-module {word} {ALL_GAMES}" for word in ("begin", "end"))
    block = f"{begin} {marks}\n{body}{end}\n".encode().replace(b"\n", newline)
    if found:
        return content[: found.start()] + block + content[found.end() :]
    if is_first:
        return _MUST_STAY_FIRST.sub(lambda first: first[0] + block, content, count=1)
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
    end = rb"\r?\n(?P<body>.*?)" + _LINE + rb"end (?P=id)(?:\r?\n|\Z)"
    return re.search(_BEGIN % (re.escape(game_id).encode(), _UNENDED) + end, content, re.M | re.S)


def _find(content: bytes, game_id: str) -> re.Match[bytes] | None:
    found = _search(content, game_id)
    marks = re.findall(
        rb" yukon-module (?:begin|end) %b(?!\S)" % re.escape(game_id).encode(), content
    )
    if len(marks) != (2 if found else 0):
        raise YukonError(
            'its "yukon-module begin" and "end" lines do not pair up; '
            "restore them, or remove that block by hand."
        )
    return found
