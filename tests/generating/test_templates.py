"""What the templates emit, and the slots that they fill.

After a deliberate change, run this with UPDATE_GOLDEN=1 and review the difference in golden/.
"""

import os
import re
from pathlib import Path

import jinja2
import pytest

from support.known import ROOT
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.generating.rules_file import parse_rules
from yukon_module.generating.slots import SLOTS, TemplateError
from yukon_module.generating.templates import environment

GOLDEN = Path(__file__).parent / "golden"
MODULES = {
    "yukon.js": ("", "yukon.js"),
    "yukon-parts.js": ("", "yukon/parts.js"),
    "yukon-plain.js": ("", "yukon.js"),
    "scorpion.js": ('base = "scorpion"\ncells.count = 1', "scorpion.js"),
    "australian-plain.js": ('base = "australian"\nstock.passes = "unlimited"', "australian.js"),
}


@pytest.mark.parametrize("name", MODULES)
def test_a_module_is_what_was_last_reviewed(name):
    text, file = MODULES[name]
    source = module_files(parse_rules(text, ""), plain="plain" in name)[file].decode()
    source = re.sub(r"(?s)const TEXT = \{.*?\n\};", "const TEXT = {};", source.partition("\n")[2])
    source = re.sub(r"'[0-9a-f]{8}',\n  \)", "'mark',\n  )", source)
    path = GOLDEN / f"{name}.golden"
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(source, "utf-8")
    assert source == path.read_text("utf-8")


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ('{% call fill("canDorp") %}return false;{% endcall %}', "no slot canDorp"),
        ('{% call fill("canDrop") %} && card.faceUp{% endcall %}', "whole statements"),
        ("return false;", "outside any slot"),
        ("{% macro canDrop() %}return false;{% endmacro %}", "fills no slot"),
    ],
)
def test_a_slip_in_a_rules_template_is_an_error(monkeypatch, template, cause):
    own = environment()
    slipped = jinja2.DictLoader({"rules/take-back.js.jinja": template})
    monkeypatch.setattr(own, "loader", jinja2.ChoiceLoader([slipped, own.loader]))
    with pytest.raises(TemplateError, match=cause):
        module_files(Rules(take_back=True))


def test_every_declared_slot_is_in_a_module():
    sources = "".join(
        it.read_text("utf-8") for it in (ROOT / "generator/templates").glob("*.jinja")
    )
    assert set(re.findall(r'slot\("(\w+)"', sources)) == set(SLOTS)
