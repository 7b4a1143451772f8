"""Finding the files that JavaScript modules load, with tree-sitter's parser."""

import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple
from urllib.parse import unquote

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

Lookup = Callable[[str], bytes | None]
"""Gives the file at a path, or None."""
Kind = Literal["import", "import()", "URL"]

SCRIPT_SUFFIXES = (".js", ".mjs")
JAVASCRIPT = Language(tree_sitter_javascript.language())
_REFERENCES = Query(
    JAVASCRIPT,
    """
    (import_statement source: (_) @import)
    (export_statement source: (_) @import)
    (call_expression function: (import) arguments: (arguments) @later)
    (new_expression constructor: (identifier) @name (#eq? @name "URL")
      arguments: (arguments (member_expression object: (meta_property))) @url)
    """,
)
_KINDS: dict[str, Kind] = {"import": "import", "later": "import()", "url": "URL"}


class Reference(NamedTuple):
    """A place where a script names another file."""

    kind: Kind
    specifier: str | None
    """None if the script computes it."""
    span: slice
    """Of the specifier's bytes, with their quotes."""
    line: int

    def target_from(self, script: str) -> str | None:
        """Its path, unless it is computed or is not relative to the script."""
        path = re.split(r"[?#]", self.specifier or "")[0]
        # Where an import needs "./", a URL is relative unless it has a scheme or starts at a root.
        pattern = r"(?!/|[a-zA-Z][\w+.-]*:)." if self.kind == "URL" else r"\.\.?/"
        if not re.match(pattern, path) or posixpath.basename(path) in ("", ".", ".."):
            return None
        return posixpath.normpath(posixpath.join(posixpath.dirname(script), unquote(path)))


def imported_by(entries: list[str], lookup: Lookup) -> dict[str, bytes]:
    """The entries, then each file that loading them would load at once."""
    return _reached(entries, lookup, ("import",))


def needed_by(entries: list[str], lookup: Lookup) -> dict[str, bytes]:
    """Likewise, with the files that they may load later."""
    return _reached(entries, lookup, ("import", "import()", "URL"))


def references_in(name: str, content: bytes) -> tuple[Reference, ...]:
    """In the order of the file. One that is no script has none."""
    return _references(content) if name.endswith(SCRIPT_SUFFIXES) else ()


def relative_specifier(script: str, target: str) -> str:
    """How the script names the target. The target's path may start with one "../"."""
    path = posixpath.relpath(f"/games/{target}", posixpath.dirname(f"/games/{script}"))
    return path if path.startswith("../") else f"./{path}"


def syntax_tree(script: bytes) -> Node:
    return Parser(JAVASCRIPT).parse(script).root_node


def _reached(entries: list[str], lookup: Lookup, kinds: tuple[Kind, ...]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    waiting = list(entries)
    for name in waiting:
        if name in found or (content := lookup(name)) is None:
            continue
        found[name] = content
        targets = (it.target_from(name) for it in references_in(name, content) if it.kind in kinds)
        waiting += filter(None, targets)
    return found


@lru_cache(maxsize=1024)
def _references(script: bytes) -> tuple[Reference, ...]:
    captures = QueryCursor(_REFERENCES).captures(syntax_tree(script))
    found = (
        _reference(node, kind, script)
        for capture, kind in _KINDS.items()
        for node in captures.get(capture, [])
    )
    return tuple(sorted(found, key=lambda each: each.span.start))


def _reference(captured: Node, kind: Kind, script: bytes) -> Reference:
    """`captured` is a statement's specifier, or a call's arguments."""
    arguments = (each for each in captured.named_children if each.type != "comment")
    node = captured if kind == "import" else next(arguments, captured)
    span = slice(node.start_byte, node.end_byte)
    is_plain = node.type in ("string", "template_string") and all(
        each.type == "string_fragment" for each in node.named_children
    )
    specifier = script[span][1:-1].decode(errors="replace") if is_plain else None
    return Reference(kind, specifier, span, node.start_point.row + 1)
