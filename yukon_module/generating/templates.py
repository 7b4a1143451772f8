"""Filling in generator/templates."""

import html
from functools import cache

import jinja2

from yukon_module import __version__
from yukon_module.generating.features import rule_templates
from yukon_module.generating.javascript import js_value
from yukon_module.generating.places import landscape_places, portrait_places
from yukon_module.generating.rules_template import differences_from_yukon
from yukon_module.generating.slots import Slots
from yukon_module.generating.stamp import stamped
from yukon_module.generating.text import Wording, wrappable_html
from yukon_module.resources import data_folder


def render(template: str, wording: Wording, **values: object) -> bytes:
    rules = wording.rules
    slots = Slots()
    for name in rule_templates(rules):
        rule = environment().get_template(f"rules/{name}.js.jinja")
        slots.take(rule, rules=rules, is_plain=template == "plain")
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
            slot=slots.text,
            tall=portrait_places(rules),
            wide=landscape_places(rules),
            **values,
        )
    )
    return stamped(source)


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
        "desc": wrappable_html(wording.description, "\N{ZERO WIDTH SPACE}"),
        "hasScore": True,
        "hasAutoCollect": wording.rules.goal == "cards",
    }


def without_markup(name: str) -> str:
    """The host shows a name or a message as HTML in one place and as text in another.

    No escaping suits both, so the characters that HTML would act on become their full-width forms.
    """
    name = name.replace("<", "＜").replace(">", "＞")
    return name if html.unescape(name) == name else name.replace("&", "＆")
