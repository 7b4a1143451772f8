"""The standalone page, as static files."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from yukon_module.errors import YukonError
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue
from yukon_module.generating.imports import needed_by
from yukon_module.generating.javascript import js_value
from yukon_module.generating.module import game_files, runtime_at
from yukon_module.generating.stamp import checksum, with_lf
from yukon_module.generating.text import Wording
from yukon_module.host.branding import icon_entry
from yukon_module.host.checkout import CORE_FILES, Host, open_host
from yukon_module.host.index_page import TEXT_FOLDER, index_html, theme_colour
from yukon_module.host.own_module import OwnModule
from yukon_module.host.site import Site, listing_of
from yukon_module.host.site_folder import SUMS, sums_of
from yukon_module.resources import data_folder


def site_files(site: Site, host: Host) -> dict[str, bytes]:
    """Every file of the page by its path. The host's are copied byte for byte."""
    if not (host.root / "LICENSE").is_file():
        raise YukonError(f"{host.root} has no LICENSE, which must ship with its files; restore it.")
    files = _minified(_page_sources())
    worker = files.pop("sw.js")
    files["css/sheets.css"] += files.pop("css/coach.css")  # Neither is needed for the first card.
    files |= site.files
    if "icon.png" in files:
        del files["icon.svg"]
    files |= {name: (host.root / name).read_bytes() for name in (*CORE_FILES, "LICENSE")}
    for game in site.games:
        for name, content in _files_of(game, site).items():
            if files.setdefault(f"js/games/{name}", content) != content:
                raise YukonError(f"Two of the games have different files named {name}; rename one.")
    files = needed_by(list(files), (files | _minified_runtime()).get)
    if all(isinstance(game, Rules) for game in site.games):
        del files["js/runtime/session/plain-session.js"]
    files |= {f"{TEXT_FOLDER}{each.tag}.js": _text_module(site, each) for each in site.languages}
    files["manifest.webmanifest"] = _web_manifest(site, files)

    build = checksum(sums_of(files) + index_html(site, host, files, build="") + worker).decode()
    if site.service_worker:
        files |= {"sw.js": _constants_for_worker(build, files) + worker}
    files["index.html"] = index_html(
        site, host, {n: files[n] for n in files if n != "sw.js"}, build
    )
    files["LICENSE-yukon-module"] = (open_host().root / "LICENSE").read_bytes()
    files["package.json"] = b'{ "type": "module" }\n'
    return {**files, SUMS: sums_of(files)}


def _page_sources() -> dict[str, bytes]:
    """Their imports lead from site/js to generator/runtime, which a build puts in js/runtime."""
    return {
        name: content.replace(b"/../../generator/runtime/", b"/runtime/")
        for name, content in read_folder(data_folder("site")).items()
    }


def _minified(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The scripts, styles and pictures among them."""
    shrinkers = {".js": jsmin, ".css": cssmin, ".svg": with_lf}
    return {
        name: shrinkers[suffix](content)
        for name, content in files.items()
        if (suffix := Path(name).suffix) in shrinkers
    }


@cache
def _minified_runtime() -> dict[str, bytes]:
    return _minified(runtime_at("js/runtime"))


def _files_of(game: Rules | OwnModule, site: Site) -> Mapping[str, bytes]:
    if isinstance(game, OwnModule):
        return game.files
    return game_files(Wording(game, site.languages[0]), "../runtime", with_text=False)


def _text_module(site: Site, catalogue: Catalogue) -> bytes:
    games = (listing_of(game, catalogue) for game in site.games)
    exports = {
        "TEXT": catalogue.section("game") | catalogue.section("page"),
        "GAMES": [{"id": each.id, "name": each.name, "help": each.help_html} for each in games],
    }
    return "".join(
        f"export const {name} = {js_value(exports[name])};\n" for name in exports
    ).encode()


def _constants_for_worker(build: str, files: Mapping[str, bytes]) -> bytes:
    # The article around a frame loads embed.js, and that is no part of this page.
    names = sorted(files.keys() - {"embed.js"})
    checksums = {name: hashlib.sha256(files[name]).hexdigest()[:8] for name in names}
    listed = json.dumps(checksums, separators=(",", ":"))
    return f"const BUILD = '{build}';\nconst FILES = {listed};\n".encode()


def _web_manifest(site: Site, files: dict[str, bytes]) -> bytes:
    name = site.title or listing_of(site.games[0], site.languages[0]).name
    manifest = {
        "name": name,
        "short_name": name,
        "lang": site.languages[0].tag,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": theme_colour(files),
        "theme_color": theme_colour(files),
        "icons": [icon_entry(files)],
    }
    return f"{json.dumps(manifest, indent=2)}\n".encode()
