"""The standalone page, as static files."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path

import jinja2
from markupsafe import Markup

from yukon_module.errors import YukonError
from yukon_module.files import read_folder, remove_files, write_files
from yukon_module.game.rules import Rules
from yukon_module.generating.javascript import js_value
from yukon_module.generating.module import module_files, renamed
from yukon_module.generating.stamp import checksum, with_lf
from yukon_module.generating.text import Wording
from yukon_module.host.checkout import CORE_FILES, Host, open_host
from yukon_module.host.pin import load_pin
from yukon_module.resources import data_folder

SUMS = "SHA256SUMS"
_TABLE_COLOUR = "#0b3d26"


def site_files(rules: Rules, host: Host, lang: str = "en") -> dict[str, bytes]:
    """Every file of the page by its path. The host's own are copied byte for byte."""
    if not (host.root / "LICENSE").is_file():
        raise YukonError(f"{host.root} has no LICENSE, which must ship with its files; restore it.")
    wording = Wording(rules, lang)
    sources = {
        name: renamed(with_lf(content).decode(), rules)
        for name, content in read_folder(data_folder("site")).items()
        if name.endswith((".js", ".css", ".svg", ".jinja"))
    }
    template, worker = sources.pop("index.html.jinja"), sources.pop("sw.js")
    sources["js/page/text.js"] = (
        f"export const PAGE_TEXT = {js_value(wording.section('script'))};\n"
    )
    sources["manifest.webmanifest"] = _web_manifest(wording)
    files = {name: source.encode() for name, source in sources.items()}
    files |= {name: (host.root / name).read_bytes() for name in (*CORE_FILES, "LICENSE")}
    files |= {
        f"js/games/{name}": content
        for name, content in module_files(rules, lang).items()
        if not name.startswith(f"{rules.id}/collection")
    }

    files["index.html"] = _index_html(template, wording, host, build="")
    build = checksum(_sums(files) + worker.encode()).decode()
    files["index.html"] = _index_html(template, wording, host, build)
    assets = "".join(f"  '{name}',\n" for name in sorted(files))
    worker = worker.replace("BUILD = ''", f"BUILD = '{build}'")
    files["sw.js"] = worker.replace("ASSETS = []", f"ASSETS = [\n{assets}]").encode()
    files["LICENSE-yukon-module"] = (open_host().root / "LICENSE").read_bytes()
    files["package.json"] = b'{ "type": "module" }\n'
    return {**files, SUMS: _sums(files)}


def write_site(folder: Path, files: Mapping[str, bytes], *, force: bool = False) -> None:
    """Replaces an earlier build, which its list of sums identifies, and leaves other files be."""
    listed = (folder / SUMS).read_text("latin-1") if (folder / SUMS).is_file() else ""
    ours = {
        name
        for digest, name in re.findall(r"(?m)^(\w{64})  ((?:\w[\w.-]*/)*\w[\w.-]*)$", listed)
        if (folder / name).is_file() and _sha256((folder / name).read_bytes()) == digest
    }
    for name, content in files.items():
        path = folder / name
        is_free = name in ours or (name == SUMS and ours) or not path.is_file()
        if not (force or is_free or path.read_bytes() == content):
            raise YukonError(
                f"{path} is not as yukon build left it; choose another folder, or add --force."
            )
    write_files(folder, files)
    remove_files(folder, ours - files.keys())


def _index_html(template: str, wording: Wording, host: Host, build: str) -> bytes:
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


def _sums(files: Mapping[str, bytes]) -> bytes:
    """In the format of `sha256sum --check`."""
    return "".join(f"{_sha256(files[name])}  {name}\n" for name in sorted(files)).encode()


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
