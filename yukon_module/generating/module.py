"""The files of a game module, by path below a host's js/games.

The same arguments always give the same bytes, and `<id>.js` is the same wherever its runtime lies.
"""

from collections.abc import Mapping
from pathlib import Path

from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue
from yukon_module.generating.features import rule_parts, search_for
from yukon_module.generating.graded_deals import graded_deals
from yukon_module.generating.imports import imported_by, needed_by, relative_specifier
from yukon_module.generating.rules_checksum import mark_of
from yukon_module.generating.runtime import (
    rule_values,
    runtime_files,
    with_manifest,
)
from yukon_module.generating.stamp import stamped
from yukon_module.generating.templates import environment, meta_of, render, without_markup
from yukon_module.generating.text import Wording
from yukon_module.generating.training import coach_mark, nearest_preset, training_for


def module_files(
    rules: Rules, lang: str | Path | Catalogue = "en", *, plain: bool = False
) -> dict[str, bytes]:
    """A module that needs nothing outside `<id>.js` and `<id>/`. A plain one is `<id>.js` alone."""
    wording = Wording(rules, lang)
    if plain:
        return {f"{rules.id}.js": render("plain", wording)}
    folder = f"{rules.id}/runtime"
    files = collection_files(wording, folder, runtime_files())
    needed = needed_by(list(files), (files | runtime_at(folder)).get)
    used = {name: file for name, file in runtime_files().items() if f"{folder}/{name}" in needed}
    return files | {f"{folder}/{name}": file for name, file in with_manifest(used).items()}


def game_files(wording: Wording, runtime: str, *, with_text: bool = True) -> dict[str, bytes]:
    """The game's own files, for a runtime in that folder."""
    rules = wording.rules
    path = relative_specifier(f"{rules.id}/parts.js", runtime)
    text = {
        key: without_markup(entry)
        if isinstance(entry, str)
        else {form: without_markup(entry[form]) for form in entry}
        for key, entry in (wording.catalogue.section("game") if with_text else {}).items()
    }
    parts = {"search": search_for(rules), "values": rule_values(rules), "text": text}
    parts |= {"graded": graded_deals(rules), "parts": rule_parts(rules), "mark": mark_of(rules)}
    training = {"preset": nearest_preset(rules), "training": training_for(rules)}
    return {
        f"{rules.id}.js": render("full", wording),
        f"{rules.id}/training.js": render("training", wording, **training),
        f"{rules.id}/parts.js": render(
            "parts", wording, runtime=path, coach_mark=coach_mark(rules), **parts
        ),
        f"{rules.id}/worker.js": render("worker", wording, runtime=path),
    }


def collection_files(
    wording: Wording, folder: str, runtime: Mapping[str, bytes]
) -> dict[str, bytes]:
    """The game's own files, with those that put it in a collection, for the runtime's folder."""
    rules = wording.rules
    subclass = f"{rules.id}/collection.js"
    files = game_files(wording, folder)
    files[subclass] = render("collection", wording, runtime=relative_specifier(subclass, folder))
    entries = [f"{folder}/collection/home.js", subclass, f"{folder}/collection/screen.js"]
    loaded = imported_by(entries, (files | {f"{folder}/{n}": runtime[n] for n in runtime}).get)
    return files | register_file(rules.id, meta_of(wording), wording.help_html, list(loaded))


def register_file(
    game_id: str, meta: Mapping[str, object], help_html: str, modules: list[str]
) -> dict[str, bytes]:
    """`modules` are home.js, the file that exports the game, and then what those import."""
    paths = [relative_specifier(f"{game_id}/register.js", name) for name in modules]
    source = (
        environment()
        .get_template("register.js.jinja")
        .render(meta=meta, help=help_html.strip().split("\n"), modules=paths)
    )
    return {f"{game_id}/register.js": stamped(source)}


def runtime_at(folder: str) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in runtime_files().items()}
