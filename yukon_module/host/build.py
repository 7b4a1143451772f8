"""The standalone page, as static files.

A few entry files have fixed names. All else lies in one folder that is named by its contents, so
any cache may keep those files, and a page can only ever load one build.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from yukon_module.errors import YukonError
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.generating.bundling import bundled
from yukon_module.generating.catalogue import Catalogue
from yukon_module.generating.effects import line_on_players
from yukon_module.generating.imports import needed_by
from yukon_module.generating.javascript import js_value
from yukon_module.generating.module import game_files, runtime_at
from yukon_module.generating.origin import rules_of_module
from yukon_module.generating.output import Change
from yukon_module.generating.runtime import game_heads
from yukon_module.generating.stamp import checksum, with_lf
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import CORE_FILES, Host, open_host
from yukon_module.host.own_imports import with_portable_names
from yukon_module.host.own_module import OwnModule
from yukon_module.host.page.branding import brand_colour
from yukon_module.host.page.icons import manifest_icons, png_icons
from yukon_module.host.page.index_page import TEXT_FOLDER, index_html
from yukon_module.host.page.listing import listing_of
from yukon_module.host.page.table_picture import TABLE_PICTURE, table_picture
from yukon_module.host.site import Site
from yukon_module.host.site_folder import SUMS, sums_of
from yukon_module.resources import data_folder

_ENTRY_SCRIPTS = ("embed.js", "rescue.js", "sw.js")
_PAGE_HEADS = (
    "js/page/main.js",
    "js/page/controls.js",
    "js/runtime/session/jobs.js",
    "js/runtime/session/plain-session.js",
    "js/page/coach/review.js",
    "js/page/coach/lesson.js",
    "js/page/coach/calendar.js",
    "js/page/record/migrations.js",
)
"""In the order in which the page needs them. See bundling.py."""


def site_files(site: Site, host: Host) -> dict[str, bytes]:
    """Every file of the page by its path. The host's are copied byte for byte."""
    if not (host.root / "LICENSE").is_file():
        raise YukonError(f"{host.root} has no LICENSE, which must ship with its files; restore it.")
    sources = dict(_minified_page())
    entries = {name: sources.pop(name) for name in _ENTRY_SCRIPTS}
    if not site.service_worker:
        del entries["sw.js"]
    inner = _folder_files(site, host, sources)

    # A checkout with other line endings is the same build.
    named = {**inner, "index.html": index_html(site, host, inner, entries, folder="")}
    folder = checksum(sums_of({name: with_lf(named[name]) for name in named})).decode()
    files = {f"{folder}/{name}": content for name, content in inner.items()} | entries
    files["manifest.webmanifest"] = _web_manifest(site, inner, folder)
    files["index.html"] = index_html(site, host, inner, entries, folder)
    return {**files, SUMS: sums_of(files)}


def notes_on_replacing(site: Site, changes: list[Change]) -> list[str]:
    """What it does to players that the site takes the place of the build that `changes` undo."""
    new = {game.id: game for game in site.games if isinstance(game, Rules)}
    notes = []
    for change in changes:
        if change.old and re.search(r"(^|/)js/games/[\w-]+\.js$", change.name):
            with suppress(YukonError):
                old = rules_of_module(change.old.decode(errors="replace"), change.name)
                notes += line_on_players(
                    old, old and new.get(old.id, next(iter(new.values()), None))
                )
    return notes


def _folder_files(site: Site, host: Host, sources: Mapping[str, bytes]) -> dict[str, bytes]:
    files = {**sources, **site.files}
    files["css/sheets.css"] += files.pop("css/coach.css")  # Neither is needed for the first card.
    if "icon.png" in files:
        del files["icon.svg"]
    files |= {name: (host.root / name).read_bytes() for name in (*CORE_FILES, "LICENSE")}
    for game in site.games:
        for name, content in _files_of(game, site).items():
            if files.setdefault(f"js/games/{name}", content) != content:
                raise YukonError(f"Two of the games have different files named {name}; rename one.")
    files = needed_by([name for name in files if not name.startswith("js/runtime/")], files.get)
    if all(isinstance(game, Rules) for game in site.games):
        del files["js/runtime/session/plain-session.js"]
    files |= {f"{TEXT_FOLDER}{each.tag}.js": _text_module(site, each) for each in site.languages}
    if site.url:
        files |= png_icons(files) | {TABLE_PICTURE: table_picture(site.games[0], files)}
    files["LICENSE-yukon-module"] = (open_host().root / "LICENSE").read_bytes()
    files["package.json"] = b'{ "type": "module" }\n'  # So that Node can load a built game.
    files[".gitattributes"] = b"* -text\n"  # So that git changes no line ending.
    return files


@cache
def _minified_page() -> dict[str, bytes]:
    """Its imports lead from site/js to generator/runtime, which a build puts in js/runtime."""
    own = read_folder(data_folder("site"))
    files = {name: own[name].replace(b"/../../generator/runtime/", b"/runtime/") for name in own}
    heads = [*(f"js/runtime/{name}" for name in game_heads()), *_PAGE_HEADS]
    return _minified(bundled(files | runtime_at("js/runtime"), heads))


def _minified(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The scripts, styles and pictures among them."""
    shrinkers = {".js": jsmin, ".css": cssmin, ".svg": bytes}
    return {
        name: shrinkers[suffix](with_lf(content))
        for name, content in files.items()
        if (suffix := Path(name).suffix) in shrinkers
    }


def _files_of(game: Rules | OwnModule, site: Site) -> Mapping[str, bytes]:
    if isinstance(game, OwnModule):
        return with_portable_names(game.files)
    return game_files(Wording(game, site.languages[0]), "../runtime", with_text=False)


def _text_module(site: Site, catalogue: Catalogue) -> bytes:
    games = (listing_of(game, catalogue) for game in site.games)
    exports = {
        "TEXT": catalogue.section("game") | catalogue.section("page"),
        "GAMES": [
            {"id": each.id, "name": each.name, "help": each.help_html}
            | {name: it for name, it in (("options", each.options), ("says", each.says)) if it}
            for each in games
        ],
    }
    return "".join(
        f"export const {name} = {js_value(exports[name])};\n" for name in exports
    ).encode()


def _web_manifest(site: Site, files: Mapping[str, bytes], folder: str) -> bytes:
    name = site.title or listing_of(site.games[0], site.languages[0]).name
    manifest = {
        "name": name,
        "short_name": name,
        "lang": site.languages[0].tag,
        "start_url": "index.html",  # Some servers have no index for a folder.
        "scope": "./",
        "display": "standalone",
        "background_color": brand_colour(files, "table"),
        "theme_color": brand_colour(files, "table"),
        "icons": [{**icon, "src": f"{folder}/{icon['src']}"} for icon in manifest_icons(files)],
    }
    return f"{json.dumps(manifest, indent=2)}\n".encode()
