"""A build's index.html, which also tells the scripts what the site has and when to load it."""

import re
import zlib
from collections.abc import Mapping
from functools import cache

import jinja2

from yukon_module.generating.imports import imported_by
from yukon_module.host.branding import BRAND_SHEET, icon_entry
from yukon_module.host.checkout import Host
from yukon_module.host.pin import load_pin
from yukon_module.host.site import Site, listing_of
from yukon_module.resources import data_folder

TEXT_FOLDER = "js/text/"
_LATER_SHEETS = ["js/runtime/table/table.css", "css/sheets.css"]


def index_html(site: Site, host: Host, files: dict[str, bytes], build: str) -> bytes:
    games = [listing_of(game, site.languages[0]) for game in site.games]
    needs = [imported_by(["js/page/main.js", f"js/games/{each.file}"], files.get) for each in games]
    first = [name for name in needs[0] if all(name in each for each in needs)]
    rest = [name for name in imported_by(["js/page/controls.js"], files.get) if name not in first]
    # A text is asked for with the build's id, so no cache can hold another build's.
    cached = [name for name in files if name.endswith((".js", ".mjs", ".css"))]
    cached = [name for name in sorted(cached) if not name.startswith((TEXT_FOLDER, "embed.js"))]
    contents = {
        "id": build,
        "games": [
            {"id": game.id, "file": game.file, "modules": [n for n in needed if n not in first]}
            for game, needed in zip(games, needs, strict=True)
        ],
        "languages": [each.tag for each in site.languages],
        "title": site.title,
        "shareUrl": site.share_url,
        "hasWorker": site.service_worker,
        "settings": site.settings,
        "rest": rest + _LATER_SHEETS,
        "files": [name for name in cached if name not in first + rest + _LATER_SHEETS],
        "checksum": sum(zlib.adler32(files[name]) for name in cached),
    }
    page = _template().render(
        lang=site.languages[0].tag,
        text=site.languages[0].texts,
        # Where the player has a choice, the scripts fill in the text.
        is_fixed=len(site.languages) == 1,
        has_one_game=len(site.games) == 1,
        title=site.title or games[0].name,
        description=site.description or games[0].description,
        repository=None if host.is_stand_in else load_pin().repository,
        colour=theme_colour(files),
        icon=icon_entry(files),
        brand=BRAND_SHEET if BRAND_SHEET in files else None,
        build=build,
        first=first,
        contents=contents,
    )
    return re.sub(r"\n\s+", "\n", page).encode()


def theme_colour(files: Mapping[str, bytes]) -> str:
    """For the browser's own bars, which cannot read a stylesheet."""
    branded = re.search(rb"--yukon-table\s*:\s*(#\w{3,8})\b", files.get(BRAND_SHEET, b""))
    return branded[1].decode() if branded else "#1b4a2e"


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.from_string((data_folder("site") / "index.html.jinja").read_text("utf-8"))
