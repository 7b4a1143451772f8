"""The files of a game module, by path below a host's js/games.

The same arguments always give the same bytes, and `<id>.js` is the same wherever its runtime lies.
"""

import posixpath
from collections.abc import Mapping
from pathlib import Path

from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue
from yukon_module.generating.features import rule_parts, search_for
from yukon_module.generating.graded_deals import graded_deals
from yukon_module.generating.imports import imported_by, needed_by
from yukon_module.generating.runtime import (
    rule_values,
    runtime_files,
    with_manifest,
)
from yukon_module.generating.stamp import stamped
from yukon_module.generating.templates import environment, meta_of, render, without_markup
from yukon_module.generating.text import Wording


def module_files(
    rules: Rules, lang: str | Path | Catalogue = "en", *, plain: bool = False
) -> dict[str, bytes]:
    """A module that needs nothing outside `<id>.js` and `<id>/`. A plain one is `<id>.js` alone."""
    wording = Wording(rules, lang)
    if plain:
        return {f"{rules.id}.js": render("plain", wording)}
    folder = f"{rules.id}/runtime"
    files = collection_files(wording, folder)
    needed = needed_by(list(files), (files | runtime_at(folder)).get)
    used = {name: file for name, file in runtime_files().items() if f"{folder}/{name}" in needed}
    return files | {f"{folder}/{name}": file for name, file in with_manifest(used).items()}


def game_files(wording: Wording, runtime: str, *, with_text: bool = True) -> dict[str, bytes]:
    """The game's own files, for a runtime in that folder."""
    rules = wording.rules
    path = _from_own_folder(rules.id, runtime)
    text = {
        key: without_markup(entry)
        if isinstance(entry, str)
        else {form: without_markup(entry[form]) for form in entry}
        for key, entry in (wording.catalogue.section("game") if with_text else {}).items()
    }
    parts = {"search": search_for(rules), "values": rule_values(rules), "text": text}
    parts |= {"graded": graded_deals(rules), "parts": rule_parts(rules)}
    return {
        f"{rules.id}.js": render("full", wording),
        f"{rules.id}/parts.js": render("parts", wording, runtime=path, **parts),
        f"{rules.id}/worker.js": render("worker", wording, runtime=path),
    }


def collection_files(wording: Wording, runtime: str) -> dict[str, bytes]:
    """The game's own files, with those that put it in a collection."""
    rules = wording.rules
    path, subclass = _from_own_folder(rules.id, runtime), f"{rules.id}/collection.js"
    files = game_files(wording, runtime)
    files[subclass] = render("collection", wording, runtime=path)
    home = f"{runtime}/collection/home.js"
    loaded = imported_by([home, subclass], (files | runtime_at(runtime)).get)
    return files | register_file(rules.id, meta_of(wording), list(loaded))


def register_file(game_id: str, meta: Mapping[str, object], modules: list[str]) -> dict[str, bytes]:
    """`modules` are home.js, the file that exports the game, and then what those import."""
    paths = [_from_own_folder(game_id, name) for name in modules]
    source = environment().get_template("register.js.jinja").render(meta=meta, modules=paths)
    return {f"{game_id}/register.js": stamped(source)}


def runtime_at(folder: str) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in runtime_files().items()}


def _from_own_folder(game_id: str, path: str) -> str:
    """As an import in `<id>/` names it."""
    relative = posixpath.relpath(f"/js/games/{path}", f"/js/games/{game_id}")
    return relative if relative.startswith("../") else f"./{relative}"
