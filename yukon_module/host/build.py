"""The standalone page, as static files."""

import hashlib
import json
import zlib
from base64 import b64encode
from collections.abc import Mapping

import jinja2
from markupsafe import Markup

from yukon_module.errors import YukonError
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.generating.javascript import imported_by, js_value, needed_by
from yukon_module.generating.module import game_files, runtime_at
from yukon_module.generating.stamp import checksum, with_lf
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import CORE_FILES, Host, open_host
from yukon_module.host.pin import load_pin
from yukon_module.host.site_folder import SUMS, sums_of
from yukon_module.resources import data_folder

_TABLE_COLOUR = "#0b3d26"


def site_files(rules: Rules, host: Host, lang: str = "en") -> dict[str, bytes]:
    """Every file of the page by its path. The host's own are copied byte for byte."""
    if not (host.root / "LICENSE").is_file():
        raise YukonError(f"{host.root} has no LICENSE, which must ship with its files; restore it.")
    wording = Wording(rules, lang)
    sources = {name: with_lf(content) for name, content in read_folder(data_folder("site")).items()}
    template, worker = (sources.pop(name).decode() for name in ("index.html.jinja", "sw.js"))
    game = game_files(wording, "../runtime", with_text=False)
    available = {f"js/games/{name}": content for name, content in game.items()}
    available |= {_text_path(wording): _text_module(wording).encode()}
    available |= {name: (host.root / name).read_bytes() for name in (*CORE_FILES, "LICENSE")}
    available |= {name: sources[name] for name in sources if name.endswith((".js", ".css", ".svg"))}
    runtime = runtime_at("js/runtime")
    files = {
        name: (available | runtime)[name]
        for name in needed_by(list(available), available | runtime)
    }
    files["manifest.webmanifest"] = _web_manifest(wording).encode()

    unnamed_page = _index_html(template, wording, host, "", files)
    build = checksum(sums_of(files) + unnamed_page + worker.encode()).decode()
    files |= {
        "index.html": _index_html(template, wording, host, build, files),
        "sw.js": _service_worker(worker, build, files),
        "LICENSE-yukon-module": (open_host().root / "LICENSE").read_bytes(),
        "package.json": b'{ "type": "module" }\n',
    }
    return {**files, SUMS: sums_of(files)}


def _text_path(wording: Wording) -> str:
    return f"js/text/{wording.rules.id}.{wording.lang}.js"


def _text_module(wording: Wording) -> str:
    exports = {
        "LANG": wording.lang,
        "GAME": wording.section("game"),
        "SCRIPT": wording.section("script"),
    }
    return "".join(f"export const {name} = {js_value(value)};\n" for name, value in exports.items())


def _service_worker(source: str, build: str, files: Mapping[str, bytes]) -> bytes:
    digests = {name: hashlib.sha256(files[name]).digest() for name in sorted(files)}
    checksums = {name: f"sha256-{b64encode(each).decode()}" for name, each in digests.items()}
    constants = f"const BUILD = '{build}';\nconst FILES = {json.dumps(checksums, indent=2)};\n\n"
    return (constants + source).encode()


def _index_html(
    template: str, wording: Wording, host: Host, build: str, files: Mapping[str, bytes]
) -> bytes:
    code = [name for name in sorted(files) if name.endswith((".js", ".css"))]
    paths = {"game": f"js/games/{wording.rules.id}.js", "text": _text_path(wording)}
    first = imported_by(["js/page/main.js", paths["game"]], files)
    rest = imported_by(["js/page/controls.js", paths["text"]], files)
    rest += ["js/runtime/table/table.css", "css/sheets.css"]
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    page = environment.from_string(template).render(
        lang=wording.lang,
        name=wording.name,
        description=wording.section("rules")["description"],
        help=Markup(wording.help_html),
        game=wording.section("game"),
        page=wording.section("page"),
        columns=wording.rules.column_count,
        repository=None if host.is_stand_in else load_pin().repository,
        colour=_TABLE_COLOUR,
        build=build,
        first=first,
        contents={
            "id": build,
            "paths": paths,
            "rest": [name for name in rest if name not in first],
            "files": [name for name in code if name not in first + rest],
            "checksum": sum(zlib.adler32(files[name]) for name in code),
        },
    )
    return page.encode()


def _web_manifest(wording: Wording) -> str:
    manifest = {
        "name": wording.name,
        "short_name": wording.name,
        "lang": wording.lang,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _TABLE_COLOUR,
        "theme_color": _TABLE_COLOUR,
        "icons": [{"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}],
    }
    return json.dumps(manifest, indent=2) + "\n"
