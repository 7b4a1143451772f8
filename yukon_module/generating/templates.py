"""Filling in generator/templates."""

import html
import textwrap
from functools import cache

import jinja2

from yukon_module import __version__
from yukon_module.game.rules import Rules
from yukon_module.generating.javascript import js_value
from yukon_module.generating.places import landscape_places, portrait_places
from yukon_module.generating.rules_template import differences_from_yukon
from yukon_module.generating.stamp import stamped
from yukon_module.generating.text import Wording
from yukon_module.resources import data_folder


def render(template: str, wording: Wording, **values: object) -> bytes:
    rules = wording.rules
    parts = [
        environment()
        .get_template(f"rules/{name}.js.jinja")
        .make_module(
            {
                "rules": rules,
                "is_plain": template == "plain",
                "places": {
                    "portrait": portrait_places(rules),
                    "landscape": landscape_places(rules),
                },
            }
        )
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
    applies = {
        f"build/{rules.build}": True,
        f"direction/{rules.direction}{'-wrapping' * rules.wrap}": True,
        f"empty/{rules.empty}": True,
        "layout/wider" if rules.is_wider else "layout/columns": True,
        "cells/any": rules.cells > 0,
        "cells/dealt": rules.cells_dealt,
        "cells/refilled" if rules.cells_refill else "cells/not-refilled": rules.cells > 0,
        "stock/any": rules.stock != "none",
        f"stock/{rules.stock}": rules.stock != "none",
        "stock/unlimited" if rules.passes == "unlimited" else "stock/limited": rules.stock
        == "waste",
        "take-back": rules.take_back,
        "goal/foundations": rules.foundation_count > 0,
        "goal/any-runs": rules.goal != "cards",
        f"goal/{rules.goal}": True,
        "start-points": rules.start_points != 0,
    }
    return [name for name in applies if applies[name]]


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
        "hasAutoCollect": wording.rules.goal == "cards",
    }


def without_markup(name: str) -> str:
    """The host shows a name or a message as HTML in one place and as text in another.

    No escaping suits both, so the characters that HTML would act on become their full-width forms.
    """
    name = name.replace("<", "＜").replace(">", "＞")
    return name if html.unescape(name) == name else name.replace("&", "＆")
