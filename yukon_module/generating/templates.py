"""Filling in generator/templates."""

import html
import textwrap
from functools import cache

import jinja2

from yukon_module import __version__
from yukon_module.game.rules import Rules
from yukon_module.generating.javascript import js_value
from yukon_module.generating.rules_template import differences_from_yukon
from yukon_module.generating.stamp import stamped
from yukon_module.generating.text import Wording
from yukon_module.resources import data_folder


def render(template: str, wording: Wording, **values: object) -> bytes:
    rules = wording.rules
    parts = [
        environment().get_template(f"rules/{name}.js.jinja").make_module({"rules": rules})
        for name in _rule_templates(rules)
    ]

    def pieces(slot: str) -> list[str]:
        return [getattr(part, slot)() for part in parts if hasattr(part, slot)]

    source = (
        environment()
        .get_template(f"{template}.js.jinja")
        .render(
            id=rules.id,
            class_name=rules.class_name,
            rules=rules,
            lang=wording.lang,
            version=__version__,
            differences=differences_from_yukon(rules),
            meta=meta_of(wording),
            words=lambda slot: "".join(piece.rstrip("\n") for piece in pieces(slot)),
            lines=lambda slot, indent: textwrap.indent("".join(pieces(slot)), " " * indent),
            **values,
        )
    )
    return stamped(source)


def _rule_templates(rules: Rules) -> list[str]:
    """One for each rule that the game has."""
    return [
        f"build/{rules.build}",
        f"direction/{rules.direction}",
        f"empty/{rules.empty}",
        *(["take-back"] if rules.take_back else []),
    ]


@cache
def environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(data_folder("generator") / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["js"] = js_value
    return environment


def meta_of(wording: Wording) -> dict[str, object]:
    return {
        "id": wording.rules.id,
        "name": without_markup(wording.name),
        "en": html.escape(wording.rules.name),
        "desc": html.escape(wording.description, quote=False),
        "hasScore": True,
        "hasAutoCollect": True,
    }


def without_markup(name: str) -> str:
    """The host shows a name or a message as HTML in one place and as text in another.

    No escaping suits both, so the characters that HTML would act on become their full-width forms.
    """
    name = name.replace("<", "＜").replace(">", "＞")
    return name if html.unescape(name) == name else name.replace("&", "＆")
