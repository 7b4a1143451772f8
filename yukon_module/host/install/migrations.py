"""Taking the installs of earlier releases up into the record.

Those had no record. Each game had a block of its own, marked with its id, in each of four files.
"""

import html
import re
from dataclasses import replace

from yukon_module.errors import YukonError
from yukon_module.generating.catalogue import languages, load_catalogue
from yukon_module.generating.imports import references_in
from yukon_module.generating.origin import rules_of_module
from yukon_module.generating.output import Change
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.runtime import MANIFEST
from yukon_module.host.checkout import Host
from yukon_module.host.install import blocks
from yukon_module.host.install.record import GAMES, Entry
from yukon_module.host.install.sources import HOST_LANGUAGE, kept_catalogue

EARLIER_FILES = ("js/rules.js", "js/games/index.js", "sw.js", "version.js")


def earlier_ids(host: Host) -> list[str]:
    """The games that have blocks of their own, in the order of the home screen."""
    contents = (_content(host, name) for name in ("js/games/index.js", *EARLIER_FILES))
    return list(dict.fromkeys(found for each in contents for found in blocks.game_ids(each)))


def entry_from_files(host: Host, game_id: str) -> Entry:
    """What a game's installed files say of it. They do not say where its source lies."""
    if (host.root / GAMES / game_id / MANIFEST).is_file():
        name = f"{game_id}/register.js"
        loaded = references_in(name, _content(host, f"{GAMES}/{name}"))
        targets = [each.target_from(name) for each in loaded if each.kind == "import()"]
        return Entry(game_id, module=(targets[-1] if targets else None) or f"{game_id}.js")
    source = _content(host, f"{GAMES}/{game_id}.js").decode(errors="replace")
    rules = rules_of_module(source, f"{game_id}.js")
    preset = load_rules(game_id) if game_id in preset_names() else None
    if not (rules := rules or preset):
        raise YukonError(
            f"{host.root / GAMES / game_id}.js no longer says which rules {game_id} has; "
            "restore that file, or uninstall the game."
        )
    named = re.search(r"(?m)^\s+en: '(.*)',\r?$", source)
    name = html.unescape(_unescaped(named[1])) if named else rules.name
    return Entry(game_id, replace(rules, name=name), language=_language_of(host, game_id, source))


def warning_for_static_import(changes: list[Change], game_id: str) -> str | None:
    """The first release's block imported the game statically, so the host depended on it."""
    olds = (change.old or b"" for change in changes if change.name in EARLIER_FILES)
    if not any(blocks.body_of(old, game_id).startswith(b"import {") for old in olds):
        return None
    return (
        "That install was made by an earlier release. A browser that still has its "
        "js/games/index.js will show no games once the files are gone. If your server lets "
        "browsers cache, deploy yukon install first, and uninstall once their copies expire."
    )


def _language_of(host: Host, game_id: str, source: str) -> str:
    """Told by the module's heading or else its help, as a host's upgrade may replace either."""
    if kept := kept_catalogue(host, game_id):
        return kept.tag
    text = source + blocks.body_of(_content(host, "js/rules.js"), game_id).decode(errors="replace")

    def evidence(lang: str) -> tuple[bool, int]:
        sentences = load_catalogue(lang).section("rules").values()
        return f", in {lang}, " in text, sum(f">{each}<" in text for each in sentences)

    likeliest = max(languages(), key=evidence)
    return likeliest if any(evidence(likeliest)) else HOST_LANGUAGE


def _unescaped(literal: str) -> str:
    """The text of a JavaScript string as `js_string` writes it."""

    def character(escape: re.Match[str]) -> str:
        code = escape[1] or escape[2]
        return chr(int(code, 16)) if code else {"n": "\n", "t": "\t"}.get(escape[3], escape[3])

    return re.sub(r"\\(?:u\{(\w+)\}|u(\w{4})|(.))", character, literal)


def _content(host: Host, name: str) -> bytes:
    path = host.root / name
    return path.read_bytes() if path.is_file() else b""
