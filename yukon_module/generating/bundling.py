"""Joining our own JavaScript modules into a few files, which load sooner and compress better.

Each *head* keeps its path and its exports, and takes in the modules that it imports, unless they
are heads or an earlier head has them. So a file that imports only heads needs no change.

Each module becomes a function that returns its exports, so no name has to change. That is sound
for modules that import in no circle, and that export only constants, functions and classes.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from graphlib import TopologicalSorter

from tree_sitter import Node, Query, QueryCursor

from yukon_module.generating.imports import (
    JAVASCRIPT,
    references_in,
    relative_specifier,
    syntax_tree,
)

_COMMENTS = Query(JAVASCRIPT, "(comment) @comment")


def bundled(files: Mapping[str, bytes], heads: Sequence[str]) -> dict[str, bytes]:
    """Files that no head reaches stay as they are. A head must not need a later head's modules."""
    members: dict[str, list[str]] = {}
    owners = {head: head for head in heads}

    def take_in(name: str, head: str) -> None:
        for target in _imports_of(name, files[name]).values():
            if target in files and target not in owners:
                owners[target] = head
                take_in(target, head)
        members.setdefault(head, []).append(name)

    for head in heads:
        take_in(head, head)
    needs = {
        head: {
            target
            for name in members[head]
            for target in _imports_of(name, files[name]).values()
            if owners.get(target) != head
        }
        for head in heads
    }
    shared = {target for targets in needs.values() for target in targets} - set(heads)
    graph = {head: {owners.get(target, target) for target in needs[head]} for head in heads}
    TopologicalSorter(graph).prepare()

    def bundle(head: str) -> Iterator[str]:
        for target in sorted(needs[head]):
            owner, variable = owners.get(target, target), _variable_for(target)
            clause = f"* as {variable}" if owner == target else f"{{ {variable} }}"
            yield f"import {clause} from '{relative_specifier(head, owner)}';\n"
        for name in members[head]:
            body, exports = _as_function_body(name, files[name], head)
            binding = f"{{ {exports} }}" if name == head else _variable_for(name)
            keyword = "export const" if name == head or name in shared else "const"
            yield f"\n{keyword} {binding} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"

    joined = {head: _without_comments("".join(bundle(head)).encode()) for head in heads}
    return {name: files[name] for name in files if owners.get(name, name) == name} | joined


def _variable_for(path: str) -> str:
    """Such as $twins_search. No two of our modules have the same name and folder's name."""
    return "$" + re.sub(r"\W", "_", "_".join(path.removesuffix(".js").split("/")[-2:]))


def _imports_of(name: str, script: bytes) -> dict[int, str]:
    """Their paths, by where each specifier starts."""
    static = (each for each in references_in(name, script) if each.kind == "import")
    return {each.span.start: str(each.target_from(name)) for each in static}


def _as_function_body(name: str, script: bytes, head: str) -> tuple[str, str]:
    """The module's code as it must be in the head's file, and the names that it exports."""
    edits: list[tuple[int, int, str]] = []
    exports: list[str] = []
    imports = _imports_of(name, script)
    for statement in syntax_tree(script).named_children:
        if statement.type == "import_statement":
            clause, source = statement.named_children
            variable = _variable_for(imports[source.start_byte])
            line = f"const {_pattern_for(name, clause)} = {variable};"
            edits.append((statement.start_byte, statement.end_byte, line))
        elif statement.type == "export_statement":
            declaration = statement.named_children[-1]
            exports += _declared_by(name, statement, declaration)
            edits.append((statement.start_byte, declaration.start_byte, ""))
    for reference in references_in(name, script):
        target = reference.target_from(name)
        if target and reference.kind != "import":
            specifier = f"'{relative_specifier(head, target)}'"
            edits.append((reference.span.start, reference.span.stop, specifier))
        elif not target and posixpath.dirname(name) != posixpath.dirname(head):
            raise ValueError(f"{name} computes a path, so it must lie beside {head}")
    return _edited(script, edits).decode(), ", ".join(exports)


def _without_comments(script: bytes) -> bytes:
    """They are two fifths of the download. One that has a line to itself takes the line with it."""
    edits = []
    for comment in QueryCursor(_COMMENTS).captures(syntax_tree(script)).get("comment", []):
        start, stop = len(script[: comment.start_byte].rstrip(b" ")), comment.end_byte
        ends_line = script[stop] == ord("\n")
        is_whole_line = ends_line and script[start - 1 : start] in (b"", b"\n")
        edits.append((start if ends_line else comment.start_byte, stop + is_whole_line, ""))
    return _edited(script, edits)


def _edited(script: bytes, edits: list[tuple[int, int, str]]) -> bytes:
    for start, stop, text in sorted(edits, reverse=True):
        script = script[:start] + text.encode() + script[stop:]
    return script


def _pattern_for(name: str, clause: Node) -> str:
    text = _text_of(clause)
    if text[0] not in "{*":
        raise ValueError(f"{name} has a default import, which cannot be bundled")
    return re.sub(r"\s+as\s+", ": ", text.removeprefix("* as "))


def _declared_by(name: str, statement: Node, declaration: Node) -> list[str]:
    if not re.match(r"export (const \w|class|function|async function)", _text_of(statement)):
        raise ValueError(f"{name} exports what is no constant, function or class")
    is_constant = declaration.type == "lexical_declaration"
    named = declaration.named_children if is_constant else [declaration]
    return [_text_of(node) for each in named if (node := each.child_by_field_name("name"))]


def _text_of(node: Node) -> str:
    return (node.text or b"").decode()
