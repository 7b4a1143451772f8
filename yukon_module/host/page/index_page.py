"""A build's index.html, which also tells the scripts what the site has and when to load it."""

import re
from collections.abc import Mapping
from functools import cache
from urllib.parse import urljoin

import jinja2
from markupsafe import Markup

from yukon_module.game.rules import Rules
from yukon_module.generating.imports import imported_by
from yukon_module.generating.stamp import checksum
from yukon_module.host.checkout import Host
from yukon_module.host.own_module import OwnModule, Value
from yukon_module.host.page.branding import BRAND_SHEET, brand_colour
from yukon_module.host.page.icons import APPLE_ICON, icon_entry
from yukon_module.host.page.listing import Listing, listing_of
from yukon_module.host.page.table_picture import HEIGHT, TABLE_PICTURE, WIDTH
from yukon_module.host.pin import load_pin
from yukon_module.host.site import Site
from yukon_module.resources import data_folder

TEXT_FOLDER = "js/text/"
_ALSO_NEEDED = [
    "js/runtime/table/table.css",
    "css/sheets.css",
    "js/runtime/session/plain-session.js",
]
_COACH = ["js/page/coach/review.js", "js/page/coach/lesson.js", "js/page/coach/calendar.js"]
_KEPT_OFFLINE = ("js/", "css/", "icon.", "logo.")
"""Not the owner's scripts, which an ad blocker may refuse to fetch."""
_CAUSES = "notStarted notLoaded notWhole fromFile needsCors trustedTypes wrongType"
"""The keys of the texts from which rescue.js chooses."""


def index_html(
    site: Site, host: Host, files: Mapping[str, bytes], entries: Mapping[str, bytes], folder: str
) -> bytes:
    """`files` are those in the build's folder, and `entries` the scripts beside it."""
    language = site.languages[0]
    games = [listing_of(game, language) for game in site.games]
    # A CDN may keep an entry script for hours, but not under a new query.
    versioned = {name: f"{name}?{checksum(entries[name]).decode()[:8]}" for name in entries}
    first, loading = _order_of_loading(site, games, files)
    title, description = site.title or games[0].name, site.description or games[0].description
    page = _template().render(
        lang=language.tag,
        text=language.texts,
        # Where the player has a choice, the scripts fill in the text.
        is_fixed=len(site.languages) == 1,
        has_one_game=len(site.games) == 1,
        title=title,
        description=description,
        rules=_rules_for_search_engines(site, games[0]),
        url=site.url,
        open_graph={
            "type": "website",
            "title": title,
            "description": description,
            "url": site.url,
            "image": urljoin(site.url, f"{folder}/{TABLE_PICTURE}"),
            "image:width": WIDTH,
            "image:height": HEIGHT,
            "image:alt": games[0].name,
        },
        repository=None if host.is_stand_in else load_pin().repository,
        colour=brand_colour(files, "table"),
        icon=icon_entry(files),
        apple_icon=APPLE_ICON,
        logo=next((name for name in ("logo.svg", "logo.png") if name in files), None),
        brand=BRAND_SHEET if BRAND_SHEET in files else None,
        folder=folder,
        rescue=versioned["rescue.js"],
        causes={key: language.texts[key] for key in _CAUSES.split()},
        first=first,
        contents={
            "folder": folder,
            "languages": [each.tag for each in site.languages],
            "title": site.title,
            "url": site.url,
            "shareUrl": site.share_url,
            "worker": versioned.get("sw.js"),
            "settings": site.settings,
            **loading,
        },
    )
    # The owner's HTML goes in last, so that its white space stays as it is.
    head = f"{site.head.for_folder(folder)}</head>"
    return re.sub(r"\n\s+", "\n", page).replace("</head>", head, 1).encode()


def _order_of_loading(
    site: Site, games: list[Listing], files: Mapping[str, bytes]
) -> tuple[list[str], dict[str, object]]:
    """The modules that every game's first card needs, and the other lists of site.d.ts."""
    needs = [imported_by(["js/page/main.js", f"js/games/{each.file}"], files.get) for each in games]
    first = [name for name in needs[0] if all(name in each for each in needs)]
    rest = [name for name in imported_by(["js/page/controls.js"], files.get) if name not in first]
    rest += [name for name in _ALSO_NEEDED if name in files]
    rest += [f"{TEXT_FOLDER}{site.languages[0].tag}.js"] if len(site.languages) == 1 else []
    later = [name for name in imported_by(_COACH, files.get) if name not in first + rest]
    kept = [n for n in sorted(files) if n.startswith(_KEPT_OFFLINE) and TEXT_FOLDER not in n]
    return first, {
        "games": [
            {
                "id": game.id,
                "file": game.file,
                "modules": [name for name in needed if name not in first],
                "options": _offered_by(source),
            }
            for game, source, needed in zip(games, site.games, needs, strict=True)
        ],
        "rest": rest,
        "later": later,
        "files": [name for name in kept if name not in first + rest],
    }


def _offered_by(game: Rules | OwnModule) -> list[tuple[str, list[Value]]]:
    options = () if isinstance(game, Rules) else game.options
    return [(option.key, [each.value for each in option.values]) for option in options]


def _rules_for_search_engines(site: Site, game: Listing) -> Markup:
    """A user's module may have any HTML for its help, so only the words of that are taken."""
    name, rules = Markup("<h3>{}</h3>").format(game.name), Markup(game.help_html)
    if isinstance(site.games[0], Rules):
        return name + Markup(re.sub(r"<svg.*?</svg>", "", rules))
    return name + Markup("<p>{}</p>").format(Markup(game.help_html.replace("<", " <")).striptags())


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
