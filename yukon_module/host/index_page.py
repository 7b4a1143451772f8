"""A build's index.html, which also tells the scripts what the site has and when to load it."""

import re
import zlib
from collections.abc import Mapping
from functools import cache

import jinja2
from markupsafe import Markup

from yukon_module.generating.javascript import imported_by
from yukon_module.generating.text import Wording
from yukon_module.host.branding import BRAND_SHEET, icon_entry
from yukon_module.host.checkout import Host
from yukon_module.host.pin import load_pin
from yukon_module.host.site import Site
from yukon_module.resources import data_folder

TEXT_FOLDER = "js/text/"
_LATER_SHEETS = ["js/runtime/table/table.css", "css/sheets.css"]


def index_html(site: Site, host: Host, files: dict[str, bytes], build: str) -> bytes:
    wording = Wording(site.games[0], site.languages[0])
    by_game = {
        rules.id: imported_by(["js/page/main.js", f"js/games/{rules.id}.js"], files)
        for rules in site.games
    }
    first = [
        name for name in by_game[wording.rules.id] if all(name in each for each in by_game.values())
    ]
    rest = [name for name in imported_by(["js/page/controls.js"], files) if name not in first]
    # A text is asked for with the build's id, so no cache can hold another build's.
    cached = [name for name in files if name.endswith((".js", ".css"))]
    cached = [name for name in sorted(cached) if not name.startswith((TEXT_FOLDER, "embed.js"))]
    contents = {
        "id": build,
        "games": [
            {"id": key, "modules": [n for n in by_game[key] if n not in first]} for key in by_game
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
        wording=wording,
        text=wording.catalogue.texts,
        # Where the player has a choice, the scripts fill in the text.
        is_fixed=len(site.languages) == 1,
        has_one_game=len(site.games) == 1,
        title=site.title or wording.name,
        description=site.description or wording.description,
        help=Markup(wording.help_html),
        repository=None if host.is_stand_in else load_pin().repository,
        colour=theme_colour(files),
        icon=icon_entry(files),
        brand=BRAND_SHEET if BRAND_SHEET in files else None,
        build=build,
        first=first,
        contents=contents,
    )
    return page.encode()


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
