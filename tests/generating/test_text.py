import re

import pytest

from support.known import ROOT
from support.modules import run_with_module
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.generating.reserved_ids import why_reserved
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.text import Wording, catalogue

AWKWARD_NAME = 'Zoë\'s "Yukon" </script><img src=x> ${x} &amp; */ \\\n\u2028'


def test_the_catalogues_have_the_same_keys_and_placeholders_and_no_markup():
    def outline(lang):
        return {
            (section, key): set(re.findall(r"\{\w+\}", str(text)))
            for section, texts in catalogue(lang).items()
            for key, text in texts.items()
            if section != "names"
        }

    assert outline("zh-Hant") == outline("en")
    assert set(catalogue("zh-Hant")["names"]) == set(preset_names())
    for lang in ("en", "zh-Hant"):
        texts = [str(text) for section in catalogue(lang).values() for text in section.values()]
        assert not re.search(r'[<>&"]', "".join(texts))


@pytest.mark.parametrize(
    ("folder", "name", "section"), [("generator", "say", "game"), ("site", "pageText", "script")]
)
def test_every_text_that_a_script_asks_for_exists(folder, name, section):
    source = "".join(path.read_text("utf-8") for path in (ROOT / folder).rglob("*.js"))
    used = set(re.findall(rf"\b{name}\('(\w+)'", source))
    assert used
    assert used <= set(catalogue("en")[section])


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_every_rule_shows_in_the_help(lang):
    changes = {
        "build": "same-suit",
        "direction": "up-or-down",
        "empty": "any",
        "take_back": True,
        "foundation_points": 11,
        "reveal_points": 6,
        "face_down": (0,) * 7,
    }
    texts = [Wording(Rules(**{key: value}), lang).help_html for key, value in changes.items()]
    assert len({*texts, Wording(Rules(), lang).help_html}) == len(changes) + 1
    assert "{" not in "".join(texts)


def test_only_a_presets_own_name_is_translated():
    assert Wording(load_rules("alaska"), "zh-Hant").name == "阿拉斯加接龍"
    assert Wording(Rules(name="Ours"), "zh-Hant").name == "Ours"


def test_an_awkward_name_stays_text_in_the_module(host):
    rules = Rules(name=AWKWARD_NAME)
    meta = run_with_module(host, "return Yukon.meta;", rules=rules)
    assert meta["name"] == AWKWARD_NAME.translate(str.maketrans("<>&", "＜＞＆"))
    assert "<" not in meta["en"]
    assert b"</script" not in module_files(rules)["yukon.js"]


@pytest.mark.parametrize("name", ["yukon.js", "yukon/collection.js"])
def test_no_id_can_make_a_class_that_hides_a_name_in_use(name):
    source = module_files(Rules(direction="up-or-down"))[name].decode()
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*|'[^'\n]*'|\w+ as ", "", source)
    for word in set(re.findall(r"(?<![.\w])[A-Z][A-Za-z0-9]*\b", code)) - {"Yukon"}:
        game_id = re.sub(r"(?<!^)(?=[A-Z])", "-", word).lower()
        assert why_reserved(Rules(id=game_id)), word
