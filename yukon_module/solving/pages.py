"""Filling in the web pages whose templates lie beside this file."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined


def page_from(template: str, **values: object) -> bytes:
    source = Path(__file__).with_name(f"{template}.html.jinja").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    return environment.from_string(source).render(**values).encode()
