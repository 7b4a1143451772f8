"""How the page presents a game in one language. The host's own five get our words."""

import html
import re
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue
from yukon_module.generating.text import Wording
from yukon_module.host.own_imports import portable_name
from yukon_module.host.own_module import GameOption, OwnModule, Value

_VALUE_KEYS: dict[str, dict[Value, str]] = {
    "klondike": {False: "One", True: "Three"},
    "spider": {1: "One", 2: "Two", 4: "Four"},
    "freecell": {1: "One", 2: "Two", 3: "Three", 4: "Four"},
    "pyramid": {0: "None", 2: "Two", -1: "Any"},
}
"""The ends of the keys of their labels."""
_SAYINGS = ("refusal", "pairs", "alone")


class Listing(NamedTuple):
    id: str
    name: str
    description: str
    help_html: str
    file: str
    """Below js/games."""
    options: Mapping[str, list[str]] = {}
    """By key: the option's label, and then those of its values."""
    says: Mapping[str, object] = {}
    """What takes the place of a host's game's own words. See Sayings in site.d.ts."""


def listing_of(game: Rules | OwnModule, catalogue: Catalogue) -> Listing:
    if isinstance(game, Rules):
        wording = Wording(game, catalogue)
        return Listing(
            game.id, wording.name, wording.description, wording.help_html, f"{game.id}.js"
        )
    # The host's games are named in Chinese, with an English second title.
    is_unreadable = re.search("[一-鿿]", game.meta.name) and catalogue.tag[:2] not in ("zh", "ja")
    name = (is_unreadable and Markup(game.meta.en).striptags()) or game.meta.name
    description, help_html = Markup(game.meta.desc).striptags(), game.help_html
    says: dict[str, object] = {"subtitle": True} if game.has_hosts_subtitle else {}
    if game.host_game == game.id:
        paragraphs = str(catalogue.texts[f"{game.id}Help"]).split("\n")
        description = paragraphs[0]
        if not game.has_help_file:
            help_html = "".join(f"<p>{html.escape(each, False)}</p>" for each in paragraphs)
        keys = {each: game.id + each.title() for each in _SAYINGS}
        says |= {each: catalogue.texts[key] for each, key in keys.items() if key in catalogue.texts}
    return Listing(
        game.id,
        catalogue.names.get(game.id, name),
        description,
        help_html,
        portable_name(game.file),
        {option.key: _labels(option, catalogue) for option in game.options},
        says,
    )


def _labels(option: GameOption, catalogue: Catalogue) -> list[str]:
    if not (game := option.host_game):
        return [option.label, *(each.label for each in option.values)]
    # A subclass may have a default of its own, which we have no words for.
    keys = [game + _VALUE_KEYS[game].get(each.value, "") for each in option.values]
    labels = (
        catalogue.texts.get(key, it.label) for key, it in zip(keys, option.values, strict=True)
    )
    return [str(each) for each in (catalogue.texts[f"{game}Option"], *labels)]
