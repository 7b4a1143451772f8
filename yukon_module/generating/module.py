"""The files of a game module, from the sources in generator/games and the rules."""

import html
import re

from yukon_module import __version__
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules
from yukon_module.generating.javascript import js_value
from yukon_module.generating.stamp import stamped, with_lf
from yukon_module.generating.text import Wording
from yukon_module.resources import data_folder

_RULES_IMPORT = "import { fitsOn, META, mayStartColumn, RULES } from './variant/rules.js';\n"
_RANKS_MATCH = {
    "down": "card.rank === top.rank - 1",
    "up-or-down": "Math.abs(card.rank - top.rank) === 1",
}
_SUITS_MATCH = {
    "alternate-colour": " && isRed(card.suit) !== isRed(top.suit)",
    "same-suit": " && card.suit === top.suit",
    "other-suit": " && card.suit !== top.suit",
    "any-suit": "",
}
_STARTS_COLUMN = {"king": "(card) => card.rank === 13", "any": "() => true"}


def module_files(rules: Rules, lang: str = "en") -> dict[str, bytes]:
    """By path below a host's js/games. The same arguments always give the same bytes."""
    wording = Wording(rules, lang)
    sources = {
        name: with_lf(content).decode()
        for name, content in read_folder(data_folder("generator") / "games").items()
        if name.endswith((".js", ".css"))
    }
    before, after = sources.pop("variant.js").replace(_RULES_IMPORT, "").split("\nexport class")
    if rules.build == "alternate-colour":
        before = before.replace("{ cardName, makeDeck }", "{ cardName, isRed, makeDeck }")
    texts = {
        f"{rules.id}.js": _heading(rules, lang)
        + renamed(before, rules)
        + _constants(wording)
        + renamed(f"\nexport class{after}", rules),
        f"{rules.id}/text.js": f"export const LANG = '{lang}';\n\n"
        f"export const TEXT = {js_value(wording.section('game'))};\n",
    }
    for name, source in sources.items():
        texts[rules.id + name.removeprefix("variant")] = renamed(source, rules)
    return {name: stamped(texts[name]) for name in sorted(texts)}


def renamed(source: str, rules: Rules) -> str:
    """The sources call the game "variant", in paths and as a class."""
    source = re.sub(r"(?<=/)variant(?=/|\.js)", rules.id, source)
    return re.sub(r"\bVariant\b", rules.class_name, source)


def rules_constant(rules: Rules) -> dict[str, object]:
    """The GameRules of position.js."""
    return {
        "faceDown": rules.face_down,
        "faceUp": rules.face_up,
        "build": rules.build,
        "direction": rules.direction,
        "empty": rules.empty,
        "takeBack": rules.take_back,
        "foundationPoints": rules.foundation_points,
        "revealPoints": rules.reveal_points,
    }


def _heading(rules: Rules, lang: str) -> str:
    return (
        f'// From the rules file with id "{rules.id}", in {lang}, by version {__version__}.\n'
        "// RULES below lists its values. To change one, edit that file and generate again.\n\n"
    )


def _constants(wording: Wording) -> str:
    rules = wording.rules
    meta = {
        "id": rules.id,
        "name": _without_markup(wording.name),
        "en": html.escape(rules.name),
        "desc": html.escape(wording.section("rules")["description"], quote=False),
        "hasScore": True,
        "hasAutoCollect": True,
    }
    return f"""const META = {js_value(meta)};

const RULES = {js_value(rules_constant(rules))};

/** @type {{(card: Card, top: Card) => boolean}} */
const fitsOn = (card, top) => {_RANKS_MATCH[rules.direction]}{_SUITS_MATCH[rules.build]};

/** @type {{(card: Card) => boolean}} */
const mayStartColumn = {_STARTS_COLUMN[rules.empty]};
"""


def _without_markup(name: str) -> str:
    """The host shows the name as HTML in one place and as text in another.

    No escaping suits both, so the characters that HTML would act on become their full-width forms.
    """
    name = name.replace("<", "＜").replace(">", "＞")
    return name if html.unescape(name) == name else name.replace("&", "＆")
